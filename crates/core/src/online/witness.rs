//! Tells whether this end stayed when a link was lost, or was the one that left.
//!
//! Two ends that both reach the server reach each other. So at most one of them can have been
//! awake, and answered by the server, from their last letter until the next was overdue.

use crate::Millis;

/// With a peer pinging, this long without any event means that the tab was frozen.
const ASLEEP_AFTER: Millis = 7_000;
/// By then a peer that was still there would have been heard again.
const MISSED_AFTER: Millis = 3_000;
/// A tab that thaws is first handed old letters, which do not show that their writer is still there.
const BACKLOG: Millis = 1_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Witness {
    awake_at: Millis,
    /// When this end last came back, from a reload, a sleep or a lost server.
    pub back_at: Millis,
    /// When the server last answered, unless it has been lost since.
    server_heard_at: Option<Millis>,
    has_had_server: bool,
}

impl Witness {
    pub fn new(now: Millis) -> Self {
        Self { awake_at: now, back_at: now, server_heard_at: None, has_had_server: false }
    }

    /// Returns whether the tab has been asleep.
    pub fn wake(&mut self, now: Millis) -> bool {
        let has_slept = now.saturating_sub(std::mem::replace(&mut self.awake_at, now)) > ASLEEP_AFTER;
        if has_slept {
            self.back_at = now + BACKLOG;
        }
        has_slept
    }

    pub fn hear_server(&mut self, is_up: bool, now: Millis) {
        if is_up != self.server_heard_at.is_some() {
            self.back_at = self.back_at.max(now);
        }
        self.server_heard_at = is_up.then_some(now);
        self.has_had_server |= is_up;
    }

    /// Whatever the server passes on shows that it is still there.
    pub fn hear_relay(&mut self, now: Millis) {
        self.server_heard_at = self.server_heard_at.and(Some(now));
    }

    /// False only for an end that had a server and has lost it.
    pub fn is_reachable(&self) -> bool {
        self.server_heard_at.is_some() || !self.has_had_server
    }

    /// `None` until the server has had its say. With no server all along, being awake must do.
    pub fn has_stayed(&self, heard_at: Option<Millis>, lost_at: Millis) -> Option<bool> {
        let Some(heard_at) = heard_at.filter(|&heard_at| heard_at >= self.back_at) else { return Some(false) };
        let has_said_goodbye = heard_at >= lost_at;
        let is_confirmed = self.server_heard_at.is_none_or(|at| at >= lost_at.min(heard_at + MISSED_AFTER));
        (has_said_goodbye || is_confirmed).then_some(true)
    }
}

/// One lost link, from the moment that it was noticed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    pub at: Millis,
    /// Once known, it holds until the two meet again.
    pub has_stayed: Option<bool>,
}

impl Loss {
    pub fn follow(loss: &mut Option<Self>, is_lost: bool, heard_at: Option<Millis>, witness: &Witness, now: Millis) {
        *loss = is_lost.then(|| {
            let Self { at, has_stayed } = loss.unwrap_or(Self { at: now, has_stayed: None });
            Self { at: at.min(now), has_stayed: has_stayed.or_else(|| witness.has_stayed(heard_at, at)) }
        });
    }
}
