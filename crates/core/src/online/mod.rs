//! One browser's end of a room, without I/O: bytes and time go in, bytes come out.
//!
//! A member repeats its call until an update shows it taken, and the owner sends whole updates. So
//! a message may be lost, late, doubled or take another path, and nothing goes wrong.

mod channel;
mod end;
mod follower;
mod handshake;
mod owner;
mod post;
mod record;
pub mod wire;
mod witness;

pub use end::End;
pub use handshake::{BadCode, Handshake, SwapCode};
pub use record::{EndRecord, OldRecord};
pub use wire::{MAX_MESSAGE, VERSION, address_of, new_code};

use crate::Millis;
use crate::room::{Barred, MemberId};

/// How often an end wants [`End::tick`].
const HEARTBEAT: Millis = 500;
/// How often an end repeats a greeting, or a call that was not taken.
const RETRY_AFTER: Millis = 1_000;
/// The addresses that an end keeps track of: a full room, and as many again at its door.
pub const MAX_PEERS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Relay,
    Direct,
}

/// An address given out by the network layer. It says nothing about who is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    pub path: Path,
    pub id: u32,
}

/// What the network layer reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    Joined(Peer),
    Left(Peer),
    Message(Peer, Vec<u8>),
    /// The server has just answered, or has been lost. It is the witness of who stayed.
    Server(bool),
}

/// How things stand with the owner, or for the owner with its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Nobody has been met yet.
    Waiting,
    Up(Path),
    Lost,
    Barred(Barred),
    /// Another tab is this member now.
    Replaced,
    OtherVersion,
}

/// The owner, or this member's opponent, cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub who: MemberId,
    /// From when the round can be claimed.
    pub claim_at: Option<Millis>,
    /// From when the room can be carried on without its owner.
    pub carry_on_at: Option<Millis>,
}
