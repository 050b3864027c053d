//! This browser's end of a room, joined to the network and to storage.

mod address;
mod open;
mod results;
mod screen;
mod seat;
mod swap;

use hanpan_core::online::{End, Link, VERSION};
use hanpan_core::room::{Barred, Order, Plan, TableId};
use hanpan_core::{Act, Key, Millis, Refusal};

use super::coach::{Coach, Notes};
use super::{Command, Context, Input};
use crate::history::Recording;
use crate::net::{Links, NetInput, News, Server};
use crate::route::{Game, Invitation, Mode, Picks};
use crate::store::SavedRoom;
use seat::StoredSeat;
use swap::Swapper;

pub(super) struct RoomSession {
    room: Key,
    saved: SavedRoom,
    seat: StoredSeat,
    coach: Coach,
    /// The table that the coach's notes belong to.
    table: Option<TableId>,
    /// This member's finished board in a race, by contest.
    race_board: Option<(u64, Recording)>,
    swapper: Swapper,
    presence: Presence,
    opened_at: Millis,
    invitation: Invitation,
    /// For a visitor in the browser that owns the room: the way back to being its owner.
    owners_link: Option<String>,
    is_updating: bool,
    /// The player has pressed Again, and is still waiting for somebody to hear it.
    wants_more: bool,
}

enum Presence {
    Connected(Box<Links>),
    /// This tab has no part in the room any more.
    Replaced,
    Barred(Barred),
    Left,
}

impl RoomSession {
    pub fn command(&mut self, command: Command, context: &Context) -> Result<(), Refusal> {
        self.yield_to_later_tab();
        let (now, end) = (context.now(), &mut self.saved.end);
        let links = match (&mut self.presence, &command) {
            (Presence::Connected(links), _) => links,
            (Presence::Barred(_), Command::Rejoin) => {
                self.saved = open::fresh(End::join(self.room, context.app.random_key(), now));
                self.store(true, context);
                return Ok(());
            }
            _ => return Err(Refusal::Offline),
        };
        if let Some(scene) = end.attendee().scene() {
            self.coach.obey(&command, &scene, context);
        }
        let mut result = Ok(());
        match command {
            Command::Act(_, act @ Act::Dismiss { .. }) => {
                result = end.act(act, now);
                self.wants_more = true;
            }
            Command::Act(_, act) => result = end.act(act, now),
            Command::Order(order) => result = end.order(order, now),
            Command::SwitchGame => result = other_game(end, context).and_then(|plan| end.order(Order::Plan(plan), now)),
            Command::Watch(table) => end.watch(table, now),
            Command::TakeSeat => end.take_seat(now),
            Command::CarryOn => result = end.carry_on(now),
            Command::Leave => {
                self.saved.counted.forfeit(end, &context.app.history, now);
                end.leave(now);
                self.saved.has_left = true;
            }
            Command::StartSwap if end.is_owner() => self.swapper.invite(links),
            Command::PasteCode(text) => self.swapper.paste(&text, links, now),
            _ => {}
        }
        self.advance(false, context);
        result
    }

    /// Returns whether the input was worth a step. Nothing is stored or sent for one that was not,
    /// so a flood costs little.
    pub fn handle(&mut self, input: Input, context: &Context) -> bool {
        let is_closing = matches!(input, Input::Unloading);
        match input {
            Input::Net(input) => {
                if !self.hear(input, context.now()) {
                    return false;
                }
            }
            Input::Answer(ticket, answer) => {
                if let Some(scene) = self.saved.end.attendee().scene() {
                    self.coach.hear(ticket, &answer, scene.outcome.is_some());
                }
            }
            _ => {}
        }
        self.yield_to_later_tab();
        self.advance(is_closing, context);
        true
    }

    pub fn wake_at(&self, context: &Context) -> Option<Millis> {
        matches!(self.presence, Presence::Connected(_)).then(|| self.saved.end.wake_at(context.now()))
    }

    fn hear(&mut self, input: NetInput, now: Millis) -> bool {
        let Presence::Connected(links) = &mut self.presence else {
            return false;
        };
        let is_configuration = matches!(input, NetInput::Config(_));
        let news = links.handle(input, now);
        let is_due = is_configuration || !news.is_empty();
        for news in news {
            match news {
                News::Link(event) => self.saved.end.handle(event, now),
                News::Described(handshake, reach) => {
                    if let Some(handshake) = self.swapper.described(handshake, reach, links) {
                        self.saved.end.send_handshake(handshake, now);
                    }
                }
            }
        }
        is_due
    }

