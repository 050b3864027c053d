//! The chat input and the keypad. Half-typed input is not game state: the draft lives here, in the
//! input element itself, since writing its value on each render would break a Korean syllable.

use gloo_events::{EventListener, EventListenerOptions};

use hanpan_core::Millis;
use hanpan_core::baseball::{self, bare_digits};
use hanpan_core::typed::Typed;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::keypad::{Keypad, Press};
use super::sheet;
use super::widgets::{Icon, flag, icon, is_within, when};
use crate::browser::{after, document, matches_media};
use crate::play::clock::now;
use crate::text::Lang;

/// A second Enter this soon is the first one doubled.
const DOUBLED: Millis = 500;
/// For this long after a turn has ended, a tap on the keypad was meant for that turn.
const LATE_TAP: Millis = 1_000;
/// How long an Enter waits for the input method to finish its syllable.
const COMPOSITION_WAIT_MS: i32 = 30;

/// The line under the input.
#[derive(Clone, Default, PartialEq)]
pub struct Hint {
    pub text: String,
    pub is_warning: bool,
}

/// What the input is for at the moment.
#[derive(Clone, Default, PartialEq)]
pub struct Prompt {
    pub label: String,
    pub placeholder: String,
    pub keypad: Option<Keypad>,
    /// Whose secret is being typed, as any number that differs between them.
    pub masked: Option<u32>,
    /// The turn that a half-typed guess belongs to.
    pub turn: Option<u32>,
    /// Letter keys are controls, so the input must not take the focus by itself.
    pub has_hotkeys: bool,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub prompt: Prompt,
    pub round: u32,
    pub has_result: bool,
    /// The table's last refusal, by its number.
    pub refusal: Option<(u32, String)>,
    pub explain: Callback<String, Hint>,
    /// An error leaves the line in the input.
    pub on_line: Callback<String, Result<(), String>>,
    pub on_dismiss: Callback<()>,
    pub on_note: Callback<u8>,
    pub extra_button: Html,
}

pub enum Message {
    Edited,
    Composing(bool),
    Key(KeyboardEvent),
    Submit,
    Press(Press),
    ToggleNotes,
}

pub struct Chat {
    input: NodeRef,
    complaint: Option<String>,
    is_composing: bool,
    is_noting: bool,
    entered_at: Millis,
    cleared_at: Millis,
    should_focus: bool,
    _listeners: Vec<EventListener>,
}

impl Chat {
    fn element(&self) -> Option<HtmlInputElement> {
        self.input.cast()
    }

    fn draft(&self) -> String {
        self.element().map(|input| input.value()).unwrap_or_default()
    }

    fn set_draft(&mut self, draft: &str) {
        self.finish_composing();
        self.complaint = None;
        if let Some(input) = self.element() {
            input.set_value(draft);
        }
    }

    /// Otherwise the input method would type its last syllable again into the emptied input.
    fn finish_composing(&mut self) {
        if let Some(input) = self.element().filter(|_| std::mem::take(&mut self.is_composing)) {
            let _ = input.blur();
            let _ = input.focus();
        }
    }

    fn submit(&mut self, props: &Props) {
        // iOS composes Hangul without saying so.
        let has_focus = document().active_element().is_some_and(|focused| self.input.get() == Some(focused.into()));
        self.is_composing |= has_focus && self.draft().ends_with(|letter| matches!(letter, 'ㄱ'..='힣'));
        self.finish_composing();
        let draft = self.draft();
        if draft.is_empty() {
            return;
        }
        self.entered_at = now();
        match props.on_line.emit(draft) {
            Ok(()) => self.set_draft(""),
            Err(complaint) => {
                // A move for a finished round can never be sent, and must not spoil the next one's.
                if complaint == props.lang.already_over() {
                    self.set_draft("");
                }
                self.complaint = Some(complaint);
            }
        }
    }

    fn key(&mut self, event: &KeyboardEvent, context: &Context<Self>) {
        let props = context.props();
        if !is_enter(event) {
            return;
        }
        if self.is_composing || event.is_composing() {
            // Some input methods send a second Enter; by then the input is empty.
            let link = context.link().clone();
            after(COMPOSITION_WAIT_MS, move || link.send_message(Message::Submit));
        } else if !props.has_result && self.draft().is_empty() || is_control(event) {
            self.entered_at = now();
        } else if !self.draft().trim().is_empty() {
            self.submit(props);
        } else if props.has_result && now().abs_diff(self.entered_at) > DOUBLED {
            props.on_dismiss.emit(());
        }
    }

    fn press(&mut self, press: Press, props: &Props) {
        let mut draft = self.draft();
        match press {
            Press::Enter => return self.submit(props),
            Press::Digit(digit) if self.is_noting => return props.on_note.emit(digit),
            Press::Digit(_) if now().abs_diff(self.cleared_at) < LATE_TAP => return,
            Press::Digit(digit) => {
                if props.prompt.masked.is_none() && draft.bytes().all(|byte| byte.is_ascii_digit()) {
                    draft.insert(0, '/');
                }
                draft.push(char::from(b'0' + digit));
            }
            Press::Erase => drop(draft.pop()),
        }
        self.set_draft(if draft == "/" { "" } else { &draft });
    }
}

fn is_enter(event: &KeyboardEvent) -> bool {
    // Mid-syllable, Windows names the key "Process".
    ["key", "code"]
        .iter()
        .any(|name| crate::browser::property(event, name).as_string().is_some_and(|key| key.ends_with("Enter")))
}

/// Whether the key goes to something with an Enter of its own.
fn is_control(event: &KeyboardEvent) -> bool {
    is_within(event, "a, button, summary, textarea, select")
}

