//! What can be done about an owner or an opponent who is not there.

use std::rc::Rc;

use hanpan_app::net::Server;
use hanpan_app::screen::{Absence, Room};
use hanpan_app::session::Command;
use hanpan_core::{Act, Seat};
use yew::prelude::*;

use super::{RoomPanel, use_room_tools};
use crate::ui::widgets::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<Room>,
    #[prop_or_default]
    pub on_menu: Option<Callback<MouseEvent>>,
}

#[component]
pub fn AbsenceBanner(Props { room, on_menu }: &Props) -> Html {
    let (lang, tools, roster) = (use_lang(), use_room_tools(), &room.roster);
    let Some(Absence { who, claim_in, carry_on_in }) = room.absence else { return Html::default() };
    let (name, has_server) = (lang.member_name(roster, who), room.server != Server::Absent);
    let message = match roster.presence(who).is_gone() {
        true => lang.left_room(&name),
        false => format!("{} {}", lang.lost(&name), if has_server { lang.resumes() } else { lang.lost_server() }),
    };
    let button = |class: &'static str, label: &'static str, test_id: &'static str, onclick: Callback<MouseEvent>| {
        Some(html! { <button type="button" {class} {onclick} data-testid={test_id}>{ label }</button> })
    };
    let more = || {
        on_menu
            .clone()
            .filter(|_| room.is_owner || !has_server)
            .and_then(|on_menu| button("button", lang.more_options(), "more", on_menu))
    };
    let stand_in = roster.players().find(|member| member.id != room.me).filter(|_| room.is_owner);
    let (detail, action) = match (claim_in, carry_on_in, stand_in) {
        (Some(0), ..) => {
            let claim = tools.on(Command::Act(Seat::Guest, Act::Claim));
            (Some(lang.claim_or_wait().to_owned()), button("button primary", lang.claim(), "claim", claim))
        }
        (.., Some(member)) => (
            Some(lang.is_here(&lang.member_name(roster, member.id))),
            button("button primary", lang.play_them(), "play-them", tools.on_open(RoomPanel::End)),
        ),
        (Some(seconds), ..) => (Some(lang.claim_in(&seconds)), more()),
        (None, Some(0), _) => (
            Some(lang.carry_on_help().to_owned()),
            button("button primary", lang.carry_on(), "carry-on", tools.on(Command::CarryOn)),
        ),
        (None, seconds, _) => (seconds.map(|seconds| lang.carry_on_in(&seconds)), more()),
    };
    html! {
        <div class="banner" data-testid="banner">
            <p><span role="alert">{ message }</span>{ " " }<b>{ detail }</b></p>
            { action }
        </div>
    }
}
