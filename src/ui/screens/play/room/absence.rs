//! What can be done about an opponent or an owner who is not there, or a room that cannot be reached.

use std::rc::Rc;

use hanpan_app::net::Server;
use hanpan_app::screen::{Absence, CostOfLeaving, Room};
use hanpan_app::session::Command;
use hanpan_core::room::MemberId;
use hanpan_core::{Act, Seat};
use yew::prelude::*;

use super::{RoomPanel, use_room_tools};
use crate::text::Lang;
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
    let Some(Absence { who, claim_in, carry_on_in, .. }) = room.absence else { return Html::default() };
    let button = |class: &'static str, label: &'static str, test_id: &'static str, onclick: Callback<MouseEvent>| {
        Some(html! { <button type="button" {class} {onclick} data-testid={test_id}>{ label }</button> })
    };
    // Without the server, the menu has the way to reconnect by codes.
    let more = on_menu.clone().filter(|_| room.server == Server::Absent);
    let more = more.and_then(|on_menu| button("button", lang.more_options(), "more", on_menu));
    let spare = roster.players().find(|member| member.id != room.me);
    let spare = spare.filter(|_| room.may_change_plan && room.is_reached);
    let is_closed = !roster.has_journal && roster.presence(roster.owner).is_gone();

    let (detail, action) = if is_closed {
        (Some(lang.room_closed().to_owned()), Some(html! { <a class="button" href="#/">{ lang.own_room() }</a> }))
    } else if claim_in == Some(0) {
        let claim = tools.on(Command::Act(Seat::Guest, Act::Claim));
        (Some(lang.claim_or_wait().to_owned()), button("button primary", lang.claim(), "claim", claim))
    } else if let Some(member) = spare {
        let play_them = button("button primary", lang.play_them(), "play-them", tools.on_open(RoomPanel::End));
        (Some(lang.is_here(&lang.member_name(roster, member.id))), play_them)
    } else if let Some(seconds) = claim_in {
        (Some(lang.claim_in(&seconds)), more)
    } else if more.is_some() {
        (None, more)
    } else if let Some(panel) = way_to_end_round(room) {
        (None, button("button", lang.end_round(), "end-round", tools.on_open(panel)))
    } else if carry_on_in == Some(0) {
        let help = if room.is_reached { lang.carry_on_help() } else { lang.carry_on_without_game() };
        (Some(help.to_owned()), button("button primary", lang.carry_on(), "carry-on", tools.on(Command::CarryOn)))
    } else if let Some(seconds) = carry_on_in {
        (Some(lang.carry_on_in(&seconds)), None)
    } else {
        (None, None)
    };
    html! {
        <div class="banner" data-testid="banner">
            <p><span role="alert">{ message(lang, room, who) }</span>{ " " }<b>{ detail }</b></p>
            { action }
        </div>
    }
}

/// The question that ends a round without a result, if this player may. One who cannot reach the room can only leave it.
pub fn way_to_end_round(room: &Room) -> Option<RoomPanel> {
    match room.cost_of_leaving {
        CostOfLeaving::Nothing => None,
        CostOfLeaving::Unheard if !room.roster.has_journal => Some(RoomPanel::Leave),
        _ => room.absence?.may_end_duel.then_some(RoomPanel::End),
    }
}

fn message(lang: Lang, room: &Room, who: Option<MemberId>) -> String {
    let next = if room.server == Server::Absent { lang.lost_server() } else { lang.resumes() };
    let Some(who) = who else { return format!("{} {}", lang.lost_room(), lang.resumes()) };
    let name = lang.member_name(&room.roster, who);
    if room.roster.presence(who).is_gone() {
        return lang.left_room(&name);
    }
    // The room runs without its owner, who is most often in a messenger.
    if room.is_reached && room.opponent() != Some(who) {
        return lang.owner_is_away(&name);
    }
    format!("{} {next}", lang.lost(&name))
}
