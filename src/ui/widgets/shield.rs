use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// For what comes unasked, such as a result. Otherwise it only outlasts a double tap.
    #[prop_or_default]
    pub is_long: bool,
}

/// Covers its parent for a moment, and takes the taps that were meant for what was there before.
/// A new key raises it again.
#[component]
pub fn Shield(props: &Props) -> Html {
    html! { <div class={classes!("shield", props.is_long.then_some("long"))} /> }
}
