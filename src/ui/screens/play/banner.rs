//! What the players must know about the link, or read before the clock starts.

use std::rc::Rc;

use hanpan_app::net::Server;
use hanpan_app::screen::{Match, Online};
use hanpan_app::session::Command;
use hanpan_core::online::{Claim, Link};
use hanpan_core::{Act, Seat};
use yew::prelude::*;

use crate::ui::games::{self, Actions};
use crate::ui::widgets::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub online: Rc<Online>,
    pub actions: Actions,
    pub on_menu: Callback<MouseEvent>,
}

#[component]
pub fn Banner(Props { table, online, actions, on_menu }: &Props) -> Html {
    let lang = use_lang();
    let leave = html! { <a class="button" href="#/">{ lang.home() }</a> };
    let primary = |label: &'static str, test_id: &'static str, act| {
        html! {
            <button type="button" class="button primary" onclick={actions.on(Command::Act(table.seat, act))} data-testid={test_id}>
                { label }
            </button>
        }
    };
    let (message, detail, action) = match (online.link, online.hold) {
        (Link::Lost { claim: Claim::Made }, _) => (lang.claim_made().to_owned(), None, leave),
        (Link::Lost { .. }, _) => {
            let has_server = online.server != Server::Absent;
            let outlook = if has_server { lang.resumes() } else { lang.lost_server() };
            let message = format!("{} {outlook}", lang.lost(&lang.player_names(table)[table.seat.other()]));
            let wait = online.claim_in.map(|seconds| lang.claim_in(&seconds));
            match online.claim_in {
                Some(0) => (message, Some(lang.claim_or_wait().to_owned()), primary(lang.claim(), "claim", Act::Claim)),
                _ if table.seat == Seat::Guest && has_server => (message, wait, leave),
                _ => (
                    message,
                    wait,
                    html! { <button type="button" class="button" onclick={on_menu}>{ lang.more_options() }</button> },
                ),
            }
        }
        (_, Some(seconds)) if online.reading[table.seat] && table.outcome.is_none() => (
            games::summary(lang, &table.terms()),
            online.is_timed.then(|| lang.clock_starts_in(&seconds)),
            primary(lang.start(), "ready", Act::Dismiss { round: 0 }),
        ),
        _ => return Html::default(),
    };
    html! {
        <div class="banner" data-testid="banner">
            <p><span role="alert">{ message }</span>{ " " }<b>{ detail }</b></p>
            { action }
        </div>
    }
}
