use serde::{Deserialize, Serialize};

use super::channel::{Channel, Writer, epoch_after, is_due};
use super::wire::{Body, Frame, Letter};
use super::{End, HEARTBEAT, Handshake, Link, MAX_PEERS, NetEvent, Peer, RETRY_AFTER};
use crate::player::PlayerRecord;
use crate::{Act, Key, Millis, Player, Refusal, Scene, Seat};

/// The end that opened the invite.
#[derive(Debug)]
pub struct Guest {
    player: Player,
    seated: bool,
    epoch: u64,
    channel: Channel,
    /// Anyone in the room might be Host.
    peers: Vec<Peer>,
    /// Whether Host has accepted this page load.
    welcomed: bool,
    turned_away: bool,
    replaced: bool,
    retry_at: Millis,
    revision: u64,
}

/// A [`Guest`] as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestRecord {
    player: PlayerRecord,
    seated: bool,
    epoch: u64,
}

impl Guest {
    /// `seated` is for a key that has been carried over from another browser.
    pub fn new(room: Key, key: Key, seated: bool, now: Millis) -> Self {
        Self::of(Player::new(Seat::Guest, key, Some(room)), seated, now)
    }

    fn of(player: Player, seated: bool, now: Millis) -> Self {
        Self {
            player,
            seated,
            epoch: now,
            channel: Channel::new(now),
            peers: Vec::new(),
            welcomed: false,
            turned_away: false,
            replaced: false,
            retry_at: now,
            revision: 0,
        }
    }

    pub fn record(&self) -> GuestRecord {
        GuestRecord { player: self.player.record(), seated: self.seated, epoch: self.epoch }
    }

    pub fn resume(record: GuestRecord, now: Millis) -> Self {
        let mut guest = Self::of(Player::resume(Seat::Guest, record.player), record.seated, now);
        guest.outbid(record.epoch, now);
        guest
    }

    /// All it takes to carry the seat to another browser.
    pub fn key(&self) -> Key {
        self.player.key()
    }

    pub fn is_seated(&self) -> bool {
        self.seated
    }

    fn outbid(&mut self, epoch: u64, now: Millis) {
        self.epoch = epoch_after(epoch, now);
        self.channel.epoch = self.epoch;
        self.revision += 1;
    }

    /// Host must not learn the key itself, which opens Guest's seals.
    fn token(&self) -> Key {
        self.key().derive("token")
    }

    fn meet(&mut self, peer: Peer) {
        if !self.peers.contains(&peer) {
            if self.peers.len() == MAX_PEERS {
                self.peers.remove(0);
            }
            self.peers.push(peer);
            self.send_requests(peer, true);
        }
    }

    fn receive(&mut self, from: Peer, bytes: &[u8], now: Millis) {
        let Some(frame) = self.channel.decode(from, bytes) else {
            return;
        };
        self.meet(from);
        // Anyone could send this, so it never ends a link that works.
        self.turned_away |= frame == Frame::NoSeat && self.channel.best(now).is_none();
        if let Some(letter) = frame.verify(Seat::Host, self.token()) {
            self.read(from, letter, now);
        }
    }

    fn read(&mut self, from: Peer, letter: Letter, now: Millis) {
        if letter.to > self.epoch {
            self.replaced = self.welcomed;
            if !self.welcomed {
                // The seat's last browser had a clock ahead of this one's.
                self.outbid(letter.to, now);
                self.send_requests(from, true);
            }
            return;
        }
        if letter.from < self.channel.their_epoch {
            // A beat addressed to a later epoch tells a tab that it has been replaced.
            return self.write(from, Body::Beat, false);
        }
        if letter.to < self.epoch || !self.channel.hear(from, &letter, now) {
            return;
        }
        self.turned_away = false;
        let mut has_news = false;
        if let Body::Snapshot(snapshot) = letter.body {
            (self.seated, self.welcomed) = (true, true);
            let before = (self.player.heard(), self.player.pending().last().map(|request| request.seq));
            let number = self.player.snapshot_number();
            self.player.receive(*snapshot, now);
            has_news =
                self.player.heard() != before.0 || self.player.pending().last().map(|request| request.seq) > before.1;
            self.revision += u64::from(has_news || number != self.player.snapshot_number());
        }
        if has_news || letter.wants_reply {
            self.call(from, has_news, now);
        }
    }

