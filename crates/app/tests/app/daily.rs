use futures::executor::block_on;
use hanpan_app::game::{Game, Mode};
use hanpan_app::history::DayMark;
use hanpan_app::route::{BadLink, Route, daily_link, parse};
use hanpan_app::screen::{Daily, Screen};
use hanpan_app::session::{Command, Input};
use hanpan_app::store::Trouble;
use hanpan_core::{Act, Seat};

use crate::support::*;

const LINK: &str = "#/baseball/daily";

fn daily(tab: &Tab) -> Daily {
    tab.table().daily().unwrap()
}

#[test]
fn a_day_has_one_round_and_then_counts_down() {
    let mut tab = World::new().open(LINK);
    tab.act(Act::Resign).unwrap();
    tab.again();
    tab.world.wait(2 * SECOND);
    tab.reload();
    assert_eq!((tab.winner(), daily(&tab).next_in), (Some(Seat::Host), Some(12 * 3600 - 2)));
    tab.world.skip(DAY / 2);
    assert_eq!(daily(&tab).next_in, Some(0));
    tab.again();
    assert_eq!(
        daily(&tab),
        Daily { day: FIRST_DAY + 1, streak: 0, next_in: None, is_late: false, missed: Some(FIRST_DAY - 1) }
    );
}

#[test]
fn two_tabs_share_the_round_and_do_not_answer_each_others_writes() {
    let first = World::new().open(LINK);
    let second = first.world.open_in(&first.browser, LINK);
    first.guess(&["6208"]);
    let writes = first.browser.storage.writes.get();
    second.tell(Input::Stored);
    assert_eq!((second.verdicts(), first.browser.storage.writes.get()), (vec!["2S2B".into()], writes));
    second.guess(&[DAILY[0]]);
    first.tell(Input::Stored);
    assert_eq!((first.winner(), daily(&first).streak), (Some(Seat::Guest), 1));
    assert_eq!(first.figures(Game::Baseball, Mode::Daily), [1, 1, 1, 1]);
}

#[test]
fn a_streak_grows_day_by_day_and_lapses_with_a_missed_day() {
    let tab = World::new().open("#/");
    for (streak, puzzle) in (1..).zip(DAILY) {
        tab.go(LINK);
        tab.guess(&[puzzle]);
        assert_eq!(daily(&tab).streak, streak);
        tab.world.skip(DAY);
    }
    assert_eq!(tab.figures(Game::Baseball, Mode::Daily), [3, 3, 3, 3]);
    tab.world.skip(DAY);
    assert_eq!(tab.figures(Game::Baseball, Mode::Daily), [3, 3, 0, 3]);
}

#[test]
fn a_streak_of_years_is_counted_whole() {
    let tab = World::new().open("#/");
    for day in FIRST_DAY - 800..FIRST_DAY {
        let mut result = stored_result(day);
        (result["id"], result["mode"], result["day"]) = (format!("daily-{day}").into(), "daily".into(), day.into());
        tab.browser.database.entries.borrow_mut().insert(format!("daily-{day}"), result.to_string());
    }
    tab.go(LINK);
    tab.guess(&[DAILY[0]]);
    assert_eq!(daily(&tab).streak, 801);
}

#[test]
fn a_round_that_midnight_overtakes_keeps_its_puzzle_and_counts_for_its_own_day() {
    let mut tab = World::new().open(LINK);
    tab.guess(&["6208"]);
    tab.world.skip(DAY / 2 + SECOND);
    tab.reload();
    tab.guess(&[DAILY[0]]);
    tab.again();
    tab.guess(&[DAILY[1]]);
    assert_eq!((tab.verdicts(), daily(&tab).streak), (vec!["4S0B".into()], 2));
}

#[test]
fn a_puzzle_that_was_never_begun_gives_way_on_waking_or_reloading() {
    let mut tab = World::new().open(LINK);
    tab.world.skip(DAY);
    tab.tell(Input::Visible(true));
    assert_eq!(daily(&tab).day, FIRST_DAY + 1);
    tab.world.skip(DAY);
    tab.reload();
    assert_eq!(daily(&tab).day, FIRST_DAY + 2);
}

