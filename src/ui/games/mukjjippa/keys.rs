//! Two players at one keyboard, where a letter may be a hand's key or part of its name.

use hanpan_app::session::Command;
use hanpan_core::{BySeat, Seat};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::pad::HANDS;
use super::playfield::Props;
use super::typing::{may_choose, throw};
use crate::platform::dom::{document, is_for_game, is_within, key_and_code};
use crate::ui::widgets::chat::{Chat, Field};
use crate::ui::widgets::use_listener;

/// By physical position, so that a Korean layout works.
pub const HOT_SEAT_KEYS: BySeat<[&str; 3]> = BySeat { guest: ["A", "S", "D"], host: ["J", "K", "L"] };
/// The first keys of rock, paper and muk, and on a Korean layout of 가위, 바위, 보, 찌 and 빠.
const FIRST_KEYS: [&str; 5] = ["R", "P", "M", "Q", "W"];
/// The names that begin with a hand's key, up to the key that gives them away: scissors, jji and 묵.
const BEGINNINGS: [&str; 3] = ["SC", "JJI", "AN"];

#[hook]
pub fn use_hot_seat_keys(props: Props, chat: Chat) {
    // The latest keys, and whether one of them gave a hand.
    let recent = use_mut_ref(|| (String::new(), false));
    let on_key = move |event: Event| {
        let (event, Props { table, game, actions, .. }): (KeyboardEvent, _) = (event.unchecked_into(), &props);
        let [_, code] = key_and_code(&event);
        let is_live = table.own_seat().is_none() && table.outcome.is_none() && !event.repeat() && is_for_game(&event);
        let Some(key) = code.strip_prefix("Key").filter(|_| is_live) else { return drop(recent.take()) };
        let place = |seat: Seat| Some((seat, HANDS[HOT_SEAT_KEYS[seat].iter().position(|&own| own == key)?]));
        let (keyed, draft) = (Seat::BOTH.into_iter().find_map(place), chat.draft(Field::Chat));

        if is_within(&event, "input, textarea") {
            // A lone number is a hand, and no line that somebody is writing.
            if keyed.is_none() || !matches!(draft.text().as_str(), "1" | "2" | "3") {
                return;
            }
            event.prevent_default();
            chat.submit(Field::Chat);
        }
        let (mut keys, has_given_hand) = recent.take();
        keys += key;
        if let Some(beginning) = BEGINNINGS.iter().find(|&beginning| keys.ends_with(beginning)) {
            if has_given_hand {
                let _ = actions.send.emit(Command::TakeBack);
            }
            chat.set(Field::Chat, &beginning[..beginning.len() - 1].to_lowercase());
            draft.focus();
        } else if let Some((seat, hand)) = keyed {
            let is_taken = may_choose(table, game, seat);
            if is_taken {
                actions.on_move(table, seat, throw(hand)).emit(());
            }
            let is_repeat = keys.ends_with(&key.repeat(2));
            recent.replace((key.repeat(1 + usize::from(is_repeat)), is_taken || (is_repeat && has_given_hand)));
        } else if FIRST_KEYS.contains(&key) {
            draft.focus();
        }
    };
    use_listener(|| document().into(), "keydown", on_key.into());
}
