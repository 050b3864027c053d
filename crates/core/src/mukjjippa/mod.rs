//! Muk-jji-ppa (묵찌빠).

mod hand;

pub use hand::{Hand, Throw};
