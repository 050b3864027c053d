//! One browser's side of a room, as its owner or not. That can change while it runs.

use super::channel::{Channel, epoch_after};
use super::follower::Follower;
use super::owner::Owner;
use super::post::Post;
use super::wire::{Body, Frame};
use super::witness::Witness;
use super::{Absence, HEARTBEAT, Handshake, Link, NetEvent, Path, Peer};
use crate::room::{Attendee, MAX_MEMBERS, Order, Plan, Room, TableId};
use crate::table::CLAIM_AFTER;
use crate::{Act, Key, Millis, Refusal};

/// How long a page that has just come back listens for a successor before it may be one.
const LISTEN_FIRST: Millis = 3_000;

#[derive(Debug)]
pub struct End {
    pub(super) post: Post,
    pub(super) witness: Witness,
    pub(super) attendee: Attendee,
    pub(super) role: Role,
    /// It has left for good, and does nothing more.
    pub(super) has_left: bool,
    pub(super) is_covered: bool,
}

#[derive(Debug)]
pub(super) enum Role {
    Owner(Box<Owner>),
    Follower(Box<Follower>),
}

impl End {
    pub fn make_room(code: Key, key: Key, plan: Plan, now: Millis) -> Self {
        let mut end = Self::join(code, key, now);
        let mut owner = Owner::new(Room::new(code, key, end.post.public_key, plan, now, now));
        owner.made_at = Some(now);
        end.role = Role::Owner(Box::new(owner));
        end.tick(now);
        end
    }

    pub fn join(code: Key, key: Key, now: Millis) -> Self {
        let post = Post::new(code, key, now);
        let attendee = Attendee::new(code, key, post.public_key);
        let role = Role::Follower(Box::default());
        Self { post, witness: Witness::new(now), attendee, role, has_left: false, is_covered: false }
    }

    /// All it takes to be this member in another browser.
    pub fn key(&self) -> Key {
        self.post.key
    }

    pub fn attendee(&self) -> &Attendee {
        &self.attendee
    }

    pub fn is_owner(&self) -> bool {
        matches!(self.role, Role::Owner(_))
    }

    /// Whether this is the owner, and free to change what is played.
    pub fn may_change_plan(&self) -> bool {
        matches!(&self.role, Role::Owner(owner) if owner.room.is_between_rounds())
    }

    /// Takes effect with the next tick. A twin is a second member in the browser that made the room.
    pub fn introduce(&mut self, name: &str, is_looking: bool, is_owners_twin: bool) {
        self.attendee.introduce(name, is_looking, is_owners_twin);
    }

