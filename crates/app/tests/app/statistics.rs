use futures::executor::block_on;
use hanpan_app::history::{Friend, Statistics};
use hanpan_core::Act;
use hanpan_core::baseball::Shape;

use crate::support::*;

fn statistics(tab: &Tab) -> Statistics {
    block_on(tab.app.history.statistics(FIRST_DAY))
}

/// Plays a new challenge whose sender took this many tries.
fn answer(tab: &Tab, sender: &str, theirs: usize, ours: usize) {
    let sender = tab.world.open_as(sender, "#/baseball/solo?seed=1");
    sender.find_in(theirs, "179");
    tab.world.wait(SECOND);
    tab.go(&sender.challenge_link());
    tab.find_in(ours, "179");
}

#[test]
fn each_shape_has_its_average_and_its_trend() {
    let tab = World::new().open("#/baseball/daily");
    tab.find_in(6, DAILY[0]);
    [9, 8, 7, 4, 2].into_iter().for_each(|tries| answer(&tab, "", 1, tries));
    let averages = statistics(&tab).averages;
    let figures = Vec::from_iter(averages.iter().map(|average| (average.shape, average.mean(), average.trend())));
    assert_eq!(figures, [(Some(Shape::CLASSIC), 6.0, Some((2, [7.5, 3.0]))), (Some(Shape::BULLS), 6.0, None)]);
}

#[test]
fn solo_results_without_their_rules_are_averaged_apart() {
    let tab = World::new().open("#/");
    let entries = [1, 2].map(stored_result).map(|result| (result["id"].as_str().unwrap().into(), result.to_string()));
    tab.browser.database.entries.borrow_mut().extend(entries);
    let average = statistics(&tab).averages.remove(0);
    assert_eq!((average.shape, average.mean()), (None, 2.5));
}

#[test]
fn a_friends_record_adds_up_rounds_together_and_puzzles_apart() {
    let tab = World::new().open("#/baseball/host");
    let friend = tab.world.open_as("민지", &tab.invite());
    friend.act(Act::Resign).unwrap();
    [("민지", 3, 3), ("민지", 2, 5), ("서준", 4, 1), ("", 4, 1)]
        .into_iter()
        .for_each(|(sender, theirs, ours)| answer(&tab, sender, theirs, ours));
    // One's own link is no friend.
    tab.go(&tab.challenge_link());
    let record = |name: &str, wins, draws, losses| Friend { name: name.into(), wins, draws, losses };
    assert_eq!(statistics(&tab).friends, [record("민지", 1, 1, 1), record("서준", 1, 0, 0)]);
}
