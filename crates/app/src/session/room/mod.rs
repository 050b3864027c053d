//! One end of an online match, joined to the network and to storage.

mod address;
mod open;
mod results;
mod screen;
mod seat;
mod swap;

use hanpan_core::online::{Guest, Link, VERSION};
use hanpan_core::{Act, Key, Millis, Refusal, Seat};

use super::coach::{Coach, Notes};
use super::{Command, Context, Input};
use crate::net::{Links, NetInput, News, Server};
use crate::store::{Counted, SavedRoom, Side};
use seat::StoredSeat;
use swap::Swapper;

pub(super) struct RoomSession {
    room: Key,
    saved: SavedRoom,
    seat: StoredSeat,
    coach: Coach,
    swapper: Swapper,
    presence: Presence,
    opened_at: Millis,
    /// For a Guest in the browser that made the room: the way back to being Host.
    host_link: Option<String>,
    /// The nickname that the table has been told.
    told_name: Option<String>,
    is_updating: bool,
}

enum Presence {
    Connected(Box<Links>),
    /// This tab has no part in the room any more, and why.
    Out(Link),
}

impl RoomSession {
    pub fn command(&mut self, command: Command, context: &Context) -> Result<(), Refusal> {
        self.yield_to_later_tab();
        let Presence::Connected(links) = &mut self.presence else {
            return Err(Refusal::Offline);
        };
        let now = context.now();
        if let Some(scene) = self.saved.side.end().scene() {
            self.coach.obey(&command, &scene, context);
        }
        let mut result = Ok(());
        match (command, &mut self.saved.side) {
            (Command::Act(_, act), side) => result = side.end_mut().act(act, now),
            (Command::FreeSeat, Side::Host(host)) => {
                host.free_seat(context.app.random_key(), now);
                self.saved.counted = Counted::new(context.app.random_key());
                (self.coach, self.told_name) = (Coach::new(Notes::default(), false), None);
                self.swapper.reset();
            }
            // Opening the invite again then asks for a new seat.
            (Command::FreeSeat, Side::Guest(guest)) => {
                **guest = Guest::new(self.room, context.app.random_key(), false, now);
                self.saved.counted = Counted::of_guest(guest.key());
            }
            (Command::StartSwap, Side::Host(_)) => self.swapper.invite(links),
            (Command::PasteCode(text), _) => self.swapper.paste(&text, links, now),
            _ => {}
        }
        self.advance(false, context);
        result
    }

    /// Returns whether the input was worth a step. Nothing is stored or sent for one that was not,
    /// so a flood costs little.
    pub fn handle(&mut self, input: Input, context: &Context) -> bool {
        let is_leaving = matches!(input, Input::Unloading);
        match input {
            Input::Net(input) => {
                if !self.hear(input, context.now()) {
                    return false;
                }
            }
            Input::Answer(ticket, answer) => {
                if let Some(scene) = self.saved.side.end().scene() {
                    self.coach.hear(ticket, &answer, &scene);
                }
            }
            _ => {}
        }
        self.yield_to_later_tab();
        self.advance(is_leaving, context);
        true
    }

    pub fn wake_at(&self, context: &Context) -> Option<Millis> {
        matches!(self.presence, Presence::Connected(_)).then(|| self.saved.side.end().wake_at(context.now()))
    }

    fn hear(&mut self, input: NetInput, now: Millis) -> bool {
        let Presence::Connected(links) = &mut self.presence else {
            return false;
        };
        let is_configuration = matches!(input, NetInput::Config(_));
        let news = links.handle(input, now);
        let is_due = is_configuration || !news.is_empty();
        let end = self.saved.side.end_mut();
        for news in news {
            match news {
                News::Link(event) => end.handle(event, now),
                News::Described(handshake, reach) => {
                    if let Some(handshake) = self.swapper.described(handshake, reach, links) {
                        end.send_handshake(handshake, now);
                    }
                }
            }
        }
        is_due
    }

    fn yield_to_later_tab(&mut self) {
        if matches!(self.presence, Presence::Connected(_)) && self.seat.is_taken_over() {
            self.presence = Presence::Out(Link::Replaced);
        }
    }

    /// Ticks, then stores, and only then sends.
    fn advance(&mut self, is_leaving: bool, context: &Context) {
        if let Presence::Out(_) = self.presence {
            return;
        }
        let now = context.now();
        self.tend_links(now);
        self.tell_name(context);
        let end = self.saved.side.end_mut();
        if is_leaving {
            end.leave();
        }
        let link = end.link(now);
        if let Some(scene) = end.scene() {
            self.coach.follow(&scene, now);
            self.saved.counted.follow(&scene, &context.app.history, now);
        }
        self.saved.notes = self.coach.notes;
        if self.seat.store(&mut self.saved, link, is_leaving, &context.app) {
            address::show_seat(self.room, &self.saved.side, &*context.app.location);
        }
        if let Presence::Connected(links) = &mut self.presence {
            for (peer, bytes) in self.saved.side.end_mut().take_outgoing() {
                links.send(peer, &bytes);
            }
        }
        if matches!(link, Link::Full | Link::Replaced) {
            self.presence = Presence::Out(link);
        }
        self.is_updating =
            self.is_updating || (link == Link::OtherVersion && self.is_outdated() && context.app.may_update());
    }

    fn is_outdated(&self) -> bool {
        self.saved.side.end().other_version() > Some(VERSION)
    }

    fn tend_links(&mut self, now: Millis) {
        let Presence::Connected(links) = &mut self.presence else {
            return;
        };
        let is_host = self.saved.side.seat() == Seat::Host;
        let end = self.saved.side.end_mut();
        end.tick(now);
        for event in links.tick(end.link(now), now) {
            end.handle(event, now);
        }
        for handshake in end.take_handshakes() {
            links.take_handshake(handshake, now);
        }
        match end.link(now) {
            Link::Up(_) => self.swapper.reset(),
            Link::Waiting if is_host && links.server() == Server::Absent && !self.swapper.is_started() => {
                self.swapper.invite(links);
            }
            _ => {}
        }
    }

    fn tell_name(&mut self, context: &Context) {
        let name = context.settings.nickname.clone().unwrap_or_default();
        if self.told_name.as_ref() != Some(&name)
            && self.saved.side.end_mut().act(Act::Name(name.clone()), context.now()).is_ok()
        {
            self.told_name = Some(name);
        }
    }
}
