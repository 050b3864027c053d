//! The Daily's archive, a month at a time.

use hanpan_app::calendar::{FIRST_PUZZLE, Month, date_of, weekday};
use hanpan_app::history::DayMark;
use hanpan_app::route::daily_link;
use yew::prelude::*;

use super::frame::{Page, StorageNotice};
use super::recall::use_recall;
use super::shell::use_shell;
use crate::ui::widgets::{Icon, Picture, use_lang};

#[component]
pub fn Calendar() -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let today = shell.app.clock.today();
    let month = use_state(|| Month::of(shell.places.calendar.get().unwrap_or(today)));
    shell.places.calendar.set(Some(*month.days.start()));
    let marks = use_recall(month.days.clone(), |app, days| async move { app.history.marks(days).await });
    let (first, last) = (*month.days.start(), *month.days.end());
    let turn_to = |day: Option<u32>, picture, label: &'static str| {
        let month = month.setter();
        let onclick = move |_| day.into_iter().for_each(|day| month.set(Month::of(day)));
        html! {
            <button type="button" class="tool" aria-label={label} aria-disabled={day.is_none().to_string()} {onclick}><Icon {picture} /></button>
        }
    };
    let day = |day: u32| {
        let (mark, number) = (marks.as_ref().and_then(|marks| marks.get(&day)).copied(), day - first + 1);
        let label =
            Vec::from_iter([date_of(day).as_str()].into_iter().chain(mark.map(|mark| lang.mark_name(mark)))).join(" ");
        html! {
            if day <= today {
                <a href={daily_link(day)} aria-label={label} aria-current={(day == today).then_some("date")}>{ number }<Mark {mark} /></a>
            } else {
                <span>{ number }</span>
            }
        }
    };
    let name = lang.month_names().split(' ').nth(usize::from(month.number) - 1).unwrap_or_default();
    html! {
        <Page title={lang.past_puzzles()}>
            <StorageNotice trouble={shell.app.store.trouble()} />
            <section class="calendar">
                <header>
                    { turn_to((first > FIRST_PUZZLE).then(|| first - 1), Picture::Back, lang.previous_month()) }
                    <h2 aria-live="polite">{ lang.month_of_year(&month.year, &name) }</h2>
                    { turn_to((last < today).then_some(last + 1), Picture::Forward, lang.next_month()) }
                </header>
                <div class="days">
                    for name in lang.weekdays().split(' ') { <small aria-hidden="true">{ name }</small> }
                    for _ in 0..weekday(first) { <span /> }
                    { for month.days.clone().map(day) }
                </div>
                <p class="legend">
                    for mark in [DayMark::Solved, DayMark::SolvedLate, DayMark::Failed] { <span><Mark {mark} />{ lang.mark_name(mark) }</span> }
                </p>
            </section>
            <p class="muted">{ lang.calendar_help() }</p>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub struct MarkProps {
    pub mark: Option<DayMark>,
    /// What stands where there is none.
    #[prop_or_default]
    pub blank: &'static str,
}

#[component]
pub fn Mark(&MarkProps { mark, blank }: &MarkProps) -> Html {
    let (class, sign) = match mark {
        Some(DayMark::Solved) => ("solved", "✓"),
        Some(DayMark::SolvedLate) => ("late", "○"),
        Some(DayMark::Failed) => ("failed", "✕"),
        None => ("open", blank),
    };
    html! { <i class={classes!("mark", class)} aria-hidden="true">{ sign }</i> }
}
