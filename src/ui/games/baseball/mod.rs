//! Number Baseball.

mod board;
mod help;
mod keypad;
mod lamps;
mod playfield;
mod review;
mod rule_picker;
mod secrets;
mod typing;
pub mod words;

pub use help::{Art, lesson};
pub use lamps::Lamps;
pub use playfield::Playfield;
pub use review::Review;
pub use rule_picker::{RulePicker, ShapePicker};
pub use secrets::Secrets;
