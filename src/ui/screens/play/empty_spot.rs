//! A click on an empty spot, which dismisses a result.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::platform::dom::{document, is_on, is_selecting};
use crate::ui::widgets::use_listener;

/// The elements that show nothing of their own. Anything else may be what the player is reading.
const EMPTY: &str =
    "html, body, #app, .match, .bar, .title, .table, .console, .field-side, .board, .rows, .empty, .corner, .chant";

/// `on_click` is there while a result is.
#[hook]
pub fn use_empty_spot(on_click: Option<Callback<()>>) {
    // A press that began elsewhere, or before the result, ends as a click on whatever holds both ends.
    let began_elsewhere = use_memo((), |()| Cell::new(false));
    let (note, has_result) = (began_elsewhere.clone(), on_click.is_some());
    let on_press = move |event: Event| note.set(!(has_result && is_on(&event, EMPTY)));
    use_listener(|| document().into(), "pointerdown", on_press.into());
    let on_any_click = move |event: Event| {
        // A doubled click is the one that ended the round.
        let is_single = event.unchecked_ref::<MouseEvent>().detail() <= 1;
        if !began_elsewhere.take() && is_single && is_on(&event, EMPTY) && !is_selecting() {
            on_click.iter().for_each(|on_click| on_click.emit(()));
        }
    };
    use_listener(|| document().into(), "click", on_any_click.into());
}
