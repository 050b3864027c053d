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
mod room;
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
use room::{Hall, RoomFrame};
use table::Table;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub start: Start,
}

#[component]
pub fn Play(Props { start }: &Props) -> Html {
    let (screen, send) = session::use_session(start);
    reactions::use_title(screen.clone());
    let page = match screen.clone() {
        None => Html::default(),
        Some(Screen::Match(table)) => {
            let key = table
                .online()
                .map(|online| format!("{} {}", online.table.contest, online.table.slot))
                .unwrap_or_default();
            html! { <Table {key} {table} send={&send} /> }
        }
        Some(Screen::Hall(room)) => html! { <Hall {room} /> },
        Some(screen) => html! { <Notice {screen} send={&send} /> },
    };
    html! { <RoomFrame room={screen.as_ref().and_then(Screen::room).cloned()} {send}>{ page }</RoomFrame> }
}

#[derive(Properties, PartialEq)]
struct NoticeProps {
    screen: Screen,
    send: session::Commands,
}

/// A card that says why there is nothing to play.
#[component]
fn Notice(NoticeProps { screen, send }: &NoticeProps) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let content = match screen {
        Screen::Match(_) | Screen::Hall(_) => Html::default(),
        Screen::Lobby(lobby) => html! { <LobbyCard {lobby} {send} /> },
        Screen::DailyPlayed(result) => html! {
            <Card title={lang.daily_played()}>
                <p>{ result.tries.filter(|_| result.finish == Finish::Win).map(|tries| lang.found_in(&tries)) }</p>
                if result.finish != Finish::Win { <p>{ lang.not_found() }</p> }
                <p class="muted">{ lang.daily_played_help() }</p>
            </Card>
        },
    };
    html! {
        <div class="page match">
            <Header screen={screen.clone()} />
            <main class="lobby">
                <StorageNotice trouble={shell.app.store.trouble()} />
                { content }
            </main>
        </div>
    }
}
