//! Muk-jji-ppa on the beat: on one screen, over links good and bad, and in a knockout.

use hanpan_core::mukjjippa::{self, Bar, Hand, IDLE_THROWS, Pace};
use hanpan_core::online::{Input, PageState};
use hanpan_core::room::{Format, Order, Plan};
use hanpan_core::table::Entry;
use hanpan_core::{Act, BySeat, Ending, Event, Intent, Key, Line, Millis, Scene, Seat};

use crate::support::*;

/// Guest attacks with rock against scissors.
fn begin<S: Seats>(mut seats: S) -> S {
    seats.throws(Rock, Scissors);
    seats
}

fn one_screen() -> Hotseat {
    let Hotseat { local, now } = Hotseat::new(MUKJJIPPA);
    Hotseat { local: local.played_at(Pace::Beat), now }
}

fn room(format: Format, people: usize) -> Room {
    let plan = Plan { pace: Pace::Beat, ..Plan::new(MUKJJIPPA, None, format) };
    Room::planned(plan, Key::from_seed(1)).with_people(people)
}

fn duel(round_trip: Millis) -> Room {
    let mut room = begin(room(Format::Duel, 2));
    room.net.latency = round_trip / 2;
    room
}

fn bar_of(scene: &Scene) -> Option<Bar> {
    scene.beat?.bar
}

fn bar(seats: &impl Seats, seat: Seat) -> Bar {
    bar_of(&seats.scene(seat)).expect("the beat is running")
}

/// Guest's hand and Host's.
fn thrown(scene: &Scene) -> Vec<(Hand, Hand)> {
    let throw = |line: &Line<Entry>| match line.entry {
        Entry::Game(Event::Mukjjippa(mukjjippa::Event::Threw(throw))) => Some((throw.hands.guest, throw.hands.host)),
        _ => None,
    };
    scene.lines.iter().filter_map(throw).collect()
}

/// Unlike `Seats::throw`, it lets no time pass.
fn tap(room: &mut Room, tab: usize, hand: Hand) {
    let (turn, intent) = (room.scene_in(tab).unwrap().turn, Intent::Mukjjippa(mukjjippa::Intent::Throw(hand)));
    room.input(tab, Input::Act(Act::Play { intent, turn })).unwrap();
}

/// Hands that never match, and change at every throw.
fn script(throw: usize) -> (Hand, Hand) {
    (Hand::ALL[throw % 3], Hand::ALL[(throw + 2) % 3])
}

/// Each seat taps the script's hand one millisecond before its own third beat. Returns the times of those beats.
fn rally_at_the_last_moment(room: &mut Room, throws: usize) -> BySeat<Vec<Millis>> {
    let mut beats = BySeat::<Vec<Millis>>::default();
    let began = room.now();
    while Seat::BOTH.iter().any(|&seat| thrown(&room.scene(seat)).len() <= throws) {
        assert!(room.now() < began + 200 * SECOND, "the rally has stalled");
        for seat in Seat::BOTH {
            let (scene, tab) = (room.scene(seat), room.front[seat]);
            // The other hand stays unseen until this seat can no longer change its own.
            let shown = thrown(&scene).len();
            assert!(shown <= beats[seat].len() + 1, "{seat:?} saw throw {shown} before its beat");
            if bar_of(&scene).is_some_and(|bar| bar.ends == room.local_time(tab) + 1) {
                let (guests, hosts) = script(shown);
                tap(room, tab, if seat == Guest { guests } else { hosts });
                beats[seat].push(room.now() + 1);
            }
        }
        room.wait(1);
    }
    for seat in Seat::BOTH {
        assert_eq!(thrown(&room.scene(seat))[..=throws], Vec::from_iter((0..=throws).map(script)));
    }
    beats
}

