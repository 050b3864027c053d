//! Passes the keyboard's keys to the app, and does what it says.

use std::rc::Rc;

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_app::typing::Field;
use hanpan_app::typing::keys::{Keys, Reaction, press_number};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::platform::clock::now;
use crate::platform::dom::{blur, document, is_for_game, is_within, key_and_code};
use crate::ui::games::Actions;
use crate::ui::widgets::chat::Chat;
use crate::ui::widgets::use_listener;

#[hook]
pub fn use_hand_keys(table: Rc<Match>, game: Rc<Mukjjippa>, actions: Actions, chat: Chat) {
    let keys = use_mut_ref(Keys::default);
    let on_key = move |event: Event| {
        let event: KeyboardEvent = event.unchecked_into();
        if event.repeat() || !is_for_game(&event) || is_within(&event, ".names") {
            return;
        }
        let ([key, code], line) = (key_and_code(&event), chat.draft(Field::Chat).text());
        let reactions = match (key.parse(), code.strip_prefix("Key").and_then(|letter| letter.parse::<char>().ok())) {
            (Ok(number), _) => press_number(&table, &game, number, &line),
            (_, Some(capital)) => {
                let is_shifted = event.shift_key() || key == capital.to_string();
                let letter = if is_shifted { capital } else { capital.to_ascii_lowercase() };
                let line = is_within(&event, "input").then_some(line.as_str());
                keys.borrow_mut().press_letter(&table, &game, letter, line, now())
            }
            _ => Vec::new(),
        };
        for reaction in reactions {
            match reaction {
                Reaction::Swallow => event.prevent_default(),
                Reaction::SubmitLine => chat.submit(Field::Chat),
                Reaction::DropLine => {
                    chat.set(Field::Chat, "");
                    blur();
                }
                Reaction::BeginLine(start) => {
                    if !start.is_empty() {
                        chat.set(Field::Chat, &start);
                    }
                    chat.draft(Field::Chat).focus();
                }
                Reaction::Send(command) => actions.on(command).emit(()),
            }
        }
    };
    use_listener(|| document().into(), "keydown", on_key.into());
}
