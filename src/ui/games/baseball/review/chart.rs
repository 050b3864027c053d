//! The round as a line: winning chances where they are exact, and otherwise the secrets that remain.

use std::rc::Rc;

use hanpan_core::Seat;
use hanpan_core::baseball::Secrets;
use hanpan_solver::Comment;
use yew::prelude::*;

use super::comment::rating;
use crate::ui::widgets::{LineChart, Point, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub comments: Rc<[Comment]>,
    pub seat: Seat,
    pub secrets: Secrets,
    pub name: String,
}

#[component]
pub fn Chart(&Props { ref comments, seat, secrets, ref name }: &Props) -> Html {
    let lang = use_lang();
    let drawn = Vec::from_iter(comments.iter().filter(|comment| secrets == Secrets::Shared || comment.seat == seat));
    let Some(first) = drawn.first() else { return Html::default() };
    let point = |comment: &Comment, is_after: bool| {
        let (height, label) = match comment.chances.map(|chances| chances[usize::from(is_after)]) {
            Some(guessers) => {
                let chance = if comment.seat == seat { guessers } else { 1.0 - guessers };
                (chance, format!("{:.0}%", 100.0 * chance))
            }
            None => {
                // On this scale, halving the secrets is the same step at any size.
                let left = if is_after { comment.note.after } else { comment.note.before };
                (f64::from(left.max(1)).ln() / f64::from(first.note.before.max(2)).ln(), left.to_string())
            }
        };
        let rating = rating(lang, comment);
        Point { height, label, mark: is_after.then_some((rating.class, rating.sign)) }
    };
    let points = [point(first, false)].into_iter().chain(drawn.iter().map(|comment| point(comment, true)));
    let caption = if first.chances.is_some() { lang.chances_chart(name) } else { lang.secrets_chart().to_owned() };
    html! { <LineChart {caption} points={Vec::from_iter(points)} level={first.chances.map(|_| 0.5)} /> }
}
