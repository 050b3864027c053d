use hanpan_app::route::{Game, Mode};
use hanpan_app::screen::{Daily, ModeState};
use hanpan_app::session::Input;
use hanpan_core::{Act, Seat};

use crate::support::*;

const LINK: &str = "#/baseball/daily";

fn daily(tab: &Tab) -> Daily {
    let ModeState::Daily(daily) = tab.table().mode else { panic!("not the Daily") };
    daily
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
    assert_eq!(daily(&tab), Daily { day: FIRST_DAY + 1, streak: 0, next_in: None });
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
