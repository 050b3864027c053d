//! The score, whose turn it is, and the clock.

use std::num::NonZeroU8;

use hanpan_app::screen::ModeState;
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
    let side = |seat: Seat| {
        let (standing, is_up) = games::standing(lang, table, seat);
        let presence = table.online().and_then(|online| Some(online.room.roster.presence(online.seats[seat]?)));
        let standing = match presence {
            None | Some(Presence::Here) if table.outcome.is_some() => String::new(),
            None | Some(Presence::Here) => standing,
            Some(Presence::Hidden | Presence::Away) => lang.away().to_owned(),
            Some(Presence::Left | Presence::Removed) => lang.has_left().to_owned(),
        };
        let (name, is_me) = (lang.player_names(table)[seat].clone(), table.has_company() && table.is_mine(seat));
        html! { <Side {seat} {name} {is_me} {standing} {is_up} wins={table.score.wins[seat]} to={table.to} /> }
    };
    let draws = table.score.draws;
    html! {
        <section class="scoreboard" aria-label={lang.scoreboard()}>
            { side(Seat::Guest) }
            <div class="draws">
                <span hidden={draws == 0}>{ lang.draws_label() }</span>
                <b hidden={draws == 0} data-testid="score-draws">{ draws }</b>
            </div>
            { side(Seat::Host) }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct SideProps {
    seat: Seat,
    name: String,
    is_me: bool,
    /// What stands under the name.
    standing: String,
    is_up: bool,
    wins: u32,
    to: Option<NonZeroU8>,
}

#[component]
fn Side(&SideProps { seat, ref name, is_me, ref standing, is_up, wins, to }: &SideProps) -> Html {
    let lang = use_lang();
    html! {
        <div class={classes!("side", seat.name(), is_up.then_some("up"))}>
            <div>
                <span class="name">
                    <bdi>{ name }</bdi>
                    if is_me { <small>{ lang.me() }</small> }
                </span>
                <span class="standing"><Sentence text={standing.clone()} /></span>
            </div>
            <div class="wins">
                <b key={wins} data-testid={format!("score-{}", seat.name())}>{ wins }</b>
                if let Some(to) = to {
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
        _ if table.outcome.is_some() => String::new(),
        _ if !table.reaches_table() => lang.waiting_for_host().to_owned(),
        ModeState::Online(online) if online.reading[other] && !is_mine => {
            lang.still_reading(&lang.player_names(table)[other])
        }
        _ => turn,
    };
    html! {
        <div class={classes!("status", is_mine.then_some("mine"), table.timer.is_none().then_some("untimed"))}>
            <p class={games::is_turn_on_stage(table).then_some("sr")} role="status" data-testid="turn" data-seat={seat.filter(|_| table.outcome.is_none()).map(Seat::name)} data-throws={games::throws(table).map(|throws| throws.to_string())}>
                <Sentence text={words} />
            </p>
            if let Some(timer) = table.timer { <TimerBar {timer} ticks={is_mine && !shell.settings.is_muted()} /> }
        </div>
    }
}
