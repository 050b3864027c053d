use serde::{Deserialize, Serialize};

use super::{Hand, Held, Intent, Move, Rules, Throw};
use crate::game::{GameView, Pace, Refusal, Status};
use crate::{BySeat, Mark, Mismatch, Opening, Outcome, Seal, Seat, Signer};

/// What a seat marks its invalid input with.
pub(super) const FUMBLE: &str = "fumble";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub rules: Rules,
    /// Nobody attacks in the opening.
    pub attacker: Option<Seat>,
    /// The hands fixed for this throw.
    pub seals: BySeat<Option<Seal>>,
    pub opened: BySeat<bool>,
    /// The latest turns, oldest first.
    pub steps: Vec<Step>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub turn: u32,
    pub attacker: Option<Seat>,
    pub kind: StepKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    Threw(BySeat<Opening<Hand>>),
    /// The attacker's invalid input handed the attack over.
    Fumbled(Mark),
}

impl Step {
    pub fn throw(&self) -> Option<Throw> {
        match self.kind {
            StepKind::Threw(hands) => {
                Some(Throw { attacker: self.attacker, hands: BySeat::from_fn(|seat| hands[seat].value) })
            }
            StepKind::Fumbled(_) => None,
        }
    }

    pub(super) fn next_attacker(&self) -> Option<Seat> {
        match self.throw() {
            Some(throw) => throw.stronger().or(self.attacker),
            None => self.attacker.map(Seat::other),
        }
    }
}

impl View {
    pub(super) fn both_sealed(&self) -> bool {
        self.seals.host.is_some() && self.seals.guest.is_some()
    }

    pub(super) fn may_choose(&self, seat: Seat) -> Result<(), Refusal> {
        match (self.outcome, self.seals[seat]) {
            (Some(_), _) => Err(Refusal::RoundOver),
            (None, Some(_)) => Err(Refusal::AlreadyChosen),
            (None, None) => Ok(()),
        }
    }

    /// Who owes a hand or, once both have one, an opening.
    pub(super) fn awaited(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| if self.both_sealed() { !self.opened[seat] } else { self.seals[seat].is_none() })
    }
}

impl GameView for View {
    type Intent = Intent;
    type Move = Move;
    type Held = Held;

    fn status(&self) -> Status {
        let pace = if self.both_sealed() { Pace::Reply } else { Pace::Turn };
        self.outcome.map_or(Status::Waiting { seats: self.awaited(), pace }, Status::Over)
    }

    fn turn_seconds(&self) -> Option<u16> {
        self.rules.turn
    }

    fn prepare(&self, intent: Intent, me: Signer) -> Result<Move, Refusal> {
        self.may_choose(me.seat)?;
        Ok(match intent {
            Intent::Throw(hand) => Move::Seal(me.seal(hand)),
            Intent::Fumble => Move::Fumble(me.mark(FUMBLE)),
        })
    }

    fn reply(&self, me: Signer) -> Option<Move> {
        let due = self.both_sealed() && self.status().awaits(me.seat);
        me.reopen(self.seals[me.seat].filter(|_| due)?).map(Move::Open)
    }

    fn held(&self, me: Signer) -> Option<Held> {
        me.reopen(self.seals[me.seat]?).map(|opening| opening.value)
    }

    fn audit(&self, earlier: Option<(&Self, u32)>, me: Signer) -> Result<(), Mismatch> {
        if let Some((earlier, turn)) = earlier {
            self.check_continues(earlier, turn, me)?;
        }
        self.check_steps(me)?;
        self.check_outcome()
    }
}
