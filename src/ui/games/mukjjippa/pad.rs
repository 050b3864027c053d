//! One player's three buttons.

use std::rc::Rc;

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::Seat;
use hanpan_core::mukjjippa::Hand;
use hanpan_core::record::Named;
use yew::prelude::*;

use super::hand::HandPicture;
use super::keys::HOT_SEAT_KEYS;
use super::typing::{may_choose, throw};
use super::words::hand_name;
use crate::ui::games::typing::Actions;
use crate::ui::widgets::{Shield, use_lang};

/// A hand keeps its button and its key through the round. Only the typed numbers swap.
pub const HANDS: [Hand; 3] = [Hand::Scissors, Hand::Rock, Hand::Paper];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Mukjjippa>,
    pub actions: Actions,
    pub seat: Seat,
}

#[component]
pub fn Pad(&Props { ref table, ref game, ref actions, seat }: &Props) -> Html {
    let (lang, attacker, last_tapped) = (use_lang(), game.hands.attacker, use_state_eq(|| None));
    let (name, is_shared) = (&lang.player_names(table)[seat], table.own_seat().is_none());
    let is_off = !may_choose(table, game, seat) || !table.reaches_table();
    let button = |(hand, hot_seat_key): (Hand, &'static str)| {
        let (play, note_tap) = (actions.on_move(table, seat, throw(hand)), last_tapped.setter());
        // On the beat a second tap only repeats a choice.
        let turn = (!is_off && !game.is_on_the_beat()).then_some(table.turn);
        let tap = Callback::from(move |is_meant: bool| {
            if is_meant {
                turn.into_iter().for_each(|turn| note_tap.set(Some(turn)));
                play.emit(());
            }
        });
        let number = Hand::numbered(attacker).iter().position(|&numbered| numbered == hand).unwrap_or(0) + 1;
        html! {
            // Two fingers at once make no click, and a click would come too late for a beat. A key's click has no count.
            <button
                type="button"
                class={(game.own_hand == Some(hand)).then_some("picked")}
                aria-disabled={is_off.to_string()}
                data-testid="hand"
                data-hand={hand.name()}
                data-seat={seat.name()}
                onpointerdown={tap.reform(|event: PointerEvent| event.button() == 0)}
                onclick={tap.reform(|event: MouseEvent| event.detail() == 0)}
            >
                <HandPicture {hand} />
                { hand_name(lang, hand, attacker) }
                <kbd aria-hidden="true">if is_shared { { hot_seat_key } } else { { number } }</kbd>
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
