use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::channel::{Channel, Writer, epoch_after, is_due};
use super::wire::{Body, Frame, Letter};
use super::{End, HEARTBEAT, Handshake, Link, MAX_PEERS, NetEvent, Peer, RETRY_AFTER};
use crate::record::Text;
use crate::table::TableRecord;
use crate::{Act, Key, Millis, Player, Refusal, Rules, Scene, Seat, Table};

/// With Guest pinging, this long without any event means that the tab was frozen or closed.
const ASLEEP_AFTER: Millis = 7_000;

/// The end that made the room and holds the [`Table`].
#[derive(Debug)]
pub struct Host {
    room: Key,
    table: Table,
    player: Player,
    /// The Guest seat belongs to whoever holds this.
    token: Option<Key>,
    epoch: u64,
    guest_epoch: u64,
    awake_at: Millis,
    channel: Channel,
    /// Newcomers yet to answer, and when to greet each again.
    newcomers: Vec<(Peer, Millis)>,
    guest_heard: u32,
    /// The state of the table that Guest was last sent.
    sent: Option<u32>,
    /// `None` until there has been a server.
    reaches_server: Option<bool>,
    /// Guest has met a later tab in this seat. This one stands still, so it saves nothing over it.
    replaced: bool,
}

/// A [`Host`] as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostRecord {
    key: Text<Key>,
    table: TableRecord,
    token: Option<Text<Key>>,
    epoch: u64,
    guest_epoch: u64,
    awake_at: Millis,
}

impl Host {
    pub fn new(rules: Rules, room: Key, key: Key, now: Millis) -> Self {
        let table = Table::new(rules, key.derive("dealer"), Some(room), now);
        let mut host = Self::at_table(table, room, key.derive("host"), now);
        host.tick(now);
        host
    }

    /// Makes each match end at this many wins.
    pub fn played_to(mut self, wins: Option<NonZeroU8>) -> Self {
        self.table.play_to(wins);
        // Its player would take the change for a cheat.
        self.player = Player::new(Seat::Host, self.player.key(), Some(self.room));
        self.tick(self.awake_at);
        self
    }

    fn at_table(table: Table, room: Key, key: Key, now: Millis) -> Self {
        Self {
            room,
            table,
            player: Player::new(Seat::Host, key, Some(room)),
            token: None,
            epoch: now,
            guest_epoch: 0,
            awake_at: now,
            channel: Channel::new(now),
            newcomers: Vec::new(),
            guest_heard: 0,
            sent: None,
            reaches_server: None,
            replaced: false,
        }
    }

    pub fn record(&self) -> HostRecord {
        HostRecord {
            key: Text(self.player.key()),
            table: self.table.record(),
            token: self.token.map(Text),
            epoch: self.epoch,
            guest_epoch: self.guest_epoch,
            awake_at: self.awake_at,
        }
    }

    /// `None` if the record breaks the rules.
    pub fn resume(record: HostRecord, now: Millis) -> Option<Self> {
        let table = Table::replay(record.table)?;
        let room = table.room()?;
        let mut host = Self::at_table(table, room, record.key.0, now);
        host.token = record.token.map(|Text(token)| token);
        (host.epoch, host.guest_epoch) = (epoch_after(record.epoch, now), record.guest_epoch);
        (host.channel.epoch, host.channel.their_epoch) = (host.epoch, host.guest_epoch);
        if host.token.is_some() {
            host.table.set_absent(Some(Seat::Host), record.awake_at);
        }
        host.tick(now);
        Some(host)
    }

    /// Starts afresh for a new Guest, who should see neither the old talk nor the old score.
    pub fn free_seat(&mut self, key: Key, now: Millis) {
        let mut fresh = Self::new(self.table.rules().clone(), self.room, key, now).played_to(self.table.to());
        fresh.epoch = epoch_after(self.epoch, now);
        fresh.channel.epoch = fresh.epoch;
        fresh.reaches_server = self.reaches_server;
        *self = fresh;
    }

    /// Charges a gap in this tab's own life to Host, before any deadline in it is applied.
    fn wake(&mut self, now: Millis) {
        if now.saturating_sub(self.awake_at) > ASLEEP_AFTER && self.token.is_some() && self.channel.lost_since.is_none()
        {
            self.table.set_absent(Some(Seat::Host), self.awake_at);
        }
        self.awake_at = now;
        self.table.tick(now);
    }

    fn receive(&mut self, from: Peer, bytes: &[u8], now: Millis) {
        let Some(ref frame @ Frame::Signed { token: shown, .. }) = self.channel.decode(from, bytes) else {
            return;
        };
        let token = self.token.or(shown);
        let Some(letter) = token.and_then(|token| frame.verify(Seat::Guest, token)) else {
            return self.channel.outgoing.push((from, Frame::NoSeat.encode()));
        };
        if self.token.is_none() {
            self.token = token;
            self.table.seat_guest(now);
        }
        if letter.to > self.epoch {
            self.replaced = true;
            self.channel = Channel::default();
        } else {
            self.read(from, letter, now);
        }
    }

