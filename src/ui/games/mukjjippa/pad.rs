//! One player's three buttons.

use hanpan_app::typing::keys::{HANDS, HOT_SEAT_KEYS};
use hanpan_core::Seat;
use hanpan_core::mukjjippa::Hand;
use hanpan_core::record::Named;
use yew::prelude::*;

use super::hand::HandPicture;
use super::words::hand_name;
use crate::ui::widgets::{Shield, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: Seat,
    pub name: String,
    pub attacker: Option<Seat>,
    pub picked: Option<Hand>,
    pub on_throw: Callback<Hand>,
    /// The other player has a pad on the same screen.
    #[prop_or_default]
    pub is_shared: bool,
    #[prop_or_default]
    pub is_off: bool,
    /// The turn, where a doubled tap would be taken for the next turn's hand.
    #[prop_or_default]
    pub guarded_turn: Option<u32>,
}

#[component]
pub fn Pad(&Props { seat, ref name, attacker, picked, ref on_throw, is_shared, is_off, guarded_turn }: &Props) -> Html {
    let (lang, last_tapped) = (use_lang(), use_state_eq(|| None));
    let button = |(hand, hot_seat_key): (Hand, char)| {
        let (on_throw, note_tap) = (on_throw.clone(), last_tapped.setter());
        let tap = Callback::from(move |is_meant: bool| {
            if !is_meant || is_off {
                return;
            }
            if guarded_turn.is_some() {
                note_tap.set(guarded_turn);
            }
            on_throw.emit(hand);
        });
        let number = Hand::numbered(attacker).iter().position(|&numbered| numbered == hand).unwrap_or(0) + 1;
        html! {
            // Two fingers at once make no click, and a click would come too late for a beat. A key's click has no count.
            <button
                type="button"
                class={(picked == Some(hand)).then_some("picked")}
                aria-disabled={is_off.to_string()}
                data-testid="hand"
                data-hand={hand.name()}
                data-seat={seat.name()}
                onpointerdown={tap.reform(|event: PointerEvent| event.button() == 0)}
                onclick={tap.reform(|event: MouseEvent| event.detail() == 0)}
            >
                <HandPicture {hand} />
                { hand_name(lang, hand, attacker) }
                <kbd aria-hidden="true">if is_shared { { hot_seat_key.to_ascii_uppercase() } } else { { number } }</kbd>
            </button>
        }
    };
    html! {
        <div class={classes!("pad", "throws", seat.name(), is_shared.then_some("shared"))} role="group" aria-label={lang.hands_of(name)}>
            { for HANDS.into_iter().zip(HOT_SEAT_KEYS[seat]).map(button) }
            if let Some(turn) = *last_tapped { <Shield key={turn} /> }
        </div>
    }
}
