//! What a socket asks of the keeper.

use std::net::IpAddr;

use matchbox_protocol::PeerId;
use sha2::{Digest, Sha256};
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use crate::signal::closing::Closing;
use crate::signal::request::{Append, Open, Slot};
use crate::signal::rooms::{Member, RoomCode};
use crate::storage::JournalHash;

const DEFAULT_KEEP_SECONDS: u64 = 14 * 24 * 60 * 60;

pub enum Action {
    Open { slot: Slot, opening: Opening, after: u64 },
    Lease { slot: Slot, change: Option<u64> },
    Pass { slot: Slot, to: Option<PeerId> },
    Append(Append),
}

/// What a slot stands for.
#[derive(Clone, Copy)]
pub struct Opening {
    pub journal: JournalHash,
    pub leased: bool,
    pub keep_seconds: u64,
}

impl Action {
    /// The room's code and the token go no further than this.
    pub fn open(room: &RoomCode, open: Open) -> Self {
        // A code never holds the byte 0 or 1, so the three parts cannot run into each other.
        let hash = Sha256::new().chain_update(room.as_bytes()).chain_update([u8::from(open.leased)]);
        let opening = Opening {
            journal: hash.chain_update(open.token).finalize().into(),
            leased: open.leased,
            keep_seconds: open.keep_seconds.unwrap_or(DEFAULT_KEEP_SECONDS),
        };
        Self::Open { slot: open.slot, opening, after: open.after.unwrap_or(0) }
    }
}

pub enum Command {
    Perform(Action, Asker),
    SocketClosed(PeerId),
}

/// The socket that waits for an action.
pub struct Asker {
    pub member: Member,
    pub address: IpAddr,
    pub done: oneshot::Sender<Result<(), Closing>>,
    pub _queue_space: OwnedSemaphorePermit,
}

impl Asker {
    /// Lets the socket go on to its next message, or closes it.
    pub fn finish(self, outcome: Result<(), Closing>) {
        // The socket may have ended meanwhile.
        let _ = self.done.send(outcome);
    }
}
