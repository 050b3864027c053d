//! The score, whose turn it is, and the clock.

use std::rc::Rc;

use hanpan_app::screen::{Match, ModeState};
use hanpan_core::Seat;
use hanpan_core::record::Named;
use hanpan_core::room::Presence;
use yew::prelude::*;

use crate::ui::games::{self, TableProps};
use crate::ui::screens::shell::use_shell;
use crate::ui::widgets::{Sentence, TimerBar, use_lang};

#[component]
pub fn Scoreboard(TableProps { table }: &TableProps) -> Html {
    let lang = use_lang();
    html! {
        <section class="scoreboard" aria-label={lang.scoreboard()}>
            <Side {table} seat={Seat::Guest} />
            <div class="draws">{ lang.draws_label() }<b data-testid="score-draws">{ table.score.draws }</b></div>
            <Side {table} seat={Seat::Host} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct SideProps {
    table: Rc<Match>,
    seat: Seat,
}

#[component]
fn Side(&SideProps { ref table, seat }: &SideProps) -> Html {
    let lang = use_lang();
    let ((standing, is_up), wins, name) =
        (games::standing(lang, table, seat), table.score.wins[seat], &lang.player_names(table)[seat]);
    let presence = table.online().and_then(|online| Some(online.room.roster.presence(online.seats[seat]?)));
    let standing = match presence {
        None | Some(Presence::Here) => standing,
        Some(Presence::Hidden | Presence::Away) => lang.away().to_owned(),
        Some(Presence::Left | Presence::Removed) => lang.has_left().to_owned(),
    };
    html! {
        <div class={classes!("side", seat.name(), is_up.then_some("up"))}>
            <div>
                <span class="name">
                    <bdi>{ name }</bdi>
                    if table.has_company() && table.is_mine(seat) { <small>{ lang.me() }</small> }
                </span>
                <span class="standing"><Sentence text={standing} /></span>
            </div>
            <div class="wins">
                <b key={wins} data-testid={format!("score-{}", seat.name())}>{ wins }</b>
                if let Some(to) = table.to {
                    <span key="pips" class="pips" aria-hidden="true">
                        for pip in 0..u32::from(to.get()) { <i class={(pip < wins).then_some("lit")} /> }
                    </span>
                }
            </div>
            <span class="sr">{ lang.wins_label() }</span>
        </div>
    }
}

#[component]
pub fn Status(TableProps { table }: &TableProps) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let (seat, turn) = games::turn(lang, table);
    let (is_mine, other) = (table.is_my_turn() && table.reaches_table(), table.seat.other());
    let words = match &table.mode {
        _ if table.outcome.is_some() => lang.round_over().to_owned(),
        _ if !table.reaches_table() => lang.waiting_for_host().to_owned(),
        ModeState::Online(online) if online.reading[other] && !is_mine => {
            lang.still_reading(&lang.player_names(table)[other])
        }
        _ => turn,
    };
    html! {
        <div class={classes!("status", is_mine.then_some("mine"))}>
            <p role="status" data-testid="turn" data-seat={seat.filter(|_| table.outcome.is_none()).map(Seat::name)} data-throws={games::throws(table).map(|throws| throws.to_string())}>
                <Sentence text={words} />
            </p>
            if let Some(timer) = table.timer { <TimerBar {timer} ticks={is_mine && !shell.settings.is_muted()} /> }
        </div>
    }
}
