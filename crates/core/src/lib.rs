//! The rules of Hanpan, its authority and its wire protocol.
//!
//! Nothing here touches the web, a clock or a random source: time and keys are arguments.

pub mod baseball;
mod cipher;
mod game;
mod games;
mod local;
mod log;
pub mod mukjjippa;
pub mod online;
mod outcome;
mod player;
pub mod record;
pub mod replay;
pub mod room;
mod seal;
mod seat;
pub mod table;
pub mod typed;

pub use game::{Game, GameView, Pace, Played, Progress, Refusal, Status};
pub use games::{Event, Held, Intent, Move, Round, Rules, View};
pub use local::{Local, Said};
pub use log::Line;
pub use outcome::{Ending, Mismatch, Outcome, Score};
pub use player::{Act, Player, Scene, Timer};
pub use seal::{Key, Mark, Opening, Seal, Sealable, Signer, Stamp};
pub use seat::{BySeat, Seat};
pub use table::Table;

/// Milliseconds: a duration, or a reading of the caller's clock.
pub type Millis = u64;
