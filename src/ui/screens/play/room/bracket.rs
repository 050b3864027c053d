//! A knockout's bouts, stage by stage.

use hanpan_app::session::Command;
use hanpan_core::Seat;
use hanpan_core::room::{Bracket, Goal};
use yew::prelude::*;

use super::members::{Name, thronged};
use super::{RoomProps, use_room_tools};
use crate::ui::widgets::use_lang;

#[component]
pub fn BracketView(RoomProps { room }: &RoomProps) -> Html {
    let (lang, tools) = (use_lang(), use_room_tools());
    let Some((contest, bracket)) = room.contest.as_ref().zip(room.bracket()) else { return Html::default() };
    let stage_name = |depth: u32| match (depth, bracket.goal) {
        (0, Goal::Champion) => lang.the_final().to_owned(),
        (0, Goal::Payer) => lang.last_bout().to_owned(),
        (1, _) => lang.semifinal().to_owned(),
        _ => lang.round_of(&(2_usize << depth).min(bracket.entrants.len())),
    };
    let bout = |index: usize| {
        let (bout, seats) = (bracket.bouts[index], bracket.seats(index));
        html! {
            <li key={index} class={classes!("bout", (bout.is_live && bout.winner.is_none()).then_some("live"))} data-testid="bout">
                <div>
                    for seat in Seat::BOTH {
                        <p class={bout.winner.map(|winner| if winner == seat { "won" } else { "lost" })}>
                            if let Some(id) = seats[seat] { <Name {room} {id} /> } else { <span class="open">{ lang.undecided() }</span> }
                            if bout.is_by_lot && bout.winner == Some(seat) { <small>{ lang.by_lot() }</small> }
                            if bout.is_live || bout.winner.is_some() { <b>{ bout.wins[seat] }</b> }
                        </p>
                    }
                </div>
                if bout.is_live && bout.winner.is_none() {
                    <button type="button" class="button" onclick={tools.on(Command::Watch(Some(contest.table(index as u8))))}>{ lang.watch() }</button>
                }
            </li>
        }
    };
    html! {
        <section class={classes!("bracket", thronged(bracket.entrants.len()))} aria-label={lang.bracket()}>
            for depth in (0..=Bracket::depth(bracket.bouts.len().saturating_sub(1))).rev() {
                <div>
                    <h3>{ stage_name(depth) }</h3>
                    <ol>{ for (0..bracket.bouts.len()).filter(|&index| Bracket::depth(index) == depth).map(bout) }</ol>
                </div>
            }
        </section>
    }
}
