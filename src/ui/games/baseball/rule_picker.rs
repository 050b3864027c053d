//! The presets, and the custom settings behind them.

use hanpan_app::route::PRESETS;
use hanpan_core::baseball::{Digits, First, FoulCost, Rules, Secrets, Shape};
use hanpan_core::record::Named;
use yew::prelude::*;

use super::words;
use crate::platform::dom::value_of;
use crate::ui::widgets::{Choice, Sentence, use_lang};

const TURNS: [Option<u16>; 10] =
    [Some(5), Some(10), Some(15), Some(30), Some(45), Some(60), Some(120), Some(300), Some(600), None];
const SECRETS: [Secrets; 2] = [Secrets::Shared, Secrets::Own];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub on_pick: Callback<Rules>,
    /// The player has turned clocks off for every game.
    #[prop_or_default]
    pub no_clock: bool,
    /// A race has one secret, and nobody goes first.
    #[prop_or_default]
    pub is_race: bool,
}

/// All that there is to choose for Solo.
#[component]
pub fn ShapePicker(&Props { rules, ref on_pick, .. }: &Props) -> Html {
    let (lang, shape) = (use_lang(), rules.shape);
    let on_shape = on_pick.reform(move |shape| Rules { shape, ..rules });
    html! {
        <>
            <Choice
                label={lang.digits_label()}
                options={vec![lang.three_digits(), lang.four_digits()]}
                chosen={shape.digits as usize}
                on_choose={on_shape.reform(move |index: usize| Shape { digits: Digits::VALUES[index], ..shape })}
            />
            <Choice
                label={lang.zero_label()}
                options={[false, true].map(words::digit_range).to_vec()}
                chosen={usize::from(shape.zero)}
                on_choose={on_shape.reform(move |index| Shape { zero: index == 1, ..shape })}
            />
        </>
    }
}

#[component]
pub fn RulePicker(&Props { rules, ref on_pick, no_clock, is_race }: &Props) -> Html {
    // The settings stay unfolded even if they come to add up to a preset.
    let (lang, is_custom) = (use_lang(), use_state(|| !PRESETS.contains(&rules)));
    let chosen = PRESETS.iter().position(|&preset| preset == rules && !*is_custom).unwrap_or(PRESETS.len());
    let unfold = is_custom.setter();
    let on_choose = on_pick.reform(move |index: usize| {
        unfold.set(index == PRESETS.len());
        PRESETS.get(index).copied().unwrap_or(rules)
    });
    let set = |change: fn(&mut Rules, usize)| {
        on_pick.reform(move |index| {
            let mut rules = rules;
            change(&mut rules, index);
            rules
        })
    };
    let tries = Vec::from_iter(1..=Rules::MAX_TRIES);
    let in_effect = Rules {
        turn: rules.turn.filter(|_| !no_clock),
        secrets: if is_race { Secrets::Solo } else { rules.secrets },
        ..rules
    };
    html! {
        <div class="option">
            <Choice
                label={lang.rules_label()}
                options={vec![lang.classic(), lang.innings(), lang.bulls(), lang.custom()]}
                {chosen}
                {on_choose}
            />
            if *is_custom {
                <div class="custom">
                    <Select label={lang.digits_label()}
                        options={options(Digits::VALUES, rules.shape.digits, Digits::name)}
                        on_choose={set(|rules, index| rules.shape.digits = Digits::VALUES[index])} />
                    <Select label={lang.zero_label()}
                        options={options(&[false, true], rules.shape.zero, words::digit_range)}
                        on_choose={set(|rules, index| rules.shape.zero = index == 1)} />
                    <Select label={lang.tries_label()}
                        options={options(&tries, rules.tries.unwrap_or(1), |tries| tries)}
                        on_choose={set(|rules, index| rules.tries = Some(index as u8 + 1))} />
                    if !no_clock {
                        <Select label={lang.turn_label()}
                            options={options(&TURNS, rules.turn, |turn| lang.clock_summary(turn))}
                            on_choose={set(|rules, index| rules.turn = TURNS[index])} />
                    }
                    if !is_race {
                        <Select label={lang.secrets_label()} class="wide"
                            options={options(&SECRETS, rules.secrets, |secrets| words::secrets(lang, secrets))}
                            on_choose={set(|rules, index| rules.secrets = SECRETS[index])} />
                    }
                    <Select label={lang.foul_label()}
                        options={options(FoulCost::VALUES, rules.foul, |cost| words::foul_cost(lang, cost))}
                        on_choose={set(|rules, index| rules.foul = FoulCost::VALUES[index])} />
                    if !is_race {
                        <Select label={lang.first_label()}
                            options={options(First::VALUES, rules.first, |first| words::first(lang, first))}
                            on_choose={set(|rules, index| rules.first = First::VALUES[index])} />
                    }
                </div>
            } else {
                <p class="muted"><Sentence text={words::pitch(lang, in_effect)} /></p>
            }
        </div>
    }
}

/// Each value's name, and whether it is the chosen one.
fn options<T: Copy + PartialEq, N: ToString>(values: &[T], chosen: T, name: impl Fn(T) -> N) -> Vec<(String, bool)> {
    values.iter().map(|&value| (name(value).to_string(), value == chosen)).collect()
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: &'static str,
    #[prop_or_default]
    class: Classes,
    options: Vec<(String, bool)>,
    on_choose: Callback<usize>,
}

#[component]
fn Select(SelectProps { label, class, options, on_choose }: &SelectProps) -> Html {
    html! {
        <label class={classes!("field", class.clone())}>
            { *label }
            <select onchange={on_choose.reform(|event: Event| value_of(&event).parse().unwrap_or(0))}>
                for (index, (name, is_chosen)) in options.iter().enumerate() {
                    <option value={index.to_string()} selected={*is_chosen}>{ name }</option>
                }
            </select>
        </label>
    }
}
