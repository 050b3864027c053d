//! A match's screen, the same for every game and mode.

mod banner;
mod empty_spot;
mod header;
mod lobby;
mod log;
mod menu;
mod questions;
mod reactions;
mod result;
mod scoreboard;
mod session;
mod share;
mod swap;
mod table;

use hanpan_app::history::Finish;
use hanpan_app::route::Start;
use hanpan_app::screen::Screen;
use yew::prelude::*;

use super::frame::{Card, StorageNotice};
use super::shell::use_shell;
use crate::ui::widgets::use_lang;
use header::Header;
use lobby::LobbyCard;
use table::Table;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub start: Start,
}

#[component]
pub fn Play(Props { start }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let (screen, send) = session::use_session(start);
    reactions::use_title(screen.clone());
    let content = match screen.clone() {
        None => return Html::default(),
        Some(Screen::Match(table)) => return html! { <Table {table} {send} /> },
        Some(Screen::Lobby(lobby)) => html! { <LobbyCard {lobby} {send} /> },
        Some(Screen::DailyPlayed(result)) => html! {
            <Card title={lang.daily_played()}>
                <p>{ result.tries.filter(|_| result.finish == Finish::Win).map(|tries| lang.found_in(&tries)) }</p>
                if result.finish != Finish::Win { <p>{ lang.not_found() }</p> }
                <p class="muted">{ lang.daily_played_help() }</p>
            </Card>
        },
    };
    html! {
        <div class="page match">
            if let Some(screen) = screen { <Header {screen} /> }
            <main class="lobby">
                <StorageNotice trouble={shell.app.store.trouble()} />
                { content }
            </main>
        </div>
    }
}
