//! The stage, the hand buttons and the chat input.

use std::rc::Rc;

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::Seat;
use yew::prelude::*;

use super::board::Board;
use super::keys::use_hot_seat_keys;
use super::pad::Pad;
use super::typing::{may_be_hand, read};
use crate::platform::dom::{blur, matches_media};
use crate::ui::games::typing::{Actions, chat_setup};
use crate::ui::widgets::chat::{ChatInput, Field, HintLine, Line, SendButton, Setup, use_chat};
use crate::ui::widgets::use_lang;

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
    let (is_shared, enter) = (table.own_seat().is_none(), setup.on_line.clone());
    let on_line = move |line: Line| {
        let is_hand = may_be_hand(&line.text);
        // The next letter may be the other player's key.
        enter.emit(line).inspect(|()| {
            if is_shared && is_hand && matches_media("(pointer: fine)") {
                blur()
            }
        })
    };
    let chat = use_chat(Setup { takes_focus: !is_shared, on_line: on_line.into(), ..setup });
    use_hot_seat_keys(props.clone(), chat.clone());

    let placeholder = match table.outcome {
        _ if table.is_against_computer() => lang.move_placeholder(),
        None if !table.is_watching() => lang.hand_placeholder(),
        _ => lang.chat_placeholder(),
    };
    let line = chat.draft(Field::Chat).shown();
    let (hint, is_masked) =
        (read(lang, table, game, line).1, is_shared && table.outcome.is_none() && may_be_hand(line));
    let has_pads = table.outcome.is_none() && !table.is_watching();
    html! {
        <>
            if has_pads && is_shared { <Pad key="far" {table} {game} actions={actions.clone()} seat={Seat::Host} /> }
            <div key="field" class={classes!("field-side", (has_pads && is_shared).then_some("facing"))}>
                { heading.clone() }
                <Board {table} {game} />
            </div>
            <div key="console" class="console">
                if has_pads && is_shared { <Pad {table} {game} actions={actions.clone()} seat={Seat::Guest} /> }
                { children.clone() }
                if has_pads && !is_shared { <Pad {table} {game} actions={actions.clone()} seat={table.seat} /> }
                <div class="chat">
                    <div class="entry">
                        <ChatInput chat={chat.clone()} label={lang.hand_label()} {placeholder} {is_masked} />
                        <SendButton chat={chat.clone()} />
                    </div>
                    <HintLine {chat} {hint} />
                </div>
            </div>
        </>
    }
}
