//! What passes between a seat and the table.

use serde::{Deserialize, Serialize};

use super::{Countdown, Series};
use crate::mukjjippa::Pace;
use crate::{BySeat, Event, GameView, Mark, Millis, Move, Outcome, Score, Seat, View};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The round and turn that it answers.
    pub round: u32,
    pub turn: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Play(Move),
    Resign(Mark),
    Quit,
    /// Dismisses the round's result. Round 0 is the welcome, shown before the first.
    Dismiss,
    Claim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    pub round: u32,
    pub turn: u32,
    pub view: View,
}

/// All that a seat needs to draw the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Grows with every change.
    pub number: u32,
    pub current: RoundView,
    /// A seat may have missed its end, or still be reading its result.
    pub previous: Option<RoundView>,
    /// Of the current match.
    pub score: Score,
    pub series: Option<Series>,
    pub pace: Pace,
    /// In a match's first round, how the match before it ended.
    pub last_match: Option<Score>,
    /// Who has not yet dismissed the last result, or the welcome.
    pub reading: BySeat<bool>,
    /// Time left, never a timestamp: two browsers' clocks differ.
    pub clock: Option<Countdown>,
    pub running: bool,
    /// How much longer a reader is waited for; zero if there is none, or no limit.
    pub hold: Millis,
}

/// Something that happened at the table, for the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Game(Event),
    RoundOver {
        round: u32,
        outcome: Outcome,
    },
    /// The seat's time to choose before play ran out, so its choice is drawn.
    Overdue(Seat),
}

impl Snapshot {
    /// Whether both players have sat down to a round that is not decided.
    pub fn is_under_way(&self) -> bool {
        self.reading == BySeat::default() && self.current.view.status().outcome().is_none()
    }
}
