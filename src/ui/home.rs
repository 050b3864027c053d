use hanpan_core::Rules;
use hanpan_core::baseball;
use hanpan_solver::Level;
use yew::prelude::*;

use super::app::{Overlay, Shell, ShellProps};
use super::boards::{self, rule_picker};
use super::names::{level_name, mode_name, seat_name};
use super::widgets::{Icon, choice, group, icon_button, link, text};
use crate::named::Named;
use crate::play::recent_rooms;
use crate::route::{Game, Mode, PRESETS, baseball_options};

/// What is picked on the home screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Picks {
    pub rules: baseball::Rules,
    pub is_custom: bool,
    baseball_level: Level,
    mukjjippa_level: Level,
}

thread_local! {
    // Coming back from a match finds the picks as they were left.
    static LAST_PICKS: std::cell::Cell<Picks> = const {
        std::cell::Cell::new(Picks {
            rules: baseball::Rules::CLASSIC,
            is_custom: false,
            baseball_level: Level::Normal,
            mukjjippa_level: Level::Best,
        })
    };
}

impl Picks {
    fn level(&mut self, game: Game) -> &mut Level {
        match game {
            Game::Baseball => &mut self.baseball_level,
            Game::Mukjjippa => &mut self.mukjjippa_level,
        }
    }

    fn link(mut self, game: Game, mode: Mode, no_clock: bool) -> String {
        let mut options = Vec::new();
        if game == Game::Baseball && mode != Mode::Daily {
            match self.rules {
                baseball::Rules::CLASSIC => {}
                preset if PRESETS.contains(&preset) => options.push(("preset", preset.name().to_owned())),
                _ => options.extend(baseball_options(self.rules).into_iter().take(if mode == Mode::Solo {
                    2
                } else {
                    usize::MAX
                })),
            }
        }
        if mode == Mode::Computer {
            options.push(("level", self.level(game).name().to_owned()));
        }
        if no_clock {
            options.push(("turn", "off".to_owned()));
        }
        game.link(mode, &options)
    }
}

#[component]
pub fn Home(ShellProps { shell }: &ShellProps) -> Html {
    let lang = shell.lang;
    let redraw = use_force_update();
    let on_pick = Callback::from(move |picks| {
        LAST_PICKS.set(picks);
        redraw.force_update();
    });
    let rooms = recent_rooms().into_iter().map(|room| {
        link("button resume", &lang.resume(&boards::of(room.game).title(lang), &seat_name(lang, room.seat)), room.link)
    });
    let cards = Game::VALUES.iter().map(|&game| card(shell, game, LAST_PICKS.get(), &on_pick));
    let header = group(
        "header",
        "bar",
        [
            group("h1", "brand", [lang.site().into(), html! { <span class="lights" aria-hidden="true" /> }]),
            icon_button(Icon::Chart, lang.statistics(), shell.show(Overlay::Statistics)),
            icon_button(Icon::Settings, lang.settings(), shell.show(Overlay::Settings)),
            shell.language_button(),
        ],
    );
    let main = group(
        "main",
        "stack",
        [
            text("p", "tagline", lang.tagline()),
            rooms.collect(),
            shell.storage_notice(crate::store::trouble()),
            group("div", "games", cards.collect::<Vec<_>>()),
            link("button quiet", lang.have_code(), "#/join".to_owned()),
        ],
    );
    group("div", "page home", [header, main])
}

fn card(shell: &Shell, game: Game, mut picks: Picks, on_pick: &Callback<Picks>) -> Html {
    let (lang, board, no_clock) = (shell.lang, boards::of(game), shell.settings.no_clock);
    let rules = (game == Game::Baseball).then_some(Rules::Baseball(picks.rules));
    let modes = game.modes().iter().map(|&mode| {
        let class = if mode == Mode::Online { "button primary" } else { "button" };
        link(class, mode_name(lang, mode), picks.link(game, mode, no_clock))
    });
    let modes = group("div", "modes", modes.collect::<Vec<_>>());
    let levels = board.levels();
    let names: Vec<&str> = levels.iter().map(|&level| level_name(lang, level, rules.as_ref())).collect();
    let chosen = levels.iter().position(|level| level == picks.level(game)).unwrap_or(0);
    let on_level = on_pick.reform(move |index: usize| {
        let mut picks = picks;
        *picks.level(game) = levels[index];
        picks
    });
    group(
        "section",
        "card stack",
        [
            group(
                "div",
                "cover",
                [
                    group("div", "", [text("h2", "", board.title(lang)), text("p", "muted", board.pitch(lang))]),
                    html! { <div class="art" aria-hidden="true">{ board.art() }</div> },
                    icon_button(Icon::Help, lang.how_to_play(), shell.show(Overlay::Help(game))),
                ],
            ),
            rules.map(|_| rule_picker(lang, picks, no_clock, on_pick)).unwrap_or_default(),
            modes,
            choice(lang.level_label(), &names, chosen, on_level),
        ],
    )
}
