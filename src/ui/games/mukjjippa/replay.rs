//! The throws of a finished round.

use std::rc::Rc;

use hanpan_core::mukjjippa::{Event, Moves, Pace};
use hanpan_core::record::Named;
use hanpan_core::{BySeat, Seat};
use yew::prelude::*;

use super::hand::HandPicture;
use super::words::{describe, hand_name, upshot};
use crate::ui::widgets::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: Rc<Moves>,
    pub names: BySeat<String>,
    /// How many turns have been played.
    pub step: usize,
}

#[component]
pub fn ReplayBoard(&Props { ref moves, ref names, step }: &Props) -> Html {
    let lang = use_lang();
    let events = Vec::from_iter(moves.events().take(step));
    let last = events.iter().rev().find_map(|event| if let Event::Threw(throw) = event { Some(throw) } else { None });
    let is_attacking = |seat| last.is_some_and(|throw| throw.attacker == Some(seat));
    html! {
        <>
            <div class="board ring replayed" data-testid="board" data-game="mukjjippa">
                for seat in Seat::BOTH {
                    <div class={classes!("corner", seat.name(), is_attacking(seat).then_some("attacking"))}>
                        <div class="reveal">if let Some(throw) = last { <HandPicture hand={throw.hands[seat]} /> }</div>
                    </div>
                }
            </div>
            <p class="commentary" role="status">
                { events.last().map_or_else(|| lang.before_first_move().to_owned(), |&event| describe(lang, names, None, Pace::Beat, event)) }
            </p>
        </>
    }
}

#[component]
pub fn Throws(&Props { ref moves, ref names, step }: &Props) -> Html {
    let lang = use_lang();
    let line = |event| match event {
        Event::Threw(throw) => html! {
            <li>
                <span class="shown">
                    for seat in Seat::BOTH {
                        <HandPicture hand={throw.hands[seat]} class={seat.name()} />
                        <span class="sr">{ hand_name(lang, throw.hands[seat], throw.attacker) }</span>
                    }
                </span>
                <span class="note">{ upshot(lang, names, None, Pace::Beat, throw) }</span>
            </li>
        },
        fumble => html! { <li><span class="note">{ describe(lang, names, None, Pace::Beat, fumble) }</span></li> },
    };
    html! {
        <div class="example">
            <h3><bdi>{ &names.guest }</bdi>{ " : " }<bdi>{ &names.host }</bdi></h3>
            <ol>{ for moves.events().take(step).map(line) }</ol>
        </div>
    }
}
