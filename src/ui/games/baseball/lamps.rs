use hanpan_core::baseball::Verdict;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub verdict: Verdict,
}

/// Each lamp carries its letter, so colour is never the only sign.
#[component]
pub fn Lamps(&Props { verdict }: &Props) -> Html {
    html! {
        <span class="lamps" aria-hidden="true">
            for _ in 0..verdict.strikes.min(4) { <i class="strike">{ "S" }</i> }
            for _ in 0..verdict.balls.min(4) { <i class="ball">{ "B" }</i> }
            if verdict == Verdict::OUT { <i class="out">{ "O" }</i> }
        </span>
    }
}
