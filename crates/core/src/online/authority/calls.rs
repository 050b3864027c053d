//! What comes in to the authority.

use super::{Authority, Footing};
use crate::Millis;
use crate::online::connection::{Connection, Reader};
use crate::online::peers::Peers;
use crate::online::wire::{Body, Frame, Letter};
use crate::online::{Handshake, Output, Path, Peer};
use crate::room::{Attendee, Barred, Call, MemberId, PublicKey};

impl Authority {
    pub fn receive(&mut self, footing: Footing, from: Peer, frame: &Frame, peers: &mut Peers) {
        if footing == Footing::Unleased && (from.path == Path::Relay || !self.is_pair()) {
            return;
        }
        if let Frame::Knock(_) = frame {
            return peers.send(from, &Frame::Greeting { key: peers.public_key, session: self.session });
        }
        let Some((writer, Letter { session, count, body })) = peers.verify(from, frame) else { return };
        // With no journal this tab cannot give the room to another page of its member's.
        let is_own_key = writer == peers.public_key && !matches!(footing, Footing::Leased { .. });
        if session != self.session || is_own_key {
            return;
        }
        match body {
            Body::Call(call) => self.hear_call(from, writer, count, &call, peers),
            Body::Handshake(handshake) if self.is_pair() && self.is_fresh(from, count) => {
                peers.outputs.push_back(Output::Handshake(handshake));
            }
            Body::Bye if self.is_fresh(from, count) => {
                let connection = self.connections.iter().find(|connection| connection.is_at(from));
                for peer in connection.map(Connection::peers).unwrap_or_default() {
                    self.forget(footing, peer);
                }
            }
            _ => {}
        }
    }

    fn is_fresh(&mut self, from: Peer, count: u32) -> bool {
        let connection = self.connections.iter_mut().find(|connection| connection.is_at(from));
        connection.is_some_and(|connection| connection.hear(from, count, self.awake))
    }

    fn hear_call(&mut self, from: Peer, writer: PublicKey, count: u32, call: &Call, peers: &mut Peers) {
        let member = match self.room.admit(writer, call.identity) {
            Ok(member) => member,
            Err(barred) => return peers.write(from, self.session, Body::Barred(barred)),
        };
        self.drop_other_pages(member, call, peers);
        let is_known = self.connections.iter().any(|connection| connection.reader.member == member);
        if !is_known {
            self.connections.retain(|connection| self.room.view.roster.member(connection.reader.member).is_some());
            self.connections.push(Connection::new(call.identity.page, member));
        }
        let Some(connection) = self.connections.iter_mut().find(|one| one.reader.member == member) else { return };
        if !connection.hear(from, count, self.awake) || count <= connection.last_call {
            return;
        }
        connection.last_call = count;
        connection.reader.note_call(call, self.awake);
        // The one other member will not start from a journal that is behind what they have seen.
        if from.path == Path::Direct && self.is_pair() {
            self.confirm(call.has.entry);
        }
        self.room.hear(member, call);
    }

    /// A member has one page at a time, which is the one that has just been admitted.
    fn drop_other_pages(&mut self, member: MemberId, call: &Call, peers: &mut Peers) {
        let is_other = |one: &mut Connection| one.reader.member == member && one.page != call.identity.page;
        for connection in self.connections.extract_if(.., is_other) {
            for peer in connection.peers() {
                peers.write(peer, self.session, Body::Barred(Barred::Replaced));
            }
        }
    }

    pub(super) fn hear_own_member(&mut self, footing: Footing, attendee: &Attendee, peers: &mut Peers, now: Millis) {
        let mut call = attendee.call(now);
        // A copy from before the room's first entry cannot know of a journal that has gone on without it.
        if footing == (Footing::Unjournaled { has_server: false }) && self.room.view.roster.members.len() == 1 {
            call.requests.clear();
        }
        let member = match self.room.admit(peers.public_key, call.identity) {
            Ok(member) => member,
            Err(barred) => return self.barred = Some(barred),
        };
        if self.own.member != member {
            self.own = Reader::new(member);
        }
        self.own.note_call(&call, self.awake);
        self.room.hear(member, &call);
    }

    /// A path has closed. A member who has no other is away at once, unless it is this tab's link that has failed.
    pub fn forget(&mut self, footing: Footing, peer: Peer) {
        let Some(index) = self.connections.iter().position(|connection| connection.is_at(peer)) else { return };
        self.connections[index].forget(peer);
        let connection = &self.connections[index];
        if footing != Footing::Unleased && self.route_to(connection).is_none() {
            self.room.mark_away(connection.reader.member);
        }
    }

    /// Where the other member of a room of two is reached.
    pub fn partner(&self) -> Option<Peer> {
        self.routes().next().filter(|_| self.is_pair())
    }

    pub fn send_handshake(&self, handshake: Handshake, peers: &mut Peers) {
        if let Some(partner) = self.partner() {
            peers.write(partner, self.session, Body::Handshake(handshake));
        }
    }
}
