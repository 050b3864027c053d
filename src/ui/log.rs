use hanpan_core::Outcome;
use hanpan_core::table::{Entry, Line};

use yew::prelude::*;

use super::boards::Stage;
use super::names::seat_id;
use super::widgets::text;

/// It is also how verdicts and results reach a screen reader.
pub fn log(stage: &Stage) -> Html {
    html! {
        <div class="log" role="log" tabindex="0" aria-label={stage.lang.log()} data-testid="log">
            <div>{ for stage.scene.lines.iter().map(|entry| line(stage, entry)) }</div>
        </div>
    }
}

fn line(stage: &Stage, line: &Line) -> Html {
    let (class, content) = match &line.entry {
        Entry::Talk(seat, talk) => (
            classes!("talk", seat_id(*seat)),
            html! { <>{ text("b", "", &stage.names[*seat]) }{ " " }{ text("bdi", "", talk) }</> },
        ),
        Entry::Game(event) => (classes!("move"), stage.board().describe(stage, event).into()),
        Entry::RoundOver { round, outcome } => (classes!("over"), round_over(stage, *round, *outcome).into()),
    };
    html! { <p key={line.id} {class}>{ content }</p> }
}

fn round_over(stage: &Stage, round: u32, outcome: Outcome) -> String {
    let lang = stage.lang;
    match outcome.winner {
        Some(winner) if !stage.is_alone() || winner == stage.scene.seat => lang.round_won(&round, &stage.names[winner]),
        None if outcome.is_scored() => lang.round_drawn(&round),
        _ if stage.is_alone() => lang.round_over().to_owned(),
        _ => lang.round_ended(&round),
    }
}
