//! All guess one secret at once.

use hanpan_core::online::wire::Body;
use hanpan_core::room::{Format, Lineup, MemberId, Order, Race, Run};
use hanpan_core::{Act, Refusal, View};

use crate::support::*;

/// The secret is 386.
fn racing(people: usize) -> Room {
    let mut room = Room::empty(INNINGS, None, Format::Race).with_people(people);
    room.order(Order::Start).unwrap();
    room
}

fn race(room: &Room, tab: usize) -> Race {
    let Some(Lineup::Race(race)) = room.sight(tab).contest.clone().map(|contest| contest.lineup) else {
        panic!("no race")
    };
    race
}

fn is_over(room: &Room) -> bool {
    room.sight(0).contest.as_ref().unwrap().is_over
}

#[test]
fn a_race_needs_two_and_waits_for_its_owners_word() {
    let mut room = Room::empty(INNINGS, None, Format::Race);
    assert_eq!(room.order(Order::Start), Err(Refusal::NoOpponent));
    let room = room.with_people(3);
    assert_eq!(room.sight(1).contest, None);
}

#[test]
fn fewest_tries_wins_and_then_time() {
    let mut room = racing(5);
    for (tab, guess) in [(1, "123"), (1, "124"), (1, "386"), (3, "127"), (2, "127"), (2, "386"), (3, "386")] {
        room.guess_in(tab, guess).unwrap();
    }
    [0, 4].into_iter().for_each(|tab| room.act_in(tab, Act::Resign).unwrap());
    room.wait(3 * SECOND);
    for tab in 0..5 {
        assert_eq!(
            race(&room, tab).standings(),
            [(1, 2), (2, 3), (3, 1), (4, 0), (4, 4)].map(|(place, id)| (place, MemberId(id)))
        );
        assert_eq!((race(&room, tab).secret, room.tally(tab)), (Some(code("386")), vec![0, 0, 1, 0, 0]));
    }
}

#[test]
fn the_others_are_sent_a_racers_lamps_and_never_the_digits_or_the_secret() {
    let mut room = racing(3);
    room.guess_in(1, "368").unwrap();
    room.guess_in(1, "386").unwrap();
    room.act_in(2, Act::Resign).unwrap();
    let lamps = race(&room, 2).racers[1].lamps.iter().map(|lamps| lamps.unwrap().to_string()).collect::<Vec<_>>();
    assert_eq!(
        (lamps, room.scene_in(2).unwrap().outcome.is_some()),
        (vec!["1S2B".to_owned(), "3S0B".to_owned()], true)
    );
    let sent = postcard::to_allocvec(&room.letters(0, 2).into_iter().map(|letter| letter.body).collect::<Vec<Body>>())
        .unwrap();
    for digits in ["368", "386"] {
        assert!(!sent.windows(4).any(|window| window == <[u8; 4]>::from(code(digits))), "{digits}");
    }
    assert!(
        matches!(room.scene_in(1).unwrap().view, View::Baseball(board) if board.secret_for(Guest) == Some(code("386")))
    );
}

#[test]
fn a_late_arrival_sees_the_lamps_and_plays_the_next_one() {
    let mut room = racing(2).with_people(3);
    room.guess_in(1, "386").unwrap();
    assert_eq!((room.scene_in(2), race(&room, 2).racers.len(), race(&room, 2).racers[1].lamps.len()), (None, 2, 1));
    assert_eq!(room.order(Order::Start), Err(Refusal::Stale));
    room.order(Order::End).unwrap();
    assert_eq!((race(&room, 2).racers[0].run, room.tally(2)), (Run::Out, vec![0, 1, 0]));
    room.order(Order::Start).unwrap();
    assert!(room.scene_in(2).is_some());
}

#[test]
fn an_absent_racer_holds_the_rest_up_for_one_turns_clock_and_a_leaver_not_at_all() {
    let mut room = racing(4);
    room.close(2);
    room.leave(3);
    [0, 1].into_iter().for_each(|tab| room.guess_in(tab, "386").unwrap());
    room.wait(44 * SECOND);
    assert_eq!((is_over(&room), race(&room, 1).racers[3].run), (false, Run::Out));
    room.wait(4 * SECOND);
    assert!(is_over(&room));
}

#[test]
fn a_race_is_timed_even_if_its_rules_are_not() {
    let mut room = Room::empty(classic_with(|rules| rules.turn = None), None, Format::Race).with_people(2);
    room.order(Order::Start).unwrap();
    room.wait(3 * 60 * SECOND + 8 * SECOND);
    assert_eq!((is_over(&room), race(&room, 1).racers[1].lamps.clone()), (true, vec![None; 3]));
}

#[test]
fn the_owners_absence_costs_no_racer_any_time() {
    let mut room = racing(3);
    room.set_life(0, Life::Frozen);
    room.wait(50 * SECOND);
    room.set_life(0, Life::Awake);
    room.wait(SECOND);
    room.reload(Host);
    room.wait(SECOND);
    assert!(race(&room, 1).racers.iter().all(|racer| racer.run == Run::Going && racer.lamps.is_empty()));
    room.guess_in(2, "386").unwrap();
    assert!(matches!(race(&room, 1).racers[2].run, Run::Found { tries: 1, time } if time < 3 * SECOND));
}
