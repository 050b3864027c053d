use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::widgets::{Icon, blur, icon_button, is_within};
use crate::browser::document;
use crate::text::Lang;

thread_local! {
    static OPENER: RefCell<Option<Element>> = const { RefCell::new(None) };
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    title: &'static str,
    on_close: Callback<()>,
    content: Html,
}

/// A modal dialog, open for as long as it is rendered.
pub fn sheet(lang: Lang, title: &'static str, on_close: Callback<()>, content: Html) -> Html {
    html! { <Sheet key={title} {lang} {title} {on_close} {content} /> }
}

pub fn is_open() -> bool {
    document().query_selector("dialog[open]").ok().flatten().is_some()
}

#[component]
fn Sheet(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // A sheet opened from another one hands the focus back to what opened the first.
        if let Ok(Some(focused)) = document().query_selector(":focus:not(dialog *)") {
            OPENER.set(Some(focused));
        }
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            if let Some(opener) = OPENER.with_borrow(Clone::clone) {
                let _ = opener.unchecked_ref::<HtmlElement>().focus();
            }
        }
    });
    // A field reports its change on losing the focus, which it must do while it is still there.
    let close = props.on_close.reform(|()| blur());
    let on_close = close.clone();
    let on_backdrop = move |event: MouseEvent| {
        if is_within(&event, "dialog") && !is_within(&event, ".sheet") {
            on_close.emit(());
        }
    };
    // A file picker's cancel event bubbles up here too.
    let on_close = close.clone();
    let oncancel = move |event: Event| {
        if !is_within(&event, "input") {
            on_close.emit(());
        }
    };
    html! {
        <dialog ref={node} aria-label={props.title} {oncancel} onclick={on_backdrop}>
            <div class="sheet">
                <header>
                    <h2>{ props.title }</h2>
                    { icon_button(Icon::Close, props.lang.close(), close.reform(drop)) }
                </header>
                <div class="stack" tabindex="0" role="group" aria-label={props.title}>{ props.content.clone() }</div>
            </div>
        </dialog>
    }
}
