//! Number Baseball.

mod board;
mod controls;
mod help;
mod keypad;
mod lamps;
mod review;
mod rule_picker;
mod typing;
pub mod words;

pub use board::{Board, Secrets};
pub use controls::Controls;
pub use help::{Art, Help};
pub use review::Review;
pub use rule_picker::RulePicker;
