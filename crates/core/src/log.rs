//! The latest lines of talk or of play.
//!
//! Whoever keeps several logs numbers their lines from one counter, so a screen can merge them by id.

use serde::{Deserialize, Serialize};

use crate::table::Entry;

const MAX_LINES: usize = 200;
const MAX_TEXT_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line<T> {
    pub id: u32,
    pub entry: T,
}

/// What a log can hold.
pub(crate) trait Loggable {
    /// The size of the text that a person wrote in it.
    fn text_bytes(&self) -> usize;
}

impl Loggable for Entry {
    fn text_bytes(&self) -> usize {
        0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Log<T> {
    lines: Vec<Line<T>>,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { lines: Vec::new() }
    }
}

impl<T: Loggable> Log<T> {
    pub fn lines(&self) -> &[Line<T>] {
        &self.lines
    }

    /// Zero if there are no lines.
    pub fn last_id(&self) -> u32 {
        self.lines.last().map_or(0, |line| line.id)
    }

    pub fn after(&self, id: u32) -> &[Line<T>] {
        &self.lines[self.lines.partition_point(|line| line.id <= id)..]
    }

    /// A line that is already here is ignored, so it is safe to send one twice.
    pub fn add(&mut self, line: Line<T>) {
        if line.id <= self.last_id() {
            return;
        }
        self.lines.push(line);
        while self.lines.len() > MAX_LINES || self.text_bytes() > MAX_TEXT_BYTES {
            self.lines.remove(0);
        }
    }

    fn text_bytes(&self) -> usize {
        self.lines.iter().map(|line| line.entry.text_bytes()).sum()
    }
}
