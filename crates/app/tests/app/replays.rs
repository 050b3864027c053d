use futures::executor::block_on;
use hanpan_app::game::{Game, Mode};
use hanpan_app::result::{Aid, Recording};
use hanpan_app::review::Lapse;
use hanpan_app::route::{BadLink, Route, parse, replay_link, retry_link};
use hanpan_app::screen::{Advice, Screen};
use hanpan_app::session::Command;
use hanpan_core::mukjjippa::Hand::{Paper, Rock, Scissors};
use hanpan_core::replay::{Cause, Conclusion};
use hanpan_core::room::Order;
use hanpan_core::{Act, Seat};
use hanpan_solver::Level;

use crate::support::*;

fn on_result(tab: &Tab) -> Recording {
    tab.table().replayed.as_ref().unwrap().recording.clone()
}

/// The latest round of the history, opened by its link in another browser.
fn replayed(tab: &Tab) -> Recording {
    let listed = block_on(tab.app.history.rounds()).0.remove(0).recording.unwrap();
    let reader = tab.world.open(&replay_link(&listed));
    reader.command(Command::Reveal).unwrap();
    let Screen::Replay(opened) = reader.screen() else { panic!("no replay") };
    assert_eq!(opened.recording, listed);
    assert_eq!(matches!(opened.review, Advice::Given(_)), listed.game() == Game::Baseball);
    listed
}

#[test]
fn a_round_with_fouls_and_timeouts_is_the_same_on_its_result_in_the_history_and_by_link() {
    let tab = World::new().open_as("민지", "#/baseball/hotseat?seed=1&foul=try");
    tab.guess(&["112", "197"]);
    tab.world.wait(30 * SECOND);
    tab.guess(&["179"]);
    let recording = replayed(&tab);
    assert_eq!((recording.replay.moves().len(), recording.names.guest.as_str()), (4, "민지"));
    assert_eq!(recording.replay.conclusion(), Conclusion { winner: Some(Seat::Host), cause: Cause::Played });
    assert_eq!(recording, on_result(&tab));
}

#[test]
fn a_round_against_the_computer_names_its_level() {
    let tab = World::new().open("#/baseball/computer?level=best&preset=innings");
    tab.pick("123");
    tab.act(Act::Resign).unwrap();
    assert_eq!(replayed(&tab).computer, Some(Level::Best));
}

#[test]
fn a_long_rally_is_kept_from_its_first_throw() {
    let tab = World::new().open("#/mukjjippa/hotseat");
    for hand in [[Rock, Scissors], [Rock, Paper]].repeat(20).concat().into_iter().chain([Paper, Paper]) {
        tab.throw(hand);
    }
    assert_eq!((replayed(&tab).replay.moves().len(), tab.winner()), (41, Some(Seat::Host)));
}

#[test]
fn both_players_of_an_online_round_keep_it_with_the_others_name() {
    let host = World::new().open_as("민지", "#/baseball/host?preset=innings");
    let guest = host.world.open_as("서준", &host.invite());
    host.pick("123");
    guest.pick("456");
    guest.guess(&["123"]);
    host.guess(&["789"]);
    assert_eq!((&host.results()[0]["opponent"], &guest.results()[0]["opponent"]), (&"서준".into(), &"민지".into()));
    assert_eq!(Recording { seat: Seat::Guest, ..replayed(&host) }, replayed(&guest));
}

#[test]
fn whoever_leaves_a_round_keeps_its_moves_and_the_loss() {
    let (host, guest) = World::new().meet("#/baseball/host");
    guest.guess(&["123"]);
    guest.command(Command::Leave).unwrap();
    for tab in [&host, &guest] {
        assert_eq!(replayed(tab).replay.conclusion(), Conclusion { winner: Some(Seat::Host), cause: Cause::Absent });
    }
}

#[test]
fn each_racer_keeps_their_own_board() {
    let host = World::new().open("#/baseball/host?format=race&tries=2");
    let guest = host.world.open(&host.invite());
    host.command(Command::Order(Order::Start)).unwrap();
    for (tab, guess) in [(&guest, "123"), (&host, "456")] {
        tab.guess(&[guess, guess]);
    }
    host.world.wait(3 * SECOND);
    for (tab, guess) in [(&guest, "123"), (&host, "456")] {
        assert!(tab.results()[0]["round"].to_string().contains(&format!("\"{guess}=")));
        assert_eq!(replayed(tab).replay.moves().len(), 2);
    }
}

#[test]
fn a_result_without_moves_is_listed_and_a_game_that_was_left_is_not() {
    let tab = World::new().open("#/");
    let mut left = stored_result(2);
    left["finish"] = "left".into();
    let entries = [stored_result(1), left].map(|result| (result["id"].as_str().unwrap().into(), result.to_string()));
    tab.browser.database.entries.borrow_mut().extend(entries);
    let rounds = block_on(tab.app.history.rounds()).0;
    assert_eq!(Vec::from_iter(rounds.iter().map(|round| (round.tries, &round.recording))), [(Some(2), &None)]);
}

