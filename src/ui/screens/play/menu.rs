//! The match's menu.

use std::rc::Rc;

use hanpan_app::net::{DirectFailure, Server};
use hanpan_app::screen::{Match, ModeState, Online, Role, SwapProblem};
use hanpan_core::online::{Link, Path};
use hanpan_core::table::PAUSE_BUDGET;
use yew::prelude::*;

use super::swap::SwapPanel;
use super::table::Panel;
use crate::ui::games::{self, Actions};
use crate::ui::screens::shell::{Overlay, use_shell};
use crate::ui::widgets::{CopyField, ShareButton, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub actions: Actions,
    /// Puts another panel, or none, in the menu's place.
    pub on_open: Callback<Option<Panel>>,
}

#[component]
pub fn Menu(Props { table, actions, on_open }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let show = |overlay| {
        let on_open = on_open.clone();
        shell.on_show(overlay).reform(move |_| on_open.emit(None))
    };
    let general = html! {
        <div class="stack" key="general">
            <p class="muted">{ games::summary(lang, &table.terms()) }</p>
            <button type="button" class="button" onclick={show(Overlay::Settings)}>
                { lang.settings() }
            </button>
            <button type="button" class="button" onclick={show(Overlay::Statistics)}>
                { lang.statistics() }
            </button>
            if table.outcome.is_none() && table.reaches_table() {
                <button type="button" class="button" onclick={on_open.reform(|_| Some(Panel::GivingUp))}>{ lang.resign() }</button>
            }
        </div>
    };
    let ModeState::Online(online) = &table.mode else {
        return general;
    };
    let tools = html! { <RoomTools key="room" {online} actions={actions.clone()} on_free_seat={on_open.reform(|_| Some(Panel::FreeSeat))} /> };
    // With the link down, the ways to mend it come first.
    let parts = if matches!(online.link, Link::Lost { .. }) { [tools, general] } else { [general, tools] };
    html! { for part in parts { { part } } }
}

#[derive(Properties, PartialEq)]
struct ToolsProps {
    online: Rc<Online>,
    actions: Actions,
    on_free_seat: Callback<MouseEvent>,
}

#[component]
fn RoomTools(ToolsProps { online, actions, on_free_seat }: &ToolsProps) -> Html {
    let lang = use_lang();
    let is_lost = matches!(online.link, Link::Lost { .. });
    let seat_tools = match &online.role {
        Role::Host { invite } => html! {
            <>
                <CopyField label={lang.invite_link()} test_id="invite-link" value={invite.clone()} />
                <button type="button" class="button" onclick={on_free_seat}>{ lang.free_seat() }</button>
            </>
        },
        Role::Guest { seat_link } => html! {
            <details>
                <summary>{ lang.move_seat() }</summary>
                <div class="stack">
                    <p class="muted">{ lang.move_seat_help() }</p>
                    <CopyField label={lang.seat_link()} test_id="seat-link" value={seat_link.clone()} />
                    <ShareButton label={lang.share()} message={seat_link.clone()} />
                </div>
            </details>
        },
    };
    html! {
        <div class="stack">
            <p class="muted">
                if let Link::Up(path) = online.link {
                    { if path == Path::Direct { lang.link_direct() } else { lang.link_relay() } }{ " " }
                }
                { lang.pause_budget(&(PAUSE_BUDGET / 1000)) }
            </p>
            if !is_lost && online.swap.problem == Some(SwapProblem::Direct(DirectFailure::BadIceServers)) {
                <p class="problem" role="alert">{ lang.bad_ice() }</p>
            }
            { seat_tools }
            if is_lost && online.server != Server::Up {
                <details>
                    <summary>{ lang.swap_title() }</summary>
                    <SwapPanel swap={online.swap.clone()} send={&actions.send} />
                </details>
            }
        </div>
    }
}
