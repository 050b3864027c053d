//! One board for each game: all that the page knows of it.

mod baseball;
mod hands;
mod mukjjippa;
mod rows;
mod rule_picker;

use hanpan_core::typed::{MAX_TALK, Typed};
use hanpan_core::{Act, BySeat, Event, Intent, Outcome, Rules, Scene, Seat};
use hanpan_solver::Level;
use yew::prelude::*;

pub use rows::lamps;
pub use rule_picker::rule_picker;

use super::app::Shell;
use super::chat::{Hint, Prompt};
use super::feedback::Cue;
use super::names::player_names;
use super::widgets::{Click, group, text};
use crate::play::{Command, Screen};
use crate::route::{Game, Mode};
use crate::text::Lang;

pub fn of(game: Game) -> &'static dyn Board {
    match game {
        Game::Baseball => &baseball::Baseball,
        Game::Mukjjippa => &mukjjippa::Mukjjippa,
    }
}

pub trait Board {
    fn title(&self, lang: Lang) -> &'static str;
    fn pitch(&self, lang: Lang) -> &'static str;
    fn art(&self) -> Html;
    fn help(&self, lang: Lang) -> Html;
    fn levels(&self) -> &'static [Level];
    /// The settings, in a line.
    fn summary(&self, lang: Lang, rules: &Rules) -> String;

    fn view(&self, stage: &Stage) -> Html;
    /// The seat for the page contract's `turn`, and the words.
    fn turn(&self, stage: &Stage) -> (Option<Seat>, String);
    /// What the scoreboard says under a name.
    fn standing(&self, stage: &Stage, seat: Seat) -> String;
    fn describe(&self, stage: &Stage, event: &Event) -> String;
    /// The sound of the latest move.
    fn cue(&self, stage: &Stage) -> Option<Cue>;

    fn prompt(&self, stage: &Stage) -> Prompt;
    /// What Enter would do with a line, and how to say so.
    fn read(&self, stage: &Stage, line: &str) -> (Entry, Hint);
    /// Beside the input.
    fn extra_button(&self, _: &Stage) -> Html {
        Html::default()
    }
    /// Below the input.
    fn buttons(&self, _: &Stage) -> Html {
        Html::default()
    }
    fn hotkey(&self, _: &Stage, _code: &str) -> Option<(Seat, Act)> {
        None
    }

    /// What the result uncovers.
    fn reveal(&self, _: &Stage) -> Html {
        Html::default()
    }
    fn epilogue(&self, stage: &Stage, outcome: Outcome) -> Option<String>;
    /// The round in emoji, for sharing.
    fn picture(&self, _: &Stage) -> String {
        String::new()
    }
}

/// What Enter does.
pub enum Entry {
    Nothing,
    Help,
    Act(Act),
    Refused(String),
}

/// All that a view of a match draws from.
pub struct Stage<'a> {
    pub lang: Lang,
    pub screen: &'a Screen,
    pub scene: &'a Scene,
    pub names: BySeat<String>,
    pub send: &'a Callback<Command>,
}

impl<'a> Stage<'a> {
    pub fn new(shell: &Shell, screen: &'a Screen, send: &'a Callback<Command>) -> Option<Self> {
        let names = player_names(shell.lang, screen, &shell.settings);
        Some(Self { lang: shell.lang, screen, scene: screen.scene.as_ref()?, names, send })
    }

    pub fn game(&self) -> Game {
        Game::of(&self.scene.view.rules())
    }

    pub fn board(&self) -> &'static dyn Board {
        of(self.game())
    }

    pub fn summary(&self) -> String {
        self.board().summary(self.lang, &self.scene.view.rules())
    }

    pub fn is_alone(&self) -> bool {
        matches!(self.screen.mode, Mode::Solo | Mode::Daily)
    }

    /// Changes with each move that is worth a sound.
    pub fn moment(&self) -> (u32, u32, bool) {
        let is_move = |line: &&hanpan_core::table::Line| matches!(line.entry, hanpan_core::table::Entry::Game(_));
        (
            self.scene.round,
            self.scene.lines.iter().rfind(is_move).map_or(0, |line| line.id),
            self.scene.outcome.is_some(),
        )
    }

    pub fn act(&self, seat: Seat, act: Act) -> Click {
        self.send.reform(move |_| Command::Act(seat, act.clone()))
    }

    fn play(&self, intent: Intent) -> Act {
        Act::Play { intent, turn: self.scene.turn }
    }

    /// Handles the lines that mean the same in every game.
    fn read<Move>(&self, typed: Typed<Move>, read_move: impl FnOnce(Move) -> (Entry, Hint)) -> (Entry, Hint) {
        let lang = self.lang;
        match typed {
            Typed::Nothing => (Entry::Nothing, Hint::default()),
            Typed::Help => (Entry::Help, plain(lang.enter_helps())),
            Typed::Resign => (Entry::Act(Act::Resign), warning(lang.enter_resigns())),
            Typed::Talk(talk) if talk.chars().count() > MAX_TALK => refused(lang.talk_too_long(&MAX_TALK)),
            Typed::Talk(talk) => (Entry::Act(Act::Talk(talk)), plain(lang.enter_talks())),
            Typed::Move(mv) => read_move(mv),
        }
    }
}

fn plain(text: impl Into<String>) -> Hint {
    Hint { text: text.into(), is_warning: false }
}

fn warning(text: impl Into<String>) -> Hint {
    Hint { text: text.into(), is_warning: true }
}

fn refused(why: String) -> (Entry, Hint) {
    (Entry::Refused(why.clone()), warning(why))
}

/// The goal, a worked example and the finer points. Notes and rules are one to a line.
fn help(goal: &str, heading: &str, examples: Vec<Html>, notes: &str, rules: &str) -> Html {
    let examples = examples
        .into_iter()
        .zip(notes.lines())
        .map(|(example, note)| group("li", "row", [example, text("span", "note", note)]));
    group(
        "div",
        "stack",
        [
            text("p", "", goal),
            text("h3", "", heading),
            group("ol", "example", examples.collect::<Vec<_>>()),
            group("ul", "points", rules.lines().map(|rule| text("li", "", rule)).collect::<Vec<_>>()),
        ],
    )
}
