//! The bytes between two browsers: a version byte, a nonce, and a frame in postcard under the room's key.

use std::cmp::Reverse;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::{Deserialize, Serialize};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use super::Handshake;
use crate::Key;
use crate::room::{Barred, Call, Keepsake, PublicKey, Update};
use crate::seal::{encode, hash};

/// Changes whenever any type on the wire does.
pub const VERSION: u8 = 3;
/// No message is longer, and a longer one is dropped unread.
pub const MAX_MESSAGE: usize = 28 * 1024;
const NONCE: usize = 12;
/// Starts every code that is kept from the server. Earlier releases showed it theirs.
const PRIVATE: [u8; 3] = [0x4a, 0x9a, 0x03];

/// A room's code, which only its link carries.
pub fn new_code(Key(mut random): Key) -> Key {
    random[..PRIVATE.len()].copy_from_slice(&PRIVATE);
    Key(random)
}

pub(super) fn is_from_earlier_release(code: Key) -> bool {
    !code.0.starts_with(&PRIVATE)
}

/// What the server knows a room by. A room from an earlier release stays where its pages look for it.
pub fn address_of(code: Key) -> Key {
    if is_from_earlier_release(code) { code } else { code.derive("address") }
}

pub fn public_key(key: Key) -> PublicKey {
    PublicKey(x25519(hash("identity", &[&key.0]), X25519_BASEPOINT_BYTES))
}

/// What two members, and nobody else, can derive.
pub fn pair_key(mine: Key, theirs: PublicKey) -> Key {
    Key(hash("pair", &[&x25519(hash("identity", &[&mine.0]), theirs.0)]))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Frame {
    /// Asks who the owner is.
    Knock,
    /// The owner's greeting, from which a member learns its address. Anyone with the link could send it.
    Here { title: Title, epoch: u64 },
    /// A [`Letter`]. The tag proves that it is from this key, and to the reader's.
    Signed { from: PublicKey, tag: Key, letter: Vec<u8> },
}

/// A claim to own the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    pub term: u32,
    pub key: PublicKey,
}

impl Title {
    /// Two who carry a room on at the same moment agree on one of them.
    pub(super) fn outranks(self, other: Self) -> bool {
        (self.term, Reverse(self.key)) > (other.term, Reverse(other.key))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// Each page load has a higher epoch than the member's last.
    pub from: u64,
    pub to: u64,
    pub count: u32,
    pub wants_reply: bool,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    Beat,
    /// A member's first call to a page load of the owner's. The token is that of a seat from an earlier release.
    Hello {
        call: Call,
        keepsake: Option<Box<Keepsake>>,
        old_token: Option<Key>,
    },
    Call(Call),
    Update(Box<Update>),
    Barred(Barred),
    Handshake(Handshake),
    /// The tab is closing, and may be back.
    Bye,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A version byte alone is the answer to this, and is itself never answered.
    OtherVersion {
        wants_reply: bool,
    },
    Garbled,
}

fn cipher(code: Key) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&hash::<32>("cipher", &[&code.0]).into())
}

impl Frame {
    /// The nonce is derived from the writer's key and the frame, so no loss of state can reuse one.
    pub fn encrypt(&self, code: Key, writer: Key) -> Vec<u8> {
        let plain = encode(self);
        let nonce = hash::<NONCE>("nonce", &[&writer.0, &plain]);
        [&[VERSION][..], &nonce, &cipher(code).encrypt(&nonce.into(), &plain[..]).unwrap_or_default()].concat()
    }

    pub fn decrypt(bytes: &[u8], code: Key) -> Result<Self, Unreadable> {
        let open = |rest: &[u8]| {
            let (nonce, sealed) = rest.split_first_chunk::<NONCE>()?;
            postcard::from_bytes(&cipher(code).decrypt(&(*nonce).into(), sealed).ok()?).ok()
        };
        match bytes {
            _ if bytes.len() > MAX_MESSAGE => Err(Unreadable::Garbled),
            [VERSION, rest @ ..] => open(rest).ok_or(Unreadable::Garbled),
            [_, rest @ ..] => Err(Unreadable::OtherVersion { wants_reply: !rest.is_empty() }),
            [] => Err(Unreadable::Garbled),
        }
    }

    pub fn sign(letter: &Letter, from: PublicKey, pair: Key) -> Self {
        let letter = encode(letter);
        Self::Signed { from, tag: tag(&letter, from, pair), letter }
    }

    pub fn verify(&self, writer: PublicKey, pair: Key) -> Option<Letter> {
        match self {
            Self::Signed { tag: given, letter, .. } if *given == tag(letter, writer, pair) => {
                postcard::from_bytes(letter).ok()
            }
            _ => None,
        }
    }
}

/// Truncated, so that it cannot be extended.
fn tag(letter: &[u8], writer: PublicKey, pair: Key) -> Key {
    Key(hash("letter", &[&pair.0, &writer.0, letter]))
}
