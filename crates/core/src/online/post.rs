//! What an end has whatever its role: its keys, the addresses that it knows, and its outgoing mail.

use super::channel::is_due;
use super::wire::{Frame, MAX_MESSAGE, Unreadable, VERSION, public_key};
use super::{Handshake, MAX_PEERS, Peer, RETRY_AFTER};
use crate::room::PublicKey;
use crate::{Key, Millis};

#[derive(Debug)]
pub(super) struct Post {
    pub code: Key,
    pub key: Key,
    pub public_key: PublicKey,
    pub epoch: u64,
    /// The letters that this page load has written.
    pub count: u32,
    pub addresses: Vec<Address>,
    /// A peer that spoke another version of the protocol, and which, until it leaves.
    pub other_version: Option<(Peer, u8)>,
    pub outgoing: Vec<(Peer, Vec<u8>)>,
    pub handshakes: Vec<Handshake>,
}

#[derive(Debug)]
pub(super) struct Address {
    pub peer: Peer,
    /// It came to the server after this end did.
    pub is_later: bool,
    /// The one key that it may write under, since each new one costs a key exchange.
    pub key: Option<PublicKey>,
    hail_at: Millis,
}

impl Post {
    pub fn new(code: Key, key: Key, epoch: u64) -> Self {
        Self {
            code,
            key,
            public_key: public_key(key),
            epoch,
            count: 0,
            addresses: Vec::new(),
            other_version: None,
            outgoing: Vec::new(),
            handshakes: Vec::new(),
        }
    }

    pub fn meet(&mut self, peer: Peer, is_later: bool, hail_at: Millis) {
        if !self.addresses.iter().any(|address| address.peer == peer) {
            self.addresses.drain(..self.addresses.len().saturating_sub(MAX_PEERS - 1));
            self.addresses.push(Address { peer, is_later, key: None, hail_at });
        }
    }

    pub fn forget(&mut self, peer: Peer) {
        self.addresses.retain(|address| address.peer != peer);
        self.other_version.take_if(|(other, _)| *other == peer);
    }

    pub fn open(&mut self, from: Peer, bytes: &[u8], now: Millis) -> Option<Frame> {
        let frame = Frame::decrypt(bytes, self.code);
        match frame {
            Ok(_) => self.meet(from, false, now + RETRY_AFTER),
            Err(Unreadable::OtherVersion { wants_reply }) => {
                self.other_version = bytes.first().map(|&version| (from, version));
                self.outgoing.extend(wants_reply.then(|| (from, vec![VERSION])));
            }
            Err(Unreadable::Garbled) => {}
        }
        frame.ok()
    }

    pub fn send(&mut self, to: Peer, frame: &Frame) {
        let bytes = frame.encrypt(self.code, self.key);
        // Only a handshake can be too long, and a relay would hang up on it.
        if bytes.len() <= MAX_MESSAGE {
            self.outgoing.push((to, bytes));
        }
    }

    /// Repeats a frame to the addresses that still need it; less often in a crowd, where all knock on all.
    pub fn hail(&mut self, frame: &Frame, needs_it: impl Fn(Peer) -> bool, now: Millis) {
        let period = RETRY_AFTER * (1 + self.addresses.len() as Millis / 8);
        let due = self.addresses.iter_mut().filter(|address| needs_it(address.peer));
        let due =
            Vec::from_iter(due.filter_map(|address| is_due(&mut address.hail_at, period, now).then_some(address.peer)));
        due.into_iter().for_each(|peer| self.send(peer, frame));
    }

    pub fn hail_at_once(&mut self, now: Millis) {
        self.addresses.iter_mut().for_each(|address| address.hail_at = now);
    }
}
