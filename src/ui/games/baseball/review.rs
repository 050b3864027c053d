//! The coach's look back at a round.

use std::rc::Rc;

use hanpan_app::screen::{Advice, Baseball, Match};
use hanpan_core::baseball::{Code, Digits, Secrets, Swing, Verdict, View};
use hanpan_solver::{Chances, Note};
use yew::prelude::*;

use super::lamps::Lamps;
use crate::text::Lang;
use crate::ui::widgets::{Meter, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Baseball>,
    pub on_retry: Callback<MouseEvent>,
}

#[component]
pub fn Review(Props { table, game, on_retry }: &Props) -> Html {
    let lang = use_lang();
    match &game.review {
        Advice::Unasked | Advice::Thinking => html! { <p class="muted">{ lang.thinking() }</p> },
        Advice::Failed => html! {
            <div class="stack">
                <p class="problem" role="alert">{ lang.coach_failed() }</p>
                <button type="button" class="button" onclick={on_retry}>{ lang.retry() }</button>
            </div>
        },
        Advice::Given(notes) if notes.is_empty() => html! { <p>{ lang.nothing_to_review() }</p> },
        Advice::Given(notes) => html! {
            <div class="stack">
                <ol class="review">
                    for note in notes { <ReviewedGuess {table} {game} note={note.clone()} /> }
                </ol>
                <p class="muted">{ caveat(lang, &game.board, notes) }</p>
            </div>
        },
    }
}

fn caveat(lang: Lang, board: &View, notes: &[Note]) -> &'static str {
    match board.rules.shape.digits {
        _ if notes.iter().any(|note| note.chances.is_some()) => lang.chances_note(),
        // Off its book, the coach searches four digits only so far.
        Digits::Three if hanpan_solver::is_exact(&board.rules) => lang.fewest_guesses(),
        _ => lang.review_is_estimate(),
    }
}

#[derive(Properties, PartialEq)]
struct GuessProps {
    table: Rc<Match>,
    game: Rc<Baseball>,
    note: Note,
}

#[component]
fn ReviewedGuess(GuessProps { table, game, note }: &GuessProps) -> Html {
    let (lang, board) = (use_lang(), &game.board);
    let Some(((code, verdict), row)) = guess_in(board, note.row).zip(board.rows.get(note.row)) else {
        return Html::default();
    };
    html! {
        <li class={note.was_best.then_some("best")}>
            <div class="row">
                <b class="code">{ code.to_string() }</b>
                <Lamps {verdict} />
                <span>{ verdict.to_string() }</span>
                if !table.is_alone() { <bdi class="muted">{ &lang.player_names(table)[row.attempt.seat] }</bdi> }
            </div>
            <div class="funnel">
                <Meter class="meter before" part=1 whole=1 />
                <Meter part={u32::from(note.after)} whole={u32::from(note.before)} />
            </div>
            <p class="muted">{ lang.narrowed(&note.before, &note.after) }</p>
            <p>{ remarks(lang, board, note) }</p>
            if let Some((played, best)) = note.chances {
                <table class="odds">
                    <tbody>
                        <tr>for head in [lang.guess(), lang.win(), lang.draw(), lang.lose()] { <th>{ head }</th> }</tr>
                        <Odds {code} chances={played} secrets={note.before} />
                        if !note.was_best { <Odds code={note.best} chances={best} secrets={note.before} /> }
                    </tbody>
                </table>
            }
        </li>
    }
}

fn guess_in(board: &View, row: usize) -> Option<(Code, Verdict)> {
    match board.rows.get(row)?.attempt.swing {
        Swing::Guess { code, verdict } => Some((code, verdict)),
        _ => None,
    }
}

fn remarks(lang: Lang, board: &View, note: &Note) -> String {
    let contradicted = note.contradicts.and_then(|row| guess_in(board, row));
    let mut remarks = Vec::from_iter(contradicted.map(|(clue, verdict)| lang.contradicts(&clue, &verdict)));
    remarks.push(if note.was_best { lang.was_best().to_owned() } else { lang.best_was(&note.best) });
    if !note.best_can_hit {
        let is_duel = board.rules.secrets == Secrets::Shared;
        remarks.push(if is_duel { lang.hides_clues() } else { lang.probes() }.to_owned());
    }
    remarks.join(" ")
}

#[derive(Properties, PartialEq)]
struct OddsProps {
    code: Code,
    chances: Chances,
    secrets: u16,
}

#[component]
fn Odds(&OddsProps { code, chances, secrets }: &OddsProps) -> Html {
    let percent = |count: u16| (200 * u32::from(count) / u32::from(secrets.max(1))).div_ceil(2);
    html! {
        <tr>
            <td class="code">{ code.to_string() }</td>
            for count in [chances.win, chances.draw, chances.loss] {
                <td>{ format!("{}% ", percent(count)) }<small>{ format!("{count}/{secrets} ") }</small></td>
            }
        </tr>
    }
}
