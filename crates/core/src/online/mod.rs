//! The two ends of an online match, without I/O: bytes and time go in, bytes come out.
//!
//! Guest repeats its requests until a snapshot shows them taken, and Host sends whole snapshots.
//! So a message may be lost, late, doubled or take another path, and nothing goes wrong.

mod channel;
mod guest;
mod handshake;
mod host;
pub mod wire;

pub use guest::{Guest, GuestRecord};
pub use handshake::{BadCode, Handshake, SwapCode};
pub use host::{Host, HostRecord};
pub use wire::{MAX_MESSAGE, VERSION};

use serde::{Deserialize, Serialize};

use crate::{Act, Millis, Refusal, Scene};

/// How often an end wants [`End::tick`].
const HEARTBEAT: Millis = 500;
/// How often an end repeats a greeting, or requests that were not taken.
const RETRY_AFTER: Millis = 1_000;
/// The addresses at which an end looks for the other.
const MAX_PEERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Whether this end can reach the server. It decides whose pause a loss is.
    Server(bool),
}

/// How things stand with the other seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    /// The two have not met yet.
    Waiting,
    Up(Path),
    Lost {
        claim: Claim,
    },
    /// Someone else has the Guest seat.
    Full,
    /// Host gave this Guest's seat up.
    Freed,
    /// Another tab took this seat over.
    Replaced,
    OtherVersion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// There is no round to claim.
    Nothing,
    From(Millis),
    /// Made, but provisional until the two meet again.
    Made,
}

/// One browser's side of a room.
pub trait End {
    fn act(&mut self, act: Act, now: Millis) -> Result<(), Refusal>;
    fn handle(&mut self, event: NetEvent, now: Millis);
    fn tick(&mut self, now: Millis);
    fn wake_at(&self, now: Millis) -> Millis;
    /// Carries an offer or answer for a direct channel to the other seat.
    fn send_handshake(&mut self, handshake: Handshake, now: Millis);
    /// Says goodbye, so that the other seat need not wait for silence.
    fn leave(&mut self);

    fn take_outgoing(&mut self) -> Vec<(Peer, Vec<u8>)>;
    fn take_handshakes(&mut self) -> Vec<Handshake>;
    fn link(&self, now: Millis) -> Link;
    fn scene(&self) -> Option<Scene>;
    /// The version that a peer speaks, while the link is [`Link::OtherVersion`].
    fn other_version(&self) -> Option<u8>;
    /// Changes whenever the end's `record` does. That must be stored before the outgoing messages
    /// are sent, or a reload could take back what the other seat has already seen. For the same
    /// reason a Host tab must stop as soon as another has stored this seat: two tables would diverge.
    fn revision(&self) -> u64;
}

fn claim(player: &crate::Player, lost_since: Option<Millis>, now: Millis) -> Claim {
    if player.is_claiming() {
        Claim::Made
    } else if player.may_claim() {
        Claim::From(lost_since.unwrap_or(now) + crate::table::CLAIM_AFTER)
    } else {
        Claim::Nothing
    }
}

impl Link {
    fn allows_claim(self, now: Millis) -> bool {
        matches!(self, Self::Lost { claim: Claim::From(from) } if from <= now)
    }
}