#[test]
fn a_round_is_removed_after_two_weeks_and_its_result_stays() {
    let tab = World::new().open(LINK);
    tab.guess(&[DAILY[0]]);
    for (days, rounds) in [(14, 1), (1, 0)] {
        tab.world.skip(days * DAY);
        tab.go(LINK);
        assert_eq!((tab.browser.storage.names("hanpan.daily.").len(), tab.results().len()), (rounds, 1));
    }
}

#[test]
fn a_past_day_has_the_secret_that_it_had_then() {
    let tab = World::new().open("#/");
    tab.world.skip(400 * DAY);
    for (date, secret) in ["2026-03-01", "2026-03-02", "2026-03-03"].into_iter().zip(DAILY) {
        tab.go(&format!("{LINK}?date={date}"));
        tab.guess(&[secret]);
        assert_eq!((tab.verdicts(), daily(&tab).next_in), (vec!["4S0B".into()], None));
    }
}

#[test]
fn a_late_solve_is_marked_and_neither_mends_nor_breaks_a_streak() {
    let tab = World::new().open(LINK);
    tab.guess(&[DAILY[0]]);
    tab.world.skip(2 * DAY);
    tab.go(LINK);
    tab.guess(&[DAILY[2]]);
    assert_eq!(daily(&tab).missed, Some(FIRST_DAY + 1));
    tab.go(&daily_link(FIRST_DAY + 1));
    tab.guess(&[DAILY[1]]);
    assert_eq!((daily(&tab).is_late, daily(&tab).streak), (true, 1));
    tab.go(&daily_link(FIRST_DAY - 1));
    tab.act(Act::Resign).unwrap();
    assert_eq!(tab.figures(Game::Baseball, Mode::Daily), [4, 3, 1, 1]);
    let marks = block_on(tab.app.history.marks(FIRST_DAY - 1..=FIRST_DAY + 2));
    assert!(marks.into_values().eq([DayMark::Failed, DayMark::Solved, DayMark::SolvedLate, DayMark::Solved]));
}

#[test]
fn a_puzzle_left_open_and_begun_the_next_day_is_late() {
    let tab = World::new().open(&daily_link(FIRST_DAY));
    tab.world.skip(DAY);
    tab.guess(&[DAILY[0]]);
    assert_eq!((daily(&tab).is_late, daily(&tab).streak), (true, 0));
}

#[test]
fn a_round_begun_on_its_day_is_late_only_after_the_next() {
    for (days, is_late) in [(1, false), (2, true)] {
        let tab = World::new().open(LINK);
        tab.guess(&["6208"]);
        tab.world.skip(days * DAY);
        tab.go(&daily_link(FIRST_DAY));
        tab.guess(&[DAILY[0]]);
        assert_eq!((tab.verdicts().len(), daily(&tab).is_late), (2, is_late));
    }
}

#[test]
fn todays_date_is_the_same_round_as_the_daily() {
    let tab = World::new().open(&daily_link(FIRST_DAY));
    tab.guess(&[DAILY[0]]);
    tab.go(LINK);
    assert_eq!((tab.winner(), daily(&tab).streak), (Some(Seat::Guest), 1));
}

#[test]
fn a_future_day_is_refused_until_it_comes() {
    let tab = World::new().open(&daily_link(FIRST_DAY + 1));
    assert_eq!(tab.screen(), Screen::NotYet(FIRST_DAY + 1));
    assert!(tab.command(hanpan_app::session::Command::Act(Seat::Guest, Act::Resign)).is_err());
    tab.world.wait(DAY / 2);
    tab.guess(&[DAILY[1]]);
    assert_eq!(daily(&tab).streak, 1);
}

#[test]
fn a_date_that_does_not_exist_is_named() {
    let (option, value, allowed) = ("date".into(), "2026-02-30".into(), "YYYY-MM-DD".into());
    assert_eq!(parse("#/baseball/daily?date=2026-02-30").0, Route::Bad(BadLink::Value { option, value, allowed }));
}

