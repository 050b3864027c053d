//! Everything that follows a match's screen without being markup: name, title, keys, sound and focus.

use gloo_events::EventListener;
use hanpan_core::{Act, Seat};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlElement};
use yew::prelude::*;

use super::boards;
use super::feedback::{self, Cue};
use super::play::Controls;
use super::sheet;
use super::widgets::is_within;
use crate::browser::{document, window};
use crate::play::Command;
use crate::route::Mode;

#[hook]
pub fn use_reactions(controls: Controls) {
    let last = use_mut_ref(|| None::<(String, Option<(u32, u32, bool)>)>);
    use_effect(move || {
        let moment = controls.stage().map(|stage| stage.moment());
        let nickname = &controls.shell.settings.nickname;
        let before = last.replace(Some((nickname.clone(), moment)));
        if controls.screen.mode == Mode::Online && before.as_ref().is_none_or(|before| before.0 != *nickname) {
            controls.send.emit(Command::Act(Seat::Guest, Act::Name(nickname.clone())));
        }
        if before.is_none() && !controls.shell.settings.muted {
            feedback::warm_up();
        }
        let was = before.and_then(|before| before.1);
        if was != moment {
            show_latest_row();
            if was.is_some() {
                react(&controls);
            }
        }
        show_title(&controls);
        let keyed = controls.clone();
        let listeners = [
            EventListener::new(
                &window().visual_viewport().map_or(window().into(), EventTarget::from),
                "resize",
                |_| show_latest_row(),
            ),
            EventListener::new(&document(), "visibilitychange", move |_| show_title(&controls)),
            EventListener::new(&document(), "keydown", move |event| on_hotkey(&keyed, event.unchecked_ref())),
        ];
        move || drop(listeners)
    });
}

fn react(controls: &Controls) {
    let Some(stage) = controls.stage() else {
        return;
    };
    let cue = match stage.scene.outcome.map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == stage.scene.seat || stage.screen.mode == Mode::HotSeat => Some(Cue::Win),
        Some(Some(_)) => Some(Cue::Lose),
        Some(None) => Some(Cue::Draw),
        None => stage.board().cue(&stage),
    };
    if let Some(cue) = cue.filter(|_| !controls.shell.settings.muted) {
        feedback::play(cue);
    }
    // The control that had the focus has just been replaced.
    if find(":focus:not(main)").is_none()
        && let Some(next) = find(".result").or_else(|| find("main"))
    {
        let _ = next.focus();
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Scrolls a board that is too long for the screen, leaving room for the next row if there is any.
fn show_latest_row() {
    if let Some((board, row)) = find(".board").zip(find(".board .latest")) {
        let spare = (board.client_height() - 2 * row.offset_height()).max(0);
        board.set_scroll_top(row.offset_top() - spare);
    }
}

fn show_title(controls: &Controls) {
    let lang = controls.shell.lang;
    let game = controls.game().map_or(lang.play_friend(), |game| boards::of(game).title(lang));
    let has_moved_on = controls.screen.scene.as_ref().is_some_and(|scene| scene.next_is_dealt);
    let calling = document().hidden() && (controls.screen.is_my_turn() || has_moved_on);
    document().set_title(&if calling {
        ["● ", lang.your_turn(), " · ", game].concat()
    } else {
        [game, " · ", lang.site()].concat()
    });
}

fn on_hotkey(controls: &Controls, event: &KeyboardEvent) {
    let is_plain = !(event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key());
    if let Some(stage) =
        controls.stage().filter(|_| is_plain && !sheet::is_open() && !is_within(event, "input, textarea"))
        && let Some(code) = crate::browser::property(event, "code").as_string()
        && let Some((seat, act)) = stage.board().hotkey(&stage, &code)
    {
        controls.send.emit(Command::Act(seat, act));
    }
}
