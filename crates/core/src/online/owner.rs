//! The end that holds the [`Room`].

use super::channel::Channel;
use super::post::Post;
use super::wire::{Body, Frame, Letter, Title};
use super::witness::{Loss, Witness};
use super::{Link, MAX_PEERS, Path, Peer};
use crate::room::{Attendee, Barred, Call, Cursor, MemberId, News, PublicKey, Room, TableId};
use crate::{Act, Millis};

/// After a restart, how long the first member to call waits for the others' keepsakes.
const GATHERING: Millis = 2_000;
/// How long the owner must be back before the clocks of others run without a word from them.
const THAW: Millis = 3_000;
/// In a crowd, the least time between two updates that a member has not asked for.
const UPDATE_GAP: Millis = 40;
/// Enough to page through all the talk, yet a damaged save cannot loop for ever.
const MAX_EXCHANGES: usize = 64;

#[derive(Debug)]
pub(super) struct Owner {
    pub room: Room,
    lines: Vec<Line>,
    /// What the owner's own attendee was last shown.
    shown: Option<(News, Call)>,
    /// Of the link to the owner's opponent.
    pub loss: Option<Loss>,
    first_called_at: Option<Millis>,
    /// When this page load made the room, if it did.
    pub made_at: Option<Millis>,
}

#[derive(Debug)]
struct Line {
    channel: Channel,
    /// Once this page load of theirs has said hello and been let in.
    member: Option<MemberId>,
    has: Cursor,
    watches: Option<TableId>,
    /// The count of their latest call, which may overtake another on a second path.
    call_count: u32,
    /// A call that came while the room was gathering.
    held: Option<Call>,
    sent: Option<News>,
    sent_at: Millis,
}

impl Owner {
    pub fn new(room: Room) -> Self {
        Self { room, lines: Vec::new(), shown: None, loss: None, first_called_at: None, made_at: None }
    }

    fn title(&self, post: &Post) -> Title {
        Title { term: self.room.roster.term, key: post.public_key }
    }

    fn greeting(&self, post: &Post) -> Frame {
        Frame::Here { title: self.title(post), epoch: post.epoch }
    }

    /// Stops the clocks from the last moment that this tab was awake.
    pub fn note_sleep(&mut self) {
        self.room.set_cut_off(true);
        if self.loss.is_none_or(|loss| loss.has_stayed != Some(true)) {
            self.room.blame_owner();
        }
    }

    pub fn forget(&mut self, peer: Peer) {
        self.lines.iter_mut().for_each(|line| line.channel.forget(peer));
    }

    /// Returns whether the owner must give way to this rival.
    pub fn hear_rival(&mut self, from: Peer, rival: Title, witness: &Witness, post: &mut Post) -> bool {
        if rival.key == post.public_key {
            return false;
        }
        if rival.outranks(self.title(post)) {
            // Nobody can honestly carry on a room whose owner they could have reached all along.
            let heard_at = self
                .lines
                .iter()
                .find(|line| line.channel.their_key == rival.key)
                .and_then(|line| line.channel.heard_at);
            let known_since = heard_at.or(self.made_at.filter(|_| self.room.member_with(rival.key).is_none()));
            match (known_since.is_some_and(|at| at >= witness.back_at), rival.term.checked_add(1)) {
                (true, Some(term)) => self.room.roster.term = term,
                (true, None) => return false,
                (false, _) => return true,
            }
        }
        post.send(from, &self.greeting(post));
        false
    }

    pub fn receive(&mut self, from: Peer, frame: &Frame, attendee: &mut Attendee, post: &mut Post, now: Millis) {
        let &Frame::Signed { from: key, .. } = frame else {
            return post.send(from, &self.greeting(post));
        };
        let Some(index) = self.line_for(from, key, post) else { return };
        let line = &mut self.lines[index];
        let Some(letter) = line.channel.verify(frame) else { return };
        if letter.to != post.epoch {
            // Unlike a greeting, a signed letter shows a member that this page load is the owner's.
            if matches!(letter.body, Body::Hello { .. } | Body::Call(_)) {
                line.channel.write_to_epoch(from, letter.from, Body::Beat, false, post);
            }
            return;
        }
        // A beat addressed to a later epoch tells a tab that it has been replaced.
        let replaced = match letter.from.cmp(&line.channel.their_epoch) {
            std::cmp::Ordering::Less => vec![from],
            std::cmp::Ordering::Equal => Vec::new(),
            std::cmp::Ordering::Greater => {
                (line.member, line.call_count) = (None, 0);
                line.channel.peers()
            }
        };
        let is_fresh = line.channel.hear(from, &letter, now);
        replaced.into_iter().for_each(|peer| line.channel.write(peer, Body::Beat, false, post));
        if is_fresh {
            self.read(index, from, letter, attendee, post, now);
        }
    }

