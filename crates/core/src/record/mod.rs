//! Matches as they are stored: rules, players and moves in named fields. See docs/storage.md.
//!
//! These types are formats, and the rest of the crate is free to change around them. A table comes
//! back by playing its moves through the rules, so a record that breaks them does not open.

mod outcome;
mod text;

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

pub(crate) use outcome::{MismatchRecord, OutcomeRecord, ScoreRecord};
pub use text::{Named, Spelling, Text};

use crate::BySeat;
use crate::games::GameRecord;
use crate::table::Series;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoundRecord {
    pub round: u32,
    pub turn: u32,
    pub game: GameRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeriesRecord {
    to: NonZeroU8,
    first_round: u32,
}

impl From<Series> for SeriesRecord {
    fn from(Series { to, first_round }: Series) -> Self {
        Self { to, first_round }
    }
}

impl From<SeriesRecord> for Series {
    fn from(SeriesRecord { to, first_round }: SeriesRecord) -> Self {
        Self { to, first_round }
    }
}

/// What each seat may have, such as a seal.
pub(crate) type Held<T> = BySeat<Option<Text<T>>>;

pub(crate) fn write_held<T>(held: BySeat<Option<T>>) -> Held<T> {
    held.map(|value| value.map(Text))
}

pub(crate) fn read_held<T>(held: Held<T>) -> BySeat<Option<T>> {
    held.map(|value| value.map(|Text(value)| value))
}
