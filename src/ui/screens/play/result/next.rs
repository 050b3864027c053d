//! A result's buttons. One is the next step, and the rest stand back.

use std::rc::Rc;

use hanpan_app::game::Mode;
use hanpan_app::route::{CALENDAR, NEW_CHALLENGE, daily_link, replay_link};
use hanpan_app::screen::{Match, ModeState};
use hanpan_core::Outcome;
use hanpan_core::room::Format;
use yew::prelude::*;

use crate::text::Lang;
use crate::ui::screens::play::replay::look_back_title;
use crate::ui::screens::play::share::share_text;
use crate::ui::screens::shell::use_shell;
use crate::ui::widgets::{ShareButton, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub outcome: Outcome,
    pub on_again: Callback<MouseEvent>,
    pub on_review: Callback<MouseEvent>,
}

#[component]
pub fn NextStep(&Props { ref table, outcome, ref on_again, ref on_review }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let again = again_label(lang, table);
    let share_label = match table.mode.mode() {
        Mode::Solo => lang.send_challenge(),
        Mode::Challenge => lang.send_result(),
        _ => lang.share(),
    };
    let replayed = table.replayed.as_ref().filter(|_| is_duelling(table));
    let grade = replayed.zip(table.own_seat()).and_then(|(replayed, seat)| replayed.assessment(seat)?.report.grade());
    html! {
        <>
            <div class="actions">
                if let Some(again) = again {
                    <button type="button" class="button primary" onclick={on_again}>{ again }</button>
                }
                if let Some(replayed) = replayed {
                    <button
                        type="button"
                        class="button minor"
                        onclick={on_review}
                        data-testid="replay"
                        data-url={shell.app.address_of(&replay_link(&replayed.recording))}
                    >
                        if let Some(grade) = grade { <b class="grade" aria-hidden="true" data-testid="grade">{ grade }</b> }
                        { look_back_title(lang, table.game.kind()) }
                    </button>
                }
                if outcome.is_scored() && is_duelling(table) && !table.is_retry() {
                    <ShareButton
                        class={if again.is_some() { "button minor" } else { "button primary" }}
                        label={share_label}
                        message={share_text(lang, table, outcome)}
                        link={table.challenge_link().map(|url| ("challenge", url.to_owned()))}
                    />
                }
            </div>
            if let Some(grade) = grade { <span class="sr">{ lang.grade(&grade) }</span> }
            if table.puzzle().is_some() {
                <nav class="next-steps" aria-label={lang.next_steps()}>
                    if let Some(day) = table.daily().and_then(|daily| daily.missed) { <a href={daily_link(day)}>{ lang.missed_day() }</a> }
                    if table.daily().is_some() { <a href={CALENDAR}>{ lang.calendar() }</a> } else { <a href={NEW_CHALLENGE}>{ lang.new_challenge() }</a> }
                </nav>
            }
        </>
    }
}

/// A race or a knockout moves on by itself, and has one card to share at its end.
fn is_duelling(table: &Match) -> bool {
    table.terms().format == Format::Duel && !table.is_watching()
}

fn again_label(lang: Lang, table: &Match) -> Option<&'static str> {
    match &table.mode {
        ModeState::Puzzle(state) => state.daily.filter(|daily| daily.next_in == Some(0)).map(|_| lang.new_daily()),
        ModeState::Online(online) if !is_duelling(table) => {
            let is_asked = if online.is_watching {
                online.room.is_owner && online.room.contest.as_ref().is_some_and(|duel| duel.is_over)
            } else {
                online.next_is_dealt
            };
            is_asked.then(|| lang.next_round())
        }
        _ if table.is_retry() => Some(lang.retry()),
        _ if table.match_winner.is_some() => Some(lang.rematch()),
        _ if table.to.is_some() => Some(lang.next_round()),
        _ => Some(lang.again()),
    }
}
