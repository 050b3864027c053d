//! A knockout, as a complete binary tree: bout 0 is the final, bout `n` is fed by the nodes `2n + 1`
//! and `2n + 2`, and the entrants are the nodes after the last bout. Those nearer the root have byes.

use serde::{Deserialize, Serialize};

use super::contest::rank;
use super::{Goal, MAX_MEMBERS, MemberId, Standing};
use crate::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    pub goal: Goal,
    pub entrants: Vec<MemberId>,
    /// One fewer than the entrants.
    pub bouts: Vec<Bout>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    /// It is being played, or its result is still on its players' screens.
    pub is_live: bool,
    pub wins: BySeat<u32>,
    pub winner: Option<Seat>,
    /// Too many draws left it to a lot.
    pub is_by_lot: bool,
}

impl Bracket {
    pub(super) fn new(goal: Goal, entrants: Vec<MemberId>) -> Self {
        Self { goal, bouts: vec![Bout::default(); entrants.len().saturating_sub(1)], entrants }
    }

    /// 0 for the final, 1 for a semi-final, and so on.
    pub fn depth(bout: usize) -> u32 {
        (bout + 1).ilog2()
    }

    /// Those who are known so far.
    pub fn seats(&self, bout: usize) -> BySeat<Option<MemberId>> {
        BySeat { guest: self.comes_from(2 * bout + 1), host: self.comes_from(2 * bout + 2) }
    }

    /// The champion, or the one who pays.
    pub fn last_one(&self) -> Option<MemberId> {
        self.comes_from(0)
    }

    fn comes_from(&self, node: usize) -> Option<MemberId> {
        match self.bouts.get(node) {
            Some(_) => self.seats(node)[self.going_on(node)?],
            None => self.entrants.get(node - self.bouts.len()).copied(),
        }
    }

    fn going_on(&self, bout: usize) -> Option<Seat> {
        let winner = self.bouts.get(bout).filter(|bout| !bout.is_live)?.winner?;
        Some(if self.goal == Goal::Champion { winner } else { winner.other() })
    }

    /// The best first: the champion, or those who were safe soonest.
    pub fn standings(&self) -> Vec<Standing> {
        let mut stopped = Vec::from_iter(self.entrants.iter().map(|&member| (0, member)));
        for bout in 0..self.bouts.len() {
            let stays = self.going_on(bout).and_then(|seat| self.seats(bout)[seat.other()]);
            if let Some((depth, _)) = stopped.iter_mut().find(|(_, member)| Some(*member) == stays) {
                *depth = (1 + Self::depth(bout).cast_signed()) * if self.goal == Goal::Champion { 1 } else { -1 };
            }
        }
        rank(stopped)
    }

    /// Opens each bout whose two players are known.
    pub(super) fn open_bouts(&mut self) {
        for index in 0..self.bouts.len() {
            if self.bouts[index].winner.is_none() && !self.bouts[index].is_live {
                let BySeat { host, guest } = self.seats(index);
                self.bouts[index].is_live = host.and(guest).is_some();
            }
        }
    }

    pub(super) fn is_within_limits(&self) -> bool {
        self.entrants.len() <= MAX_MEMBERS && self.bouts.len() + 1 == self.entrants.len()
    }
}
