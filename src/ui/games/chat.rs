//! What every game does with a typed line, and what its controls can ask for.

use std::rc::Rc;

use hanpan_app::screen::{Match, Room};
use hanpan_app::session::Command;
use hanpan_core::baseball::{Swing, Try};
use hanpan_core::room::{Order, TypedCommand};
use hanpan_core::table;
use hanpan_core::typed::{MAX_TALK, Typed};
use hanpan_core::{Act, Event, Intent, Refusal, Seat};
use yew::prelude::*;

use crate::text::Lang;
use crate::ui::widgets::chat::{Complaint, Field, Hint, Line, Moment, Setup};

#[derive(Clone, PartialEq)]
pub struct Actions {
    pub send: Callback<Command, Result<(), Refusal>>,
    pub show_help: Callback<()>,
    pub ask_who_resigns: Callback<()>,
}

impl Actions {
    /// For a button. One that no longer applies simply does nothing.
    pub fn on<IN: 'static>(&self, command: Command) -> Callback<IN> {
        let send = self.send.clone();
        Callback::from(move |_| send.emit(command.clone()).unwrap_or_default())
    }

    /// Does nothing unless the round is over.
    pub fn dismiss<IN: 'static>(&self, table: &Match) -> Callback<IN> {
        let dismiss = Command::Act(table.seat, Act::Dismiss { round: table.round });
        if table.outcome.is_some() { self.on(dismiss) } else { Callback::noop() }
    }

    pub fn act(&self, table: &Match, act: Act) -> Result<(), Refusal> {
        if act == Act::Resign && table.own_seat().is_none() && table.is_my_turn() {
            self.ask_who_resigns.emit(());
            return Ok(());
        }
        self.send.emit(Command::Act(table.acting_seat(), act))
    }

    pub(super) fn on_move<IN: 'static>(&self, table: &Match, seat: Seat, intent: Intent) -> Callback<IN> {
        self.on(Command::Act(seat, play(table, intent)))
    }
}

/// What Enter does.
#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    Nothing,
    Help,
    Act(Act),
    Room(Command),
    Refused(Refusal),
    /// With what is wrong with it.
    Invalid(String),
}

/// What Enter would do with a line, and how to say so.
pub(super) type Reading = (Entry, Hint);

pub(super) fn play(table: &Match, intent: Intent) -> Act {
    Act::Play { intent, turn: table.turn }
}

pub(super) fn refused(lang: Lang, refusal: Refusal) -> Reading {
    (Entry::Refused(refusal), Hint::warning(lang.refusal(refusal)))
}

/// Handles the lines that mean the same in every game.
pub(super) fn read<Move>(lang: Lang, typed: Typed<Move>, read_move: impl FnOnce(Move) -> Reading) -> Reading {
    match typed {
        Typed::Nothing => (Entry::Nothing, Hint::default()),
        Typed::Help => (Entry::Help, Hint::plain(lang.enter_helps())),
        Typed::Resign => (Entry::Act(Act::Resign), Hint::warning(lang.enter_resigns())),
        Typed::Talk(talk) if talk.chars().count() > MAX_TALK => refused(lang, Refusal::TalkTooLong),
        Typed::Talk(talk) => (Entry::Act(Act::Talk(talk)), Hint::plain(lang.enter_talks())),
        Typed::Move(mv) => read_move(mv),
    }
}

/// Handles a room's commands, and every line of a member who has no seat.
pub(super) fn read_in_room(lang: Lang, room: &Room, is_seated: bool, line: &str) -> Option<Reading> {
    let invalid = |text: &str| (Entry::Invalid(text.to_owned()), Hint::warning(text));
    let is_running = room.contest.as_ref().is_some_and(|contest| !contest.is_over);
    Some(match (TypedCommand::read(line), hanpan_core::baseball::read(line)) {
        (Some(TypedCommand::Leave), _) => (Entry::Room(Command::Leave), Hint::warning(lang.enter_leaves())),
        (Some(_), _) if !room.is_owner => invalid(lang.only_owner()),
        (Some(TypedCommand::Start), _) if is_running => invalid(lang.already_started()),
        (Some(TypedCommand::Start), _) if room.roster.players().count() < 2 => invalid(lang.needs_two()),
        (Some(TypedCommand::Start), _) => (Entry::Room(Command::Order(Order::Start)), Hint::plain(lang.enter_starts())),
        (Some(TypedCommand::Switch), _) if !room.may_change_plan => invalid(lang.between_rounds()),
        (Some(TypedCommand::Switch), _) => (Entry::Room(Command::SwitchGame), Hint::plain(lang.enter_switches())),
        (None, _) if is_seated => return None,
        (None, Typed::Resign) => invalid(lang.not_playing()),
        (None, typed) => read(lang, typed, |_| invalid(lang.not_playing())),
    })
}

