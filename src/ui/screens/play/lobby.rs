//! What a room shows while there is no match to play.

use std::rc::Rc;

use hanpan_app::route::Game;
use hanpan_app::screen::{Lobby, LobbyState, Terms};
use hanpan_app::session::Command;
use hanpan_core::Seat;
use yew::prelude::*;

use super::session::Commands;
use super::swap::SwapPanel;
use crate::platform::offline;
use crate::ui::games;
use crate::ui::screens::frame::Card;
use crate::ui::screens::shell::use_shell;
use crate::ui::widgets::{CopyField, QrCode, ShareButton, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lobby: Rc<Lobby>,
    pub send: Commands,
}

#[component]
pub fn LobbyCard(Props { lobby, send }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    use_effect_with(lobby.state == LobbyState::Updating, |&is_updating| {
        if is_updating {
            offline::reload_newest();
        }
    });
    let (reopen, sender) = (shell.reopen.reform(drop), send.clone());
    let rejoin = shell.reopen.reform(move |_| sender.emit(Command::FreeSeat).unwrap_or_default());
    let reload = Callback::from(|_| offline::reload_newest());
    let primary = |label: &'static str, onclick: Callback<MouseEvent>| {
        Some(html! { <button type="button" class="button primary" {onclick}>{ label }</button> })
    };
    let link = |class: &'static str, label: &'static str, href: &str| {
        Some(html! { <a {class} href={href.to_owned()}>{ label }</a> })
    };

    let (title, help, next) = match &lobby.state {
        LobbyState::Connecting => (lang.connecting(), None, None),
        LobbyState::Inviting { invite } => (
            lang.invite_title(),
            None,
            lobby.terms.clone().map(|terms| html! { <Invite invite={invite.clone()} {terms} /> }),
        ),
        LobbyState::WaitingForHost => (lang.waiting_for_host(), None, None),
        LobbyState::HostAway { host_link: Some(host_link) } => {
            (lang.waiting_for_host(), Some(lang.host_away()), link("button primary", lang.back_as_host(), host_link))
        }
        LobbyState::HostAway { host_link: None } => {
            (lang.waiting_for_host(), Some(lang.host_away()), link("button", lang.own_room(), "#/"))
        }
        LobbyState::Swapping(swap) => {
            let help = (swap.seat == Seat::Host).then(|| lang.swap_host_help());
            (lang.swap_title(), help, Some(html! { <SwapPanel swap={swap.clone()} {send} /> }))
        }
        LobbyState::NoServer(swap) => {
            (lang.no_server(), Some(lang.no_server_help()), Some(html! { <SwapPanel swap={swap.clone()} {send} /> }))
        }
        LobbyState::ServerBusy => {
            (lang.no_server(), None, Some(html! { <p class="problem" role="alert">{ lang.server_busy() }</p> }))
        }
        LobbyState::Full => (lang.room_full(), Some(lang.room_full_help()), primary(lang.retry(), reopen)),
        LobbyState::Replaced => (lang.replaced(), Some(lang.replaced_help()), primary(lang.play_here(), reopen)),
        LobbyState::Freed => (lang.seat_freed(), Some(lang.seat_freed_help()), primary(lang.join_again(), rejoin)),
        LobbyState::Elsewhere { invite } => (
            lang.room_elsewhere(),
            Some(lang.room_elsewhere_help()),
            link("button primary", lang.join_as_guest(), invite),
        ),
        LobbyState::Updating => (lang.updating(), Some(lang.updating_help()), None),
        LobbyState::Outdated => (lang.other_version(), Some(lang.outdated_help()), primary(lang.reload(), reload)),
        LobbyState::OtherIsOutdated => (lang.other_version(), Some(lang.other_outdated_help()), None),
    };
    html! {
        <Card {title}>
            if let Some(help) = help { <p>{ help }</p> }
            { next }
        </Card>
    }
}

#[derive(Properties, PartialEq)]
struct InviteProps {
    invite: String,
    terms: Terms,
}

#[component]
fn Invite(InviteProps { invite, terms }: &InviteProps) -> Html {
    let lang = use_lang();
    let message = format!("{}\n{invite}", lang.invite_message(&games::title(lang, Game::of(&terms.rules))));
    let is_loopback = ["//localhost", "//127.", "//[::1]"].iter().any(|host| invite.contains(host));
    html! {
        <>
            <p class="muted">{ lang.invite_help() }</p>
            <ShareButton class="button primary" label={lang.send_invite()} {message} />
            <CopyField label={lang.invite_link()} test_id="invite-link" value={invite.clone()} />
            <QrCode label={lang.qr_label()} url={invite.clone()} />
            <p class="muted">{ games::summary(lang, terms) }</p>
            if is_loopback { <p class="notice">{ lang.only_this_device() }</p> }
        </>
    }
}
