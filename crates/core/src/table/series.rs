use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// Matches to a number of wins, one after another at the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub to: NonZeroU8,
    /// The round with which the current match began.
    pub first_round: u32,
}
