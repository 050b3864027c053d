use hanpan_core::mukjjippa::Hand;
use yew::prelude::*;

const PALM: &str = "M32 52H68V72Q68 84 56 84H44Q32 84 32 72Z";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub hand: Hand,
    #[prop_or_default]
    pub class: &'static str,
}

/// Fingers are thick round strokes, drawn once for the outline and once for the skin.
#[component]
pub fn HandPicture(&Props { hand, class }: &Props) -> Html {
    let (fingers, creases) = match hand {
        Hand::Rock => (
            "M30 70V44M43 52V41M57 52V41M70 68V45M32 74 25 62",
            "M36.5 39v17M50 37v19M63.5 39v21q6 7 12 0M63.5 60q-3 4-8 3M24 57h26a6.5 6.5 0 0 1 0 13H42",
        ),
        Hand::Scissors => (
            "M34 52 24 16M46 52 53 12M58 52V45M69 54V48M32 74 27 63",
            "M52 44v13M64 44v14M27 59h21a6.5 6.5 0 0 1 0 13H42",
        ),
        Hand::Paper => ("M32 52 26 22M44 52 42 12M56 52 59 14M68 54 75 26M32 74 14 56", "M42 74q2-9 12-11"),
    };
    let shape = [PALM, fingers].concat();
    html! {
        <svg class={classes!("hand", class)} viewBox="0 0 100 100" aria-hidden="true">
            <path class="outline" d={shape.clone()} />
            <path class="skin" d={shape} />
            <path class="crease" d={creases} />
        </svg>
    }
}
