use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::shell::use_shell;
use crate::platform::storage;
use crate::ui::widgets::use_lang;

/// One win is not yet something to lose.
const WORTH_KEEPING: u32 = 2;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub streak: u32,
}

/// Asks the browser to keep the history. If it will not and there is a streak to lose, tells the
/// player how to keep it, once.
#[component]
pub fn StreakTip(props: &Props) -> Html {
    let (lang, shell, is_shown) = (use_lang(), use_shell(), use_state(|| false));
    let show = is_shown.setter();
    use_effect_with(props.streak >= WORTH_KEEPING, move |&has_streak| {
        spawn_local(async move {
            if !storage::ask_to_keep().await && has_streak && shell.app.store.take_streak_tip() {
                show.set(true);
            }
        });
    });
    html! { if *is_shown { <p class="tip" role="status" data-testid="streak-tip">{ lang.keep_streak() }</p> } }
}
