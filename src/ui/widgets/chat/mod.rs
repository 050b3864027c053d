//! The chat input. A game's controls call [`use_chat`], and lay out the parts in [`inputs`].

mod draft;
mod inputs;
mod keys;

use std::cell::Cell;
use std::rc::Rc;

use hanpan_core::Millis;
use yew::prelude::*;

pub use draft::Draft;
pub use inputs::{ChatInput, Hint, HintLine, SecretInput};

use super::{use_change, use_lang};
use crate::platform::clock::now;
use crate::platform::dom::matches_media;

/// For this long after a turn has ended, a tap was meant for that turn.
const LATE_TAP: Millis = 1_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Chat,
    /// An element of its own: Android keeps the password keyboard, which has no Hangul, on any input
    /// that was once a password.
    Secret,
}

/// Why a line was not taken.
pub struct Complaint {
    pub text: String,
    /// It can never be sent, and must not spoil the next line.
    pub is_final: bool,
}

/// What a half-typed line belongs to.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub round: u32,
    pub has_result: bool,
    /// The turn in which the player can type a move.
    pub turn: Option<u32>,
    /// Whose secret is being typed, as any number that differs between them.
    pub secret: Option<u32>,
}

pub struct Setup {
    pub moment: Moment,
    /// The table's last refusal, by its number.
    pub refusal: Option<(u32, String)>,
    /// False where letter keys are controls.
    pub takes_focus: bool,
    /// Tells a half-typed move, which ends with its turn, from talk. The flag is for a secret.
    pub is_move: fn(&str, bool) -> bool,
    pub on_line: Callback<(Field, String), Result<(), Complaint>>,
    pub on_dismiss: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub struct Chat {
    chat: Draft,
    secret: Draft,
    complaint: UseStateHandle<Option<String>>,
    times: Rc<Times>,
    on_line: Callback<(Field, String), Result<(), Complaint>>,
}

#[derive(Default, PartialEq)]
struct Times {
    entered: Cell<Millis>,
    /// When the end of a turn took a half-typed move away.
    cleared: Cell<Millis>,
}

#[hook]
pub fn use_chat(setup: Setup) -> Chat {
    let Setup { moment, refusal, takes_focus, is_move, on_line, on_dismiss } = setup;
    let (lang, is_composing) = (use_lang(), draft::use_composition());
    let chat = Chat {
        chat: draft::use_draft(is_composing.clone()),
        secret: draft::use_draft(is_composing),
        complaint: use_state_eq(|| None),
        times: use_memo((), |()| Times::default()),
        on_line,
    };
    keys::use_keys(chat.clone(), moment.has_result.then_some(on_dismiss));

    let follower = chat.clone();
    use_change((moment, lang), move |(before, _)| follower.follow(before, moment, is_move, lang.too_late()));
    let complaint = chat.complaint.setter();
    use_change(refusal.as_ref().map(|(number, _)| *number), move |_| complaint.set(refusal.map(|(_, text)| text)));
    let focused = chat.clone();
    use_effect_with((moment.round, moment.secret), move |_| {
        // On a phone the focus would raise a keyboard over the keypad.
        if takes_focus && matches_media("(pointer: fine)") {
            focused.draft(focused.field_in_use()).focus();
        }
    });
    chat
}

impl Chat {
    pub fn draft(&self, field: Field) -> &Draft {
        match field {
            Field::Chat => &self.chat,
            Field::Secret => &self.secret,
        }
    }

    /// The secret while one is asked for, unless the player is busy talking.
    fn field_in_use(&self) -> Field {
        let is_picking = self.secret.element().is_some() && (self.secret.has_focus() || self.chat.text().is_empty());
        if is_picking { Field::Secret } else { Field::Chat }
    }

    pub fn set(&self, field: Field, text: &str) {
        self.draft(field).set(text);
        self.complaint.set(None);
    }

    pub fn submit(&self, field: Field) {
        self.draft(field).finish_composing();
        let line = self.draft(field).text();
        if line.is_empty() {
            return;
        }
        self.times.entered.set(now());
        let complaint = self.on_line.emit((field, line)).err();
        if complaint.as_ref().is_none_or(|complaint| complaint.is_final) {
            self.draft(field).set("");
        }
        self.complaint.set(complaint.map(|complaint| complaint.text));
    }

    /// Whether a tap now was meant for a turn that has just ended.
    pub fn is_late(&self) -> bool {
        now().abs_diff(self.times.cleared.get()) < LATE_TAP
    }

    fn follow(&self, before: Moment, moment: Moment, is_move: fn(&str, bool) -> bool, too_late: &str) {
        let has_turn_ended = before.turn.is_some() && before.turn != moment.turn;
        let has_round_ended = moment.has_result && !before.has_result;
        if before.secret.is_some() && before.secret != moment.secret {
            self.set(Field::Secret, "");
            if is_move(&self.chat.text(), true) {
                self.set(Field::Chat, "");
            }
        } else if (has_turn_ended || has_round_ended) && is_move(&self.chat.text(), false) {
            self.chat.set("");
            self.times.cleared.set(now());
            self.times.entered.set(now());
            self.complaint.set(has_turn_ended.then(|| too_late.to_owned()));
        } else if !has_round_ended || has_turn_ended {
            self.complaint.set(None);
        }
    }
}
