//! What a review opens with: a grade, skill apart from luck, and the guess that cost most.

use std::rc::Rc;

use hanpan_app::route::retry_link;
use hanpan_app::screen::Replayed;
use hanpan_core::Seat;
use hanpan_solver::{Amount, Comment, Fortune, Report};
use yew::prelude::*;

use super::comment::{explain, rating};
use crate::text::Lang;
use crate::ui::widgets::{Sentence, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub replayed: Rc<Replayed>,
    pub comments: Rc<[Comment]>,
    pub seat: Seat,
    pub must_stay: bool,
}

#[component]
pub fn ReportCard(&Props { ref replayed, ref comments, seat, must_stay }: &Props) -> Html {
    let (lang, report) = (use_lang(), Report::of(comments, seat));
    let fortune = match report.fortune() {
        Fortune::Good => lang.lucky(),
        Fortune::Usual => lang.usual_luck(),
        Fortune::Bad => lang.unlucky(),
    };
    html! {
        <>
            <div class="report" data-testid="report">
                if let Some(grade) = report.grade() {
                    <b class="grade" role="img" aria-label={lang.grade(&grade)}>{ grade }</b>
                }
                <dl>
                    <dt>{ lang.skill() }</dt>
                    <dd>{ report.skill.map_or_else(|| lang.no_choices().to_owned(), |skill| lang.out_of_100(&skill)) }</dd>
                    <dt>{ lang.luck() }</dt>
                    <dd>{ fortune }{ " " }<small>{ amount(lang, report.luck, 1.0) }</small></dd>
                </dl>
            </div>
            if let Some(comment) = report.costliest.map(|index| &comments[index]) {
                <div class={classes!("costliest", rating(lang, comment).class)} data-testid="costliest">
                    <h3>{ lang.costliest(&comment.code) }{ " " }<small>{ amount(lang, comment.cost, -1.0) }</small></h3>
                    <p><Sentence text={explain(lang, comment)} /></p>
                    <a class="button primary" href={retry_link(&replayed.recording, comment.note.row)} target={must_stay.then_some("_blank")}>
                        { lang.try_again_here() }
                    </a>
                </div>
            } else if report.skill.is_some() {
                <p class="flawless">{ lang.flawless() }</p>
            }
        </>
    }
}

/// Nothing if it rounds to nothing. With a sign of −1 the amount is a loss.
fn amount(lang: Lang, amount: Amount, sign: f64) -> Option<String> {
    let (gain, size) = match amount {
        Amount::Guesses(guesses) => (sign * guesses, (guesses.abs() * 10.0).round() / 10.0),
        Amount::Chance(chance) => (sign * chance, (chance.abs() * 100.0).round()),
    };
    (size > 0.0).then(|| match (amount, gain > 0.0) {
        (Amount::Guesses(_), true) => lang.guesses_saved(&format!("{size:.1}")),
        (Amount::Guesses(_), false) => lang.guesses_lost(&format!("{size:.1}")),
        (Amount::Chance(_), true) => lang.chance_gained(&size),
        (Amount::Chance(_), false) => lang.chance_lost(&size),
    })
}
