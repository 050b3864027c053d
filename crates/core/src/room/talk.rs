//! A room's talk, which outlasts its games.

use serde::{Deserialize, Serialize};

use super::MemberId;
use crate::typed::{MAX_TALK, clip};

const MAX_REMARKS: usize = 200;
const MAX_BYTES: usize = 32 * 1024;
/// The talk's share of one update. The rest follows in later ones.
const PAGE_BYTES: usize = 4 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub id: u32,
    pub by: MemberId,
    pub kind: RemarkKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemarkKind {
    /// Its author numbers each line, so that one which is sent twice is said once.
    Said {
        number: u32,
        text: String,
    },
    Joined,
    Left,
    Removed,
    TookOver,
}

impl Remark {
    /// At least its encoded size.
    fn weight(&self) -> usize {
        16 + if let RemarkKind::Said { text, .. } = &self.kind { text.len() } else { 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Talk {
    pub remarks: Vec<Remark>,
}

impl Talk {
    pub fn last_id(&self) -> u32 {
        self.remarks.last().map_or(0, |remark| remark.id)
    }

    /// The number of this member's last line.
    pub fn said_by(&self, member: MemberId) -> u32 {
        let number = |remark: &Remark| match remark.kind {
            RemarkKind::Said { number, .. } if remark.by == member => Some(number),
            _ => None,
        };
        self.remarks.iter().rev().find_map(number).unwrap_or(0)
    }

    pub fn push(&mut self, by: MemberId, kind: RemarkKind) {
        self.merge(Remark { id: self.last_id().saturating_add(1), by, kind });
    }

    /// Adds a remark unless it is already here.
    pub fn merge(&mut self, mut remark: Remark) {
        if remark.id <= self.last_id() {
            return;
        }
        if let RemarkKind::Said { text, .. } = &mut remark.kind {
            *text = clip(text, MAX_TALK);
        }
        self.remarks.push(remark);
        while self.remarks.len() > MAX_REMARKS || self.remarks.iter().map(Remark::weight).sum::<usize>() > MAX_BYTES {
            self.remarks.remove(0);
        }
    }

    pub fn page_after(&self, heard: u32) -> Vec<Remark> {
        let mut bytes = 0;
        let fits = |remark: &&Remark| {
            bytes += remark.weight();
            bytes <= PAGE_BYTES
        };
        self.remarks.iter().filter(|remark| remark.id > heard).take_while(fits).cloned().collect()
    }
}
