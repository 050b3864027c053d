use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::button;
use crate::browser::{call, property, window};
use crate::json::Json;
use crate::play::Qr;
use crate::text::Lang;

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    class: &'static str,
    label: &'static str,
    message: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Shared {
    NotYet,
    Copied,
    ByHand,
}

/// A button that uses the share sheet, else the clipboard, else shows text to select.
pub fn share_button(lang: Lang, class: &'static str, label: &'static str, message: String) -> Html {
    html! { <Share key={message.as_str()} {lang} {class} {label} message={message.clone()} /> }
}

#[component]
fn Share(props: &Props) -> Html {
    let state = use_state(|| Shared::NotYet);
    let (shared, message) = (*state, props.message.clone());
    let onclick = Callback::from(move |_| {
        let (state, message) = (state.clone(), message.clone());
        spawn_local(async move { state.set(share(&message).await) });
    });
    let lang = props.lang;
    html! {
        <>
            { button(props.class, if shared == Shared::Copied { lang.copied() } else { props.label }, onclick) }
            <span class="sr" role="status">{ (shared == Shared::Copied).then(|| lang.copied()) }</span>
            if shared == Shared::ByHand {
                <label class="field by-hand">
                    { lang.copy_by_hand() }
                    <textarea readonly=true rows="2" value={props.message.clone()} onfocus={select_all} />
                </label>
            }
        </>
    }
}

async fn share(message: &str) -> Shared {
    let navigator = window().navigator();
    match call(&navigator, "share", &Json::object(&[("text", message.into())]).0).await {
        Ok(_) => Shared::NotYet,
        // The player closed the sheet.
        Err(error) if Json(error.clone()).text("name").as_deref() == Some("AbortError") => Shared::NotYet,
        Err(_) => match call(&property(&navigator, "clipboard"), "writeText", &message.into()).await {
            Ok(_) => Shared::Copied,
            Err(_) => Shared::ByHand,
        },
    }
}

fn select_all(event: FocusEvent) {
    // A textarea has the same method.
    event.target_unchecked_into::<HtmlInputElement>().select();
}

/// A link or a code to be copied.
pub fn readonly_field(label: &'static str, test_id: &'static str, value: &str) -> Html {
    html! {
        <label class="field">
            { label }
            <input readonly=true value={value.to_owned()} data-testid={test_id} onfocus={select_all} />
        </label>
    }
}

pub fn qr_code(label: &'static str, Qr { size, path }: &Qr) -> Html {
    // The margin is the quiet zone that scanners need.
    html! {
        <svg class="qr" role="img" aria-label={label} viewBox={format!("-4 -4 {0} {0}", size + 8)}><path d={path.clone()} /></svg>
    }
}
