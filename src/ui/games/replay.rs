//! A finished round of either game.

use std::rc::Rc;

use hanpan_app::screen::Replayed;
use hanpan_core::BySeat;
use hanpan_core::replay::Moves;
use yew::prelude::*;

use super::{baseball, mukjjippa};

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub replayed: Rc<Replayed>,
    pub names: BySeat<String>,
    /// How many moves have been made.
    pub step: usize,
}

#[component]
pub fn ReplayBoard(&BoardProps { ref replayed, ref names, step }: &BoardProps) -> Html {
    let names = names.clone();
    match replayed.recording.replay.moves().clone() {
        Moves::Baseball(moves) => html! { <baseball::ReplayBoard moves={Rc::new(moves)} {names} {step} /> },
        Moves::Mukjjippa(moves) => html! { <mukjjippa::ReplayBoard moves={Rc::new(moves)} {names} {step} /> },
    }
}

/// The whole round at a glance.
#[component]
pub fn LookBack(props: &baseball::ReviewProps) -> Html {
    match props.replayed.recording.replay.moves() {
        Moves::Baseball(_) => html! { <baseball::Review ..props.clone() /> },
        Moves::Mukjjippa(moves) => html! {
            <mukjjippa::Throws moves={Rc::new(moves.clone())} names={props.names.clone()} step={moves.turns.len()} />
        },
    }
}
