use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::baseball::{Code, Verdict};
use crate::{BySeat, Mark, Seat};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By a hit, by equal hands, or by running out of tries.
    Played,
    Foul,
    /// No hand at time.
    Timeout,
    Resigned(Mark),
    /// The loser's page withheld a seal, an opening or a verdict.
    Silent,
    Cheated(Mismatch),
    /// The loser left, or stayed away until the round was claimed.
    Claimed,
    /// Both claimed it, which only a round stored by an earlier release can show. Nobody scores.
    Void,
    /// The person left a game against the computer. Nobody scores.
    Quit,
}

/// What a fairness check found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mismatch {
    /// A seal was replaced, or what was opened is not what was sealed.
    Seal,
    Verdict {
        guess: Code,
        given: Verdict,
        actual: Verdict,
    },
    /// A move was put down to a seat that did not make it.
    Move,
    /// The rules, the order of play or an earlier move changed.
    History,
    /// The result does not follow from the moves.
    Outcome,
}

impl Outcome {
    pub fn won_by(seat: Seat, ending: Ending) -> Self {
        Self { winner: Some(seat), ending }
    }

    pub fn lost_by(seat: Seat, ending: Ending) -> Self {
        Self::won_by(seat.other(), ending)
    }

    pub fn nobody(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// Whoever is still awaited loses; if both are, it is a draw.
    pub(crate) fn against(awaited: BySeat<bool>, ending: Ending) -> Self {
        Self { winner: Seat::BOTH.into_iter().find(|&seat| !awaited[seat]), ending }
    }

    pub fn is_scored(self) -> bool {
        !matches!(self.ending, Ending::Void | Ending::Quit)
    }

    /// Whether the round was cut off with nobody there to open what they had sealed.
    pub(crate) fn is_abandoned(self) -> bool {
        matches!(self.ending, Ending::Claimed | Ending::Void)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: BySeat<u32>,
    pub draws: u32,
}

impl Score {
    /// Who has won a match to this many wins.
    pub fn first_to(self, wins: NonZeroU8) -> Option<Seat> {
        let has_won = |&seat: &Seat| self.wins[seat] >= wins.get().into() && self.wins[seat] > self.wins[seat.other()];
        Seat::BOTH.into_iter().find(has_won)
    }

    /// Whether somebody has won a round, and nobody the match.
    pub fn is_undecided(self, to: Option<NonZeroU8>) -> bool {
        self.wins != BySeat::default() && to.and_then(|to| self.first_to(to)).is_none()
    }

    /// Adds an outcome, or takes it back if `times` is negative.
    pub(crate) fn count(&mut self, outcome: Option<Outcome>, times: i32) {
        if let Some(outcome) = outcome.filter(|outcome| outcome.is_scored()) {
            let tally = outcome.winner.map_or(&mut self.draws, |seat| &mut self.wins[seat]);
            *tally = tally.saturating_add_signed(times);
        }
    }
}

pub(crate) fn ensure(holds: bool, otherwise: Mismatch) -> Result<(), Mismatch> {
    if holds { Ok(()) } else { Err(otherwise) }
}
