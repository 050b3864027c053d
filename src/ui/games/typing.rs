//! What every game does with a typed line, and what its controls can ask for.

use std::rc::Rc;

use hanpan_app::screen::Match;
use hanpan_app::session::Command;
use hanpan_core::baseball::{Swing, Try};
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

/// A chat whose lines `read` turns into entries, and in which no half-typed line is tied to a turn.
pub(super) fn chat_setup(
    lang: Lang,
    table: &Rc<Match>,
    actions: &Actions,
    read: impl Fn(Field, &str) -> Entry + 'static,
) -> Setup {
    let (shown, asked) = (table.clone(), actions.clone());
    let on_line = move |Line { field, text, author }| {
        let result = match read(field, &text) {
            Entry::Nothing => Ok(()),
            Entry::Help => {
                asked.show_help.emit(());
                Ok(())
            }
            // On one screen the turn can pass while a line is being written.
            Entry::Act(talk @ Act::Talk(_)) => asked.send.emit(Command::Act(author, talk)),
            Entry::Act(act) => asked.act(&shown, act),
            Entry::Refused(refusal) => Err(refusal),
            Entry::Invalid(text) => return Err(Complaint { text, is_final: false }),
        };
        result.map_err(|refusal| Complaint { text: lang.refusal(refusal), is_final: refusal == Refusal::RoundOver })
    };
    let timeout = table.lines.iter().rfind(|line| is_timeout(&line.entry)).map(|line| line.id);
    Setup {
        moment: Moment { round: table.round, has_result: table.outcome.is_some(), turn: None, secret: None, timeout },
        seat: table.acting_seat(),
        length: 1,
        refusal: table.refused.map(|(number, refusal)| (number, lang.refusal(refusal))),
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
