//! What the page asks the solver's worker, shared by both.

use hanpan_core::Seat;
use hanpan_core::baseball::Code;
use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_solver::{Level, Note, Position};

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Question {
    Guess { position: Position, seat: Seat, level: Level, seed: u64 },
    Throw { history: Vec<Throw>, attacker: Option<Seat>, level: Level, seed: u64 },
    Review(Position),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Guess(Code),
    Throw(Hand),
    Review(Vec<Note>),
}
