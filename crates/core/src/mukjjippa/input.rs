use super::Hand;
use crate::Seat;
use crate::typed::{self, Typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Hand(Hand),
    /// `0`.
    Quit,
    Invalid,
}

/// Reads a line. Against the computer there is nobody to talk to, so every line is a move.
pub fn read(line: &str, attacker: Option<Seat>, may_talk: bool) -> Typed<Call> {
    let [one, two, three] = Hand::numbered(attacker);
    typed::read(line, |word, slashed| {
        Some(match word {
            "0" => Call::Quit,
            "1" => Call::Hand(one),
            "2" => Call::Hand(two),
            "3" => Call::Hand(three),
            "바위" | "묵" | "rock" | "muk" => Call::Hand(Hand::Rock),
            "가위" | "찌" | "scissors" | "jji" => Call::Hand(Hand::Scissors),
            "보" | "빠" | "paper" | "ppa" => Call::Hand(Hand::Paper),
            _ if slashed || !may_talk || matches!(word.as_bytes(), [b'0'..=b'9']) => Call::Invalid,
            _ => return None,
        })
    })
}
