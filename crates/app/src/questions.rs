//! What a session asks the solver.

use hanpan_core::baseball::{Code, View};
use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_core::{Millis, Seat};
use hanpan_solver::{Comment, Level, Position, Solver};
use serde::{Deserialize, Serialize};

/// A worker cannot report that it has died, so this long without an answer is a failure.
pub(crate) const PATIENCE: Millis = 5_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Question {
    Guess { position: Position, seat: Seat, level: Level, seed: u64 },
    Throw { history: Vec<Throw>, attacker: Option<Seat>, level: Level, seed: u64 },
    Review(Position),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Guess(Code),
    Throw(Hand),
    Review(Vec<Comment>),
}

impl Question {
    pub fn answer(self, solver: &mut Solver) -> Answer {
        match self {
            Self::Guess { position, seat, level, seed } => Answer::Guess(solver.guess(&position, seat, level, seed)),
            Self::Throw { history, attacker, level, seed } => {
                Answer::Throw(hanpan_solver::throw(&history, Seat::Host, attacker, level, seed))
            }
            Self::Review(position) => Answer::Review(solver.comment(&position)),
        }
    }
}

pub(crate) fn position(view: &View) -> Position {
    Position { rules: view.rules, first: view.first, tries: view.rows.iter().map(|row| row.attempt.clone()).collect() }
}
