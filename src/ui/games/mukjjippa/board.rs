//! The stage: the hands that are held out, the chant, and who has chosen the next hand.

use std::rc::Rc;

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::Seat;
use hanpan_core::mukjjippa::{Hand, Pace};
use hanpan_core::record::Named;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::hand::HandPicture;
use super::words::hand_name;
use crate::platform::animation::align_bar;
use crate::ui::widgets::{Sentence, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Mukjjippa>,
}

/// Each bar is one set of CSS animations, so no call waits for a render.
#[component]
pub fn Board(Props { table, game }: &Props) -> Html {
    let (lang, node, last) = (use_lang(), use_node_ref(), game.hands.last_throw());
    let stage = node.clone();
    use_effect_with(game.bar, move |bar| {
        if let Some((stage, bar)) = stage.cast::<HtmlElement>().zip(*bar) {
            let _ = align_bar(&stage, bar.length, bar.ends);
        }
    });
    let is_chanted = game.pace == Pace::Beat && game.hands.attacker.is_some();
    // Once a person has chosen anew, the old hands must not pass for the new ones.
    let has_chosen = game.has_chosen.guest || (game.has_chosen.host && !table.is_against_computer());
    let class = classes!(
        "board",
        "ring",
        game.hands.attacker.map(Seat::name),
        if is_chanted { Some("chanted") } else { last.map(|_| "thrown") },
        game.bar.map(|_| "running"),
        (!is_chanted && (has_chosen || last.is_none())).then_some("faded"),
    );
    html! {
        <div ref={node} {class} data-testid="board" data-game="mukjjippa" data-beat={game.bar.map(|bar| bar.ends.to_string())}>
            if is_chanted {
                <Chant key="chant" {table} {game} />
            } else if last.is_some() {
                <small key="label">{ lang.last_throw() }</small>
            }
            for seat in Seat::BOTH { <Corner key={seat.name()} {table} {game} {seat} /> }
        </div>
    }
}

/// The word of the last throw, and then the two calls.
#[component]
fn Chant(Props { table, game }: &Props) -> Html {
    let (lang, hands) = (use_lang(), &game.hands);
    let Some((last, attacker)) = hands.last_throw().zip(hands.attacker) else { return Html::default() };
    let word = |hand| hand_name(lang, hand, Some(attacker));
    let shout = match (game.thrown.filter(|_| table.is_mine(attacker)), last.attacker) {
        (Some(hand), _) => format!("{}!", word(hand)),
        _ if game.is_on_the_beat() && game.bar.is_none() => lang.paused().to_owned(),
        (_, Some(caller)) => format!("{}!", word(last.hands[caller])),
        (_, None) => lang.get_ready().to_owned(),
    };
    let is_calling = game.bar.is_some() && !(game.thrown.is_some() && table.is_mine(attacker));
    html! {
        <div class={classes!("chant", is_calling.then_some("calling"))} aria-hidden="true" data-testid="call">
            <b class="shout">{ shout }</b>
            <span class="calls">for _ in 0..2 { <b>{ word(last.hands[attacker]) }</b> }<b>{ "!" }</b></span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CornerProps {
    table: Rc<Match>,
    game: Rc<Mukjjippa>,
    seat: Seat,
}

#[component]
fn Corner(&CornerProps { ref table, ref game, seat }: &CornerProps) -> Html {
    let (lang, hands, is_mine) = (use_lang(), &game.hands, table.is_mine(seat));
    let (own, is_chosen) = (game.own_hand.filter(|_| is_mine), game.has_chosen[seat]);
    let held = game.thrown.filter(|_| is_mine).or(hands.last_throw().map(|throw| throw.hands[seat]));
    let state = match own {
        _ if table.outcome.is_some() => String::new(),
        Some(hand) => lang.my_hand(&hand_name(lang, hand, hands.attacker)),
        None if game.is_on_the_beat() && !is_mine && table.own_seat().is_some() => String::new(),
        None if is_chosen => lang.chosen().to_owned(),
        None if game.is_on_the_beat() => lang.keeping().to_owned(),
        None => lang.choosing().to_owned(),
    };
    let is_next_shown = is_chosen && !state.is_empty();
    html! {
        <div class={classes!("corner", seat.name(), (hands.attacker == Some(seat)).then_some("attacking"))}>
            <div class="reveal">
                // A new key replays the shake.
                <div key={game.throws}>
                    <HandPicture class="fist" hand={Hand::Rock} />
                    if let Some(hand) = held { <HandPicture class="shown" {hand} /> }
                </div>
            </div>
            <p class={classes!("next-hand", is_next_shown.then_some("chosen"))} data-testid={format!("hand-{}", seat.name())}>
                <span class="sr">{ &lang.player_names(table)[seat] }</span>
                if let Some(hand) = own.filter(|_| is_next_shown) { <HandPicture {hand} /> }
                <Sentence text={state} />
            </p>
        </div>
    }
}
