//! The match's menu, and the question of who gives up.

use std::rc::Rc;

use hanpan_app::net::{DirectFailure, Server};
use hanpan_app::screen::{Match, ModeState, Online, Role, SwapProblem};
use hanpan_app::session::Command;
use hanpan_core::online::Link;
use hanpan_core::table::PAUSE_BUDGET;
use hanpan_core::{Act, Seat};
use yew::prelude::*;

use super::swap::SwapPanel;
use crate::ui::games::{self, Actions};
use crate::ui::screens::shell::{Overlay, use_shell};
use crate::ui::widgets::{CopyField, ShareButton, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub actions: Actions,
    pub on_close: Callback<()>,
}

/// Closes the sheet before the click's own work.
fn closing(on_close: &Callback<()>, then: Callback<()>) -> Callback<MouseEvent> {
    let on_close = on_close.clone();
    then.reform(move |_| on_close.emit(()))
}

#[component]
pub fn Menu(Props { table, actions, on_close }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let (shown, asked) = (table.clone(), actions.clone());
    let resign = Callback::from(move |()| asked.act(&shown, Act::Resign).unwrap_or_default());
    let general = html! {
        <div class="stack" key="general">
            <p class="muted">{ games::summary(lang, &table.game.rules()) }</p>
            <button type="button" class="button" onclick={closing(on_close, shell.on_show(Overlay::Settings))}>
                { lang.settings() }
            </button>
            <button type="button" class="button" onclick={closing(on_close, shell.on_show(Overlay::Statistics))}>
                { lang.statistics() }
            </button>
            if table.outcome.is_none() && table.reaches_table() {
                <button type="button" class="button" onclick={closing(on_close, resign)}>{ lang.resign() }</button>
            }
        </div>
    };
    let ModeState::Online(online) = &table.mode else {
        return general;
    };
    let tools = html! { <RoomTools key="room" {online} actions={actions.clone()} {on_close} /> };
    // With the link down, the ways to mend it come first.
    let parts = if matches!(online.link, Link::Lost { .. }) { [tools, general] } else { [general, tools] };
    html! { for part in parts { { part } } }
}

#[derive(Properties, PartialEq)]
struct ToolsProps {
    online: Rc<Online>,
    actions: Actions,
    on_close: Callback<()>,
}

#[component]
fn RoomTools(ToolsProps { online, actions, on_close }: &ToolsProps) -> Html {
    let lang = use_lang();
    let is_lost = matches!(online.link, Link::Lost { .. });
    let seat_tools = match &online.role {
        Role::Host { invite } => html! {
            <>
                <CopyField label={lang.invite_link()} test_id="invite-link" value={invite.clone()} />
                <details>
                    <summary>{ lang.free_seat() }</summary>
                    <div class="stack">
                        <p class="muted">{ lang.free_seat_help() }</p>
                        <button type="button" class="button" onclick={closing(on_close, actions.on(Command::FreeSeat))}>
                            { lang.free_seat() }
                        </button>
                    </div>
                </details>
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
            <p class="muted">{ lang.pause_budget(&(PAUSE_BUDGET / 1000)) }</p>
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

#[component]
pub fn WhoResigns(Props { table, actions, on_close }: &Props) -> Html {
    let lang = use_lang();
    let names = lang.player_names(table);
    html! {
        <div class="stack">
            <p>{ lang.who_resigns() }</p>
            <div class="actions">
                for seat in Seat::BOTH {
                    <button
                        type="button"
                        class="button"
                        onclick={closing(on_close, actions.on(Command::Act(seat, Act::Resign)))}
                    >
                        { lang.resigns(&names[seat]) }
                    </button>
                }
            </div>
            <button type="button" class="button quiet" onclick={on_close.reform(drop)}>{ lang.cancel() }</button>
        </div>
    }
}
