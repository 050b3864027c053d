//! The coach's word on one guess.

use hanpan_solver::{Comment, Rating, Reason};
use yew::prelude::*;

use super::figures::{Odds, Splits};
use crate::text::Lang;
use crate::ui::games::baseball::Lamps;
use crate::ui::widgets::{Sentence, use_lang};

pub struct Badge {
    pub class: &'static str,
    pub sign: &'static str,
    pub word: &'static str,
}

pub fn rating(lang: Lang, comment: &Comment) -> Badge {
    let is_hit = usize::from(comment.verdict.strikes) == comment.code.digits().len();
    let (class, sign, word) = match comment.rating {
        Rating::Best if is_hit => ("best", "★", lang.rated_hit()),
        Rating::Best => ("best", "✓", lang.rated_best()),
        Rating::Fine => ("fine", "–", lang.rated_fine()),
        Rating::Mistake => ("mistake", "!", lang.rated_mistake()),
    };
    Badge { class, sign, word }
}

/// Empty for a good guess that speaks for itself.
pub fn explain(lang: Lang, comment: &Comment) -> String {
    let reason = match comment.reason {
        Reason::Opening | Reason::Hit | Reason::Unbeaten => String::new(),
        Reason::Quiet if comment.is_pass => String::new(),
        Reason::Quiet => lang.hides_clues().to_owned(),
        Reason::FalseVerdict => lang.false_verdict().to_owned(),
        Reason::Probe => lang.probes().to_owned(),
        Reason::ToldNothing => lang.told_nothing().to_owned(),
        Reason::IgnoredClue(code, verdict) => lang.ignored_clue(&code, &verdict),
        Reason::NeedlessPass => lang.needless_pass().to_owned(),
        Reason::HelpedOpponent => lang.helped_opponent().to_owned(),
        Reason::FewerParts(ours, theirs) => lang.fewer_parts(&ours, &theirs),
        Reason::LargerPart(ours, theirs) => lang.larger_part(&ours, &theirs),
        Reason::HarderParts => lang.harder_parts().to_owned(),
    };
    if comment.rating == Rating::Best { reason } else { [reason, lang.best_was(&comment.note.best)].join(" ") }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub comment: Comment,
    /// The guesser's, if there are two.
    pub name: Option<String>,
    pub explains_pass: bool,
}

#[component]
pub fn CommentCard(&Props { ref comment, ref name, explains_pass }: &Props) -> Html {
    let lang = use_lang();
    let (badge, explanation, note) = (rating(lang, comment), explain(lang, comment), &comment.note);
    html! {
        <li class={badge.class}>
            <div class="row">
                <b class="code">{ comment.code.to_string() }</b>
                <Lamps verdict={comment.verdict} />
                <span class="sr">{ comment.verdict.to_string() }</span>
                <bdi class="muted">{ name.clone() }</bdi>
                if comment.is_pass { <b class="rating pass">{ lang.pass() }</b> }
                <b class="rating"><span aria-hidden="true">{ badge.sign }{ " " }</span>{ badge.word }</b>
            </div>
            if !explanation.is_empty() { <p><Sentence text={explanation} /></p> }
            if explains_pass { <p><Sentence text={lang.pass_help()} /></p> }
            <p class="muted">{ lang.narrowed(&note.before, &note.after) }</p>
            if !comment.left.is_empty() {
                <ul class="left" aria-label={lang.still_possible()}>
                    for secret in &comment.left { <li>{ secret.to_string() }</li> }
                </ul>
            }
            if comment.splits.is_some() || note.chances.is_some() {
                <details>
                    <summary>{ if comment.splits.is_some() { lang.see_splits() } else { lang.see_odds() } }</summary>
                    <Splits comment={comment.clone()} />
                    <Odds comment={comment.clone()} />
                </details>
            }
        </li>
    }
}
