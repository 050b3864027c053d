//! The figures behind a comment.

use hanpan_core::baseball::Code;
use hanpan_solver::{Chances, Comment, Part};
use yew::prelude::*;

use crate::ui::widgets::{Meter, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub comment: Comment,
}

/// The secrets that would give each verdict, for the played guess and for the coach's.
#[component]
pub fn Splits(Props { comment }: &Props) -> Html {
    let lang = use_lang();
    let Some(splits) = &comment.splits else { return Html::default() };
    let whole = splits.iter().flatten().map(|part| u32::from(part.size)).max().unwrap_or(1);
    let titles = [lang.played_guess(&comment.code), lang.coachs_guess(&comment.note.best)];
    let part = |Part { verdict, size, secrets }: &Part| {
        html! {
            <div>
                <dt>{ verdict.to_string() }</dt>
                if secrets.is_empty() {
                    <dd><Meter part={u32::from(*size)} {whole} />{ size }</dd>
                } else {
                    <dd>{ Vec::from_iter(secrets.iter().map(Code::to_string)).join(" ") }</dd>
                }
            </div>
        }
    };
    html! {
        <div class="splits">
            for (title, parts) in titles.into_iter().zip(splits) {
                <div><b>{ title }</b><dl>{ for parts.iter().map(part) }</dl></div>
            }
        </div>
    }
}

#[component]
pub fn Odds(Props { comment: Comment { note, code, .. } }: &Props) -> Html {
    let lang = use_lang();
    let Some((played, best)) = note.chances else { return Html::default() };
    let percent = |count: u16| (200 * u32::from(count) / u32::from(note.before.max(1))).div_ceil(2);
    let row = |code: Code, Chances { win, draw, loss }| {
        html! {
            <tr>
                <td class="code">{ code.to_string() }</td>
                for count in [win, draw, loss] {
                    <td>{ format!("{}% ", percent(count)) }<small>{ format!("{count}/{} ", note.before) }</small></td>
                }
            </tr>
        }
    };
    html! {
        <table class="odds">
            <tbody>
                <tr>for head in [lang.guess(), lang.win(), lang.draw(), lang.lose()] { <th>{ head }</th> }</tr>
                { row(*code, played) }
                if !note.was_best { { row(note.best, best) } }
            </tbody>
        </table>
    }
}