/// The same, at a table.
pub(super) fn read_at_table(lang: Lang, table: &Match, line: &str) -> Option<Reading> {
    read_in_room(lang, table.room()?, !table.is_watching(), line)
}

fn enter(
    lang: Lang,
    entry: Entry,
    actions: &Actions,
    act: impl FnOnce(Act) -> Result<(), Refusal>,
) -> Result<(), Complaint> {
    let result = match entry {
        Entry::Nothing => Ok(()),
        Entry::Help => {
            actions.show_help.emit(());
            Ok(())
        }
        Entry::Act(wanted) => act(wanted),
        Entry::Room(command) => actions.send.emit(command),
        Entry::Refused(refusal) => Err(refusal),
        Entry::Invalid(text) => return Err(Complaint { text, is_final: false }),
    };
    result.map_err(|refusal| Complaint { text: lang.refusal(refusal), is_final: refusal == Refusal::RoundOver })
}

/// The chat of a room with no table on screen.
pub fn hall_chat_setup(lang: Lang, room: &Rc<Room>, actions: &Actions) -> Setup {
    let (room, actions) = (room.clone(), actions.clone());
    let on_line = move |Line { text, author, .. }| {
        let entry = read_in_room(lang, &room, false, &text).map_or(Entry::Nothing, |reading| reading.0);
        enter(lang, entry, &actions, |act| actions.send.emit(Command::Act(author, act)))
    };
    Setup {
        moment: Moment { round: 0, has_result: false, turn: None, secret: None, timeout: None },
        seat: Seat::Guest,
        length: 1,
        refusal: None,
        takes_focus: true,
        is_move: |_, _| false,
        on_line: on_line.into(),
        on_dismiss: Callback::noop(),
    }
}

pub fn hall_hint(lang: Lang, room: &Room, line: &str) -> Hint {
    read_in_room(lang, room, false, line).map(|reading| reading.1).unwrap_or_default()
}

/// A chat whose lines `read` turns into entries, and in which no half-typed line is tied to a turn.
pub(super) fn chat_setup(
    lang: Lang,
    table: &Rc<Match>,
    actions: &Actions,
    read: impl Fn(Field, &str) -> Entry + 'static,
) -> Setup {
    let (shown, asked) = (table.clone(), actions.clone());
    let on_line = move |Line { field, text, author }| {
        enter(lang, read(field, &text), &asked, |act| match act {
            // On one screen the turn can pass while a line is being written.
            Act::Talk(_) => asked.send.emit(Command::Act(author, act)),
            _ => asked.act(&shown, act),
        })
    };
    let timeout = table.lines.iter().rfind(|line| is_timeout(&line.entry)).map(|line| line.id);
    Setup {
        moment: Moment { round: table.round, has_result: table.outcome.is_some(), turn: None, secret: None, timeout },
        seat: table.acting_seat(),
        length: 1,
        refusal: table
            .online()
            .and_then(|online| online.refused)
            .map(|(number, refusal)| (number, lang.refusal(refusal))),
        takes_focus: true,
        is_move: |line, _| starts_a_move(line),
        on_line: on_line.into(),
        on_dismiss: actions.dismiss(table),
    }
}

fn is_timeout(entry: &table::Entry) -> bool {
    matches!(entry, table::Entry::Overdue(_) | table::Entry::Game(Event::Baseball(Try { swing: Swing::Timeout, .. })))
}

/// Whether the line has a slash, and is no command.
pub(super) fn starts_a_move(line: &str) -> bool {
    line.trim() == "/" || matches!(hanpan_core::baseball::read(line), Typed::Move(_))
}
