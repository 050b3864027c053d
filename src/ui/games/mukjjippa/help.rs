use hanpan_app::game::Mode;
use hanpan_core::mukjjippa::Hand::{Paper, Rock, Scissors};
use hanpan_core::mukjjippa::{IDLE_THROWS, Pace, Rules};
use yew::prelude::*;

use super::hand::HandPicture;
use super::words::hand_name;
use crate::text::Lang;
use crate::ui::games::help::Lesson;

#[component]
pub fn Art() -> Html {
    html! { for hand in [Rock, Scissors, Paper] { <HandPicture {hand} /> } }
}

pub fn lesson(lang: Lang, rules: Rules, mode: Mode, pace: Pace) -> Lesson {
    let examples = [[Rock, Scissors], [Rock, Paper], [Scissors, Paper], [Rock, Rock]].map(|hands| {
        html! {
            <>
                <HandPicture hand={hands[0]} class="guest" />
                <HandPicture hand={hands[1]} class="host" />
                <span class="sr">{ hands.map(|hand| hand_name(lang, hand, None)).join(" : ") }</span>
            </>
        }
    });
    let quitting = if mode == Mode::Computer { lang.help_quit() } else { lang.help_resign() };
    let mut points = [lang.help_hands(), lang.help_numbers(), lang.help_fumble(), quitting].map(str::to_owned).to_vec();
    if pace == Pace::Beat {
        points.insert(0, lang.help_beat().to_owned());
        points.insert(2, lang.help_idle(&IDLE_THROWS));
    }
    points.extend((mode == Mode::HotSeat).then(|| lang.help_keys().to_owned()));
    points.extend(rules.turn.map(|seconds| {
        if pace == Pace::Beat { lang.help_opening_clock(&seconds) } else { lang.help_throw_clock(&seconds) }
    }));
    Lesson {
        goal: lang.mukjjippa_goal().to_owned(),
        heading: lang.mukjjippa_example().to_owned(),
        examples: examples.to_vec(),
        notes: lang.mukjjippa_example_notes(),
        points,
    }
}
