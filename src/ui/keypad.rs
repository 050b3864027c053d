use hanpan_core::baseball::Shape;
use yew::prelude::*;

use super::widgets::{Icon, flag, icon};
use crate::play::DigitNote;
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq)]
pub struct Keypad {
    pub shape: Shape,
    pub notes: [DigitNote; 10],
}

#[derive(Clone, Copy)]
pub enum Press {
    Digit(u8),
    Erase,
    Enter,
}

impl Keypad {
    /// `typed` is the digits that cannot be typed again.
    pub fn view(self, lang: Lang, typed: &str, can_enter: bool, is_noting: bool, on_press: &Callback<Press>) -> Html {
        let key = |press: Press, class: &'static str, label: Option<String>, is_off: bool, face: Html| {
            let onclick = if is_off { Callback::noop() } else { on_press.reform(move |_| press) };
            // Not `disabled`, which would drop the keyboard's focus.
            html! { <button type="button" {class} aria-label={label} aria-disabled={flag(is_off)} {onclick}>{ face }</button> }
        };
        let digit = |digit: u8| {
            let (class, label) = match self.notes[usize::from(digit)] {
                DigitNote::Unmarked => ("", None),
                DigitNote::Out => ("out", Some(lang.noted_out(&digit))),
                DigitNote::In => ("in", Some(lang.noted_in(&digit))),
            };
            let is_spent = typed.contains(char::from(b'0' + digit)) || typed.len() >= self.shape.length();
            key(
                Press::Digit(digit),
                class,
                label,
                (digit == 0 && !self.shape.zero) || (is_spent && !is_noting),
                digit.into(),
            )
        };
        html! {
            <div class={classes!("pad", "keypad", is_noting.then_some("noting"))} role="group" aria-label={lang.keypad()}>
                { for [1, 2, 3, 4, 5].map(digit) }
                { key(Press::Erase, "", Some(lang.erase().to_owned()), false, icon(Icon::Erase)) }
                { for [6, 7, 8, 9, 0].map(digit) }
                { key(Press::Enter, "enter", None, !can_enter, lang.pitch().into()) }
            </div>
        }
    }
}
