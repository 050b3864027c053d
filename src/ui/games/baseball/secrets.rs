//! Picking a secret, and uncovering it.

use std::rc::Rc;

use hanpan_app::screen::Baseball;
use hanpan_core::baseball;
use hanpan_core::record::Named;
use hanpan_core::{BySeat, Seat};
use yew::prelude::*;

use crate::ui::widgets::chat::{Chat, SecretInput};
use crate::ui::widgets::{Sentence, use_lang};

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    pub chat: Chat,
    pub seat: Seat,
    pub length: usize,
    pub on_draw: Callback<()>,
}

/// It takes the board's place.
#[component]
pub fn SecretPicker(PickerProps { chat, seat, length, on_draw }: &PickerProps) -> Html {
    let (lang, on_draw) = (use_lang(), on_draw.clone());
    let onclick = move |event: MouseEvent| {
        // In hot-seat a doubled click would draw for both players.
        if event.detail() <= 1 {
            on_draw.emit(());
        }
    };
    html! {
        <div class={classes!("board", "picker", seat.name())} data-testid="board" data-game="baseball">
            <p><Sentence text={lang.picking_help()} /></p>
            <SecretInput chat={chat.clone()} label={lang.secret_label(length)} />
            <button type="button" class="button" {onclick}>{ lang.pick_random() }</button>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Baseball>,
    pub names: BySeat<String>,
}

#[component]
pub fn Secrets(Props { game, names }: &Props) -> Html {
    let moves = baseball::Moves::from(&game.board);
    html! { <Uncovered secrets={moves.secrets} are_own={moves.rules.secrets == baseball::Secrets::Own} names={names.clone()} /> }
}

#[derive(Properties, PartialEq)]
pub struct UncoveredProps {
    /// By owner.
    pub secrets: BySeat<Option<baseball::Code>>,
    pub are_own: bool,
    pub names: BySeat<String>,
}

#[component]
pub fn Uncovered(&UncoveredProps { secrets, are_own, ref names }: &UncoveredProps) -> Html {
    let lang = use_lang();
    html! {
        <div class="secrets">
            for (owner, secret) in [Seat::Host, Seat::Guest].into_iter().filter_map(|owner| Some((owner, secrets[owner]?))) {
                <p>
                    <small>{ if are_own { lang.secret_of(&names[owner]) } else { lang.secret().to_owned() } }</small>
                    <b class="code" data-testid="secret">{ secret.to_string() }</b>
                </p>
            }
        </div>
    }
}
