use hanpan_core::{GameView, Timer};
use yew::prelude::*;

use super::boards::Stage;
use super::names::seat_id;
use super::timer::TimerBar;

/// Whose turn it is, and the clock.
pub fn status_line(stage: &Stage, muted: bool) -> Html {
    let (lang, scene, screen) = (stage.lang, stage.scene, stage.screen);
    let (seat, turn) = stage.board().turn(stage);
    let is_mine = screen.is_my_turn() && screen.reaches_table();
    let other = scene.seat.other();
    let awaits_reader = screen.room.as_ref().is_some_and(|room| room.hold.is_some()) && scene.reading[other];
    let words = match scene.outcome {
        Some(_) => lang.round_over().to_owned(),
        None if !screen.reaches_table() => lang.waiting_for_host().to_owned(),
        None if awaits_reader && !is_mine => lang.still_reading(&stage.names[other]),
        None => turn,
    };
    let is_shown = |timer: &Timer| match scene.outcome {
        // The next round's clock matters to a reader only once it runs.
        Some(_) => matches!(timer, Timer::Running { .. }),
        None => scene.view.turn_seconds().is_some() || scene.view.status().asks(scene.seat),
    };
    let timer =
        scene.timer.filter(is_shown).map(|timer| html! { <TimerBar {lang} {timer} ticks={is_mine && !muted} /> });
    html! {
        <div class={classes!("status", is_mine.then_some("mine"))}>
            <p role="status" data-testid="turn" data-seat={seat.filter(|_| scene.outcome.is_none()).map(seat_id)}>{ words }</p>
            { timer.unwrap_or_default() }
        </div>
    }
}
