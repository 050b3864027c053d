use hanpan_core::baseball::{self, Code, Foul, Phase, Secrets, Shape, Swing, Verdict, View, bare_digits};
use hanpan_core::typed::Typed;
use hanpan_core::{Act, Ending, Event, GameView, Held, Intent, Outcome, Rules, Seat};
use hanpan_solver::Level;
use yew::prelude::*;

use super::rule_picker::{foul_cost, summary};
use super::{Board, Entry, Stage, lamps, plain, refused, rows, warning};
use crate::play::{Advice, Command};
use crate::route::Mode;
use crate::text::Lang;
use crate::ui::chat::{Hint, Prompt};
use crate::ui::feedback::Cue;
use crate::ui::keypad::Keypad;
use crate::ui::widgets::{Icon, button, group, icon_button, text, when};

pub struct Baseball;

fn view<'a>(stage: &Stage<'a>) -> Option<&'a View> {
    let hanpan_core::View::Baseball(view) = &stage.scene.view else {
        return None;
    };
    Some(view)
}

fn is_picking(stage: &Stage, view: &View) -> bool {
    view.phase == Phase::Picking && stage.screen.is_my_turn()
}

fn cause(lang: Lang, foul: Foul, shape: Shape) -> String {
    match foul {
        Foul::NonDigit => lang.foul_non_digit().to_owned(),
        Foul::Length => lang.foul_length(&shape.length()),
        Foul::Zero => lang.foul_zero().to_owned(),
        Foul::Repeat => lang.foul_repeat().to_owned(),
    }
}

/// The example's verdicts come from the rules themselves.
fn example(guess: &str) -> Html {
    let code = |digits| Code::parse(digits, Shape::CLASSIC).ok();
    let verdict = code("386").zip(code(guess)).map_or(Verdict::OUT, |(secret, guess)| secret.score(guess));
    group("span", "row", [text("b", "code", guess), lamps(verdict), text("span", "verdict", &verdict.to_string())])
}

fn read_secret(stage: &Stage, shape: Shape, line: &str) -> (Entry, Hint) {
    let lang = stage.lang;
    match Code::parse(bare_digits(line).trim_start_matches('/'), shape) {
        Ok(code) => {
            (Entry::Act(stage.play(Intent::Baseball(baseball::Intent::Pick(Some(code))))), plain(lang.enter_picks()))
        }
        Err(foul) => refused(lang.bad_secret(&cause(lang, foul, shape))),
    }
}

fn read_guess(stage: &Stage, view: &View, digits: String) -> (Entry, Hint) {
    let (lang, shape) = (stage.lang, view.rules.shape);
    let hint = match Code::parse(&digits, shape) {
        _ if stage.scene.outcome.is_some() => return refused(lang.already_over().to_owned()),
        _ if !stage.screen.is_my_turn() => warning(lang.not_your_turn()),
        Ok(code) => plain(lang.enter_guesses(&code)),
        // Every guess is too short on its way, so that alone raises no alarm.
        Err(foul) => Hint {
            text: lang.enter_fouls(&cause(lang, foul, shape), &foul_cost(lang, view.rules.foul)),
            is_warning: foul != Foul::Length || digits.len() > shape.length(),
        },
    };
    (Entry::Act(stage.play(Intent::Baseball(baseball::Intent::Guess(digits)))), hint)
}

/// The line under an empty input.
fn idle_hint(stage: &Stage, view: &View) -> Hint {
    let lang = stage.lang;
    match (&stage.screen.hint, &stage.scene.held) {
        _ if stage.scene.outcome.is_some() => Hint::default(),
        _ if is_picking(stage, view) => plain(lang.picking_help()),
        (Advice::Given(code), _) => plain(lang.hint_is(code)),
        (Advice::Thinking, _) => plain(lang.thinking()),
        (Advice::Failed, _) => warning(lang.coach_failed()),
        (_, Some(Held::Baseball(code))) if stage.screen.mode != Mode::HotSeat => plain(lang.my_secret(code)),
        _ => Hint::default(),
    }
}

