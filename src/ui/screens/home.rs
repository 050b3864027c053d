use hanpan_app::route::{Game, Mode, Picks};
use hanpan_core::Rules;
use hanpan_core::record::Named;
use yew::prelude::*;

use super::frame::{LanguageButton, StorageNotice};
use super::shell::{Overlay, use_shell};
use crate::ui::games::{self, Art, RulePicker};
use crate::ui::widgets::{Choice, IconButton, Picture, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub picks: Picks,
    pub on_pick: Callback<Picks>,
}

#[component]
pub fn Home(Props { picks, on_pick }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let app = &shell.app;
    let rooms = use_memo((), |()| app.store.recent_rooms(app.clock.now()));
    html! {
        <div class="page home">
            <header class="bar">
                <h1 class="brand">{ lang.site() }<span class="lights" aria-hidden="true" /></h1>
                <IconButton
                    picture={Picture::Chart}
                    label={lang.statistics()}
                    onclick={shell.on_show(Overlay::Statistics)}
                />
                <IconButton
                    picture={Picture::Settings}
                    label={lang.settings()}
                    onclick={shell.on_show(Overlay::Settings)}
                />
                <LanguageButton />
            </header>
            <main class="stack">
                <p class="tagline">{ lang.tagline() }</p>
                for room in rooms.iter() {
                    <a class="button resume" href={room.link.clone()}>
                        { lang.resume(&games::title(lang, room.game), &lang.seat_name(room.seat)) }
                    </a>
                }
                <StorageNotice trouble={app.store.trouble()} />
                <div class="games">
                    for &game in Game::VALUES { <GameCard {game} picks={*picks} {on_pick} /> }
                </div>
                <a class="button quiet" href="#/join">{ lang.have_code() }</a>
            </main>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    game: Game,
    picks: Picks,
    on_pick: Callback<Picks>,
}

#[component]
fn GameCard(&CardProps { game, picks, ref on_pick }: &CardProps) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let no_clock = shell.settings.no_clock.unwrap_or_default();
    let rules = (game == Game::Baseball).then_some(Rules::Baseball(picks.baseball.rules));
    let levels = game.levels();
    html! {
        <section class="card stack">
            <div class="cover">
                <div>
                    <h2>{ games::title(lang, game) }</h2>
                    <p class="muted">{ games::pitch(lang, game) }</p>
                </div>
                <div class="art" aria-hidden="true"><Art {game} /></div>
                <IconButton
                    picture={Picture::Help}
                    label={lang.how_to_play()}
                    onclick={shell.on_show(Overlay::Help(game))}
                />
            </div>
            if rules.is_some() {
                <RulePicker
                    picked={picks.baseball}
                    {no_clock}
                    on_pick={on_pick.reform(move |baseball| Picks { baseball, ..picks })}
                />
            }
            <div class="modes">
                for &mode in game.modes() {
                    <a
                        class={classes!("button", (mode == Mode::Online).then_some("primary"))}
                        href={picks.link(game, mode, no_clock)}
                    >
                        { lang.mode_name(mode) }
                    </a>
                }
            </div>
            <Choice
                label={lang.level_label()}
                options={Vec::from_iter(levels.iter().map(|&level| lang.level_name(level, rules.as_ref())))}
                chosen={levels.iter().position(|&level| level == picks.level(game)).unwrap_or(0)}
                on_choose={on_pick.reform(move |index: usize| picks.with_level(game, levels[index]))}
            />
        </section>
    }
}
