//! The ring, the hand buttons, the hot-seat keys and the chat input.

use std::rc::Rc;

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::mukjjippa::Hand;
use hanpan_core::record::Named;
use hanpan_core::{BySeat, Seat};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::board::Board;
use super::hand::HandPicture;
use super::typing::{read, throw};
use super::words::hand_name;
use crate::platform::dom::{document, is_for_game, is_within, key_and_code};
use crate::ui::games::typing::{Actions, chat_setup};
use crate::ui::widgets::chat::{ChatInput, Field, HintLine, SendButton, Setup, use_chat};
use crate::ui::widgets::{use_lang, use_listener};

/// By physical position, so that a Korean layout works.
const HOT_SEAT_KEYS: BySeat<[&str; 3]> = BySeat { guest: ["A", "S", "D"], host: ["J", "K", "L"] };

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Mukjjippa>,
    pub actions: Actions,
    pub heading: Html,
    pub children: Html,
}

#[component]
pub fn Playfield(props: &Props) -> Html {
    let (lang, Props { table, game, actions, heading, children }) = (use_lang(), props);
    let (shown, state) = (table.clone(), game.clone());
    let setup = chat_setup(lang, table, actions, move |_, line| read(lang, &shown, &state, line).0);
    let chat = use_chat(Setup { takes_focus: table.own_seat().is_some(), ..setup });
    let keyed = props.clone();
    use_listener(
        || document().into(),
        "keydown",
        Callback::from(move |event: Event| on_key(&keyed, event.unchecked_ref())),
    );

    let placeholder = match table.outcome {
        _ if table.is_against_computer() => lang.move_placeholder(),
        None if !table.is_watching() => lang.hand_placeholder(),
        _ => lang.chat_placeholder(),
    };
    let hint = read(lang, table, game, chat.draft(Field::Chat).shown()).1;
    let buttons = |seat| html! { <HandButtons {table} {game} actions={actions.clone()} {seat} /> };
    html! {
        <>
            <div class="field-side">{ heading.clone() }<Board {table} {game} /></div>
            <div class="console">
                { children.clone() }
                if table.outcome.is_none() && !table.is_watching() {
                    if let Some(seat) = table.own_seat() {
                        { buttons(seat) }
                    } else {
                        <div class="both-hands">{ for Seat::BOTH.map(buttons) }</div>
                    }
                }
                <div class="chat">
                    <div class="entry">
                        <ChatInput chat={chat.clone()} label={lang.hand_label()} {placeholder} />
                        <SendButton chat={chat.clone()} />
                    </div>
                    <HintLine {chat} {hint} />
                </div>
            </div>
        </>
    }
}

fn on_key(Props { table, game, actions, .. }: &Props, event: &KeyboardEvent) {
    if table.own_seat().is_some() || event.repeat() || !is_for_game(event) || is_within(event, "input, textarea") {
        return;
    }
    let [_, code] = key_and_code(event);
    for seat in Seat::BOTH {
        if let Some(index) = HOT_SEAT_KEYS[seat].iter().position(|&key| code.strip_prefix("Key") == Some(key)) {
            actions.on_move(table, seat, throw(Hand::numbered(game.hands.attacker)[index])).emit(());
        }
    }
}

#[derive(Properties, PartialEq)]
struct ButtonsProps {
    table: Rc<Match>,
    game: Rc<Mukjjippa>,
    actions: Actions,
    seat: Seat,
}

#[component]
fn HandButtons(ButtonsProps { table, game, actions, seat }: &ButtonsProps) -> Html {
    let (lang, seat, attacker) = (use_lang(), *seat, game.hands.attacker);
    let (name, is_shared) = (&lang.player_names(table)[seat], table.own_seat().is_none());
    let keys = if is_shared { HOT_SEAT_KEYS[seat] } else { ["1", "2", "3"] };
    let is_off = !table.asked[seat] || !table.reaches_table();
    html! {
        <div class={classes!("pad", "throws", seat.name())} role="group" aria-label={lang.hands_of(name)}>
            if is_shared { <bdi>{ name }</bdi> }
            for (hand, key) in Hand::numbered(attacker).into_iter().zip(keys) {
                <button
                    type="button"
                    aria-disabled={is_off.to_string()}
                    data-testid="hand"
                    data-hand={hand.name()}
                    data-seat={seat.name()}
                    onclick={actions.on_move(table, seat, throw(hand))}
                >
                    <HandPicture {hand} />
                    { hand_name(lang, hand, attacker) }
                    <kbd aria-hidden="true">{ key }</kbd>
                </button>
            }
        </div>
    }
}
