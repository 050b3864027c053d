//! What an online match shows while the other seat is not there.

use hanpan_core::online::{Claim, Link, Path};
use hanpan_core::{Act, Seat};
use yew::prelude::*;

use super::app::{Message, Shell};
use super::boards::{self, Stage};
use super::links::{alert, card};
use super::share::{qr_code, readonly_field, share_button};
use super::swap;
use super::widgets::{Click, button, group, link, text, when};
use crate::net::Server;
use crate::play::{Command, Room, Screen, Unopened};
use crate::route::{Game, join_link};
use crate::text::Lang;

pub fn link_state(lang: Lang, room: &Room) -> Html {
    let (state, label) = match room.link {
        Link::Waiting => ("waiting", lang.link_waiting()),
        Link::Up(Path::Relay) => ("relay", lang.link_relay()),
        Link::Up(Path::Direct) => ("direct", lang.link_direct()),
        _ => ("lost", lang.link_lost()),
    };
    html! { <span class="link-state" data-testid="link-state" data-state={state}>{ label }</span> }
}

fn unopened(lang: Lang, why: Unopened) -> Html {
    let (title, content) = match why {
        Unopened::Loading => (lang.connecting(), Vec::new()),
        Unopened::NotLoaded => (lang.no_server(), explained(lang.not_loaded(), lang.reload(), reload())),
        Unopened::Elsewhere(room) => {
            let join = link("button primary", lang.join_as_guest(), join_link(&room.to_string(), None));
            (lang.room_elsewhere(), vec![text("p", "", lang.room_elsewhere_help()), join])
        }
    };
    card(lang, title, group("div", "stack", content))
}

fn explained(help: &str, label: &str, onclick: Click) -> Vec<Html> {
    vec![text("p", "", help), button("button primary", label, onclick)]
}

fn reload() -> Click {
    Callback::from(|_| crate::browser::reload_newest())
}

/// The card that stands in for the table, unless there is a match to show.
pub fn instead_of_table(shell: &Shell, screen: &Screen, send: &Callback<Command>) -> Option<Html> {
    let (lang, Some(room)) = (shell.lang, &screen.room) else {
        return screen.unopened.map(|why| unopened(shell.lang, why));
    };
    let restart = shell.on_click(Message::Navigate);
    let (title, content) = match (room.link, room.server) {
        // Guest has opened a new invite code, and must now send the reply.
        (Link::Lost { .. }, _) if room.seat == Seat::Guest && room.swap.started => {
            (lang.swap_title(), vec![swap::panel(lang, room, send)])
        }
        (Link::Up(_) | Link::Lost { .. }, _) => return None,
        (Link::Full, _) | (Link::Waiting, Server::RoomFull) => {
            (lang.room_full(), explained(lang.room_full_help(), lang.retry(), restart))
        }
        (Link::Replaced, _) => (lang.replaced(), explained(lang.replaced_help(), lang.play_here(), restart)),
        (Link::Freed, _) => {
            let send = send.clone();
            let rejoin = restart.reform(move |event| {
                send.emit(Command::FreeSeat);
                event
            });
            (lang.seat_freed(), vec![button("button primary", lang.join_again(), rejoin)])
        }
        (Link::OtherVersion, _) => {
            (lang.other_version(), explained(lang.other_version_help(), lang.reload(), reload()))
        }
        (Link::Waiting, Server::Up) if room.seat == Seat::Host => (lang.invite_title(), invite(lang, screen, room)),
        (Link::Waiting, _) if room.swap.started => {
            let help = when(room.seat == Seat::Host, || text("p", "", lang.swap_host_help()));
            (lang.swap_title(), vec![help, swap::panel(lang, room, send)])
        }
        (Link::Waiting, Server::Connecting) => (lang.connecting(), Vec::new()),
        (Link::Waiting, Server::Busy) => (lang.no_server(), vec![alert(lang.server_busy())]),
        (Link::Waiting, Server::Absent) => {
            (lang.no_server(), vec![text("p", "", lang.no_server_help()), swap::panel(lang, room, send)])
        }
        (Link::Waiting, Server::Up) if room.is_overdue => {
            let back = room.host_link.clone().map(|host_link| link("button primary", lang.back_as_host(), host_link));
            (
                lang.waiting_for_host(),
                vec![
                    text("p", "", lang.host_away()),
                    back.unwrap_or_else(|| link("button", lang.own_room(), "#/".to_owned())),
                ],
            )
        }
        (Link::Waiting, Server::Up) => (lang.waiting_for_host(), Vec::new()),
    };
    Some(card(lang, title, group("div", "stack", content)))
}

fn invite(lang: Lang, screen: &Screen, room: &Room) -> Vec<Html> {
    let Some(rules) = screen.scene.as_ref().map(|scene| scene.view.rules()) else {
        return Vec::new();
    };
    let board = boards::of(Game::of(&rules));
    let is_loopback = ["//localhost", "//127.", "//[::1]"].iter().any(|host| room.invite.contains(host));
    vec![
        text("p", "muted", lang.invite_help()),
        share_button(
            lang,
            "button primary",
            lang.send_invite(),
            [&lang.invite_message(&board.title(lang)), "\n", &room.invite].concat(),
        ),
        readonly_field(lang.invite_link(), "invite-link", &room.invite),
        room.qr.as_ref().map(|qr| qr_code(lang.qr_label(), qr)).unwrap_or_default(),
        text("p", "muted", &board.summary(lang, &rules)),
        when(is_loopback, || text("p", "notice", lang.only_this_device())),
    ]
}

/// What the players must know about the link, or read before the clock starts.
pub fn banner(stage: &Stage, open_menu: Click) -> Html {
    let (lang, scene) = (stage.lang, stage.scene);
    let Some(room) = &stage.screen.room else {
        return Html::default();
    };
    let leave = || link("button", lang.home(), "#/".to_owned());
    let (message, detail, action) = match (room.link, room.hold) {
        (Link::Lost { claim: Claim::Made }, _) => (lang.claim_made().to_owned(), String::new(), leave()),
        (Link::Lost { .. }, _) => {
            let has_server = room.server != Server::Absent;
            let (detail, action) = match room.claim_in {
                Some(0) => (
                    lang.claim_or_wait().to_owned(),
                    button("button primary", lang.claim(), stage.act(scene.seat, Act::Claim)),
                ),
                wait => {
                    let has_options = room.seat == Seat::Host || !has_server;
                    let action = if has_options { button("button", lang.more_options(), open_menu) } else { leave() };
                    (wait.map(|seconds| lang.claim_in(&seconds)).unwrap_or_default(), action)
                }
            };
            let outlook = if has_server { lang.resumes() } else { lang.lost_server() };
            ([&lang.lost(&stage.names[scene.seat.other()]), " ", outlook].concat(), detail, action)
        }
        (_, Some(seconds)) if scene.reading[scene.seat] && scene.outcome.is_none() => {
            let start = button("button primary", lang.ready(), stage.act(scene.seat, Act::Dismiss { round: 0 }));
            (stage.summary(), scene.timer.map(|_| lang.clock_starts_in(&seconds)).unwrap_or_default(), start)
        }
        _ => return Html::default(),
    };
    html! {
        <div class="banner" data-testid="banner">
            <p><span role="alert">{ message }</span>{ " " }<b>{ detail }</b></p>
            { action }
        </div>
    }
}
