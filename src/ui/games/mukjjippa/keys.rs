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
/// The names that begin with a hand's key (scissors, jji and 묵): the keys that give each away, and how many follow.
const BEGINNINGS: [(&str, usize); 3] = [("SC", 6), ("JJI", 0), ("AN", 1)];

/// The latest keys, which may yet turn out to be a name.
#[derive(Default)]
struct Recent {
    keys: String,
    /// The turn in which the first of them gave a hand.
    began_in: Option<u32>,
    /// The turn in which the last of them did.
    gave_in: Option<u32>,
    /// What is left of a name whose first key has already made a throw.
    to_skip: usize,
}

#[hook]
pub fn use_hot_seat_keys(props: Props, chat: Chat) {
    let recent = use_mut_ref(Recent::default);
    let on_key = move |event: Event| {
        let (event, Props { table, game, actions, .. }): (KeyboardEvent, _) = (event.unchecked_into(), &props);
        let [_, code] = key_and_code(&event);
        let is_live = table.own_seat().is_none() && table.outcome.is_none() && !event.repeat() && is_for_game(&event);
        let Recent { keys, began_in, gave_in, to_skip } = recent.take();
        let Some(key) = code.strip_prefix("Key").filter(|_| is_live) else { return };
        if let Some(to_skip) = to_skip.checked_sub(1) {
            return recent.borrow_mut().to_skip = to_skip;
        }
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
        let (keys, is_fresh) = (keys + key, gave_in == Some(table.turn));
        if let Some(&(beginning, rest)) = BEGINNINGS.iter().find(|(beginning, _)| keys.ends_with(beginning)) {
            if is_fresh {
                let _ = actions.send.emit(Command::TakeBack);
            }
            if began_in.is_some_and(|turn| turn != table.turn) {
                return recent.borrow_mut().to_skip = rest;
            }
            chat.set(Field::Chat, &beginning[..beginning.len() - 1].to_lowercase());
            draft.focus();
        } else if let Some((seat, hand)) = keyed {
            let is_repeat = keys.ends_with(&key.repeat(2));
            let gives = !(is_repeat && is_fresh) && may_choose(table, game, seat);
            if gives {
                actions.on_move(table, seat, throw(hand)).emit(());
            }
            let now_in = gives.then_some(table.turn);
            recent.replace(if is_repeat {
                Recent { keys: key.repeat(2), began_in: gave_in, gave_in: now_in.or(gave_in), to_skip }
            } else {
                Recent { keys: key.to_owned(), began_in: now_in, gave_in: now_in, to_skip }
            });
        } else if FIRST_KEYS.contains(&key) {
            draft.focus();
        }
    };
    use_listener(|| document().into(), "keydown", on_key.into());
}
