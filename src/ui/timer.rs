use hanpan_core::Timer;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::feedback::{self, Cue};
use crate::play::clock::{now, seconds, use_time_left};
use crate::text::Lang;

const URGENT_SECONDS: u64 = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub timer: Timer,
    /// Whether the last seconds are heard too.
    pub ticks: bool,
}

/// The bar is one CSS animation for the whole turn, so no frame of it passes through Yew.
#[component]
pub fn TimerBar(&Props { lang, timer, ticks }: &Props) -> Html {
    let left = seconds(use_time_left(timer));
    let is_running = matches!(timer, Timer::Running { .. });
    let is_urgent = is_running && left <= URGENT_SECONDS;
    let bar = use_node_ref();
    use_effect_with((bar.clone(), timer), move |(bar, _)| {
        if let Some(bar) = bar.cast::<HtmlElement>() {
            let (total, spent) = (timer.total(), timer.total().saturating_sub(timer.left(now())));
            let _ = bar.style().set_property("animation", "none");
            // Reading the layout makes the browser start the animation anew.
            bar.offset_width();
            let state = if is_running { "running" } else { "paused" };
            let _ = bar.style().set_property("animation", &format!("drain {total}ms linear -{spent}ms both {state}"));
        }
    });
    use_effect_with(left, move |&left| {
        if is_urgent && ticks && left > 0 {
            feedback::play(Cue::Tick);
        }
    });
    html! {
        <div class={classes!("clock", is_urgent.then_some("urgent"), (!is_running).then_some("stopped"))} role="timer" aria-label={lang.time_left()}>
            <div class="track"><div ref={bar} data-testid="timer" /></div>
            <b>{ lang.seconds(&left) }</b>
        </div>
    }
}
