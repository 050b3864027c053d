//! A match between two browsers: joins one end of the protocol to the network and to storage.

use hanpan_core::online::{Claim, Guest, Host, Link, NetEvent, SwapCode};
use hanpan_core::{Act, Key, Millis, Outcome, Refusal, Rules, Scene, Seat};

use super::clock::{random_key, seconds};
use super::desk::{self, Desk, Papers};
use super::rooms::{Place, Saved, Side, known_room};
use super::screen::{Command, Room, Screen};
use super::swap::Swapper;
use super::{Engine, Inbox, Input};
use crate::browser::{fragment, page_url, replace_fragment};
use crate::net::{Network, News, Server};
use crate::route::{self, Mode, Named, join_link, with_option};
use crate::store::Settings;
use crate::store::records::Record;

/// How long Guest knocks before being told that Host is not there.
const OVERDUE_AFTER: Millis = 2_500;

pub struct OnlineMatch {
    room: Key,
    seat: Seat,
    side: Side,
    id: Key,
    place: Place,
    desk: Desk,
    swapper: Swapper,
    /// Gone once this tab has no part in the room any more.
    network: Option<Network>,
    last_word: Option<Link>,
    opened_at: Millis,
    host_link: Option<String>,
    nickname: String,
    named: Option<String>,
    saved: Option<(u64, Papers)>,
    recorded: Option<(u32, Outcome)>,
}

impl OnlineMatch {
    /// `None` if the room was made in another browser.
    pub fn host(rules: Rules, known: Option<Key>, inbox: Inbox, now: Millis) -> Option<Self> {
        let room = known.unwrap_or_else(random_key);
        known.map_or(Some(()), |room| known_room(room, Seat::Host).map(drop))?;
        let (place, saved) = Place::take(room, Seat::Host);
        let host = match &saved {
            Some(saved) => Host::restore(&saved.end, now)?,
            None => Host::new(rules, room, random_key(), now),
        };
        replace_fragment(&with_option(&fragment(), "room", Some(&room.to_string())));
        Some(Self::new(
            room,
            Side::Host(Box::new(host)),
            place,
            saved,
            inbox,
            now,
        ))
    }

    pub fn join(
        room: Key,
        carried: Option<Key>,
        code: Option<SwapCode>,
        inbox: Inbox,
        now: Millis,
    ) -> Self {
        let (place, saved) = Place::take(room, Seat::Guest);
        let restored = saved
            .as_ref()
            .and_then(|saved| Guest::restore(&saved.end, now));
        let restored = restored.filter(|guest| carried.is_none_or(|key| key == guest.key()));
        let saved = saved.filter(|_| restored.is_some());
        let guest = restored.unwrap_or_else(|| {
            Guest::new(
                room,
                carried.unwrap_or_else(random_key),
                carried.is_some(),
                now,
            )
        });
        // A carried seat keeps its results' ids, so merged statistics count them once.
        let id = guest.key().derive("results");
        let mut joined = Self {
            id,
            ..Self::new(room, Side::Guest(Box::new(guest)), place, saved, inbox, now)
        };
        joined.host_link = known_room(room, Seat::Host).map(|known| known.link);
        if let (Some(code), Some(network)) = (code, &mut joined.network) {
            joined.swapper.take(code, network, now);
        }
        joined
    }

    fn new(
        room: Key,
        side: Side,
        place: Place,
        saved: Option<Saved>,
        inbox: Inbox,
        now: Millis,
    ) -> Self {
        let seat = if matches!(side, Side::Host(_)) {
            Seat::Host
        } else {
            Seat::Guest
        };
        let (id, papers) = saved.map_or_else(
            || (random_key(), Papers::default()),
            |saved| (saved.id, saved.papers),
        );
        Self {
            room,
            seat,
            side,
            id,
            place,
            swapper: Swapper::new(room, seat),
            network: Some(Network::new(
                room,
                seat,
                Settings::load().ice,
                inbox.reform(Input::Net),
            )),
            desk: Desk::new(papers, inbox),
            last_word: None,
            opened_at: now,
            host_link: None,
            nickname: String::new(),
            named: None,
            saved: None,
            recorded: None,
        }
    }

