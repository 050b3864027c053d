//! The addresses that an endpoint knows, and turning frames for and from them into bytes.

use std::collections::VecDeque;

use super::wire::{Body, Frame, Freshness, Letter, PIECE, Unreadable, VERSION, pair_key, public_key};
use super::{JournalRequest, MAX_PEERS, Output, Peer, is_due};
use crate::room::PublicKey;
use crate::{Key, Millis};

/// How often a knock or a greeting is repeated in a small room.
const REPEAT_AFTER: Millis = 1_000;
/// More than the fullest view takes.
const MAX_PIECES: u8 = 8;
/// A page that is waiting to refill the server knocks more often than this, even in a crowd.
const KNOCK_LASTS: Millis = 12_000;

#[derive(Debug)]
pub(super) struct Peers {
    pub code: Key,
    pub key: Key,
    pub public_key: PublicKey,
    letters_written: u32,
    known: Vec<KnownPeer>,
    pub outputs: VecDeque<Output>,
}

#[derive(Debug)]
struct KnownPeer {
    peer: Peer,
    /// It came to the server after this page did.
    is_later: bool,
    /// The one key that it may write under, since each new one costs a key exchange, and the pair key.
    keys: Option<(PublicKey, Key)>,
    /// When it may next be knocked on or greeted.
    repeat_at: Millis,
    /// The pieces of a frame that have come so far.
    pieces: Vec<u8>,
    /// The version of the protocol that it speaks, if that is not this one.
    other_version: Option<u8>,
    /// What its last knock said that it has, and when.
    copy: Option<(Freshness, Millis)>,
}

impl Peers {
    pub fn new(code: Key, key: Key) -> Self {
        Self { code, key, public_key: public_key(key), letters_written: 0, known: Vec::new(), outputs: VecDeque::new() }
    }

    pub fn meet(&mut self, peer: Peer, is_later: bool) {
        if self.find(peer).is_some() {
            return;
        }
        if self.known.len() == MAX_PEERS {
            self.known.remove(0);
        }
        let pieces = Vec::new();
        self.known.push(KnownPeer {
            peer,
            is_later,
            keys: None,
            repeat_at: 0,
            pieces,
            other_version: None,
            copy: None,
        });
    }

    pub fn forget(&mut self, peer: Peer) {
        self.known.retain(|known| known.peer != peer);
    }

    fn find(&mut self, peer: Peer) -> Option<&mut KnownPeer> {
        self.known.iter_mut().find(|known| known.peer == peer)
    }

    pub fn later_arrivals(&self) -> usize {
        self.known.iter().filter(|known| known.is_later).count()
    }

    /// The latest other version of the protocol that a peer speaks.
    pub fn other_version(&self) -> Option<u8> {
        self.known.iter().filter_map(|known| known.other_version).max()
    }

    /// The best copy of the room that another page has.
    pub fn best_copy(&self, now: Millis) -> Option<Freshness> {
        let copies = self.known.iter().filter_map(|known| known.copy);
        copies.filter(|(_, at)| now.abs_diff(*at) < KNOCK_LASTS).map(|(copy, _)| copy).max()
    }

    /// The frame that this message holds or completes.
    pub fn open(&mut self, from: Peer, bytes: &[u8], now: Millis) -> Option<Frame> {
        let frame = match Frame::decrypt(bytes, self.code) {
            Ok(frame) => frame,
            Err(Unreadable::Garbled) => return None,
            Err(Unreadable::OtherVersion { wants_reply }) => {
                self.meet(from, false);
                self.find(from)?.other_version = bytes.first().copied();
                if wants_reply {
                    self.outputs.push_back(Output::Send(from, vec![VERSION]));
                }
                return None;
            }
        };
        self.meet(from, false);
        let known = self.find(from)?;
        known.other_version = None;
        match frame {
            Frame::Piece { index, is_last, bytes } => known.add_piece(index, is_last, &bytes),
            Frame::Knock(copy) => {
                known.copy = copy.map(|copy| (copy, now));
                Some(frame)
            }
            frame => Some(frame),
        }
    }

    /// The key shared with this peer. `None` if it has gone by another public key before.
    pub fn pair_key(&mut self, peer: Peer, theirs: PublicKey) -> Option<Key> {
        let mine = self.key;
        // The key of zeros holds a seat for a Guest from an earlier release, and anybody could sign with it.
        let known = self.find(peer).filter(|_| theirs != PublicKey::default())?;
        let (public, pair) = *known.keys.get_or_insert_with(|| (theirs, pair_key(mine, theirs)));
        (public == theirs).then_some(pair)
    }

    /// A genuine letter, and its writer.
    pub fn verify(&mut self, from: Peer, frame: &Frame) -> Option<(PublicKey, Letter)> {
        let &Frame::Signed { from: writer, .. } = frame else { return None };
        Some((writer, frame.verify(writer, self.pair_key(from, writer)?)?))
    }

    /// Writes to a peer whose key is known.
    pub fn write(&mut self, to: Peer, session: u64, body: Body) {
        let Some((_, pair)) = self.find(to).and_then(|known| known.keys) else { return };
        self.letters_written = self.letters_written.saturating_add(1);
        let letter = Letter { session, count: self.letters_written, body };
        self.send(to, &Frame::sign(&letter, self.public_key, pair));
    }

    pub fn send(&mut self, to: Peer, frame: &Frame) {
        for bytes in frame.to_messages(self.code, self.key) {
            self.outputs.push_back(Output::Send(to, bytes));
        }
    }

    pub fn broadcast(&mut self, to: &[Peer], frame: &Frame) {
        for bytes in frame.to_messages(self.code, self.key) {
            self.outputs.push_back(Output::Broadcast(to.to_vec(), bytes));
        }
    }

    pub fn ask_journal(&mut self, request: JournalRequest) {
        self.outputs.push_back(Output::Journal(request));
    }

    /// Repeats a knock or a greeting to the peers that still need it; less often in a crowd, where all may knock on all.
    pub fn repeat(&mut self, frame: &Frame, needs_it: impl Fn(Peer) -> bool, now: Millis) {
        let period = REPEAT_AFTER * (1 + self.known.len() as Millis / 8);
        let mut due = Vec::new();
        for known in &mut self.known {
            if needs_it(known.peer) && is_due(&mut known.repeat_at, period, now) {
                due.push(known.peer);
            }
        }
        for peer in due {
            self.send(peer, frame);
        }
    }

    /// The next repeat goes at once, to the peers that are chosen.
    pub fn hurry(&mut self, is_chosen: impl Fn(Peer) -> bool) {
        for known in &mut self.known {
            if is_chosen(known.peer) {
                known.repeat_at = 0;
            }
        }
    }
}

impl KnownPeer {
    fn add_piece(&mut self, index: u8, is_last: bool, bytes: &[u8]) -> Option<Frame> {
        if index == 0 {
            self.pieces.clear();
        }
        if index >= MAX_PIECES || self.pieces.len() != usize::from(index) * PIECE {
            return None;
        }
        self.pieces.extend(bytes);
        if !is_last {
            return None;
        }
        postcard::from_bytes(&std::mem::take(&mut self.pieces)).ok()
    }
}