    /// A spare path gets only beats, unless requests are waiting: the best may work one way only.
    fn call(&mut self, to: Peer, wants_reply: bool, now: Millis) {
        if self.channel.best(now).is_none_or(|best| best == to) || !self.player.pending().is_empty() {
            self.send_requests(to, wants_reply);
        } else {
            self.write(to, Body::Beat, wants_reply);
        }
    }

    fn send_requests(&mut self, to: Peer, wants_reply: bool) {
        let body = Body::Requests { heard: self.player.heard(), requests: self.player.pending().to_vec() };
        self.write(to, body, wants_reply);
    }

    fn write(&mut self, to: Peer, body: Body, wants_reply: bool) {
        let writer = Writer { seat: Seat::Guest, token: self.token(), show_token: !self.seated };
        self.channel.write(to, body, wants_reply, writer);
    }
}

impl End for Guest {
    fn act(&mut self, act: Act, now: Millis) -> Result<(), Refusal> {
        let link = self.link(now);
        match act {
            Act::Claim if !link.allows_claim(now) => return Err(Refusal::Stale),
            Act::Claim => {}
            _ if !matches!(link, Link::Up(_)) => return Err(Refusal::Offline),
            _ => {}
        }
        self.player.act(act)?;
        self.revision += 1;
        self.retry_at = now;
        self.tick(now);
        Ok(())
    }

    fn handle(&mut self, event: NetEvent, now: Millis) {
        match event {
            _ if self.replaced => {}
            NetEvent::Joined(peer) => self.meet(peer),
            NetEvent::Left(peer) => {
                self.peers.retain(|&known| known != peer);
                self.channel.forget(peer);
            }
            NetEvent::Message(peer, bytes) => self.receive(peer, &bytes, now),
            NetEvent::Server(_) => {}
        }
        self.tick(now);
    }

    fn tick(&mut self, now: Millis) {
        if self.replaced {
            return;
        }
        self.channel.note_loss(now);
        let best = self.channel.best(now);
        if best.is_none() {
            self.player.stop_timer(now);
        }
        let mut calls = self.channel.due_pings(now);
        if is_due(&mut self.retry_at, RETRY_AFTER, now) {
            calls.extend(best.filter(|_| !self.player.pending().is_empty()));
            let known = self.channel.peers();
            let has_host =
                |peer: &Peer| known.iter().any(|&host| host.path == peer.path && self.channel.reaches(host, now));
            calls.extend(self.peers.iter().filter(|peer| !has_host(peer)));
        }
        calls.dedup();
        for peer in calls {
            self.call(peer, true, now);
        }
    }

    fn wake_at(&self, now: Millis) -> Millis {
        now + HEARTBEAT
    }

    fn send_handshake(&mut self, handshake: Handshake, now: Millis) {
        if let Some(peer) = self.channel.best(now) {
            self.write(peer, Body::Handshake(handshake), false);
        }
    }

    fn leave(&mut self) {
        for peer in self.channel.peers() {
            self.write(peer, Body::Bye, false);
        }
    }

    fn take_outgoing(&mut self) -> Vec<(Peer, Vec<u8>)> {
        std::mem::take(&mut self.channel.outgoing)
    }

    fn take_handshakes(&mut self) -> Vec<Handshake> {
        std::mem::take(&mut self.channel.handshakes)
    }

    fn link(&self, now: Millis) -> Link {
        match self.channel.best(now).filter(|_| self.welcomed) {
            _ if self.replaced => Link::Replaced,
            Some(peer) => Link::Up(peer.path),
            None if self.turned_away && self.seated => Link::Freed,
            None if self.turned_away => Link::Full,
            None if self.channel.other_version.is_some() => Link::OtherVersion,
            None if self.player.snapshot_number().is_none() => Link::Waiting,
            None => Link::Lost { claim: super::claim(&self.player, self.channel.lost_since, now) },
        }
    }

    fn scene(&self) -> Option<Scene> {
        self.player.scene()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn other_version(&self) -> Option<u8> {
        self.channel.other_version.map(|(_, version)| version)
    }
}
