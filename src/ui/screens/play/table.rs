//! A match that can be played: the board beside the talk and the controls.

use std::rc::Rc;

use hanpan_app::screen::{GameState, Match, ModeState, Screen};
use hanpan_app::session::Command;
use hanpan_core::record::Named;
use yew::prelude::*;

use super::banner::Banner;
use super::header::Header;
use super::log::Log;
use super::menu::{Menu, WhoResigns};
use super::reactions::use_reactions;
use super::result::ResultPanel;
use super::scoreboard::{Scoreboard, Status};
use super::session::Commands;
use crate::platform::dom::{blur, find, is_selecting, is_within};
use crate::ui::games::{self, Actions, Board, Controls, Review};
use crate::ui::screens::frame::StorageNotice;
use crate::ui::screens::shell::{Overlay, use_shell};
use crate::ui::widgets::{Sheet, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub send: Commands,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Menu,
    WhoResigns,
    Review,
}

#[component]
pub fn Table(Props { table, send }: &Props) -> Html {
    let (lang, shell, panel) = (use_lang(), use_shell(), use_state(|| None));
    let open = use_callback(panel.setter(), |panel, setter| setter.set(panel));
    let actions = Actions::clone(&use_memo((send.clone(), table.game.kind()), |(send, game)| Actions {
        send: send.clone(),
        show_help: shell.on_show(Overlay::Help(*game)),
        ask_who_resigns: open.reform(|()| Some(Panel::WhoResigns)),
    }));
    use_reactions(table.clone(), shell.settings.is_muted());

    let close = open.reform(|()| None);
    let open_menu = open.reform(|_| Some(Panel::Menu));
    let ask_review = actions.on::<MouseEvent>(Command::Review);
    let on_retry = ask_review.clone();
    let open_review = open.reform(move |event| {
        ask_review.emit(event);
        Some(Panel::Review)
    });
    let sheet = match (*panel, &table.game, table.outcome) {
        (Some(Panel::Menu), ..) => {
            Some((lang.menu(), html! { <Menu {table} actions={actions.clone()} on_close={&close} /> }))
        }
        (Some(Panel::WhoResigns), game, None) => Some((
            games::resigning(lang, game.kind()),
            html! { <WhoResigns {table} actions={actions.clone()} on_close={&close} /> },
        )),
        (Some(Panel::Review), GameState::Baseball(game), Some(_)) => {
            Some((lang.review(), html! { <Review {table} {game} {on_retry} /> }))
        }
        _ => None,
    };
    // The round has moved on beneath a sheet.
    let closer = close.clone();
    use_effect_with(panel.is_some() && sheet.is_none(), move |&is_stale| {
        if is_stale {
            closer.emit(());
        }
    });

    let dismiss = actions.dismiss(table);
    let onclick = move |event: MouseEvent| {
        // A doubled click is the one that ended the round.
        if event.detail() <= 1 && !is_selecting() && !is_within(&event, "a, button, input, textarea, label, dialog") {
            dismiss.emit(());
        }
    };
    html! {
        <div class="page match" {onclick} onmousedown={keep_focus_off_pads}>
            <Header screen={Screen::Match(table.clone())} on_menu={open_menu.clone()} />
            <main class={classes!("table", table.game.kind().name())} tabindex="-1">
                <div class="field-side">
                    if !table.is_alone() { <Scoreboard {table} /> }
                    <Status {table} />
                    <Board {table} />
                </div>
                <div class="console">
                    if let Some(outcome) = table.outcome {
                        <ResultPanel {table} {outcome} on_again={actions.dismiss(table)} on_review={open_review} />
                    }
                    <Log {table} />
                    <StorageNotice trouble={table.storage} />
                    if let ModeState::Computer { solver_failed: true, .. } = table.mode {
                        <div class="banner">
                            <p class="problem" role="alert">{ lang.solver_failed() }</p>
                            <button type="button" class="button" onclick={actions.on(Command::RetrySolver)}>
                                { lang.retry() }
                            </button>
                        </div>
                    }
                    if let ModeState::Online(online) = &table.mode {
                        <Banner {table} {online} actions={actions.clone()} on_menu={open_menu} />
                    }
                    <Controls {table} {actions} />
                </div>
            </main>
            if let (Some(panel), Some((title, content))) = (*panel, sheet) {
                <Sheet key={panel as u8} {title} on_close={close}>{ content }</Sheet>
            }
        </div>
    }
}

/// So that a hardware Enter after a tap submits, instead of pressing some button again.
fn keep_focus_off_pads(event: MouseEvent) {
    if is_within(&event, ".pad") {
        event.prevent_default();
        if find("input:focus").is_none() {
            blur();
        }
    }
}
