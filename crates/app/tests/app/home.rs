use hanpan_app::game::{Game, Mode};
use hanpan_app::home::{Against, DailyProgress};
use hanpan_app::ports::Storage;
use hanpan_app::route::{LENGTHS, Picks};
use hanpan_app::session::Command;
use hanpan_core::baseball::Rules;
use hanpan_core::mukjjippa::Hand::Rock;
use hanpan_core::room::{MemberId, Order};
use hanpan_core::{Act, Seat};
use hanpan_solver::Level;

use crate::support::*;

const DAILY_LINK: &str = "#/baseball/daily";

fn opponents(tab: &Tab) -> Vec<Against> {
    tab.app.unfinished().into_iter().map(|unfinished| unfinished.against).collect()
}

fn day(tab: &Tab) -> u32 {
    tab.table().daily().unwrap().day
}

#[test]
fn picks_are_remembered_for_each_game_and_mode() {
    let mut tab = World::new().open("#/");
    let usual = Picks::usual(Game::Baseball, Mode::Computer);
    let picked =
        Picks { baseball: Rules { tries: Some(5), ..Rules::BULLS }, level: Level::Best, to: LENGTHS[2], ..usual };
    tab.app.store.save_picks(picked);
    tab.reload();
    assert_eq!(tab.app.store.picks(Game::Baseball, Mode::Computer), picked);
    assert_eq!(tab.app.store.picks(Game::Mukjjippa, Mode::Computer).level, Level::Normal);
    tab.browser.storage.set("hanpan.picks.baseball-computer", "#/baseball/computer?tries=99");
    assert_eq!(tab.app.store.picks(Game::Baseball, Mode::Computer), usual);
}

#[test]
fn only_a_match_with_something_to_lose_is_offered_and_the_latest_comes_first() {
    let tab = World::new().open("#/baseball/hotseat");
    tab.go("#/baseball/solo?seed=1");
    tab.guess(&["179"]);
    tab.again();
    tab.go("#/baseball/solo?seed=2&lang=en");
    tab.guess(&["123"]);
    tab.world.wait(SECOND);
    tab.go("#/mukjjippa/hotseat?to=3");
    tab.throw(Rock);
    tab.world.wait(SECOND);
    tab.go("#/mukjjippa/host");
    tab.go("#/");
    assert_eq!(opponents(&tab), [Against::NobodyYet, Against::SameScreen, Against::Solo]);
    let solo = tab.app.unfinished().remove(2);
    assert_eq!(solo.link, "#/baseball/solo?seed=2");
    tab.go(&solo.link);
    assert_eq!(tab.verdicts().len(), 1);
}

#[test]
fn a_match_left_between_rounds_keeps_its_score_until_it_is_decided() {
    const LINK: &str = "#/baseball/computer?seed=1&to=2";
    let tab = World::new().open(LINK);
    tab.guess(&["179"]);
    tab.go("#/");
    assert_eq!(tab.app.unfinished()[0].score.wins.guest, 1);
    tab.go(LINK);
    tab.again();
    tab.guess(&["692"]);
    assert_eq!(tab.table().match_winner, Some(Seat::Guest));
    tab.go("#/");
    assert_eq!(opponents(&tab), []);
    tab.go(LINK);
    assert_eq!((tab.table().round, tab.table().score.wins.guest), (1, 0));
}

#[test]
fn a_rooms_length_reaches_guest_and_outlasts_reloads_and_a_freed_seat() {
    let (mut host, mut guest) = World::new().meet("#/mukjjippa/host?to=1");
    guest.act(Act::Resign).unwrap();
    host.reload();
    guest.reload();
    assert_eq!([&host, &guest].map(|tab| tab.table().match_winner), [Some(Seat::Host); 2]);
    host.command(Command::Order(Order::Remove(MemberId(1)))).unwrap();
    assert_eq!(host.world.open(&host.invite()).table().to, Some(LENGTHS[0]));
}

#[test]
fn from_home_the_daily_is_todays_and_yesterdays_is_offered_apart() {
    let tab = World::new().open(DAILY_LINK);
    tab.guess(&["6208"]);
    assert_eq!((tab.app.daily_progress(), opponents(&tab)), (DailyProgress::Begun, vec![]));
    tab.world.skip(DAY);
    tab.go("#/");
    assert_eq!(tab.app.daily_progress(), DailyProgress::Fresh);
    tab.go(DAILY_LINK);
    tab.guess(&[DAILY[1]]);
    assert_eq!((day(&tab), tab.app.daily_progress()), (FIRST_DAY + 1, DailyProgress::Done));

    tab.go("#/");
    let yesterdays = tab.app.unfinished().remove(0);
    tab.app.resume(&yesterdays);
    tab.go(&yesterdays.link);
    assert_eq!((day(&tab), tab.verdicts()), (FIRST_DAY, vec!["2S2B".into()]));
}

#[test]
fn a_match_outlasts_its_tab_until_it_is_finished() {
    let closed = World::new().open("#/baseball/solo?seed=1");
    closed.guess(&["123"]);
    closed.kill();
    let tab = closed.world.open_in(&closed.browser, "#/");
    let offered = tab.app.unfinished().remove(0);
    tab.app.resume(&offered);
    tab.go(&offered.link);
    assert_eq!((tab.verdicts().len(), tab.app.unfinished().len()), (1, 1));
    tab.guess(&["179"]);
    assert_eq!(tab.world.open_in(&tab.browser, "#/").app.unfinished(), []);
}
