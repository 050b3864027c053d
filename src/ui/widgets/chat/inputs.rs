use hanpan_app::typing::Field;
use hanpan_core::typed::MAX_TALK;
use yew::prelude::*;

use super::Chat;
use crate::platform::dom::value_of;
use crate::ui::widgets::{Icon, IconButton, Picture, Sentence, use_lang};

/// Enough to hold the longest talk in any script, and to show that a longer one is refused.
const LONGEST_LINE: usize = 4 * MAX_TALK;

impl Chat {
    fn on_input(&self, field: Field) -> Callback<InputEvent> {
        let chat = self.clone();
        Callback::from(move |event: InputEvent| {
            let text = value_of(&event);
            if text.parse().is_ok_and(|first_key| chat.discards(first_key)) {
                return chat.draft(field).set("");
            }
            chat.note_edit(field, &text);
            chat.draft(field).shown.set(text);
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
    let input = html! {
        <input
            ref={&props.chat.chat.node}
            type="text"
            maxlength={LONGEST_LINE.to_string()}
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
    };
    // Where it is seldom needed, the styles shrink it to a button with this picture.
    html! { <span class="typing">{ input }<Icon picture={Picture::Keyboard} /></span> }
}

#[derive(Properties, PartialEq)]
pub struct SendProps {
    pub chat: Chat,
}

#[component]
pub fn SendButton(props: &SendProps) -> Html {
    let (lang, chat) = (use_lang(), props.chat.clone());
    html! { <IconButton picture={Picture::Send} label={lang.send()} onclick={move |_| chat.submit(Field::Chat)} /> }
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
            maxlength={LONGEST_LINE.to_string()}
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
            if complaint.is_none() { <Sentence text={hint.text.clone()} /> }
            <span role="alert">if let Some(text) = complaint { <Sentence {text} /> }</span>
        </p>
    }
}
