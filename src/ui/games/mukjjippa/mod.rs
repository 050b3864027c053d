//! Muk-jji-ppa.

mod board;
mod hand;
mod help;
mod keys;
mod pad;
mod playfield;
mod replay;
mod typing;
pub mod words;

pub use help::{Art, lesson};
pub use playfield::Playfield;
pub use replay::{ReplayBoard, Throws};
