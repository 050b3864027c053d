//! The bytes between two browsers: a version byte, then a frame in postcard.

use serde::{Deserialize, Serialize};

use super::Handshake;
use crate::seal::hash;
use crate::table::{Request, Snapshot};
use crate::{Key, Seat};

/// Changes whenever any type on the wire does.
pub const VERSION: u8 = 2;
/// No message is longer, and a longer one is dropped unread.
pub const MAX_MESSAGE: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Frame {
    /// Host's greeting, from which a newcomer learns its address.
    Here,
    NoSeat,
    /// A [`Letter`]. Guest shows its token only until it is seated; from then on the token stays
    /// off the wire, and the tag proves who wrote to whom.
    Signed {
        token: Option<Key>,
        tag: [u8; 16],
        letter: Vec<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// Each page load has a higher epoch than the last in its seat.
    pub from: u64,
    pub to: u64,
    pub count: u32,
    pub wants_reply: bool,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    Beat,
    Requests { heard: u32, requests: Vec<Request> },
    Snapshot(Box<Snapshot>),
    Handshake(Handshake),
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A version byte alone is the answer to this, and is itself never answered.
    OtherVersion {
        wants_reply: bool,
    },
    Garbled,
}

impl Frame {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        match bytes {
            _ if bytes.len() > MAX_MESSAGE => Err(Unreadable::Garbled),
            [VERSION, frame @ ..] => postcard::from_bytes(frame).map_err(|_| Unreadable::Garbled),
            [_, frame @ ..] => Err(Unreadable::OtherVersion { wants_reply: !frame.is_empty() }),
            [] => Err(Unreadable::Garbled),
        }
    }

    pub fn sign(letter: &Letter, writer: Seat, token: Key, show_token: bool) -> Self {
        let letter = postcard::to_extend(letter, Vec::new()).unwrap_or_default();
        Self::Signed { token: show_token.then_some(token), tag: tag(&letter, writer, token), letter }
    }

    pub fn verify(&self, writer: Seat, token: Key) -> Option<Letter> {
        match self {
            Self::Signed { tag: given, letter, .. } if *given == tag(letter, writer, token) => {
                postcard::from_bytes(letter).ok()
            }
            _ => None,
        }
    }
}

/// Truncated, so that it cannot be extended.
fn tag(letter: &[u8], writer: Seat, token: Key) -> [u8; 16] {
    hash("letter", &[&token.0, &[writer as u8], letter])
}
