//! Number Baseball's rows of guesses and their lamps.

use hanpan_core::Seat;
use hanpan_core::baseball::{Phase, Swing, Verdict, View};
use yew::prelude::*;

use super::Stage;
use crate::play::Advice;
use crate::ui::names::seat_id;
use crate::ui::widgets::text;

/// With more rows than this a column, they are drawn small so that all stay in view.
const ROOMY_ROWS: usize = 4;

/// Each lamp carries its letter, so colour is never the only sign.
pub fn lamps(verdict: Verdict) -> Html {
    let lit = |count: u8, class, letter| (0..count.min(4)).map(move |_| text("i", class, letter));
    let all = lit(verdict.strikes, "strike", "S").chain(lit(verdict.balls, "ball", "B")).chain(lit(
        (verdict == Verdict::OUT).into(),
        "out",
        "O",
    ));
    html! { <span class="lamps" aria-hidden="true">{ for all }</span> }
}

/// One list, oldest first, which the grid deals into a column for each seat.
pub fn board(stage: &Stage, view: &View) -> Html {
    let seats: &[Seat] = if stage.is_alone() { &[Seat::Guest] } else { &Seat::BOTH };
    let blank = "·".repeat(view.rules.shape.length());
    let mut rows = Vec::new();
    for (index, row) in view.rows.iter().enumerate() {
        let (seat, swing) = (row.attempt.seat, &row.attempt.swing);
        let (class, shown) = match swing {
            Swing::Guess { code, verdict } => {
                (if verdict.is_hit(view.rules.shape) { "hit" } else { "" }, code.to_string())
            }
            Swing::Foul { typed, .. } => ("foul", typed.clone()),
            Swing::Timeout => ("missed", stage.lang.timed_out().to_owned()),
        };
        rows.push(html! {
            <li key={index} class={classes!("row", seat_id(seat), class, (index + 1 == view.rows.len()).then_some("latest"))}>
                { text("span", "sr", &stage.names[seat]) }
                { text("b", "code", &shown) }
                { lamps(swing.verdict()) }
                <span class="verdict" data-testid="verdict">{ swing.verdict().to_string() }</span>
            </li>
        });
    }
    let mut tallest = 0;
    for &seat in seats {
        let is_up = view.batter() == Some(seat);
        let played = view.rows.iter().filter(|row| row.attempt.seat == seat).count();
        let left = view.tries_left(seat).unwrap_or(is_up.into());
        tallest = tallest.max(played + left);
        for slot in 0..if stage.scene.outcome.is_some() { 0 } else { left } {
            let shown = match (view.phase, &stage.screen.hint) {
                (Phase::Answering { code, .. }, _) | (_, &Advice::Given(code)) if is_up && slot == 0 => {
                    code.to_string()
                }
                _ => blank.clone(),
            };
            let class = classes!("row", "empty", seat_id(seat), (is_up && slot == 0).then_some("up"));
            rows.push(html! { <li key={rows.len()} {class} aria-hidden="true" data-code={shown} /> });
        }
    }
    let class = classes!(
        "board",
        "rows",
        stage.is_alone().then_some("alone"),
        (tallest > ROOMY_ROWS || stage.is_alone()).then_some("dense")
    );
    html! { <ol key={stage.scene.round} {class} tabindex="0" aria-label={stage.lang.guesses()}>{ for rows }</ol> }
}
