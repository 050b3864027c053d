//! Number Baseball's presets, the custom settings behind them, and their summary.

use hanpan_core::baseball::{Digits, First, FoulCost, Rules, Secrets};
use yew::prelude::*;

use crate::named::Named;
use crate::route::PRESETS;
use crate::text::Lang;
use crate::ui::home::Picks;
use crate::ui::names::clock_summary;
use crate::ui::widgets::{choice, group, text, value_of, when};

const TURNS: [Option<u16>; 10] =
    [Some(5), Some(10), Some(15), Some(30), Some(45), Some(60), Some(120), Some(300), Some(600), None];

pub fn rule_picker(lang: Lang, picks: Picks, no_clock: bool, on_pick: &Callback<Picks>) -> Html {
    let chosen = PRESETS.iter().position(|&preset| preset == picks.rules && !picks.is_custom).unwrap_or(PRESETS.len());
    let on_preset = on_pick.reform(move |index: usize| {
        let mut picks = picks;
        picks.is_custom = index == PRESETS.len();
        picks.rules = PRESETS.get(index).copied().unwrap_or(picks.rules);
        picks
    });
    let in_effect = Rules { turn: picks.rules.turn.filter(|_| !no_clock), ..picks.rules };
    group(
        "div",
        "stack",
        [
            choice(
                lang.rules_label(),
                &[lang.classic(), lang.innings(), lang.bulls(), lang.custom()],
                chosen,
                on_preset,
            ),
            when(picks.is_custom, || custom(lang, picks, on_pick)),
            text("p", "muted summary", &summary(lang, in_effect)),
        ],
    )
}

fn custom(lang: Lang, picks: Picks, on_pick: &Callback<Picks>) -> Html {
    let select = |label: &'static str, options: Vec<String>, chosen: usize, set: fn(&mut Rules, usize)| {
        let onchange = on_pick.reform(move |event: Event| {
            let mut picks = picks;
            set(&mut picks.rules, value_of(&event).parse().unwrap_or(0));
            picks
        });
        let option = |(index, option): (usize, String)| html! { <option value={index.to_string()} selected={index == chosen}>{ option }</option> };
        html! { <label class="field">{ label }<select {onchange}>{ for options.into_iter().enumerate().map(option) }</select></label> }
    };
    let owned = |options: &[&str]| options.iter().map(|&option| option.to_owned()).collect();
    let rules = picks.rules;
    let tries = (1..=Rules::MAX_TRIES).map(|tries| tries.to_string()).collect();
    let turn = TURNS.iter().position(|&turn| turn == rules.turn).unwrap_or(0);
    group(
        "div",
        "custom",
        [
            select(lang.digits_label(), owned(Digits::NAMES), rules.shape.digits as usize, |rules, index| {
                rules.shape.digits = Digits::VALUES[index]
            }),
            select(lang.zero_label(), owned(&[range(false), range(true)]), rules.shape.zero.into(), |rules, index| {
                rules.shape.zero = index == 1
            }),
            select(lang.tries_label(), tries, rules.tries.map_or(0, |tries| usize::from(tries) - 1), |rules, index| {
                rules.tries = Some(index as u8 + 1)
            }),
            select(lang.turn_label(), TURNS.map(|turn| clock_summary(lang, turn)).into(), turn, |rules, index| {
                rules.turn = TURNS[index]
            }),
            select(
                lang.secrets_label(),
                owned(&[lang.shared_secret(), lang.own_secrets()]),
                rules.secrets as usize,
                |rules, index| rules.secrets = Secrets::VALUES[index],
            ),
            select(
                lang.foul_label(),
                owned(&[lang.foul_out(), lang.foul_try(), lang.foul_retry()]),
                rules.foul as usize,
                |rules, index| rules.foul = FoulCost::VALUES[index],
            ),
            select(
                lang.first_label(),
                owned(&[lang.guest_first(), lang.alternate_first()]),
                rules.first as usize,
                |rules, index| rules.first = First::VALUES[index],
            ),
        ],
    )
}

fn range(zero: bool) -> &'static str {
    if zero { "0–9" } else { "1–9" }
}

pub fn foul_cost(lang: Lang, cost: FoulCost) -> &'static str {
    match cost {
        FoulCost::Out => lang.foul_out(),
        FoulCost::Try => lang.foul_try(),
        FoulCost::Retry => lang.foul_retry(),
    }
}

pub fn summary(lang: Lang, rules: Rules) -> String {
    let mut parts = vec![lang.shape_summary(&rules.shape.length(), &range(rules.shape.zero))];
    parts.extend(rules.tries.map(|tries| lang.tries_summary(&tries)));
    if rules.secrets != Secrets::Solo {
        parts.extend([
            clock_summary(lang, rules.turn),
            if rules.secrets == Secrets::Own { lang.own_secrets() } else { lang.shared_secret() }.to_owned(),
            lang.foul_summary(&foul_cost(lang, rules.foul)),
            if rules.first == First::Guest { lang.guest_first() } else { lang.alternate_first() }.to_owned(),
        ]);
    }
    parts.join(" · ")
}