fn gaps(beats: &[Millis]) -> Vec<Millis> {
    beats.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn the_opening_waits_for_both_hands_and_a_tie_opens_again() {
    let mut seats = one_screen();
    seats.throw(Guest, Rock).unwrap();
    seats.wait(10 * SECOND);
    assert_eq!(thrown(&seats.scene(Host)), []);
    seats.throw(Host, Rock).unwrap();
    seats.wait(10 * SECOND);
    assert_eq!((thrown(&seats.scene(Host)), bar_of(&seats.scene(Host))), (vec![(Rock, Rock)], None));
}

#[test]
fn two_calls_lead_to_a_throw_after_two_seconds() {
    let mut seats = begin(one_screen());
    assert_eq!(bar(&seats, Host).beats(), [START + 1_000, START + 1_500, START + 2_000]);
    seats.wait(1_999);
    assert_eq!(thrown(&seats.scene(Host)).len(), 1);
    seats.wait(1);
    assert_eq!(thrown(&seats.scene(Host)), [(Rock, Scissors); 2], "no choice keeps the held hand");
}

#[test]
fn the_last_choice_before_the_beat_is_thrown_and_the_rules_of_attack_hold() {
    let mut seats = begin(one_screen());
    for hand in [Rock, Scissors, Paper] {
        seats.wait(600);
        seats.throw(Host, hand).unwrap();
    }
    seats.wait(200);
    assert_eq!((thrown(&seats.scene(Guest))[1], seats.hands(Guest).attacker), ((Rock, Paper), Some(Host)));
    seats.throw(Host, Rock).unwrap();
    seats.wait(2 * SECOND);
    assert_eq!((seats.outcome(), bar_of(&seats.scene(Host))), (won(Host, Ending::Played), None));
}

#[test]
fn a_long_rally_quickens_to_one_throw_a_second() {
    let mut seats = begin(one_screen());
    let lengths = Vec::from_iter((0..13).map(|_| {
        let left = bar(&seats, Guest).ends - seats.now();
        seats.throw(Guest, Rock).unwrap();
        seats.wait(left);
        left / 100
    }));
    assert_eq!(lengths, [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 10, 10]);
}

#[test]
fn ten_throws_in_a_row_without_a_tap_are_a_draw() {
    fn check(seats: impl Seats) {
        let mut seats = begin(seats);
        seats.wait(5 * SECOND);
        let before = thrown(&seats.scene(Host)).len();
        seats.throw(Host, Scissors).unwrap();
        seats.wait(30 * SECOND);
        assert_eq!(thrown(&seats.scene(Host)).len(), before + 1 + IDLE_THROWS as usize);
        assert_eq!((seats.outcome(), seats.score(Guest)), (drawn(Ending::Timeout), [0, 0, 1]));
    }
    check(one_screen());
    check(room(Format::Duel, 2));
}

#[test]
fn one_seat_that_never_taps_cannot_force_the_draw() {
    let mut room = duel(100);
    for _ in 0..100 {
        tap(&mut room, 1, Rock);
        room.wait(400);
    }
    assert!(thrown(&room.scene(Host)).len() > 2 * IDLE_THROWS as usize);
    assert_eq!(room.outcome(), None);
}

#[test]
fn up_to_260_ms_of_round_trip_every_tap_before_the_beat_counts_and_the_beat_keeps_time() {
    for round_trip in [10, 100, 200, 260] {
        let beats = rally_at_the_last_moment(&mut duel(round_trip), 20);
        for seat in Seat::BOTH {
            let due = (1..20).map(|throw| (2_000 - 100 * throw).max(1_000));
            let slip: Millis = gaps(&beats[seat]).iter().zip(due).map(|(gap, due)| gap.abs_diff(due)).sum();
            assert!(slip < 100, "{seat:?} slipped {slip} ms in all at {round_trip} ms");
        }
    }
}

#[test]
fn at_300_ms_of_round_trip_only_the_fastest_bar_is_stretched_and_by_a_twentieth() {
    let beats = rally_at_the_last_moment(&mut duel(300), 20);
    for seat in Seat::BOTH {
        let due = (1..20).map(|throw| (2_000 - 100 * throw).max(1_050));
        assert!(gaps(&beats[seat]).into_iter().zip(due).all(|(gap, due)| gap <= due + 5), "{:?}", gaps(&beats[seat]));
    }
}

#[test]
fn a_worse_link_slows_the_beat_and_still_loses_no_tap() {
    let mut slow = duel(1_200);
    let beats = rally_at_the_last_moment(&mut slow, 14);
    for seat in Seat::BOTH {
        let gaps = gaps(&beats[seat]);
        assert!(gaps.iter().all(|&gap| gap > 1_200), "{seat:?} had {gaps:?}");
    }
    let mut stormy = duel(100);
    stormy.net.jitter = 400;
    rally_at_the_last_moment(&mut stormy, 14);
}

#[test]
fn a_tap_after_ones_own_beat_is_for_the_next_throw() {
    let mut room = duel(300);
    room.wait(bar(&room, Guest).ends - room.now());
    tap(&mut room, 1, Paper);
    room.wait(2_500);
    assert_eq!(thrown(&room.scene(Guest)), [(Rock, Scissors), (Rock, Scissors), (Paper, Scissors)]);
}

#[test]
fn a_hidden_tab_a_covered_table_or_a_lost_link_pauses_the_beat_in_either_seat() {
    let troubles: [fn(&mut Room, usize, bool); 4] = [
        |room, tab, is_on| room.set_page(tab, "", !is_on),
        |room, tab, is_covered| {
            room.input(tab, Input::Page(PageState { name: String::new(), is_visible: true, is_covered })).unwrap();
        },
        |room, tab, is_on| room.set_life(tab, if is_on { Life::Frozen } else { Life::Awake }),
        |room, tab, is_on| if is_on { room.go_offline(tab) } else { room.go_online(tab) },
    ];
    for ((kind, trouble), tab) in troubles.iter().enumerate().flat_map(|trouble| [(trouble, 0), (trouble, 1)]) {
        let mut room = duel(100);
        trouble(&mut room, tab, true);
        room.wait(25 * SECOND);
        for seat in Seat::BOTH {
            assert!(thrown(&room.scene(seat)).len() <= 2, "trouble {kind} in tab {tab} did not stop {seat:?}");
        }
        trouble(&mut room, tab, false);
        room.wait(9 * SECOND);
        assert!(thrown(&room.scene(Guest)).len() > 2, "no beat after trouble {kind} in tab {tab}");
        assert_eq!(room.outcome(), None);
    }
}

#[test]
fn a_page_that_comes_back_gets_a_whole_slow_bar_to_choose_in() {
    for seat in Seat::BOTH {
        let mut room = duel(10);
        let tab = room.front[seat];
        room.set_life(tab, Life::Frozen);
        room.wait(20 * SECOND);
        room.set_life(tab, Life::Awake);
        room.wait(1_500);
        assert_eq!(thrown(&room.scene(seat)).len(), 1, "{seat:?} threw without seeing the calls");

        let mut room = duel(10);
        room.wait(1_500);
        room.reload(seat);
        room.wait(1_500);
        assert_eq!(thrown(&room.scene(seat)).len(), 1);
        room.wait(5 * SECOND);
        assert!(thrown(&room.scene(seat)).len() > 1);
    }
}

#[test]
fn on_one_screen_the_beat_waits_while_nobody_looks() {
    let mut seats = begin(one_screen());
    seats.wait(1_900);
    seats.local.set_watched(false, seats.now);
    seats.wait(60 * SECOND);
    seats.local.set_watched(true, seats.now);
    assert_eq!((thrown(&seats.scene(Host)).len(), bar(&seats, Host).ends), (1, seats.now + 2_000));
}

#[test]
fn a_watcher_hears_the_beat_and_sees_no_choice() {
    let mut room = begin(room(Format::Duel, 3));
    room.throw(Guest, Paper).unwrap();
    let beat = room.scene_in(2).unwrap().beat.unwrap();
    assert_eq!((beat.bar.is_some(), beat.choice, beat.has_chosen), (true, None, BySeat::default()));
    assert_eq!(room.scene(Host).beat.unwrap().has_chosen, BySeat::default());
    room.wait(2 * SECOND);
    assert_eq!(thrown(&room.scene_in(2).unwrap()), [(Rock, Scissors), (Paper, Scissors)]);
}

#[test]
fn the_bouts_of_a_knockout_are_played_on_the_beat() {
    let mut room = room(Format::Knockout, 4);
    room.order(Order::Start).unwrap();
    let seat_of = |room: &Room, tab: usize| room.attendee(tab).table().unwrap().1.unwrap();
    for tab in 0..4 {
        let hand = if seat_of(&room, tab) == Guest { Rock } else { Scissors };
        tap(&mut room, tab, hand);
    }
    room.wait(2_500);
    for tab in 0..4 {
        assert_eq!(thrown(&room.scene_in(tab).unwrap()), [(Rock, Scissors); 2]);
        tap(&mut room, tab, Paper);
    }
    room.wait(2 * SECOND);
    for tab in 0..4 {
        assert_eq!(room.scene_in(tab).unwrap().outcome, won(Guest, Ending::Played));
    }
}

#[test]
fn a_rally_goes_on_after_more_invalid_input_than_a_view_keeps() {
    let mut seats = begin(one_screen());
    for seat in Seat::BOTH.into_iter().cycle().take(14) {
        seats.fumble(seat).unwrap();
    }
    seats.throws(Paper, Paper);
    seats.wait(4 * SECOND);
    assert_eq!(seats.outcome(), won(Guest, Ending::Played));
}