    fn apply(&mut self, input: Input, network: &mut Network, now: Millis) -> Result<(), Refusal> {
        match (input, &mut self.side) {
            (Input::Command(Command::Act(_, Act::Name(name))), _) => self.nickname = name,
            (Input::Command(Command::Act(_, act)), side) => return side.end_mut().act(act, now),
            (Input::Command(Command::FreeSeat), Side::Host(host)) => {
                host.free_seat(random_key(), now);
                (self.id, self.desk.papers, self.named, self.recorded) =
                    (random_key(), Papers::default(), None, None);
                self.swapper.reset();
            }
            (Input::Command(Command::FreeSeat), Side::Guest(_)) => self.give_up_seat(now),
            (Input::Command(Command::StartSwap), Side::Host(_)) => {
                self.swapper.invite(new_attempt(), network)
            }
            (Input::Command(Command::PasteCode(text)), _) => {
                self.swapper.paste(&text, network, now)
            }
            (Input::Net(input), side) => {
                for news in network.handle(input, now) {
                    match news {
                        News::Link(event) => side.end_mut().handle(event, now),
                        News::Described(handshake, reach) => {
                            if let Some(handshake) =
                                self.swapper.described(handshake, reach, network)
                            {
                                side.end_mut().send_handshake(handshake, now);
                            }
                        }
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn tend_link(&mut self, network: &mut Network, now: Millis) {
        let end = self.side.end_mut();
        end.tick(now);
        let events: Vec<NetEvent> = network.tick(end.link(now), new_attempt, now);
        for event in events {
            end.handle(event, now);
        }
        for handshake in end.take_handshakes() {
            network.take_handshake(handshake, now);
        }
        match end.link(now) {
            Link::Up(_) => self.swapper.reset(),
            Link::Waiting
                if self.seat == Seat::Host
                    && network.server() == Server::Absent
                    && !self.swapper.is_started() =>
            {
                self.swapper.invite(new_attempt(), network);
            }
            link @ (Link::Full | Link::Replaced) => self.last_word = Some(link),
            _ => {}
        }
        if self.named.as_ref() != Some(&self.nickname)
            && end.act(Act::Name(self.nickname.clone()), now).is_ok()
        {
            self.named = Some(self.nickname.clone());
        }
    }

    fn keep_record(&mut self, scene: &Scene, now: Millis) {
        let finished = scene.outcome.map(|outcome| (scene.round, outcome));
        if finished.is_some() && std::mem::replace(&mut self.recorded, finished) != finished {
            let id = format!("{}-{}", self.id, scene.round);
            match desk::record(scene, Mode::Online, id.clone(), now) {
                Some(record) => drop(record.save()),
                None => Record::remove(&id),
            }
        }
    }

    fn save(&mut self, scene: Option<&Scene>, now: Millis) {
        let state = Some((self.side.end().revision(), self.desk.papers.clone()));
        if self.saved == state {
            return;
        }
        self.saved = state;
        let rules = scene.map(|scene| scene.view.rules());
        self.place.save(&Saved {
            id: self.id,
            at: now,
            rules,
            papers: self.desk.papers.clone(),
            end: self.side.end().save(),
        });
        if let Some(key) = self.seat_key() {
            // With the key in the address, a messenger's "open in browser" carries the seat along.
            self.show_address(Some(key));
        }
    }

    fn show_address(&self, seat: Option<Key>) {
        let current = fragment();
        let link = with_option(
            &join_link(&self.room.to_string(), seat),
            "lang",
            route::parse(&current).1.map(Named::name),
        );
        // The player may have moved on to another page, which has not been drawn yet.
        let is_here = matches!(route::parse(&current).0, route::Route::Play(route::Start::Join { room, .. }) if room == self.room);
        if is_here && link != current {
            replace_fragment(&link);
        }
    }

    fn seat_key(&self) -> Option<Key> {
        match &self.side {
            Side::Guest(guest) if guest.is_seated() => Some(guest.key()),
            _ => None,
        }
    }

    /// Forgets a seat that Host has freed, so that opening the invite again asks for a new one.
    fn give_up_seat(&mut self, now: Millis) {
        self.side = Side::Guest(Box::new(Guest::new(self.room, random_key(), false, now)));
        self.saved = None;
        self.show_address(None);
    }
}

impl Engine for OnlineMatch {
    fn input(&mut self, input: Input, now: Millis) -> Result<(), Refusal> {
        if self.last_word.is_none() && self.place.is_taken_over() {
            (self.last_word, self.network) = (Some(Link::Replaced), None);
        }
        let mut network = self.network.take().ok_or(Refusal::Offline)?;
        if let Some(scene) = matches!(input, Input::Command(_) | Input::Answer(..))
            .then(|| self.side.end().scene())
            .flatten()
        {
            self.desk.handle(&input, &scene, Mode::Online, now);
        }
        let leaving = matches!(input, Input::Leaving);
        let result = self.apply(input, &mut network, now);
        self.tend_link(&mut network, now);
        let scene = self.side.end().scene();
        if let Some(scene) = &scene {
            self.desk.follow(scene, now);
            self.keep_record(scene, now);
        }
        if leaving {
            self.side.end_mut().leave();
            self.saved = None;
        }
        self.save(scene.as_ref(), now);
        for (peer, bytes) in self.side.end_mut().take_outgoing() {
            network.send(peer, &bytes);
        }
        self.network = self.last_word.is_none().then_some(network);
        result
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        self.network.as_ref().map(|_| self.side.end().wake_at(now))
    }

    fn screen(&self, now: Millis) -> Screen {
        let scene = self.side.end().scene();
        let link = self.last_word.unwrap_or_else(|| self.side.end().link(now));
        let site = self
            .network
            .as_ref()
            .map_or_else(page_url, Network::site_url);
        let link_for = |seat| site.clone() + &join_link(&self.room.to_string(), seat);
        let room = Room {
            seat: self.seat,
            link,
            server: self
                .network
                .as_ref()
                .map_or(Server::Absent, Network::server),
            is_overdue: now.saturating_sub(self.opened_at) > OVERDUE_AFTER,
            claim_in: match link {
                Link::Lost {
                    claim: Claim::From(from),
                } => Some(seconds(from.saturating_sub(now))),
                _ => None,
            },
            hold: scene
                .as_ref()
                .and_then(|scene| scene.hold_ends)
                .map(|ends| seconds(ends.saturating_sub(now))),
            invite: link_for(None),
            seat_link: self.seat_key().map(|key| link_for(Some(key))),
            host_link: self.host_link.clone(),
            swap: self.swapper.show(self.network.as_ref(), now),
        };
        Screen {
            room: Some(room),
            ..self.desk.screen(Mode::Online, scene)
        }
    }
}

fn new_attempt() -> u32 {
    let [a, b, c, d, ..] = random_key().0;
    u32::from_le_bytes([a, b, c, d])
}
