//! The end of a member who is not the owner.

use super::channel::{Channel, epoch_after, is_due};
use super::post::Post;
use super::wire::{Body, Frame, Letter, Title, is_from_earlier_release};
use super::witness::{Loss, Witness};
use super::{Link, Peer, RETRY_AFTER};
use crate::Millis;
use crate::room::{Attendee, Barred, Call, PublicKey};

/// How long a member holds out for its own owner before it follows another.
const LOYALTY: Millis = 3_000;

#[derive(Debug, Default)]
pub(super) struct Follower {
    /// The owner who was last greeted by, and the line to them.
    owner: Option<(Title, Channel)>,
    greeted_at: Millis,
    /// The count of the last update from this page load of the owner's, once there has been one.
    update_count: Option<u32>,
    /// Whether any owner has accepted this page load.
    was_welcomed: bool,
    pub barred: Option<Barred>,
    pub is_replaced: bool,
    pub loss: Option<Loss>,
    /// The last call sent, and when to repeat it.
    called: Option<Call>,
    retry_at: Millis,
}

impl Follower {
    pub fn channel(&self) -> Option<&Channel> {
        self.owner.as_ref().map(|(_, channel)| channel)
    }

    fn best(&self, now: Millis) -> Option<Peer> {
        self.channel()?.best(now)
    }

    pub fn forget(&mut self, peer: Peer) {
        self.owner.iter_mut().for_each(|(_, channel)| channel.forget(peer));
    }

    pub fn receive(&mut self, from: Peer, frame: &Frame, attendee: &mut Attendee, post: &mut Post, now: Millis) {
        match frame {
            Frame::Knock => {}
            &Frame::Here { title, epoch } => {
                if self.would_follow(title, attendee, now) {
                    self.follow(from, title, epoch, attendee, post, now);
                }
            }
            Frame::Signed { .. } => {
                if let Some(letter) = self.channel().and_then(|channel| channel.verify(frame)) {
                    self.read(from, letter, attendee, post, now);
                }
            }
        }
    }

    fn would_follow(&self, title: Title, attendee: &Attendee, now: Millis) -> bool {
        let greeter = self.owner.as_ref().map(|(greeter, _)| *greeter);
        if greeter.is_some_and(|greeter| greeter.key == title.key) {
            return true;
        }
        let is_heeding_better =
            greeter.is_some_and(|greeter| greeter.outranks(title)) && now.abs_diff(self.greeted_at) < LOYALTY;
        let known = attendee
            .sight()
            .map(|sight| &sight.roster)
            .and_then(|roster| Some((roster.term, roster.member(roster.owner)?)));
        let is_rightful = known.is_none_or(|(term, owner)| {
            let has_waited = owner.presence.is_gone() || self.loss.is_some_and(|loss| now.abs_diff(loss.at) >= LOYALTY);
            let is_same = owner.key == title.key || (owner.key == PublicKey::default() && term == title.term);
            is_same || (has_waited && title.outranks(Title { term, key: owner.key }))
        });
        is_rightful && !is_heeding_better && !matches!(self.link(attendee, now), Link::Up(_))
    }

    pub fn follow(
        &mut self,
        from: Peer,
        title: Title,
        epoch: u64,
        attendee: &mut Attendee,
        post: &mut Post,
        now: Millis,
    ) {
        if title.key == post.public_key {
            return self.is_replaced = true;
        }
        let same = self.owner.take().filter(|(greeter, _)| greeter.key == title.key);
        let (_, channel) =
            self.owner.insert((title, same.map_or_else(|| Channel::new(title.key, post), |(_, channel)| channel)));
        // A greeting is not signed, so it never ends a link that works.
        if channel.their_epoch != epoch && channel.best(now).is_none() {
            channel.restart(epoch);
            self.update_count = None;
        }
        self.greeted_at = now;
        if channel.reaches(from.path, now) != Some(from) {
            self.call(from, true, attendee, post, now);
        }
    }

