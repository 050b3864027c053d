use serde::{Deserialize, Serialize};

use crate::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    /// The hand that beats this one.
    pub fn counter(self) -> Self {
        match self {
            Self::Rock => Self::Paper,
            Self::Paper => Self::Scissors,
            Self::Scissors => Self::Rock,
        }
    }

    /// The hands numbered 1, 2 and 3: 가위 바위 보 in the opening, 묵 찌 빠 once someone attacks.
    pub fn numbered(attacker: Option<Seat>) -> [Self; 3] {
        match attacker {
            None => [Self::Scissors, Self::Rock, Self::Paper],
            Some(_) => [Self::Rock, Self::Scissors, Self::Paper],
        }
    }
}

impl From<Hand> for [u8; 4] {
    fn from(hand: Hand) -> Self {
        [hand as u8; 4]
    }
}

impl TryFrom<[u8; 4]> for Hand {
    type Error = ();

    fn try_from(bytes: [u8; 4]) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|&hand| bytes == [hand as u8; 4]).ok_or(())
    }
}

/// A pair of hands, shown together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    /// Nobody attacks in the opening.
    pub attacker: Option<Seat>,
    pub hands: BySeat<Hand>,
}

impl Throw {
    /// Whose hand beats the other's. They attack next.
    pub fn stronger(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.hands[seat] == self.hands[seat.other()].counter())
    }

    /// Equal hands win the round for the attacker.
    pub fn round_winner(self) -> Option<Seat> {
        self.attacker.filter(|_| self.hands.host == self.hands.guest)
    }
}
