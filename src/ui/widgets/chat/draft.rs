//! A half-typed line. It lives in its input element, since writing the element's value on each
//! render would break a Korean syllable.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::dom::{document, is_sheet_open};
use crate::ui::widgets::use_listener;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub(super) node: NodeRef,
    /// A copy, for rendering from.
    pub(super) shown: UseStateHandle<String>,
    pub(super) is_composing: Rc<Cell<bool>>,
}

#[hook]
pub(super) fn use_draft(is_composing: Rc<Cell<bool>>) -> Draft {
    Draft { node: use_node_ref(), shown: use_state_eq(String::new), is_composing }
}

/// Whether an input method is in the middle of a syllable. Yew has no attributes for these events.
#[hook]
pub(super) fn use_composition() -> Rc<Cell<bool>> {
    let is_composing = use_memo((), |()| Cell::new(false));
    let (on_start, on_end) = (is_composing.clone(), is_composing.clone());
    use_listener(|| document().into(), "compositionstart", Callback::from(move |_| on_start.set(!is_sheet_open())));
    use_listener(|| document().into(), "compositionend", Callback::from(move |_| on_end.set(false)));
    is_composing
}

impl Draft {
    pub(super) fn element(&self) -> Option<HtmlInputElement> {
        self.node.cast::<HtmlInputElement>().filter(|input| input.is_connected())
    }

    /// As of the last render.
    pub fn shown(&self) -> &str {
        &self.shown
    }

    /// As it is now.
    pub fn text(&self) -> String {
        self.element().map(|input| input.value()).unwrap_or_default()
    }

    pub(super) fn set(&self, text: &str) {
        self.finish_composing();
        if let Some(input) = self.element() {
            input.set_value(text);
        }
        self.shown.set(text.to_owned());
    }

    pub(super) fn has_focus(&self) -> bool {
        document().active_element().is_some_and(|focused| self.node.get() == Some(focused.into()))
    }

    pub fn focus(&self) {
        if let Some(input) = self.element() {
            let _ = input.focus();
        }
    }

    /// Otherwise the input method would type its last syllable again into the emptied input.
    pub(super) fn finish_composing(&self) {
        // iOS composes Hangul without saying so.
        let may_be_composing =
            || self.is_composing.take() || self.text().ends_with(|letter| matches!(letter, 'ㄱ'..='힣'));
        if let Some(input) = self.element().filter(|_| self.has_focus() && may_be_composing()) {
            let _ = input.blur();
            let _ = input.focus();
        }
    }
}
