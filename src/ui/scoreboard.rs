use hanpan_core::{GameView, Seat, View};
use yew::prelude::*;

use super::boards::Stage;
use super::names::seat_id;
use super::widgets::{group, text, when};
use crate::route::Mode;

pub fn scoreboard(stage: &Stage) -> Html {
    let (lang, scene) = (stage.lang, stage.scene);
    let side = |seat: Seat| {
        // On one screen, secrets are picked one after the other.
        let is_next = stage.screen.mode == Mode::HotSeat
            && matches!(scene.view, View::Baseball(_))
            && seat != stage.screen.acting_seat();
        let is_up = scene.outcome.is_none() && scene.view.status().asks(seat) && !is_next;
        let is_me = stage.screen.mode != Mode::HotSeat && seat == scene.seat;
        let name =
            group("span", "name", [text("bdi", "", &stage.names[seat]), when(is_me, || text("small", "", lang.me()))]);
        html! {
            <div class={classes!("side", seat_id(seat), is_up.then_some("up"))}>
                { group("div", "", [name, text("span", "standing", &stage.board().standing(stage, seat))]) }
                <b data-testid={["score-", seat_id(seat)].concat()}>{ scene.score.wins[seat] }</b>
                { text("span", "sr", lang.wins_label()) }
            </div>
        }
    };
    html! {
        <section class="scoreboard" aria-label={lang.scoreboard()}>
            { side(Seat::Guest) }
            <div class="draws">{ lang.draws_label() }<b data-testid="score-draws">{ scene.score.draws }</b></div>
            { side(Seat::Host) }
        </section>
    }
}
