use hanpan_app::screen::Match;
use hanpan_core::Outcome;
use hanpan_core::record::Named;
use hanpan_core::table::{Entry, Line};
use yew::prelude::*;

use super::room::{TalkBar, remark_line};
use crate::text::Lang;
use crate::ui::games::{self, TableProps};
use crate::ui::widgets::use_lang;

/// What the board or the result shows is here only for a screen reader.
#[component]
pub fn Log(TableProps { table }: &TableProps) -> Html {
    let lang = use_lang();
    let names = lang.player_names(table);
    let line = |&Line { id, ref entry }: &Line| match entry {
        Entry::Talk(seat, talk) => html! {
            <p key={id} class={classes!("talk", seat.name())}><b>{ &names[*seat] }</b>{ " " }<bdi>{ talk }</bdi></p>
        },
        Entry::Game(event) => html! {
            <p key={id} class={classes!("move", games::is_on_board(event).then_some("sr"))}>
                { games::describe(lang, table, event) }
            </p>
        },
        Entry::RoundOver { round, outcome } => {
            html! { <p key={id} class="over sr">{ round_over(lang, table, *round, *outcome) }</p> }
        }
        Entry::Overdue(seat) => html! { <p key={id} class="overdue">{ lang.secret_drawn(&names[*seat]) }</p> },
    };
    let mut lines = Vec::from_iter(table.lines.iter().map(|entry| (entry.id, line(entry))));
    if let Some(room) = table.room() {
        lines.extend(room.talk.iter().map(|(remark, after)| (*after, remark_line(lang, room, remark))));
        lines.sort_by_key(|(after, _)| *after);
    }
    let log = html! {
        <div class={classes!("log", table.has_company().then_some("talkative"))} role="log" tabindex="0" aria-label={lang.log()} data-testid="log">
            <div>{ for lines.into_iter().map(|(_, line)| line) }</div>
        </div>
    };
    match table.room() {
        Some(room) => html! { <TalkBar {room} is_roomy={table.is_watching()}>{ log }</TalkBar> },
        None => log,
    }
}

fn round_over(lang: Lang, table: &Match, round: u32, outcome: Outcome) -> String {
    match outcome.winner {
        Some(winner) if !table.is_alone() || winner == table.seat => {
            lang.round_won(&round, &lang.player_names(table)[winner])
        }
        None if outcome.is_scored() => lang.round_drawn(&round),
        _ if table.is_alone() => lang.round_over().to_owned(),
        _ => lang.round_ended(&round),
    }
}
