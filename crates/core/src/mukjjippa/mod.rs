//! Muk-jji-ppa (묵찌빠).

mod audit;
mod beat;
mod hand;
mod input;
mod moves;
pub(crate) mod record;
mod round;
mod view;

use serde::{Deserialize, Serialize};

pub use beat::{Bar, Beat, IDLE_THROWS, Pace};
pub use hand::{Hand, Throw};
pub use input::{Call, read};
pub use moves::Moves;
pub(crate) use moves::MovesRecord;
pub use round::Round;
pub use view::{Step, StepKind, View};

use crate::{Mark, Opening, Seal, Seat};

pub type Held = Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Seconds for a throw.
    pub turn: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    Throw(Hand),
    /// Invalid input, which costs the attack.
    Fumble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Seal(Seal),
    Open(Opening<Hand>),
    Fumble(Mark),
    /// Opens a hand and offers a draw. If both seats do and the throw decides nothing, the round is drawn.
    OpenAndOfferDraw(Opening<Hand>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Threw(Throw),
    Fumbled { seat: Seat, lost_attack: bool },
}
