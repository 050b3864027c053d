//! The rows of guesses, and the secrets that a result uncovers.

use std::rc::Rc;

use hanpan_app::screen::{Advice, Baseball, Match};
use hanpan_core::Seat;
use hanpan_core::baseball::{self, Phase, Swing};
use hanpan_core::record::Named;
use yew::prelude::*;

use super::lamps::Lamps;
use crate::platform::dom::{ResizeWatch, find};
use crate::ui::widgets::use_lang;

/// With more rows than this a column, they are drawn small so that all stay in view.
const ROOMY_ROWS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub game: Rc<Baseball>,
}

/// One list, oldest first, which the grid deals into a column for each seat.
#[component]
pub fn Board(Props { table, game }: &Props) -> Html {
    let (lang, board) = (use_lang(), &game.board);
    use_effect_with((board.rows.clone(), table.outcome), |_| show_latest_row());
    // A keyboard, a banner or a notice can take room away at any time.
    use_effect_with(table.round, |_| {
        let watch = find(".board").and_then(|board| ResizeWatch::new(&board, show_latest_row));
        move || drop(watch)
    });

    let names = lang.player_names(table);
    let played = board.rows.iter().enumerate().map(|(index, row)| {
        let (seat, verdict) = (row.attempt.seat, row.attempt.swing.verdict());
        let (kind, shown) = match &row.attempt.swing {
            Swing::Guess { code, .. } => (verdict.is_hit(board.rules.shape).then_some("hit"), code.to_string()),
            Swing::Foul { typed, .. } => (Some("foul"), typed.clone()),
            Swing::Timeout => (Some("missed"), lang.timed_out().to_owned()),
        };
        html! {
            <li class={classes!("row", seat.name(), kind, (index + 1 == board.rows.len()).then_some("latest"))}>
                <span class="sr">{ &names[seat] }</span>
                <b class="code">{ shown }</b>
                <Lamps {verdict} />
                <span class="verdict" data-testid="verdict">{ verdict.to_string() }</span>
            </li>
        }
    });

    let seats: &[Seat] = if table.is_alone() { &[Seat::Guest] } else { &Seat::BOTH };
    let is_up = |seat| board.batter() == Some(seat);
    let left = |seat| board.tries_left(seat).unwrap_or(is_up(seat).into());
    let height = |seat| board.rows.iter().filter(|row| row.attempt.seat == seat).count() + left(seat);
    let slots = seats
        .iter()
        .filter(|_| table.outcome.is_none())
        .flat_map(|&seat| (0..left(seat)).map(move |slot| (seat, slot)));
    let empty = slots.map(|(seat, slot)| {
        let is_next = is_up(seat) && slot == 0;
        let shown = match (board.phase, &game.hint) {
            (Phase::Answering { code, .. }, _) | (_, &Some(Advice::Given(code))) if is_next => code.to_string(),
            _ => "·".repeat(board.rules.shape.length()),
        };
        html! {
            <li
                class={classes!("row", "empty", seat.name(), is_next.then_some("up"))}
                aria-hidden="true"
                data-code={shown}
            />
        }
    });

    let is_dense = table.is_alone() || seats.iter().any(|&seat| height(seat) > ROOMY_ROWS);
    let class = classes!("board", "rows", table.is_alone().then_some("alone"), is_dense.then_some("dense"));
    html! {
        <ol key={table.round} {class} tabindex="0" aria-label={lang.guesses()}>
            <>{ for played }</>
            <>{ for empty }</>
        </ol>
    }
}

/// Scrolls a board that is too long for the screen, leaving room for the next row if there is any.
fn show_latest_row() {
    if let Some((board, row)) = find(".board").zip(find(".board .latest")) {
        let spare = (board.client_height() - 2 * row.offset_height()).max(0);
        board.set_scroll_top(row.offset_top() - spare);
    }
}

#[component]
pub fn Secrets(Props { table, game }: &Props) -> Html {
    let lang = use_lang();
    let (names, are_own) = (lang.player_names(table), game.board.rules.secrets == baseball::Secrets::Own);
    let seekers = Seat::BOTH.into_iter().take(if are_own { 2 } else { 1 });
    html! {
        <div class="secrets">
            for (seat, secret) in seekers.filter_map(|seat| Some((seat, game.board.secret_for(seat)?))) {
                <p>
                    <small>
                        { if are_own { lang.secret_of(&names[seat.other()]) } else { lang.secret().to_owned() } }
                    </small>
                    <b class="code" data-testid="secret">{ secret.to_string() }</b>
                </p>
            }
        </div>
    }
}
