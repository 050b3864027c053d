//! Muk-jji-ppa.

mod board;
mod controls;
mod hand;
mod help;
mod typing;
pub mod words;

pub use board::Board;
pub use controls::Controls;
pub use help::{Art, Help};
