//! The chat input, the secret's input and the keypad.

use std::rc::Rc;

use hanpan_app::screen::{Baseball, Match};
use hanpan_app::session::Command;
use hanpan_core::Intent;
use hanpan_core::baseball::{self, bare_digits};
use hanpan_core::typed::Typed;
use yew::prelude::*;

use super::keypad::{Keypad, Press, Purpose};
use super::typing::{is_move, read};
use crate::ui::games::typing::{Actions, chat_setup};
use crate::ui::widgets::chat::{Chat, ChatInput, Field, Hint, HintLine, Moment, SecretInput, Setup, use_chat};
use crate::ui::widgets::{IconButton, Picture, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Baseball>,
    pub actions: Actions,
}

#[component]
pub fn Controls(Props { table, game, actions }: &Props) -> Html {
    let lang = use_lang();
    let (shape, seat) = (game.board.rules.shape, table.acting_seat());
    let (is_picking, is_over) = (game.is_picking(table), table.outcome.is_some());
    let is_guessing = !is_picking && !is_over;

    let (shown, state) = (table.clone(), game.clone());
    let setup = chat_setup(lang, table, actions, move |field, line| read(lang, &shown, &state, field, line).0);
    let turn = (table.is_my_turn() && !is_picking).then_some(table.turn);
    let moment = Moment { turn, secret: is_picking.then_some(seat as u32), ..setup.moment };
    let chat = use_chat(Setup { moment, is_move, ..setup });

    // The round in which the keypad makes notes instead of a guess.
    let noting_in = use_state(|| None);
    let is_noting = is_guessing && *noting_in == Some(table.round);
    let round = table.round;
    let toggle_notes = move |_| noting_in.set((!is_noting).then_some(round));

    let (line, secret) = (chat.draft(Field::Chat).shown(), chat.draft(Field::Secret).shown());
    let is_masked = is_picking && is_move(line, true);
    // The keypad goes on with a secret wherever it was begun.
    let field = if is_picking && !is_masked { Field::Secret } else { Field::Chat };
    let hint = match line {
        _ if is_noting => Hint::plain(lang.notes_help()),
        "" if is_picking => read(lang, table, game, Field::Secret, secret).1,
        _ => read(lang, table, game, Field::Chat, line).1,
    };
    let keyed = chat.draft(field).shown();
    let digits = match baseball::read(keyed) {
        Typed::Move(digits) => Some(digits),
        _ => is_picking.then(|| bare_digits(keyed)),
    };
    let can_enter = digits.as_ref().map_or(!keyed.is_empty(), |digits| digits.len() >= shape.length());
    let purpose = match (is_picking, is_noting) {
        (true, _) => Purpose::Secret,
        (_, true) => Purpose::Notes,
        _ => Purpose::Guess(digits.unwrap_or_default()),
    };
    let (pressed, send) = (chat.clone(), actions.send.clone());
    let on_press = move |press| match press {
        Press::Digit(digit) if is_noting => send.emit(Command::Note(seat, digit)).unwrap_or_default(),
        press => press_key(&pressed, field, press, is_picking),
    };

    let example = &"1234"[..shape.length()];
    let placeholder = match (is_guessing, table.is_alone()) {
        (_, true) => ["/", example].concat(),
        (true, _) => lang.guess_placeholder(&example),
        (false, _) => lang.chat_placeholder().to_owned(),
    };
    let on_draw = actions.on_move(table, seat, Intent::Baseball(baseball::Intent::Pick(None)));
    let draw_secret = move |event: MouseEvent| {
        // In hot-seat a doubled click would draw for both players.
        if event.detail() <= 1 {
            on_draw.emit(());
        }
    };
    let sender = chat.clone();
    html! {
        <div class="chat">
            <div class="entry">
                if is_guessing {
                    <IconButton
                        class="tool pad"
                        picture={Picture::Pencil}
                        label={lang.notes()}
                        pressed={is_noting}
                        onclick={toggle_notes}
                    />
                }
                <ChatInput chat={chat.clone()} label={lang.guess_label()} {placeholder} {is_masked} />
                if is_guessing && game.hint.is_some() {
                    <IconButton
                        class="tool pad"
                        picture={Picture::Bulb}
                        label={lang.hint()}
                        onclick={actions.on(Command::Hint)}
                    />
                }
                if !is_guessing {
                    <IconButton
                        class="tool pad"
                        picture={Picture::Send}
                        label={lang.send()}
                        onclick={move |_| sender.submit(Field::Chat)}
                    />
                }
            </div>
            if is_picking {
                <div class="entry">
                    <SecretInput chat={chat.clone()} label={lang.secret_label(&shape.length())} />
                    <button type="button" class="button pad" onclick={draw_secret}>{ lang.pick_random() }</button>
                </div>
            }
            <HintLine chat={chat.clone()} {hint} />
            if !is_over {
                <Keypad {shape} notes={game.notes[seat]} {purpose} {can_enter} {on_press} />
            }
        </div>
    }
}

fn press_key(chat: &Chat, field: Field, press: Press, is_secret: bool) {
    let mut text = chat.draft(field).text();
    match press {
        Press::Enter => return chat.submit(field),
        Press::Digit(_) if chat.is_late() => return,
        Press::Digit(digit) => {
            if !is_secret && text.bytes().all(|byte| byte.is_ascii_digit()) {
                text.insert(0, '/');
            }
            text.push(char::from(b'0' + digit));
        }
        Press::Erase => drop(text.pop()),
    }
    chat.set(field, if text == "/" { "" } else { &text });
}