/// What must be decided before the browser acts on a key. Returns whether the chat wants it.
fn screen_key(event: &KeyboardEvent, input: &NodeRef) -> bool {
    if sheet::is_open() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return false;
    }
    // Left alone, Enter would go on to press whatever its line brings into focus.
    if is_enter(event) && (event.repeat() || !(is_control(event) || event.is_composing())) {
        event.prevent_default();
    }
    let key = crate::browser::property(event, "key").as_string().unwrap_or_default();
    if matches!(key.as_bytes(), [b'/' | b'0'..=b'9'])
        && let Some(input) = input.cast::<HtmlElement>()
    {
        let _ = input.focus();
    }
    is_enter(event) && !event.repeat()
}

impl Component for Chat {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let input = NodeRef::default();
        let (link, focused) = (context.link().clone(), input.clone());
        let mut listeners = vec![EventListener::new_with_options(
            &document(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if screen_key(event.unchecked_ref(), &focused) {
                    link.send_message(Message::Key(event.clone().unchecked_into()));
                }
            },
        )];
        // Yew has no attributes for these.
        for (name, is_composing) in [("compositionstart", true), ("compositionend", false)] {
            let link = context.link().clone();
            listeners.push(EventListener::new(&document(), name, move |_| {
                link.send_message(Message::Composing(is_composing && !sheet::is_open()));
            }));
        }
        Self {
            input,
            complaint: None,
            is_composing: false,
            is_noting: false,
            entered_at: 0,
            cleared_at: 0,
            should_focus: true,
            _listeners: listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edited => self.complaint = None,
            Message::Composing(is_composing) => self.is_composing = is_composing,
            Message::Key(event) => self.key(&event, context),
            Message::Submit => self.submit(context.props()),
            Message::Press(press) => self.press(press, context.props()),
            Message::ToggleNotes => self.is_noting = !self.is_noting,
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        let turn_ended = old.prompt.turn.is_some() && old.prompt.turn != props.prompt.turn;
        let round_ended = props.has_result && !old.has_result;
        let is_guess = || self.draft().trim() == "/" || matches!(baseball::read(&self.draft()), Typed::Move(_));
        if old.prompt.masked.is_some() && old.prompt.masked != props.prompt.masked {
            self.set_draft("");
        } else if (turn_ended || round_ended) && is_guess() {
            self.set_draft("");
            (self.cleared_at, self.entered_at) = (now(), now());
            self.complaint = turn_ended.then(|| props.lang.too_late().to_owned());
        } else if old.prompt.turn != props.prompt.turn || old.round != props.round || old.lang != props.lang {
            self.complaint = None;
        }
        if let Some((_, refusal)) =
            props.refusal.as_ref().filter(|new| old.refusal.as_ref().is_none_or(|old| old.0 != new.0))
        {
            self.complaint = Some(refusal.clone());
        }
        self.is_noting &= old.round == props.round && props.prompt.masked.is_none();
        self.should_focus |= old.round != props.round;
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // On a phone the focus would raise a keyboard over the keypad.
        if std::mem::take(&mut self.should_focus)
            && !context.props().prompt.has_hotkeys
            && matches_media("(pointer: fine)")
            && let Some(input) = self.element()
        {
            let _ = input.focus();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { lang, prompt, .. }, link) = (context.props(), context.link());
        let (draft, is_masked) = (self.draft(), prompt.masked.is_some());
        let keypad = prompt.keypad.filter(|_| !context.props().has_result);
        let hint = match &self.complaint {
            Some(_) => Hint::default(),
            None if self.is_noting && keypad.is_some() => {
                Hint { text: lang.notes_help().to_owned(), is_warning: false }
            }
            None => context.props().explain.emit(draft.clone()),
        };
        let pad = keypad.map(|keypad| {
            let guess = match baseball::read(&draft) {
                Typed::Move(digits) => Some(digits),
                _ => is_masked.then(|| bare_digits(&draft)),
            };
            let can_enter = guess.as_ref().map_or(!draft.is_empty(), |digits| digits.len() >= keypad.shape.length());
            // Dimming the keys would show a secret to the other player.
            let typed = guess.filter(|_| !is_masked).unwrap_or_default();
            keypad.view(*lang, &typed, can_enter, self.is_noting, &link.callback(Message::Press))
        });
        let tool = |picture, label: &'static str, pressed: Option<&'static str>, onclick: Callback<MouseEvent>| {
            html! { <button type="button" class="tool pad" aria-label={label} title={label} aria-pressed={pressed} {onclick}>{ icon(picture) }</button> }
        };
        html! {
            <div class="chat">
                <div class="entry">
                    { when(keypad.is_some() && !is_masked, || tool(Icon::Pencil, lang.notes(), Some(flag(self.is_noting)), link.callback(|_| Message::ToggleNotes))) }
                    <input
                        ref={&self.input}
                        type={if is_masked { "password" } else { "text" }}
                        inputmode={is_masked.then_some("numeric")}
                        aria-label={prompt.label.clone()}
                        placeholder={prompt.placeholder.clone()}
                        aria-describedby="hint"
                        autocomplete="off"
                        autocapitalize="off"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="send"
                        data-testid="chat-input"
                        oninput={link.callback(|_| Message::Edited)}
                    />
                    { context.props().extra_button.clone() }
                    { when(keypad.is_none(), || tool(Icon::Send, lang.send(), None, link.callback(|_| Message::Submit))) }
                </div>
                <p id="hint" class={classes!("hint", (hint.is_warning || self.complaint.is_some()).then_some("warning"))} data-testid="hint">
                    { hint.text }<span role="alert">{ self.complaint.clone() }</span>
                </p>
                { pad.unwrap_or_default() }
            </div>
        }
    }
}
