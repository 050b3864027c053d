//! What the stored formats have in common.

use hanpan_core::BySeat;
use serde::{Deserialize, Serialize};

use crate::screen::DigitNote;
use crate::session::Notes;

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

pub(crate) fn to_json(record: &impl Serialize) -> String {
    // Records hold only strings, numbers and lists, which always serialise.
    serde_json::to_string(record).unwrap_or_default()
}

/// The error is the field at fault, or empty if there is no one such field.
pub(crate) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| error.path().iter().next().map(ToString::to_string).unwrap_or_default())
}
