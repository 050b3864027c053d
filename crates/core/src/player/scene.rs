use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::mukjjippa::Beat;
use crate::table::Entry;
use crate::{BySeat, Ending, GameView, Held, Line, Millis, Outcome, Score, Seat, View};

/// What one seat's screen shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub seat: Seat,
    /// The round on screen, which is the last one while its result is being read.
    pub round: u32,
    pub turn: u32,
    pub view: View,
    /// This seat's own hand or secret.
    pub held: Option<Held>,
    pub outcome: Option<Outcome>,
    /// The next round has been dealt behind this result.
    pub next_is_dealt: bool,
    pub score: Score,
    /// The wins that take the match, if it ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<NonZeroU8>,
    /// Who is still at the welcome or the last result.
    pub reading: BySeat<bool>,
    /// When the clock stops waiting for them.
    pub hold_ends: Option<Millis>,
    pub timer: Option<Timer>,
    /// At a table that plays on the beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beat: Option<Beat>,
    /// The table went back on part of this round, as it does when a room is restored from an old copy.
    pub was_rewound: bool,
    pub lines: Vec<Line<Entry>>,
}

/// The turn clock, in this browser's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timer {
    Running { ends: Millis, total: Millis },
    Stopped { left: Millis, total: Millis },
}

impl Timer {
    pub fn left(self, now: Millis) -> Millis {
        match self {
            Self::Running { ends, total } => ends.saturating_sub(now).min(total),
            Self::Stopped { left, .. } => left,
        }
    }

    pub fn total(self) -> Millis {
        let (Self::Running { total, .. } | Self::Stopped { total, .. }) = self;
        total
    }

    pub(crate) fn stopped_at(self, now: Millis) -> Self {
        Self::Stopped { left: self.left(now), total: self.total() }
    }
}

impl Scene {
    /// Who has taken the match with the round on screen.
    pub fn match_winner(&self) -> Option<Seat> {
        self.score.first_to(self.outcome.and(self.to)?)
    }

    /// Whether every seal was opened and checked. A failed check ends in [`Ending::Cheated`].
    pub fn is_verified(&self) -> bool {
        !self.was_rewound
            && self.view.is_laid_open()
            && self.outcome.is_some_and(|outcome| {
                matches!(outcome.ending, Ending::Played | Ending::Foul | Ending::Timeout | Ending::Resigned(_))
            })
    }
}
