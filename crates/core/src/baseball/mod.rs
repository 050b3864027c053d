//! Number Baseball (숫자 야구).

mod code;
mod rules;
mod tries;

pub use code::{Code, Digits, Foul, Shape, Verdict};
pub use rules::{First, FoulCost, Rules, Secrets};
pub use tries::{Swing, Try};