impl Board for Baseball {
    fn title(&self, lang: Lang) -> &'static str {
        lang.baseball()
    }

    fn pitch(&self, lang: Lang) -> &'static str {
        lang.baseball_pitch()
    }

    fn art(&self) -> Html {
        group("span", "sample", [text("b", "code", "368"), lamps(Verdict { strikes: 1, balls: 2 })])
    }

    fn help(&self, lang: Lang) -> Html {
        let examples = ["127", "167", "367", "396", "386"].map(example).into();
        super::help(
            lang.baseball_goal(),
            lang.baseball_example(),
            examples,
            lang.baseball_example_notes(),
            lang.baseball_rules(),
        )
    }

    fn levels(&self) -> &'static [Level] {
        &[Level::Easy, Level::Normal, Level::Best]
    }

    fn summary(&self, lang: Lang, rules: &Rules) -> String {
        let Rules::Baseball(rules) = rules else {
            return String::new();
        };
        summary(lang, *rules)
    }

    fn view(&self, stage: &Stage) -> Html {
        view(stage).map(|view| rows::board(stage, view)).unwrap_or_default()
    }

    fn turn(&self, stage: &Stage) -> (Option<Seat>, String) {
        let (lang, Some(view)) = (stage.lang, view(stage)) else {
            return Default::default();
        };
        let words = match view.phase {
            _ if is_picking(stage, view) => lang.pick_secret(&stage.names[stage.screen.acting_seat()]),
            Phase::Picking | Phase::Overdue => lang.waiting_for_secret().to_owned(),
            _ if stage.is_alone() => {
                let rules = baseball::Rules { tries: None, ..view.rules };
                [summary(lang, rules)]
                    .into_iter()
                    .chain(view.tries_left(Seat::Guest).map(|left| lang.tries_left(&left)))
                    .collect::<Vec<_>>()
                    .join(" · ")
            }
            Phase::Guessing(seat) if view.has_hit(seat.other()) => lang.last_chance(&stage.names[seat]),
            Phase::Guessing(seat) if seat == stage.scene.seat && stage.screen.mode != Mode::HotSeat => {
                lang.your_turn().to_owned()
            }
            Phase::Guessing(seat) => lang.turn_of(&stage.names[seat]),
            _ => lang.checking().to_owned(),
        };
        (view.batter(), words)
    }

    fn standing(&self, stage: &Stage, seat: Seat) -> String {
        view(stage).and_then(|view| view.tries_left(seat)).map(|left| stage.lang.tries_left(&left)).unwrap_or_default()
    }

    fn describe(&self, stage: &Stage, event: &Event) -> String {
        let (lang, Event::Baseball(attempt), Some(view)) = (stage.lang, event, view(stage)) else {
            return String::new();
        };
        let what = match &attempt.swing {
            Swing::Guess { code, verdict } => format!("{code} → {verdict}"),
            Swing::Foul { typed, cause: foul } => {
                format!("{typed} → OUT · {}", lang.fouled(&cause(lang, *foul, view.rules.shape)))
            }
            Swing::Timeout => [lang.timed_out(), " → OUT"].concat(),
        };
        if stage.is_alone() { what } else { [&stage.names[attempt.seat], ": ", &what].concat() }
    }

    fn cue(&self, stage: &Stage) -> Option<Cue> {
        view(stage)?.rows.last().map(|row| Cue::Verdict(row.attempt.swing.verdict()))
    }

    fn prompt(&self, stage: &Stage) -> Prompt {
        let (lang, Some(view)) = (stage.lang, view(stage)) else {
            return Prompt::default();
        };
        let (shape, seat) = (view.rules.shape, stage.screen.acting_seat());
        let keypad = Some(Keypad { shape, notes: stage.screen.notes[seat] });
        if is_picking(stage, view) {
            let label = lang.secret_label(&shape.length());
            return Prompt {
                placeholder: label.clone(),
                label,
                keypad,
                masked: Some(seat as u32),
                ..Prompt::default()
            };
        }
        let example = &"1234"[..shape.length()];
        let placeholder = match stage.scene.outcome {
            _ if stage.is_alone() => ["/", example].concat(),
            Some(_) => lang.chat_placeholder().to_owned(),
            None => lang.guess_placeholder(&example),
        };
        let turn = stage.screen.is_my_turn().then_some(stage.scene.turn);
        Prompt { label: lang.guess_label().to_owned(), placeholder, keypad, turn, ..Prompt::default() }
    }

    fn read(&self, stage: &Stage, line: &str) -> (Entry, Hint) {
        let Some(view) = view(stage) else {
            return (Entry::Nothing, Hint::default());
        };
        let digits = bare_digits(line);
        match baseball::read(line) {
            Typed::Nothing => (Entry::Nothing, idle_hint(stage, view)),
            Typed::Talk(_) | Typed::Move(_) if is_picking(stage, view) => read_secret(stage, view.rules.shape, line),
            Typed::Talk(talk)
                if (1..=5).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                (Entry::Act(Act::Talk(talk)), warning(stage.lang.start_with_slash(&digits)))
            }
            typed => stage.read(typed, |digits| read_guess(stage, view, digits)),
        }
    }

    fn extra_button(&self, stage: &Stage) -> Html {
        let (lang, Some(view)) = (stage.lang, view(stage)) else {
            return Html::default();
        };
        if is_picking(stage, view) {
            let draw = stage.play(Intent::Baseball(baseball::Intent::Pick(None)));
            let on_draw = stage.act(stage.screen.acting_seat(), draw);
            // In hot-seat a doubled click would draw for both players.
            return button(
                "button pad",
                lang.pick_random(),
                Callback::from(move |event: MouseEvent| {
                    if event.detail() <= 1 {
                        on_draw.emit(event);
                    }
                }),
            );
        }
        let may_hint = matches!(stage.screen.mode, Mode::Solo | Mode::Computer) && view.status().outcome().is_none();
        when(may_hint, || {
            group("span", "pad", [icon_button(Icon::Bulb, lang.hint(), stage.send.reform(|_| Command::Hint))])
        })
    }

    fn reveal(&self, stage: &Stage) -> Html {
        let (lang, Some(view)) = (stage.lang, view(stage)) else {
            return Html::default();
        };
        let own = view.rules.secrets == Secrets::Own;
        let shown = Seat::BOTH.into_iter().take(if own { 2 } else { 1 }).filter_map(|seat| {
            let label = if own { lang.secret_of(&stage.names[seat.other()]) } else { lang.secret().to_owned() };
            let secret = view.secret_for(seat)?.to_string();
            Some(html! { <p>{ text("small", "", &label) }<b class="code" data-testid="secret">{ secret }</b></p> })
        });
        group("div", "secrets", shown.collect::<Vec<_>>())
    }

    fn epilogue(&self, stage: &Stage, outcome: Outcome) -> Option<String> {
        let found = outcome == Outcome::won_by(Seat::Guest, Ending::Played);
        let tries = view(stage).filter(|_| stage.is_alone())?.tries_used(Seat::Guest);
        Some(if found { stage.lang.found_in(&tries) } else { stage.lang.not_found().to_owned() })
    }

    fn picture(&self, stage: &Stage) -> String {
        let Some(view) = view(stage) else {
            return String::new();
        };
        let mine = view
            .rows
            .iter()
            .map(|row| &row.attempt)
            .filter(|attempt| attempt.seat == stage.scene.seat && view.uses_a_try(attempt));
        let found =
            if view.has_hit(stage.scene.seat) { view.tries_used(stage.scene.seat).to_string() } else { "X".to_owned() };
        let mut picture = view.rules.tries.map(|tries| format!("{found}/{tries}\n")).unwrap_or_default();
        for Verdict { strikes, balls } in mine.map(|attempt| attempt.swing.verdict()) {
            for place in 0..view.rules.shape.length() as u8 {
                picture.push(match place {
                    _ if place < strikes => '🟡',
                    _ if place < strikes.saturating_add(balls) => '🟢',
                    _ => '⚫',
                });
            }
            picture.push('\n');
        }
        picture
    }
}