    fn read(&mut self, from: Peer, letter: Letter, now: Millis) {
        // A beat addressed to a later epoch tells a tab that it has been replaced.
        let replaced = match letter.from.cmp(&self.guest_epoch) {
            std::cmp::Ordering::Less => vec![from],
            std::cmp::Ordering::Equal => Vec::new(),
            std::cmp::Ordering::Greater => self.channel.peers(),
        };
        let fresh = self.channel.hear(from, &letter, now);
        self.guest_epoch = self.channel.their_epoch;
        for peer in replaced {
            self.write(peer, Body::Beat, false);
        }
        if !fresh {
            return;
        }
        if let Body::Requests { heard, requests } = letter.body {
            self.note_presence(now);
            self.guest_heard = heard;
            for request in requests {
                // The snapshot reports a refusal.
                let _ = self.table.request(Seat::Guest, request, now);
            }
            Player::settle(&mut [&mut self.player], &mut self.table, now);
            if letter.wants_reply {
                self.send_snapshot(from, false);
            }
        } else if letter.wants_reply {
            self.write(from, Body::Beat, false);
        }
    }

    fn note_presence(&mut self, now: Millis) {
        if self.token.is_some() {
            self.channel.note_loss(now);
            // With no server to tell whose link failed, the pause is charged to whom it gives time.
            let is_guests = self.reaches_server.unwrap_or_else(|| !self.table.awaits(Seat::Host));
            let absent = if is_guests { Seat::Guest } else { Seat::Host };
            self.table.set_absent(self.channel.lost_since.map(|_| absent), now);
        }
    }

    fn send_snapshot(&mut self, to: Peer, wants_reply: bool) {
        if self.channel.best(self.awake_at) == Some(to) {
            self.sent = Some(self.table.changes());
        }
        let snapshot = self.table.snapshot(Seat::Guest, self.guest_heard);
        self.write(to, Body::Snapshot(Box::new(snapshot)), wants_reply);
    }

    fn write(&mut self, to: Peer, body: Body, wants_reply: bool) {
        if let Some(token) = self.token {
            self.channel.write(to, body, wants_reply, Writer { seat: Seat::Host, token, show_token: false });
        }
    }
}

impl End for Host {
    fn act(&mut self, act: Act, now: Millis) -> Result<(), Refusal> {
        if self.replaced {
            return Err(Refusal::Offline);
        }
        self.tick(now);
        if act == Act::Claim && !self.link(now).allows_claim(now) {
            return Err(Refusal::Stale);
        }
        self.player.act(act)?;
        self.tick(now);
        Ok(())
    }

    fn handle(&mut self, event: NetEvent, now: Millis) {
        if self.replaced {
            return;
        }
        self.wake(now);
        if let NetEvent::Joined(peer) | NetEvent::Left(peer) | NetEvent::Message(peer, _) = event {
            self.newcomers.retain(|&(newcomer, _)| newcomer != peer);
        }
        match event {
            NetEvent::Joined(peer) => {
                self.newcomers.truncate(MAX_PEERS - 1);
                self.newcomers.insert(0, (peer, now));
            }
            NetEvent::Left(peer) => self.channel.forget(peer),
            NetEvent::Message(peer, bytes) => self.receive(peer, &bytes, now),
            NetEvent::Server(reached) => {
                self.reaches_server = (reached || self.reaches_server.is_some()).then_some(reached);
            }
        }
        self.tick(now);
    }

    fn tick(&mut self, now: Millis) {
        if self.replaced {
            return;
        }
        self.wake(now);
        self.note_presence(now);
        Player::settle(&mut [&mut self.player], &mut self.table, now);
        for (peer, greet_at) in &mut self.newcomers {
            if is_due(greet_at, RETRY_AFTER, now) {
                self.channel.outgoing.push((*peer, Frame::Here.encode()));
            }
        }
        let best = self.channel.best(now);
        for peer in self.channel.due_pings(now) {
            if best == Some(peer) {
                self.send_snapshot(peer, true);
            } else {
                self.write(peer, Body::Beat, true);
            }
        }
        if let Some(peer) = best.filter(|_| self.sent != Some(self.table.changes())) {
            self.send_snapshot(peer, false);
        }
    }

    fn wake_at(&self, now: Millis) -> Millis {
        self.table.wake_at().filter(|_| !self.replaced).unwrap_or(Millis::MAX).min(now + HEARTBEAT)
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
        match self.channel.best(now) {
            _ if self.replaced => Link::Replaced,
            Some(peer) => Link::Up(peer.path),
            None if self.channel.other_version.is_some() => Link::OtherVersion,
            None if self.token.is_none() => Link::Waiting,
            None => Link::Lost { claim: super::claim(&self.player, self.channel.lost_since, now) },
        }
    }

    fn scene(&self) -> Option<Scene> {
        self.player.scene()
    }

    fn revision(&self) -> u64 {
        // The time is part of it, or a tab that is killed would lose the seconds since the last move.
        let parts = [self.epoch, self.guest_epoch, self.table.changes().into(), self.awake_at / 2_000];
        parts.into_iter().fold(0, u64::wrapping_add)
    }

    fn other_version(&self) -> Option<u8> {
        self.channel.other_version.map(|(_, version)| version)
    }
}
