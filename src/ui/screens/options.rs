//! Choices that are made both before a room exists and inside it.

use std::num::NonZeroU8;

use hanpan_app::game::Game;
use hanpan_app::route::LENGTHS;
use hanpan_core::mukjjippa::Pace;
use hanpan_core::record::Named;
use hanpan_core::room::Format;
use yew::prelude::*;

use crate::ui::widgets::{Choice, Sentence, use_lang};

#[derive(Properties, PartialEq)]
pub struct FormatProps {
    pub game: Game,
    pub format: Format,
    pub on_choose: Callback<Format>,
}

#[component]
pub fn FormatChoice(&FormatProps { game, format, ref on_choose }: &FormatProps) -> Html {
    let (lang, formats) = (use_lang(), game.formats());
    html! {
        <div class="option">
            <Choice
                label={lang.format_label()}
                options={Vec::from_iter(formats.iter().map(|&format| lang.format_name(format)))}
                chosen={formats.iter().position(|&offered| offered == format).unwrap_or(0)}
                on_choose={on_choose.reform(move |index: usize| formats[index])}
            />
            <p class="muted"><Sentence text={lang.format_pitch(format)} /></p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct LengthProps {
    /// A link can ask for a length, or for none, that is not offered here.
    pub to: Option<NonZeroU8>,
    pub on_choose: Callback<NonZeroU8>,
}

#[component]
pub fn LengthChoice(LengthProps { to, on_choose }: &LengthProps) -> Html {
    let lang = use_lang();
    html! {
        <Choice
            label={lang.length_label()}
            options={vec![lang.one_round(), lang.best_of_three(), lang.best_of_five()]}
            chosen={LENGTHS.iter().position(|&length| Some(length) == *to).unwrap_or(LENGTHS.len())}
            on_choose={on_choose.reform(|index: usize| LENGTHS[index])}
        />
    }
}

#[derive(Properties, PartialEq)]
pub struct PaceProps {
    pub pace: Pace,
    pub on_choose: Callback<Pace>,
}

#[component]
pub fn PaceChoice(&PaceProps { pace, ref on_choose }: &PaceProps) -> Html {
    let lang = use_lang();
    html! {
        <div class="option">
            <Choice
                label={lang.pace_label()}
                options={Vec::from_iter(Pace::VALUES.iter().map(|&pace| lang.pace_name(pace)))}
                chosen={usize::from(pace == Pace::Turns)}
                on_choose={on_choose.reform(|index: usize| Pace::VALUES[index])}
            />
            <p class="muted"><Sentence text={if pace == Pace::Beat { lang.beat_pitch() } else { lang.turns_pitch() }} /></p>
        </div>
    }
}