#[test]
fn a_retry_goes_on_from_before_the_guess_with_a_secret_that_fits_and_does_not_count() {
    let mut tab = World::new().open("#/baseball/daily");
    tab.guess(&["6208", "1345", DAILY[0]]);
    tab.go(&retry_link(&on_result(&tab), 1));
    let mut secrets = std::collections::BTreeSet::new();
    for _ in 0..40 {
        assert_eq!((tab.verdicts(), tab.baseball().board.tries_left(Seat::Guest)), (vec!["2S2B".into()], Some(8)));
        tab.act(Act::Resign).unwrap();
        secrets.insert(tab.baseball().board.secret_for(Seat::Guest).unwrap().to_string());
        assert_eq!(tab.table().challenge_link().map(str::to_owned), None);
        tab.again();
    }
    assert!(secrets.iter().eq(["0268", "2608", "6028", "6280", "6802", "8206"]));
    tab.guess(&["1345"]);
    tab.reload();
    assert_eq!((tab.verdicts().len(), tab.figures(Game::Baseball, Mode::Solo)), (2, [0; 4]));
    assert_eq!(block_on(tab.app.history.rounds()).0.iter().filter(|round| round.aid == Some(Aid::Retry)).count(), 40);
}

#[test]
fn hosts_mistake_in_a_duel_is_retried_against_the_computer_with_the_same_tries_left() {
    let tab = World::new().open("#/baseball/hotseat?seed=1");
    tab.guess(&["213", "745", "456", "213", "179"]);
    tab.go(&retry_link(&on_result(&tab), 3));
    let board = &tab.baseball().board;
    assert_eq!(
        (board.batter(), Seat::BOTH.map(|seat| board.tries_left(seat))),
        (Some(Seat::Guest), [Some(2), Some(1)])
    );
    tab.guess(&["213"]);
    tab.world.wait(SECOND);
    assert_eq!((tab.verdicts().len(), tab.table().timer), (5, None));
}

#[test]
fn with_own_secrets_a_retry_keeps_only_that_players_guesses() {
    let tab = World::new().open(COUNTED);
    tab.pick("123");
    tab.pick("456");
    tab.guess(&["789", "132", "456", "321"]);
    tab.go(&retry_link(&on_result(&tab), 3));
    assert_eq!((tab.verdicts(), tab.table().is_alone()), (vec!["1S2B".into()], true));
}

#[test]
fn a_retry_from_a_move_that_is_not_there_is_named() {
    let tab = World::new().open("#/baseball/solo?seed=1");
    tab.find_in(2, "179");
    let (option, value, allowed) = ("retry".into(), "3".into(), "1–2".into());
    assert_eq!(parse(&retry_link(&on_result(&tab), 2)).0, Route::Bad(BadLink::Value { option, value, allowed }));
}

#[test]
fn the_replay_of_a_puzzle_asks_whoever_has_not_played_it() {
    for (link, secret) in [("#/baseball/daily", DAILY[0]), ("#/baseball/solo?seed=1", "179")] {
        let sender = World::new().open(link);
        sender.find_in(2, secret);
        let replay = replay_link(&on_result(&sender));
        let reader = sender.world.open(&replay);
        let Screen::Spoiler(puzzle) = reader.screen() else { panic!("it shows {secret}") };
        reader.go(&hanpan_app::route::puzzle_link(puzzle));
        reader.find_in(3, secret);
        for tab in [reader, sender] {
            tab.go(&replay);
            assert!(matches!(tab.screen(), Screen::Replay(_)));
        }
    }
}

#[test]
fn coming_back_from_a_retry_finds_the_result_and_no_new_match() {
    let link = "#/baseball/computer?seed=1&to=1";
    let tab = World::new().open(link);
    tab.guess(&["179"]);
    tab.go(&retry_link(&on_result(&tab), 0));
    tab.go(link);
    assert_eq!(tab.winner(), Some(Seat::Guest));
}

#[test]
fn a_foul_a_timeout_or_giving_up_is_the_mistake_of_the_round_that_it_loses() {
    type Ending = fn(&Tab);
    let endings: [(Ending, Lapse); 3] = [
        (|tab| tab.guess(&["11"]), Lapse::Foul { row: 2 }),
        (|tab| tab.world.wait(200 * SECOND), Lapse::Timeout { row: 2 }),
        (|tab| tab.act(Act::Resign).unwrap(), Lapse::GaveUp),
    ];
    for (end, lapse) in endings {
        let tab = World::new().open("#/baseball/computer?seed=1&tries=2&level=easy");
        tab.guess(&["123"]);
        tab.world.wait(SECOND);
        end(&tab);
        let assessment = tab.table().replayed.as_ref().unwrap().assessment(Seat::Guest).unwrap();
        assert_eq!(
            (assessment.lapse, assessment.is_own_fault, assessment.report.grade()),
            (Some(lapse), true, Some('D'))
        );
    }
}
