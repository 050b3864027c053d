//! A player's notes on the digits, which are saved with a match or a room.

use hanpan_core::BySeat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DigitNote {
    #[default]
    Unmarked,
    Out,
    In,
}

/// They last for one round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    pub round: u32,
    pub digits: BySeat<[DigitNote; 10]>,
    pub hinted: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct NotesRecord {
    round: u32,
    /// A character for each digit from 0: `x` is out, `o` is in and `.` is unmarked.
    digits: BySeat<String>,
    hinted: bool,
}

impl From<Notes> for NotesRecord {
    fn from(Notes { round, digits, hinted }: Notes) -> Self {
        let spell = |note| match note {
            DigitNote::Unmarked => '.',
            DigitNote::Out => 'x',
            DigitNote::In => 'o',
        };
        Self { round, digits: digits.map(|notes| notes.into_iter().map(spell).collect()), hinted }
    }
}

impl From<NotesRecord> for Notes {
    fn from(NotesRecord { round, digits, hinted }: NotesRecord) -> Self {
        let read = |marks: &str, digit| match marks.chars().nth(digit) {
            Some('x') => DigitNote::Out,
            Some('o') => DigitNote::In,
            _ => DigitNote::Unmarked,
        };
        Self { round, digits: digits.map(|marks| std::array::from_fn(|digit| read(&marks, digit))), hinted }
    }
}
