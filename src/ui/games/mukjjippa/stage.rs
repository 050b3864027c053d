//! The parts of the stage, which a match and a practice both use.

use hanpan_core::Seat;
use hanpan_core::mukjjippa::{Bar, Hand};
use hanpan_core::record::Named;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::hand::HandPicture;
use crate::platform::animation::align_bar;

/// For the stage's element. Each bar is one set of CSS animations inside it, so no call waits for a render.
#[hook]
pub fn use_bar(bar: Option<Bar>) -> NodeRef {
    let node = use_node_ref();
    let stage = node.clone();
    use_effect_with(bar, move |bar| {
        if let Some((stage, bar)) = stage.cast::<HtmlElement>().zip(*bar) {
            let _ = align_bar(&stage, bar.length, bar.ends);
        }
    });
    node
}

#[derive(Properties, PartialEq)]
pub struct ChantProps {
    /// What stands in the bar's rest.
    pub shout: String,
    /// The word of the two calls, while they are being made.
    pub call: Option<&'static str>,
    /// The shout says that the attack has changed hands.
    #[prop_or_default]
    pub is_turnover: bool,
    /// It is for the player at the far end of the phone.
    #[prop_or_default]
    pub is_far: bool,
}

#[component]
pub fn Chant(&ChantProps { ref shout, call, is_turnover, is_far }: &ChantProps) -> Html {
    let class = classes!("chant", call.map(|_| "calling"), is_turnover.then_some("turnover"), is_far.then_some("far"));
    html! {
        <div {class} aria-hidden="true" data-testid={(!is_far).then_some("call")}>
            <b class="shout">{ shout }</b>
            <span class="calls">for _ in 0..2 { <b>{ call }</b> }<b>{ "!" }</b></span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CornerProps {
    pub seat: Seat,
    /// `None` while it is unknown.
    pub hand: Option<Hand>,
    /// A new number replays the shake.
    pub throws: usize,
    /// What stands under the hand.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Corner(&CornerProps { seat, hand, throws, ref children }: &CornerProps) -> Html {
    html! {
        <div class={classes!("corner", seat.name())}>
            <div class="reveal" data-testid="shown-hand" data-seat={seat.name()} data-hand={hand.map(Hand::name)}>
                <div key={throws}>
                    <HandPicture class="fist" hand={Hand::Rock} />
                    if let Some(hand) = hand {
                        <HandPicture class="shown" {hand} />
                    } else if throws > 0 {
                        <b class="pending" aria-hidden="true">{ "?" }</b>
                    }
                </div>
            </div>
            { children.clone() }
        </div>
    }
}
