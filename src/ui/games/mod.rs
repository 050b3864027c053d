//! One folder for each game. This file is the only place that tells them apart: it hands each
//! game's components and words their own state.

mod baseball;
mod help;
mod mukjjippa;
mod typing;

use std::rc::Rc;

use hanpan_app::route::Game;
use hanpan_app::screen::{GameState, Match};
use hanpan_core::{Event, Outcome, Rules, Seat};
use yew::prelude::*;

pub use baseball::{Review, RulePicker};
pub use typing::Actions;

use crate::platform::sound::Cue;
use crate::text::Lang;

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub game: Game,
}

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub table: Rc<Match>,
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub table: Rc<Match>,
    pub actions: Actions,
}

/// The picture on a game's card.
#[component]
pub fn Art(props: &GameProps) -> Html {
    match props.game {
        Game::Baseball => html! { <baseball::Art /> },
        Game::Mukjjippa => html! { <mukjjippa::Art /> },
    }
}

#[component]
pub fn Help(props: &GameProps) -> Html {
    match props.game {
        Game::Baseball => html! { <baseball::Help /> },
        Game::Mukjjippa => html! { <mukjjippa::Help /> },
    }
}

#[component]
pub fn Board(TableProps { table }: &TableProps) -> Html {
    match &table.game {
        GameState::Baseball(game) => html! { <baseball::Board {table} {game} /> },
        GameState::Mukjjippa(game) => html! { <mukjjippa::Board {table} {game} /> },
    }
}

/// The chat input, and the buttons that make a move.
#[component]
pub fn Controls(ControlsProps { table, actions }: &ControlsProps) -> Html {
    let actions = actions.clone();
    match &table.game {
        GameState::Baseball(game) => html! { <baseball::Controls {table} {game} {actions} /> },
        GameState::Mukjjippa(game) => html! { <mukjjippa::Controls {table} {game} {actions} /> },
    }
}

/// What the result uncovers.
#[component]
pub fn Reveal(TableProps { table }: &TableProps) -> Html {
    match &table.game {
        GameState::Baseball(game) => html! { <baseball::Secrets {table} {game} /> },
        GameState::Mukjjippa(_) => Html::default(),
    }
}

pub fn title(lang: Lang, game: Game) -> &'static str {
    match game {
        Game::Baseball => lang.baseball(),
        Game::Mukjjippa => lang.mukjjippa(),
    }
}

pub fn pitch(lang: Lang, game: Game) -> &'static str {
    match game {
        Game::Baseball => lang.baseball_pitch(),
        Game::Mukjjippa => lang.mukjjippa_pitch(),
    }
}

/// The settings, in a line.
pub fn summary(lang: Lang, rules: &Rules) -> String {
    match *rules {
        Rules::Baseball(rules) => baseball::words::summary(lang, rules),
        Rules::Mukjjippa(rules) => [lang.mukjjippa(), &lang.clock_summary(rules.turn)].join(" · "),
    }
}

/// The seat for the page contract's `turn`, and the words.
pub fn turn(lang: Lang, table: &Match) -> (Option<Seat>, String) {
    match &table.game {
        GameState::Baseball(game) => (game.board.batter(), baseball::words::turn(lang, table, game)),
        GameState::Mukjjippa(game) => (game.hands.attacker, mukjjippa::words::turn(lang, table, game)),
    }
}

/// What the scoreboard says under a name, and whether it marks that seat as the one to move.
pub fn standing(lang: Lang, table: &Match, seat: Seat) -> (String, bool) {
    match &table.game {
        GameState::Baseball(game) => baseball::words::standing(lang, table, game, seat),
        GameState::Mukjjippa(game) => (mukjjippa::words::standing(lang, game, seat).to_owned(), table.asked[seat]),
    }
}

pub fn describe(lang: Lang, table: &Match, event: &Event) -> String {
    match (&table.game, event) {
        (GameState::Baseball(game), Event::Baseball(attempt)) => baseball::words::describe(lang, table, game, attempt),
        (GameState::Mukjjippa(_), Event::Mukjjippa(event)) => mukjjippa::words::describe(lang, table, *event),
        // Only a dishonest table logs another game's move.
        _ => String::new(),
    }
}

/// The sound of the latest move.
pub fn cue(table: &Match) -> Option<Cue> {
    match &table.game {
        GameState::Baseball(game) => game.board.rows.last().map(|row| Cue::Verdict(row.attempt.swing.verdict())),
        GameState::Mukjjippa(_) => mukjjippa::words::has_just_thrown(table).then_some(Cue::Throw),
    }
}

/// What the result says beside who won.
pub fn epilogue(lang: Lang, table: &Match, outcome: Outcome) -> Option<String> {
    match &table.game {
        GameState::Baseball(game) => baseball::words::epilogue(lang, table, game, outcome),
        GameState::Mukjjippa(_) => mukjjippa::words::epilogue(lang, outcome),
    }
}

/// The round in emoji, for sharing.
pub fn picture(table: &Match) -> String {
    match &table.game {
        GameState::Baseball(game) => baseball::words::picture(&game.board, table.seat),
        GameState::Mukjjippa(_) => String::new(),
    }
}

/// The title of the question of who is giving up.
pub fn resigning(lang: Lang, game: Game) -> &'static str {
    match game {
        Game::Baseball => lang.resign(),
        Game::Mukjjippa => lang.game_over(),
    }
}