    fn line_for(&mut self, from: Peer, key: PublicKey, post: &mut Post) -> Option<usize> {
        let address = post.addresses.iter_mut().find(|address| address.peer == from)?;
        (*address.key.get_or_insert(key) == key && key != post.public_key && key != PublicKey::default())
            .then_some(())?;
        if let Some(index) = self.lines.iter().position(|line| line.channel.their_key == key) {
            return Some(index);
        }
        if self.lines.len() >= MAX_PEERS {
            let is_spare = |line: &Line| line.member.is_none_or(|id| !self.room.roster.presence(id).is_connected());
            self.lines.remove(self.lines.iter().position(is_spare)?);
        }
        let (channel, has) = (Channel::new(key, post), Cursor::default());
        self.lines.push(Line {
            channel,
            member: None,
            has,
            watches: None,
            call_count: 0,
            held: None,
            sent: None,
            sent_at: 0,
        });
        Some(self.lines.len() - 1)
    }

    fn read(
        &mut self,
        index: usize,
        from: Peer,
        letter: Letter,
        attendee: &mut Attendee,
        post: &mut Post,
        now: Millis,
    ) {
        let line = &mut self.lines[index];
        let (key, is_latest) = (line.channel.their_key, letter.count > line.call_count);
        let call = match letter.body {
            Body::Hello { call, keepsake, old_token } if is_latest => {
                if keepsake.is_some_and(|keepsake| self.room.catch_up(key, *keepsake)) {
                    attendee.start_afresh();
                    self.shown = None;
                    // Their ids may have changed.
                    self.lines
                        .iter_mut()
                        .for_each(|line| line.member = line.member.and(self.room.member_with(line.channel.their_key)));
                }
                match self.room.admit(key, old_token) {
                    Ok(id) => self.lines[index].member = Some(id),
                    Err(barred) => return self.lines[index].channel.write(from, Body::Barred(barred), false, post),
                }
                call
            }
            Body::Call(call) if is_latest && line.member.is_some() => call,
            // They have been dropped from the room, and a hello will learn why.
            Body::Call(_) if is_latest => return line.channel.write(from, Body::Bye, false, post),
            Body::Leave => {
                line.call_count = u32::MAX;
                return line.member.take().into_iter().for_each(|id| self.room.leave(id));
            }
            Body::Handshake(handshake) => {
                let is_opponent = self.room.owners_duel().is_some_and(|(_, opponent)| Some(opponent) == line.member);
                return post.handshakes.extend(is_opponent.then_some(handshake));
            }
            _ if letter.wants_reply => return line.channel.write(from, Body::Beat, false, post),
            _ => return,
        };
        let line = &mut self.lines[index];
        (line.call_count, line.has, line.watches) = (letter.count, call.has, call.watches);
        self.first_called_at.get_or_insert(now);
        if self.room.is_gathering() {
            line.held = Some(call);
        } else if let Some(id) = line.member {
            self.room.set_cut_off(false);
            self.room.hear(id, &call);
            self.attend(attendee, now);
            if letter.wants_reply {
                self.send_update(index, from, false, post, now);
            }
        }
    }

    /// Trades calls and updates with the owner's own attendee until nothing is owed.
    pub fn attend(&mut self, attendee: &mut Attendee, now: Millis) {
        let me = self.room.roster.owner;
        for _ in 0..MAX_EXCHANGES {
            let call = attendee.call();
            let state = (self.room.news_for(me, call.watches), call.clone());
            if self.shown.as_ref() == Some(&state) && !attendee.is_owed_an_answer() {
                break;
            }
            self.room.hear(me, &call);
            let news = self.room.news_for(me, call.watches);
            attendee.receive(self.room.update_for(me, call.has, call.watches), now);
            // Whoever made the room needs no welcome.
            if call.is_looking && attendee.is_at_welcome() {
                let _ = attendee.act(Act::Dismiss { round: 0 });
            }
            if self.shown.replace((news, call)).as_ref() == Some(&state)
                && state.0 == news
                && attendee.call() == state.1
            {
                break;
            }
        }
    }

    pub fn tick(&mut self, attendee: &mut Attendee, witness: &Witness, post: &mut Post, now: Millis) {
        self.gather(now);
        let mut is_anyone_there = false;
        for line in &self.lines {
            let is_up = line.channel.best(now).is_some();
            is_anyone_there |= is_up && line.member.is_some();
            line.member.filter(|_| !is_up).into_iter().for_each(|id| self.room.lose(id));
        }
        if !witness.is_reachable() && !is_anyone_there {
            self.room.set_cut_off(true);
        } else if !self.room.is_gathering() && now >= witness.back_at.saturating_add(THAW) {
            self.room.set_cut_off(false);
        }
        let opponent = self.room.owners_duel().map(|(_, opponent)| opponent);
        let is_lost = opponent.is_some_and(|id| !self.room.roster.presence(id).is_connected());
        let heard_at = opponent.and_then(|id| self.line_of(id)?.channel.heard_at);
        Loss::follow(&mut self.loss, is_lost, heard_at, witness, now);
        if self.loss.is_some_and(|loss| loss.has_stayed == Some(false)) {
            self.room.blame_owner();
        }
        self.room.tick(now);
        self.attend(attendee, now);
        if !self.room.is_gathering() {
            self.send_news(post, now);
        }
        // Anyone who has stopped answering may be a rival by now.
        let paths =
            self.lines.iter().flat_map(|line| [Path::Relay, Path::Direct].map(|path| line.channel.reaches(path, now)));
        let routes = Vec::from_iter(paths.flatten());
        post.hail(&self.greeting(post), |peer| !routes.contains(&peer), now);
    }

