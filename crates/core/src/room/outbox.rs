//! A member's requests, from when they are made until the room has taken them.

use super::{Request, TableId};
use crate::table;

/// Each request gets a number, and the room takes only a number above the last, so repeats are harmless.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    /// A request has no number until the room has said which it took last, perhaps from another browser.
    pub waiting: Vec<(Option<u32>, Request)>,
    /// The highest number known to have been used.
    pub last_number: u32,
    is_acknowledged: bool,
}

impl Outbox {
    pub fn push(&mut self, request: Request) {
        self.waiting.push((None, request));
        self.assign_numbers();
    }

    /// Nothing is sent to a new authority until it has said what it has.
    pub fn await_new_authority(&mut self) {
        self.is_acknowledged = false;
    }

    pub fn acknowledge(&mut self, taken: u32) {
        self.waiting.retain(|(number, _)| number.is_none_or(|number| number > taken));
        let highest = self.waiting.iter().filter_map(|(number, _)| *number).max();
        self.last_number = self.last_number.max(highest.unwrap_or(0)).max(taken);
        self.is_acknowledged = true;
        self.assign_numbers();
    }

    fn assign_numbers(&mut self) {
        if !self.is_acknowledged {
            return;
        }
        for (number, _) in &mut self.waiting {
            if number.is_none() {
                self.last_number = self.last_number.saturating_add(1);
                *number = Some(self.last_number);
            }
        }
    }

    /// Takes back a stored request. One with no number may have been sent since it was stored, so it gets
    /// the number that it would have had, and the room does not take it twice.
    pub fn recall(&mut self, number: Option<u32>, request: Request) {
        let number = number.unwrap_or(self.last_number.saturating_add(1));
        self.last_number = self.last_number.max(number);
        self.waiting.push((Some(number), request));
    }

    pub fn to_send(&self) -> Vec<(u32, Request)> {
        if !self.is_acknowledged {
            return Vec::new();
        }
        self.waiting.iter().filter_map(|(number, request)| Some(((*number)?, request.clone()))).collect()
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.waiting.iter().map(|(_, request)| request)
    }

    pub fn for_table(&self, id: TableId) -> Vec<table::Request> {
        let at_table = |request: &Request| match request {
            Request::Table(table, request) if *table == id => Some(request.clone()),
            _ => None,
        };
        self.requests().filter_map(at_table).collect()
    }

    pub fn withdraw(&mut self, request: &Request) {
        self.waiting.retain(|(_, waiting)| waiting != request);
    }
}
