use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub part: u32,
    pub whole: u32,
    #[prop_or("meter")]
    pub class: &'static str,
}

/// One bar of a chart. An SVG attribute sizes it, since the site's policy forbids inline styles.
#[component]
pub fn Meter(&Props { part, whole, class }: &Props) -> Html {
    let width = (u64::from(part) * 100).div_ceil(whole.max(1).into()).to_string();
    html! {
        <svg {class} viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><rect {width} height="1" /></svg>
    }
}
