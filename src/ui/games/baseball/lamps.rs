use hanpan_core::baseball::Verdict;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub verdict: Verdict,
    /// Dark lamps make up this number.
    #[prop_or_default]
    pub sockets: usize,
}

/// Each lamp carries its letter, so colour is never the only sign.
#[component]
pub fn Lamps(&Props { verdict, sockets }: &Props) -> Html {
    let (strikes, balls) = (verdict.strikes.min(4), verdict.balls.min(4));
    html! {
        <span class="lamps" aria-hidden="true">
            for _ in 0..strikes { <i class="strike">{ "S" }</i> }
            for _ in 0..balls { <i class="ball">{ "B" }</i> }
            if verdict == Verdict::OUT { <i class="out">{ "O" }</i> }
            for _ in usize::from(strikes + balls).max(1)..sockets { <i class="dark" /> }
        </span>
    }
}
