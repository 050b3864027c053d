//! The offer of a few practice beats, until they have been played.

use yew::prelude::*;

use super::shell::use_shell;
use crate::ui::games::PracticeButton;
use crate::ui::widgets::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// It stands by itself over a table, and so says what it is for.
    #[prop_or_default]
    pub is_banner: bool,
}

#[component]
pub fn PracticeOffer(props: &Props) -> Html {
    let (lang, shell, update) = (use_lang(), use_shell(), use_force_update());
    if shell.app.store.knows_the_beat() {
        return Html::default();
    }
    let store = shell.app.store.clone();
    let on_learnt = move |()| {
        store.note_knows_the_beat();
        update.force_update();
    };
    let button = html! { <PracticeButton is_muted={shell.settings.is_muted()} {on_learnt} /> };
    html! { if props.is_banner { <div class="banner"><p>{ lang.new_to_beat() }</p>{ button }</div> } else { { button } } }
}
