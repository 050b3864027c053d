//! Number Baseball.

mod board;
mod help;
mod keypad;
mod lamps;
mod playfield;
mod replay;
mod review;
mod rows;
mod rule_picker;
mod secrets;
pub mod words;

pub use help::{Art, lesson};
pub use lamps::Lamps;
pub use playfield::Playfield;
pub use replay::ReplayBoard;
pub use review::{Props as ReviewProps, Review};
pub use rule_picker::{RulePicker, ShapePicker};
pub use secrets::Secrets;
