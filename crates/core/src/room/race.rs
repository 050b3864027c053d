//! Everybody guesses one secret, each on a board of their own.

use serde::{Deserialize, Serialize};

use super::contest::rank;
use super::{MAX_MEMBERS, MemberId, Standing};
use crate::Millis;
use crate::baseball::{self, Code, Swing, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub racers: Vec<Racer>,
    /// Once everybody has finished.
    pub secret: Option<Code>,
}

/// It has no field for a guess's digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Racer {
    pub member: MemberId,
    /// One for each try used; `None` for a foul or a timeout.
    pub lamps: Vec<Option<Verdict>>,
    pub run: Run,
}

/// In the order of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Run {
    Found { tries: u8, time: Millis },
    Going,
    Out,
}

impl Race {
    pub(super) fn new(members: Vec<MemberId>) -> Self {
        let racer = |member| Racer { member, lamps: Vec::new(), run: Run::Going };
        Self { racers: members.into_iter().map(racer).collect(), secret: None }
    }

    pub fn racer(&self, member: MemberId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.member == member)
    }

    /// Fewest tries first, then the quickest.
    pub fn standings(&self) -> Vec<Standing> {
        // Two finds never share a place, so that a race has one winner.
        let score = |racer: &Racer| (racer.run, matches!(racer.run, Run::Found { .. }).then_some(racer.member));
        rank(self.racers.iter().map(|racer| (score(racer), racer.member)).collect())
    }

    pub(super) fn is_within_limits(&self) -> bool {
        let is_short = |racer: &Racer| racer.lamps.len() <= baseball::Rules::MAX_TRIES.into();
        self.racers.len() <= MAX_MEMBERS && self.racers.iter().all(is_short)
    }
}

impl Racer {
    pub(super) fn follow(&mut self, board: &baseball::View, time: Millis) {
        let tries = board.rows.iter().map(|row| &row.attempt).filter(|attempt| board.uses_a_try(attempt));
        let lamps = |swing: &Swing| matches!(swing, Swing::Guess { .. }).then(|| swing.verdict());
        self.lamps = tries.map(|attempt| lamps(&attempt.swing)).collect();
        self.run = match board.phase {
            _ if board.has_hit(crate::Seat::Guest) => Run::Found { tries: self.lamps.len() as u8, time },
            baseball::Phase::Over { .. } => Run::Out,
            _ => Run::Going,
        };
    }
}
