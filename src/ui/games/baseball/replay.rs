//! The board of a finished round, part of the way through.

use std::rc::Rc;

use hanpan_core::baseball::{Moves, Secrets};
use hanpan_core::{BySeat, Seat};
use yew::prelude::*;

use super::board::show_latest_row;
use super::rows::{PlayedRow, Rows};
use super::secrets::Uncovered;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: Rc<Moves>,
    pub names: BySeat<String>,
    /// How many moves are shown.
    pub step: usize,
}

#[component]
pub fn ReplayBoard(&Props { ref moves, ref names, step }: &Props) -> Html {
    use_effect_with(step, |_| show_latest_row());
    let shape = moves.rules.shape;
    let rows_of = |seat| moves.tries.iter().filter(|attempt| attempt.seat == seat).count();
    html! {
        <>
            <div class="board" data-testid="board" data-game="baseball">
                <Rows {shape} height={rows_of(Seat::Guest).max(rows_of(Seat::Host))} is_alone={moves.rules.secrets == Secrets::Solo}>
                    for (attempt, count) in moves.tries.iter().zip(1..=step) {
                        <PlayedRow key={count} attempt={attempt.clone()} name={names[attempt.seat].clone()} {shape} is_latest={count == step} />
                    }
                </Rows>
            </div>
            <Uncovered secrets={moves.secrets} are_own={moves.rules.secrets == Secrets::Own} names={names.clone()} />
        </>
    }
}
