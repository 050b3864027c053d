use std::cell::RefCell;

use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{IconButton, Picture, use_lang};
use crate::platform::dom::{blur, find, is_on, is_sheet_open, is_within};
use crate::platform::history::note_sheet_toggled;

thread_local! {
    /// A sheet opened from another one hands the focus back to what opened the first.
    static OPENER: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered. Back closes it.
#[component]
pub fn Sheet(props: &Props) -> Html {
    let (lang, node) = (use_lang(), use_node_ref());
    use_effect_with(node.clone(), |node| {
        if !is_sheet_open() {
            OPENER.set(find(":focus"));
        }
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        note_sheet_toggled();
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            if let Some(opener) = OPENER.with_borrow(Clone::clone) {
                let _ = opener.focus();
            }
            note_sheet_toggled();
        }
    });
    // A field reports its change on losing the focus, which it must do while it is still there.
    let close = props.on_close.reform(|()| blur());
    let (on_backdrop, on_escape) = (close.clone(), close.clone());
    let onclick = move |event: MouseEvent| {
        // A doubled click is the one that opened the sheet.
        if is_on(&event, "dialog") && event.detail() <= 1 {
            on_backdrop.emit(());
        }
    };
    // A file picker's cancel event bubbles up here too.
    let oncancel = move |event: Event| {
        if !is_within(&event, "input") {
            on_escape.emit(());
        }
    };
    html! {
        <dialog ref={node} class={props.class} aria-label={&props.title} {oncancel} {onclick}>
            <div class="sheet">
                <header>
                    <h2>{ &props.title }</h2>
                    <IconButton picture={Picture::Close} label={lang.close()} onclick={close.reform(drop)} />
                </header>
                <div class="stack" tabindex="0" role="group" aria-label={&props.title}>{ props.children.clone() }</div>
            </div>
        </dialog>
    }
}
