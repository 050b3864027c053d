use serde::{Deserialize, Serialize};

use crate::{Event, Outcome, Seat};

const MAX_LINES: usize = 200;
const MAX_BYTES: usize = 64 * 1024;
/// The log's share of one snapshot. The rest follows in later ones.
const PAGE_BYTES: usize = 4 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub id: u32,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Talk(Seat, String),
    Game(Event),
    RoundOver {
        round: u32,
        outcome: Outcome,
    },
    /// The seat's time to choose before play ran out, so its choice is drawn.
    Overdue(Seat),
}

impl Line {
    /// At least its encoded size.
    fn weight(&self) -> usize {
        match &self.entry {
            Entry::Talk(_, text) => 16 + text.len(),
            _ => 64,
        }
    }
}

/// The latest talk and moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    lines: Vec<Line>,
    last_id: u32,
}

impl Log {
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn last_id(&self) -> u32 {
        self.last_id
    }

    pub fn push(&mut self, entry: Entry) {
        self.merge(Line { id: self.last_id.saturating_add(1), entry });
    }

    /// Adds a line unless it is already here.
    pub fn merge(&mut self, line: Line) {
        if line.id <= self.last_id {
            return;
        }
        self.last_id = line.id;
        self.lines.push(line);
        while self.lines.len() > MAX_LINES || self.lines.iter().map(Line::weight).sum::<usize>() > MAX_BYTES {
            self.lines.remove(0);
        }
    }

    pub fn keep_moves(&mut self) {
        self.lines.retain(|line| !matches!(line.entry, Entry::Talk(..)));
    }

    pub fn page_after(&self, heard: u32) -> Vec<Line> {
        let mut bytes = 0;
        let fits = |line: &&Line| {
            bytes += line.weight();
            bytes <= PAGE_BYTES
        };
        self.lines.iter().filter(|line| line.id > heard).take_while(fits).cloned().collect()
    }
}
