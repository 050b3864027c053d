use hanpan_core::online::Link;
use hanpan_core::table::PAUSE_BUDGET;
use hanpan_core::{Act, Seat};
use yew::prelude::*;

use super::app::{Overlay, Shell};
use super::boards::Stage;
use super::links::alert;
use super::share::{readonly_field, share_button};
use super::swap;
use super::widgets::{Click, button, group, text, when};
use crate::net::{DirectFailure, Server};
use crate::play::{Command, Room, SwapProblem};

/// Runs `close` before the click's own work.
fn closing(close: &Callback<()>, onclick: Click) -> Click {
    let close = close.clone();
    onclick.reform(move |event| {
        close.emit(());
        event
    })
}

pub fn menu(stage: &Stage, shell: &Shell, close: &Callback<()>, resign: Click) -> Html {
    let lang = stage.lang;
    let item = |label, onclick| button("button", label, closing(close, onclick));
    let mut parts = [
        group(
            "div",
            "stack",
            [
                text("p", "muted", &stage.summary()),
                item(lang.settings(), shell.show(Overlay::Settings)),
                item(lang.statistics(), shell.show(Overlay::Statistics)),
                when(stage.scene.outcome.is_none() && stage.screen.reaches_table(), || item(lang.resign(), resign)),
            ],
        ),
        stage.screen.room.as_ref().map(|room| room_tools(stage, room, close)).unwrap_or_default(),
    ];
    // With the link down, the ways to mend it come first.
    if stage.screen.room.as_ref().is_some_and(|room| matches!(room.link, Link::Lost { .. })) {
        parts.reverse();
    }
    group("div", "stack", parts)
}

fn room_tools(stage: &Stage, room: &Room, close: &Callback<()>) -> Html {
    let lang = stage.lang;
    let is_lost = matches!(room.link, Link::Lost { .. });
    let tool =
        |title, content: Vec<Html>| group("details", "", [text("summary", "", title), group("div", "stack", content)]);
    let move_seat = room.seat_link.as_ref().map(|link| {
        tool(
            lang.move_seat(),
            vec![
                text("p", "muted", lang.move_seat_help()),
                readonly_field(lang.seat_link(), "seat-link", link),
                share_button(lang, "button", lang.share(), link.clone()),
            ],
        )
    });
    let bad_ice = SwapProblem::Direct(DirectFailure::BadIceServers);
    group(
        "div",
        "stack",
        [
            text("p", "muted", &lang.pause_budget(&(PAUSE_BUDGET / 1000))),
            when(!is_lost && room.swap.problem == Some(bad_ice), || alert(swap::explain(lang, bad_ice))),
            when(room.seat == Seat::Host, || readonly_field(lang.invite_link(), "invite-link", &room.invite)),
            move_seat.unwrap_or_default(),
            when(room.seat == Seat::Host, || {
                let free = button("button", lang.free_seat(), closing(close, stage.send.reform(|_| Command::FreeSeat)));
                tool(lang.free_seat(), vec![text("p", "muted", lang.free_seat_help()), free])
            }),
            when(is_lost && room.server != Server::Up, || {
                tool(lang.swap_title(), vec![swap::panel(lang, room, stage.send)])
            }),
        ],
    )
}

/// In hot-seat, giving up asks who is doing so.
pub fn who_resigns(stage: &Stage, close: &Callback<()>) -> Html {
    let seats = Seat::BOTH.map(|seat| {
        button("button", &stage.lang.resigns(&stage.names[seat]), closing(close, stage.act(seat, Act::Resign)))
    });
    group(
        "div",
        "stack",
        [
            text("p", "", stage.lang.who_resigns()),
            group("div", "actions", seats),
            button("button quiet", stage.lang.cancel(), close.reform(drop)),
        ],
    )
}