    /// Tells nobody anything until all have had the chance to hand back what the owner may have lost.
    fn gather(&mut self, now: Millis) {
        let Some(first_called_at) = self.first_called_at.filter(|_| self.room.is_gathering()) else { return };
        let has_called = |id| id == self.room.roster.owner || self.line_of(id).is_some();
        if now.abs_diff(first_called_at) >= GATHERING
            || self.room.roster.remaining().all(|member| has_called(member.id))
        {
            self.room.stop_gathering();
            for line in &mut self.lines {
                line.member.zip(line.held.take()).into_iter().for_each(|(id, call)| self.room.hear(id, &call));
            }
            self.room.set_cut_off(false);
        }
    }

    fn send_news(&mut self, post: &mut Post, now: Millis) {
        for index in 0..self.lines.len() {
            let is_due = self.news_due_at(&self.lines[index], now).is_some_and(|at| at <= now);
            let line = &mut self.lines[index];
            let (best, pings) = (line.channel.best(now), line.channel.due_pings(now));
            let Some(id) = line.member else { continue };
            if self.room.roster.presence(id).is_gone() && id != self.room.roster.owner {
                line.member = None;
                line.channel.write_everywhere(&Body::Barred(Barred::Removed), post);
                continue;
            }
            for &peer in pings.iter().filter(|&&peer| Some(peer) != best) {
                line.channel.write(peer, Body::Beat, true, post);
            }
            if let Some(peer) = best.filter(|peer| is_due || pings.contains(peer)) {
                self.send_update(index, peer, pings.contains(&peer), post, now);
            }
        }
    }

    fn news_due_at(&self, line: &Line, now: Millis) -> Option<Millis> {
        let has_news =
            line.channel.best(now).is_some() && line.sent != Some(self.room.news_for(line.member?, line.watches));
        let gap = if self.lines.len() > 2 && line.sent_at <= now { UPDATE_GAP } else { 0 };
        (has_news && !self.room.is_gathering()).then(|| line.sent_at.min(now) + gap)
    }

    fn send_update(&mut self, index: usize, to: Peer, wants_reply: bool, post: &mut Post, now: Millis) {
        let line = &mut self.lines[index];
        let Some(id) = line.member else { return };
        if line.channel.best(now) == Some(to) {
            (line.sent, line.sent_at) = (Some(self.room.news_for(id, line.watches)), now);
        }
        let update = self.room.update_for(id, line.has, line.watches);
        line.channel.write(to, Body::Update(Box::new(update)), wants_reply, post);
    }

    pub fn wake_at(&self, now: Millis) -> Option<Millis> {
        self.lines.iter().filter_map(|line| self.news_due_at(line, now)).chain(self.room.wake_at()).min()
    }

    fn line_of(&self, id: MemberId) -> Option<&Line> {
        self.lines.iter().find(|line| line.member == Some(id))
    }

    /// The line to the owner's opponent.
    pub fn opponents_channel(&self) -> Option<&Channel> {
        Some(&self.line_of(self.room.owners_duel()?.1)?.channel)
    }

    pub fn link(&self, now: Millis) -> Link {
        let anyone = || self.lines.iter().filter(|line| line.member.is_some()).find_map(|line| line.channel.best(now));
        match self.room.owners_duel() {
            Some(_) if self.loss.is_some() => Link::Lost,
            Some(_) => self
                .opponents_channel()
                .and_then(|channel| channel.best(now))
                .map_or(Link::Lost, |peer| Link::Up(peer.path)),
            None => anyone().map_or(Link::Waiting, |peer| Link::Up(peer.path)),
        }
    }

    pub fn say_goodbye(&self, post: &mut Post) {
        self.lines.iter().for_each(|line| line.channel.write_everywhere(&Body::Bye, post));
    }

    /// Tells everybody, for the last time.
    pub fn leave(&mut self, attendee: &mut Attendee, post: &mut Post, now: Millis) {
        let me = self.room.roster.owner;
        self.room.leave(me);
        attendee.receive(self.room.update_for(me, attendee.call().has, None), now);
        for index in (0..self.lines.len()).filter(|_| !self.room.is_gathering()).collect::<Vec<_>>() {
            for peer in self.lines[index].channel.peers() {
                self.send_update(index, peer, false, post, now);
            }
        }
        self.say_goodbye(post);
    }
}
