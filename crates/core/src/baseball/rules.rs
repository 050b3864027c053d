use serde::{Deserialize, Serialize};

use super::Shape;
use crate::Seat;

/// The settings of a Number Baseball table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub shape: Shape,
    /// Tries for each player; only Solo has no limit.
    pub tries: Option<u8>,
    /// Seconds for a turn.
    pub turn: Option<u16>,
    pub secrets: Secrets,
    pub foul: FoulCost,
    pub first: First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Secrets {
    /// Both players guess at one drawn secret.
    Shared,
    /// Each player picks the secret that the other must find.
    Own,
    /// Guest plays alone against a drawn secret.
    Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FoulCost {
    /// Loses the round.
    Out,
    /// Uses a try.
    Try,
    /// Free; the clock keeps running.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum First {
    Guest,
    Alternate,
}

impl Rules {
    pub const MAX_TRIES: u8 = 12;

    pub const CLASSIC: Self = Self {
        shape: Shape::CLASSIC,
        tries: Some(3),
        turn: Some(30),
        secrets: Secrets::Shared,
        foul: FoulCost::Out,
        first: First::Guest,
    };
    pub const INNINGS: Self = Self {
        shape: Shape::CLASSIC,
        tries: Some(9),
        turn: Some(45),
        secrets: Secrets::Own,
        foul: FoulCost::Retry,
        first: First::Alternate,
    };
    pub const BULLS: Self = Self { shape: Shape::BULLS, tries: Some(10), turn: Some(60), ..Self::INNINGS };
    pub const SOLO: Self = Self {
        shape: Shape::CLASSIC,
        tries: None,
        turn: None,
        secrets: Secrets::Solo,
        foul: FoulCost::Retry,
        first: First::Guest,
    };
    pub const DAILY: Self = Self { shape: Shape::BULLS, tries: Some(9), ..Self::SOLO };

    /// Who bats first in a round; rounds count from 1.
    pub fn first_in(self, round: u32) -> Seat {
        match self.first {
            First::Alternate if round.is_multiple_of(2) && self.secrets != Secrets::Solo => Seat::Host,
            _ => Seat::Guest,
        }
    }
}
