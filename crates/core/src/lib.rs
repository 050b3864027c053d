//! The rules of Hanpan.

pub mod baseball;
pub mod mukjjippa;
mod seat;

pub use seat::{BySeat, Seat};