    /// Whether something lies over the table, which pauses the beat. Takes effect with the next tick.
    pub fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
    }

    pub fn watch(&mut self, table: Option<TableId>, now: Millis) {
        self.attendee.watch(table);
        self.tick(now);
    }

    pub fn take_seat(&mut self, now: Millis) {
        self.attendee.ask_for_seat();
        self.tick(now);
    }

    pub fn act(&mut self, act: Act, now: Millis) -> Result<(), Refusal> {
        // A beat that is overdue has not been shown yet, so the tap came before it.
        if !self.is_finished() && self.attendee.choose(&act) {
            return Ok(());
        }
        self.tick(now);
        let may_claim = self.absence().and_then(|absence| absence.claim_at).is_some_and(|at| at <= now);
        match (&act, &self.role, self.link(now)) {
            (.., Link::Replaced | Link::Barred(_)) => return Err(Refusal::Offline),
            (Act::Claim, ..) if !may_claim => return Err(Refusal::Stale),
            // The table is out of reach, so the round is claimed by taking the room.
            (Act::Claim, Role::Follower(_), Link::Lost | Link::OtherVersion) => return self.carry_on(now),
            (Act::Play { .. }, Role::Owner(owner), _) if owner.room.is_owner_absent() => return Err(Refusal::Offline),
            (Act::Dismiss { .. } | Act::Name(_), ..) | (_, Role::Owner(_), _) | (.., Link::Up(_)) => {}
            _ => return Err(Refusal::Offline),
        }
        self.attendee.act(act)?;
        self.tick(now);
        Ok(())
    }

    pub fn order(&mut self, order: Order, now: Millis) -> Result<(), Refusal> {
        self.tick(now);
        let Role::Owner(owner) = &mut self.role else { return Err(Refusal::Invalid) };
        owner.room.order(order)?;
        self.tick(now);
        Ok(())
    }

    /// Becomes the owner of a room whose owner is gone.
    pub fn carry_on(&mut self, now: Millis) -> Result<(), Refusal> {
        self.absence().and_then(|absence| absence.carry_on_at).filter(|&at| at <= now).ok_or(Refusal::Stale)?;
        self.take_over(self.has_stayed(), now).ok_or(Refusal::Invalid)
    }

    pub(super) fn take_over(&mut self, saw_owner_go: bool, now: Millis) -> Option<()> {
        let epoch = epoch_after(self.post.epoch, now);
        self.role = Role::Owner(Box::new(Owner::new(Room::carried_on(&self.attendee, saw_owner_go, epoch, now)?)));
        self.post.epoch = epoch;
        self.attendee.start_afresh();
        self.post.hail_at_once(now);
        self.tick(now);
        Some(())
    }

    pub(super) fn has_stayed(&self) -> bool {
        let loss = match &self.role {
            Role::Owner(owner) => owner.loss,
            Role::Follower(follower) => follower.loss,
        };
        loss.is_some_and(|loss| loss.has_stayed == Some(true))
    }

    pub fn handle(&mut self, event: NetEvent, now: Millis) {
        if self.is_finished() {
            return;
        }
        self.wake(now);
        if let NetEvent::Joined(peer) | NetEvent::Message(peer, _) = event
            && peer.path == Path::Relay
        {
            self.witness.hear_relay(now);
        }
        match event {
            NetEvent::Joined(peer) => {
                self.post.meet(peer, true, now);
                // It may be the owner, back before its last page load has been missed.
                if matches!(self.link(now), Link::Up(_)) && !self.is_owner() {
                    self.post.send(peer, &Frame::Knock);
                }
            }
            NetEvent::Left(peer) => {
                self.post.forget(peer);
                match &mut self.role {
                    Role::Owner(owner) => owner.forget(peer),
                    Role::Follower(follower) => follower.forget(peer),
                }
            }
            NetEvent::Message(peer, bytes) => self.receive(peer, &bytes, now),
            NetEvent::Server(is_up) => self.witness.hear_server(is_up, now),
        }
        self.tick(now);
    }

    fn receive(&mut self, from: Peer, bytes: &[u8], now: Millis) {
        let Self { post, attendee, witness, role, .. } = self;
        let Some(frame) = post.open(from, bytes, now) else { return };
        match (&mut *role, &frame) {
            (Role::Owner(owner), &Frame::Here { title, epoch }) => {
                if owner.hear_rival(from, title, witness, post) {
                    owner.say_goodbye(post);
                    let mut follower = Box::<Follower>::default();
                    follower.follow(from, title, epoch, attendee, post, now);
                    *role = Role::Follower(follower);
                }
            }
            (Role::Owner(owner), _) => owner.receive(from, &frame, attendee, post, now),
            (Role::Follower(follower), _) => follower.receive(from, &frame, attendee, post, now),
        }
    }

    fn is_finished(&self) -> bool {
        self.has_left
            || matches!(&self.role, Role::Follower(follower) if follower.is_replaced || follower.barred.is_some())
    }

    /// Expired deadlines are applied before any letter: a throttled tab must not accept a late move.
    fn wake(&mut self, now: Millis) {
        let has_slept = self.witness.wake(now);
        if let Role::Owner(owner) = &mut self.role {
            if has_slept {
                owner.note_sleep();
            }
            owner.room.tick(now);
        }
    }

    pub fn tick(&mut self, now: Millis) {
        if self.is_finished() {
            return;
        }
        self.wake(now);
        loop {
            let Self { post, attendee, witness, role, .. } = self;
            let reaches_table = match role {
                Role::Owner(owner) => {
                    owner.tick(attendee, witness, post, now);
                    !owner.room.is_owner_absent()
                }
                Role::Follower(follower) => {
                    follower.tick(attendee, witness, post, now);
                    matches!(follower.link(attendee, now), Link::Up(_))
                }
            };
            if !attendee.keep_time(reaches_table && !self.is_covered, now) {
                break;
            }
        }
    }

    pub fn wake_at(&self, now: Millis) -> Millis {
        let due = if let Role::Owner(owner) = &self.role { owner.wake_at(now) } else { None };
        due.into_iter().chain(self.attendee.next_beat(now)).min().unwrap_or(Millis::MAX).clamp(now + 1, now + HEARTBEAT)
    }

    pub fn link(&self, now: Millis) -> Link {
        let link = match &self.role {
            Role::Owner(owner) => owner.link(now),
            Role::Follower(follower) => follower.link(&self.attendee, now),
        };
        let is_unmet = matches!(link, Link::Waiting | Link::Lost);
        if is_unmet && self.post.other_version.is_some() { Link::OtherVersion } else { link }
    }

    pub fn absence(&self) -> Option<Absence> {
        let sight = self.attendee.sight()?;
        let (owner, contest) = (sight.roster.owner, sight.contest.as_ref());
        let seat = self.attendee.table().and_then(|(_, seat)| seat);
        let opponent = contest.and_then(|contest| Some(contest.duel()?[seat?.other()]));
        if let Role::Follower(follower) = &self.role
            && let Some(loss) = follower.loss.filter(|_| !self.is_finished())
        {
            let carry_on_at = match self.has_stayed() {
                _ if sight.roster.presence(owner).is_gone() => self.witness.back_at.saturating_add(LISTEN_FIRST),
                true => loss.at.saturating_add(CLAIM_AFTER),
                false => loss.at.max(self.witness.back_at).saturating_add(CLAIM_AFTER),
            };
            let carry_on_at = self.witness.is_reachable().then_some(carry_on_at);
            let may_win = self.has_stayed() && opponent == Some(owner) && self.attendee.is_playing();
            return Some(Absence { who: owner, claim_at: carry_on_at.filter(|_| may_win), carry_on_at });
        }
        let who = opponent.filter(|&id| !sight.roster.presence(id).is_connected())?;
        Some(Absence { who, claim_at: self.attendee.claim_at(), carry_on_at: None })
    }

    fn pair_channel(&self) -> Option<&Channel> {
        match &self.role {
            Role::Owner(owner) => owner.opponents_channel(),
            Role::Follower(follower) => follower.channel().filter(|_| self.attendee.faces_owner()),
        }
    }

    /// The path between the owner and its opponent, if this end is one of them. Only they go direct.
    pub fn pair_path(&self, now: Millis) -> Option<Path> {
        self.pair_channel()?.best(now).map(|peer| peer.path)
    }

    /// Carries an offer or answer for a direct channel to the other of that pair.
    pub fn send_handshake(&mut self, handshake: Handshake, now: Millis) {
        let channel = match &self.role {
            Role::Owner(owner) => owner.opponents_channel(),
            Role::Follower(follower) => follower.channel(),
        };
        if let Some((channel, peer)) = channel.and_then(|channel| Some((channel, channel.best(now)?))) {
            channel.write(peer, Body::Handshake(handshake), false, &mut self.post);
        }
    }

    /// Whether this visitor should give up its place at the server for a while, so that an absent owner finds one.
    pub fn is_crowding(&self) -> bool {
        self.attendee.sight().is_none()
            && self.post.addresses.iter().filter(|address| address.is_later).count() >= MAX_MEMBERS
    }

    /// The tab is closing, so the others need not wait for silence.
    pub fn say_goodbye(&mut self) {
        match &self.role {
            _ if self.is_finished() => {}
            Role::Owner(owner) => owner.say_goodbye(&mut self.post),
            Role::Follower(follower) => {
                follower.channel().into_iter().for_each(|channel| channel.write_everywhere(&Body::Bye, &mut self.post))
            }
        }
    }

    /// Leaves for good, and loses a round that is under way.
    pub fn leave(&mut self, now: Millis) {
        self.tick(now);
        match &mut self.role {
            Role::Owner(owner) => owner.leave(&mut self.attendee, &mut self.post, now),
            Role::Follower(follower) => follower
                .channel()
                .into_iter()
                .for_each(|channel| channel.write_everywhere(&Body::Leave, &mut self.post)),
        }
        (self.role, self.has_left) = (Role::Follower(Box::default()), true);
    }

    pub fn take_outgoing(&mut self) -> Vec<(Peer, Vec<u8>)> {
        std::mem::take(&mut self.post.outgoing)
    }

    pub fn take_handshakes(&mut self) -> Vec<Handshake> {
        std::mem::take(&mut self.post.handshakes)
    }

    /// The version that a peer speaks, while the link is [`Link::OtherVersion`].
    pub fn other_version(&self) -> Option<u8> {
        self.post.other_version.map(|(_, version)| version)
    }

    /// Changes whenever the end's record does. That must be stored before the outgoing messages are
    /// sent, or a reload could take back what others have already seen. For the same reason an
    /// owner's tab must stop as soon as another has opened its save: two rooms would diverge.
    pub fn revision(&self) -> u64 {
        let room = match &self.role {
            Role::Owner(owner) => owner.room.revision(),
            Role::Follower(_) => 0,
        };
        [self.post.epoch, self.attendee.revision(), room, self.has_stayed().into(), u64::from(self.has_left) << 1]
            .into_iter()
            .fold(0, u64::wrapping_add)
    }
}