    fn read(&mut self, from: Peer, letter: Letter, attendee: &mut Attendee, post: &mut Post, now: Millis) {
        let Some((_, channel)) = &mut self.owner else { return };
        if letter.to > post.epoch {
            self.is_replaced = self.was_welcomed;
            if !self.was_welcomed {
                // This member's last browser had a clock ahead of this one's.
                post.epoch = epoch_after(letter.to, now);
                self.call(from, true, attendee, post, now);
            }
            return;
        }
        if letter.to == post.epoch && letter.from > channel.their_epoch {
            channel.restart(letter.from);
            self.update_count = None;
            return self.call(from, true, attendee, post, now);
        }
        if letter.to < post.epoch || letter.from != channel.their_epoch || !channel.hear(from, &letter, now) {
            return;
        }
        match letter.body {
            Body::Update(update) if self.update_count.is_none_or(|count| count < letter.count) => {
                if self.update_count.is_none() {
                    attendee.start_afresh();
                }
                if attendee.receive(*update, now).is_some() {
                    (self.update_count, self.was_welcomed, self.barred, post.other_version) =
                        (Some(letter.count), true, None, None);
                }
            }
            Body::Barred(barred) => self.barred = Some(barred),
            Body::Handshake(handshake) => post.handshakes.push(handshake),
            Body::Bye => self.update_count = None,
            _ => {}
        }
        if letter.wants_reply {
            self.call(from, false, attendee, post, now);
        }
    }

    /// A spare path gets only beats, unless something is waiting: the best may work one way only.
    fn call(&mut self, to: Peer, wants_reply: bool, attendee: &Attendee, post: &mut Post, now: Millis) {
        let Some((_, channel)) = &self.owner else { return };
        let (call, is_spare) = (attendee.call(), channel.peers().contains(&to) && channel.best(now) != Some(to));
        let body = if self.update_count.is_none() {
            let old_token = is_from_earlier_release(post.code).then(|| post.key.derive("token"));
            Body::Hello { call: call.as_hello(), keepsake: attendee.keepsake().map(Box::new), old_token }
        } else if !is_spare || channel.best(now).is_none() || attendee.is_owed_an_answer() {
            (self.called, self.retry_at) = (Some(call.clone()), now + RETRY_AFTER);
            Body::Call(call)
        } else {
            Body::Beat
        };
        channel.write(to, body, wants_reply, post);
    }

    pub fn tick(&mut self, attendee: &mut Attendee, witness: &Witness, post: &mut Post, now: Millis) {
        let is_lost = !matches!(self.link(attendee, now), Link::Up(_));
        let heard_at = self.channel().and_then(|channel| channel.heard_at);
        Loss::follow(&mut self.loss, is_lost, heard_at, witness, now);
        if is_lost {
            attendee.stop_timer(now);
        }
        let mut calls = self.owner.as_mut().map(|(_, channel)| channel.due_pings(now)).unwrap_or_default();
        let is_changed = self.update_count.is_some() && self.called.as_ref() != Some(&attendee.call());
        let is_owed = attendee.is_owed_an_answer() || self.update_count.is_none();
        if is_changed || (is_owed && is_due(&mut self.retry_at, RETRY_AFTER, now)) {
            calls.extend(self.best(now).filter(|best| !calls.contains(best)));
        }
        calls.into_iter().for_each(|peer| self.call(peer, true, attendee, post, now));
        let has_owner_on = |peer: Peer| self.channel().is_some_and(|channel| channel.reaches(peer.path, now).is_some());
        post.hail(&Frame::Knock, |peer| !has_owner_on(peer), now);
    }

    pub fn link(&self, attendee: &Attendee, now: Millis) -> Link {
        match (self.barred, self.best(now).filter(|_| self.update_count.is_some())) {
            _ if self.is_replaced => Link::Replaced,
            (Some(barred), _) => Link::Barred(barred),
            (None, Some(peer)) => Link::Up(peer.path),
            (None, None) if attendee.sight().is_some() => Link::Lost,
            (None, None) => Link::Waiting,
        }
    }
}