#[test]
fn a_round_that_has_been_removed_comes_back_from_the_history_and_cannot_be_played_again() {
    let tab = World::new().open(LINK);
    tab.guess(&["6208", "11"]);
    tab.act(Act::Resign).unwrap();
    let link = tab.table().challenge_link().map(str::to_owned).clone();
    tab.world.skip(20 * DAY);
    tab.go(&daily_link(FIRST_DAY));
    assert_eq!((tab.verdicts(), tab.winner()), (vec!["2S2B".into(), "OUT".into()], Some(Seat::Host)));
    assert_eq!(
        (tab.table().challenge_link().map(str::to_owned).clone(), daily(&tab).is_late, tab.results().len()),
        (link, false, 1)
    );
}

#[test]
fn a_late_go_is_marked_in_its_link_and_ranks_below_those_on_the_day_and_costs_them_nothing() {
    let world = World::new();
    let punctual = world.open_as("민지", &daily_link(FIRST_DAY));
    punctual.find_in(6, DAILY[0]);
    world.skip(3 * DAY);
    let late = world.open_as("준호", &daily_link(FIRST_DAY));
    late.find_in(1, DAILY[0]);
    punctual.go(&late.challenge_link());
    let state = punctual.table().puzzle().unwrap().clone();
    let rows = Vec::from_iter(state.standings.iter().map(|row| (row.place, row.name.as_str(), row.is_late)));
    assert_eq!(rows, [(1, "민지", false), (2, "준호", true)]);
    assert_eq!(block_on(punctual.app.history.statistics(FIRST_DAY + 3)).friends, []);
}

#[test]
fn a_go_on_the_day_outranks_a_late_one_whichever_is_imported() {
    for imports_late in [false, true] {
        let world = World::new();
        let punctual = world.open(&daily_link(FIRST_DAY));
        punctual.find_in(6, DAILY[0]);
        world.skip(DAY);
        let late = world.open(&daily_link(FIRST_DAY));
        late.find_in(2, DAILY[0]);
        let (from, to) = if imports_late { (late, punctual) } else { (punctual, late) };
        block_on(to.app.import(&block_on(from.app.export()).json)).unwrap();
        to.go(&daily_link(FIRST_DAY));
        assert_eq!((to.verdicts().len(), daily(&to).is_late, daily(&to).streak), (6, false, 1));
    }
}

#[test]
fn a_result_from_a_time_zone_ahead_waits_for_its_day() {
    let ahead = World::new();
    ahead.skip(DAY);
    let sender = ahead.open_as("민지", &daily_link(FIRST_DAY + 1));
    sender.find_in(3, DAILY[1]);
    let tab = World::new().open(&sender.challenge_link());
    assert_eq!(tab.screen(), Screen::NotYet(FIRST_DAY + 1));
    tab.world.skip(DAY);
    tab.go(&daily_link(FIRST_DAY + 1));
    tab.find_in(4, DAILY[1]);
    assert_eq!(tab.table().puzzle().unwrap().standings[0].name, "민지");
}

#[test]
fn a_history_that_cannot_be_read_is_reported_and_gives_no_second_go() {
    let mut tab = World::new().open(&daily_link(FIRST_DAY));
    tab.find_in(3, DAILY[0]);
    tab.browser.storage.entries.borrow_mut().retain(|name, _| !name.starts_with("hanpan.daily."));
    tab.browser.database.is_broken.set(true);
    tab.reload();
    assert!(matches!(tab.screen(), Screen::InDoubt(_)));
    assert!(tab.command(Command::Act(Seat::Guest, Act::Resign)).is_err());
    assert_eq!(tab.app.store.trouble(), Some(Trouble::HistoryUnread));
    assert!(tab.app.history.is_in_doubt());

    tab.browser.database.is_broken.set(false);
    tab.reload();
    assert_eq!((tab.verdicts().len(), daily(&tab).streak, tab.app.store.trouble()), (3, 1, None));
}

#[test]
fn a_database_that_never_worked_does_not_keep_anybody_from_the_daily() {
    let tab = World::new().open("#/");
    tab.browser.database.is_broken.set(true);
    tab.go(&daily_link(FIRST_DAY));
    tab.find_in(2, DAILY[0]);
    assert_eq!(tab.winner(), Some(Seat::Guest));
}
