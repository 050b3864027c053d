//! The ring: the last throw, and who has chosen the next.

use std::rc::Rc;

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::Seat;
use hanpan_core::mukjjippa::Hand;
use hanpan_core::record::Named;
use yew::prelude::*;

use super::hand::HandPicture;
use super::words::hand_name;
use crate::ui::widgets::{Sentence, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Mukjjippa>,
}

#[component]
pub fn Board(Props { table, game }: &Props) -> Html {
    let (lang, hands) = (use_lang(), &game.hands);
    let names = lang.player_names(table);
    let last = hands.steps.iter().rev().find_map(|step| Some((step.turn, step.throw()?)));
    let state = |seat: Seat| match (game.own_hand, hands.seals[seat]) {
        _ if table.outcome.is_some() => String::new(),
        (Some(hand), _) if seat == table.seat => lang.my_hand(&hand_name(lang, hand, hands.attacker)),
        (_, Some(_)) => lang.chosen().to_owned(),
        (_, None) => lang.choosing().to_owned(),
    };
    let corner = |seat: Seat| {
        let is_attacking = hands.attacker == Some(seat);
        classes!("corner", seat.name(), is_attacking.then_some("attacking"), hands.seals[seat].map(|_| "chosen"))
    };
    // Once a person has chosen anew, the old hands must not pass for the new ones.
    let has_chosen = hands.seals.guest.is_some() || (hands.seals.host.is_some() && !table.is_against_computer());
    html! {
        <div
            class={classes!("board", "ring", last.map(|_| "thrown"), (has_chosen || last.is_none()).then_some("faded"))}
            data-testid="board"
            data-game="mukjjippa"
        >
            if last.is_some() { <small>{ lang.last_throw() }</small> }
            for seat in Seat::BOTH {
                <div class={corner(seat)}>
                    // A new key replays the shake.
                    <div class="reveal" key={last.map_or(0, |(turn, _)| turn)}>
                        <HandPicture class="fist" hand={Hand::Rock} />
                        if let Some((_, throw)) = last { <HandPicture class="shown" hand={throw.hands[seat]} /> }
                    </div>
                    <p key="state" data-testid={format!("hand-{}", seat.name())}>
                        <span class="sr">{ &names[seat] }</span><Sentence text={state(seat)} />
                    </p>
                </div>
            }
        </div>
    }
}