    fn yield_to_later_tab(&mut self) {
        if matches!(self.presence, Presence::Connected(_)) && self.seat.is_taken_over() {
            self.presence = Presence::Replaced;
        }
    }

    /// Ticks, then stores, and only then sends.
    fn advance(&mut self, is_closing: bool, context: &Context) {
        if !matches!(self.presence, Presence::Connected(_)) {
            return;
        }
        let (now, name) = (context.now(), context.settings.nickname.as_deref().unwrap_or_default());
        self.saved.end.introduce(name, context.is_visible, self.owners_link.is_some());
        self.saved.end.set_covered(context.is_covered);
        self.tend_links(now);
        let end = &mut self.saved.end;
        // Whoever is left alone has nobody to follow.
        let is_alone = end.attendee().sight().is_some_and(|sight| sight.roster.remaining().count() == 1);
        self.wants_more = self.wants_more && is_alone && !end.is_owner() && end.carry_on(now).is_err();
        if is_closing {
            end.say_goodbye();
        }
        let table = end.attendee().table().map(|(id, _)| id);
        if std::mem::replace(&mut self.table, table) != table {
            self.coach = Coach::new(Notes::default(), false);
        }
        if let Some(scene) = end.attendee().scene() {
            self.coach.follow(&scene, now);
        }
        if !self.saved.has_left {
            self.saved.counted.follow(end, &mut self.race_board, &context.app.history, now);
        }
        self.saved.notes = self.coach.notes;
        self.store(is_closing, context);
        if let Presence::Connected(links) = &mut self.presence {
            for (peer, bytes) in self.saved.end.take_outgoing() {
                links.send(peer, &bytes);
            }
        }
        match self.saved.end.link(now) {
            _ if self.saved.has_left => self.presence = Presence::Left,
            Link::Barred(barred) => self.presence = Presence::Barred(barred),
            Link::Replaced => self.presence = Presence::Replaced,
            Link::OtherVersion => {
                self.is_updating = self.is_updating || (self.is_outdated() && context.app.may_update())
            }
            _ => {}
        }
    }

    fn store(&mut self, is_closing: bool, context: &Context) {
        if self.seat.store(&mut self.saved, is_closing, &context.app) {
            let (end, location) = (&self.saved.end, &*context.app.location);
            if !self.seat.is_stored && !self.seat.is_on_trial {
                address::stash_key(self.room, end.key(), location);
            }
            if end.attendee().sight().is_some() && !self.seat.is_on_trial {
                address::make_forwardable(self.room, location);
            }
        }
    }

    fn is_outdated(&self) -> bool {
        self.saved.end.other_version() > Some(VERSION)
    }

    fn tend_links(&mut self, now: Millis) {
        let Presence::Connected(links) = &mut self.presence else {
            return;
        };
        let end = &mut self.saved.end;
        end.tick(now);
        let mut events = links.tick(end.pair_path(now), end.is_owner(), now);
        if end.is_crowding() {
            events.extend(links.step_back(now));
        }
        events.into_iter().for_each(|event| end.handle(event, now));
        for handshake in end.take_handshakes() {
            links.take_handshake(handshake, end.is_owner(), now);
        }
        self.swapper.follow(end.is_owner());
        match end.link(now) {
            Link::Up(_) => self.swapper.reset(),
            Link::Waiting if end.is_owner() && links.server() == Server::Absent && !self.swapper.is_started() => {
                self.swapper.invite(links);
            }
            _ => {}
        }
    }
}

/// The same plan for the other game, with the rules that this player last picked for it.
fn other_game(end: &End, context: &Context) -> Result<Plan, Refusal> {
    let plan = end.attendee().sight().ok_or(Refusal::Offline)?.roster.plan.clone();
    let game = if Game::of(&plan.rules) == Game::Baseball { Game::Mukjjippa } else { Game::Baseball };
    // A typed command has no screen on which to choose a pace, so it keeps the room's.
    let picks = Picks { pace: plan.pace, ..context.app.store.picks(game, Mode::Online) };
    Ok(picks.put_into(plan, context.settings.no_clock.unwrap_or_default()))
}
