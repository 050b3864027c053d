use yew::prelude::*;

use super::{Chat, Field};
use crate::platform::dom::value_of;

impl Chat {
    fn on_input(&self, field: Field) -> Callback<InputEvent> {
        let (shown, complaint) = (self.draft(field).shown.setter(), self.complaint.setter());
        Callback::from(move |event: InputEvent| {
            shown.set(value_of(&event));
            complaint.set(None);
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct ChatProps {
    pub chat: Chat,
    pub label: &'static str,
    pub placeholder: String,
    /// For a secret that is typed here after all.
    #[prop_or_default]
    pub is_masked: bool,
}

#[component]
pub fn ChatInput(props: &ChatProps) -> Html {
    html! {
        <input
            ref={&props.chat.chat.node}
            type="text"
            class={props.is_masked.then_some("masked")}
            aria-label={props.label}
            placeholder={props.placeholder.clone()}
            aria-describedby="hint"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="send"
            data-testid="chat-input"
            oninput={props.chat.on_input(Field::Chat)}
        />
    }
}

#[derive(Properties, PartialEq)]
pub struct SecretProps {
    pub chat: Chat,
    pub label: AttrValue,
}

#[component]
pub fn SecretInput(SecretProps { chat, label }: &SecretProps) -> Html {
    html! {
        <input
            ref={&chat.secret.node}
            type="password"
            inputmode="numeric"
            aria-label={label}
            placeholder={label}
            aria-describedby="hint"
            autocomplete="off"
            enterkeyhint="done"
            data-testid="secret-input"
            oninput={chat.on_input(Field::Secret)}
        />
    }
}

/// What Enter would do with the line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    pub text: String,
    pub is_warning: bool,
}

impl Hint {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: true }
    }
}

#[derive(Properties, PartialEq)]
pub struct HintProps {
    pub chat: Chat,
    pub hint: Hint,
}

/// The line under the input: a complaint if there is one, or else the hint.
#[component]
pub fn HintLine(HintProps { chat, hint }: &HintProps) -> Html {
    let complaint = (*chat.complaint).clone();
    let class = classes!("hint", (hint.is_warning || complaint.is_some()).then_some("warning"));
    html! {
        <p id="hint" {class} data-testid="hint">
            if complaint.is_none() { { &hint.text } }
            <span role="alert">{ complaint }</span>
        </p>
    }
}
