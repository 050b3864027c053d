//! The coach's look back at a round of Number Baseball.

use hanpan_core::baseball::{Code, Digits, Secrets, Swing, View};
use hanpan_solver::{Chances, Note};
use yew::prelude::*;

use super::boards::{Stage, lamps};
use super::links::alert;
use super::widgets::{bar, button, group, text, when};
use crate::play::{Advice, Command};

pub fn review(stage: &Stage, view: &View) -> Html {
    let lang = stage.lang;
    let notes = match &stage.screen.review {
        Advice::Given(notes) if notes.is_empty() => return text("p", "", lang.nothing_to_review()),
        Advice::Given(notes) => notes,
        Advice::Failed => {
            return group(
                "div",
                "stack",
                [alert(lang.coach_failed()), button("button", lang.retry(), stage.send.reform(|_| Command::Review))],
            );
        }
        Advice::Unasked | Advice::Thinking => return text("p", "muted", lang.thinking()),
    };
    let caveat = match view.rules.shape.digits {
        _ if notes.iter().any(|note| note.chances.is_some()) => lang.chances_note(),
        // Off its book, the coach searches four digits only so far.
        Digits::Three if hanpan_solver::is_exact(&view.rules) => lang.fewest_guesses(),
        _ => lang.review_is_estimate(),
    };
    group(
        "div",
        "stack",
        [
            group("ol", "review", notes.iter().filter_map(|note| entry(stage, view, note)).collect::<Vec<_>>()),
            text("p", "muted", caveat),
        ],
    )
}

fn entry(stage: &Stage, view: &View, note: &Note) -> Option<Html> {
    let lang = stage.lang;
    let guess_in = |row: usize| match view.rows.get(row)?.attempt.swing {
        Swing::Guess { code, verdict } => Some((code, verdict)),
        _ => None,
    };
    let (code, verdict) = guess_in(note.row)?;
    let seat = view.rows.get(note.row)?.attempt.seat;
    let mut remarks =
        Vec::from_iter(note.contradicts.and_then(guess_in).map(|(clue, verdict)| lang.contradicts(&clue, &verdict)));
    remarks.push(if note.was_best { lang.was_best().to_owned() } else { lang.best_was(&note.best) });
    if !note.best_can_hit {
        let is_duel = view.rules.secrets == Secrets::Shared;
        remarks.push(if is_duel { lang.hides_clues() } else { lang.probes() }.to_owned());
    }
    let chances = note.chances.map(|(played, best)| {
        let heads = [lang.guess(), lang.win(), lang.draw(), lang.lose()].map(|head| text("th", "", head));
        let rows = [
            group("tr", "", heads),
            odds(code, played, note.before),
            when(!note.was_best, || odds(note.best, best, note.before)),
        ];
        group("table", "odds", [group("tbody", "", rows)])
    });
    let who = if stage.is_alone() { "" } else { &stage.names[seat] };
    Some(group(
        "li",
        if note.was_best { "best" } else { "" },
        [
            group(
                "div",
                "row",
                [
                    text("b", "code", &code.to_string()),
                    lamps(verdict),
                    text("span", "", &verdict.to_string()),
                    text("bdi", "muted", who),
                ],
            ),
            group("div", "funnel", [bar("meter before", 1, 1), bar("meter", note.after.into(), note.before.into())]),
            text("p", "muted", &lang.narrowed(&note.before, &note.after)),
            text("p", "", &remarks.join(" ")),
            chances.unwrap_or_default(),
        ],
    ))
}

fn odds(code: Code, chances: Chances, secrets: u16) -> Html {
    let share = |count: u16| {
        let percent = (200 * u32::from(count) / u32::from(secrets.max(1))).div_ceil(2);
        group("td", "", [format!("{percent}% ").into(), text("small", "", &format!("{count}/{secrets} "))])
    };
    group(
        "tr",
        "",
        [text("td", "code", &code.to_string()), share(chances.win), share(chances.draw), share(chances.loss)],
    )
}
