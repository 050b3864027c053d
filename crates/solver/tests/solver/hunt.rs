//! A secret of one's own to find.

use hanpan_core::Seat;
use hanpan_core::baseball::{Code, Rules, Shape};
use hanpan_solver::study::{minimum_total, play_every_secret, write_book};
use hanpan_solver::{Level, is_exact};

use crate::sparring::baseball::shapes;
use crate::{candidates, parts, position, repertoire, strings};

#[test]
fn the_three_digit_minima_are_2337_and_3575() {
    let minima: Vec<u32> = shapes().take(2).map(minimum_total).collect();
    assert_eq!(minima, [2337, 3575]);
}

#[test]
fn best_takes_the_minimum_total_whatever_the_seed() {
    for (shape, minimum) in shapes().zip([2337, 3575, 14914, 26274]) {
        for seed in [0, 1 << 40] {
            let totals = play_every_secret(shape, seed);
            assert_eq!((totals.secrets as usize, totals.guesses), (shape.codes().count(), minimum));
            let too_few = Rules { shape, tries: Some(totals.worst as u8 - 1), ..Rules::INNINGS };
            assert!(!is_exact(&too_few), "{shape:?} can take {} tries", totals.worst);
        }
    }
}

#[test]
fn a_wider_search_writes_a_better_book() {
    let shape = Shape { zero: false, ..Shape::BULLS };
    let [narrow, wider] = [1, 3].map(|width| write_book(shape, width).0);
    assert!(14914 <= wider && wider < narrow, "{narrow} {wider}");
}

#[test]
fn the_other_seats_clues_are_about_another_secret() {
    let position = position(Rules::INNINGS, "123=0S3B 456=0S3B");
    assert_eq!(repertoire(&position, Seat::Guest, Level::Normal), ["231", "312"]);
    assert_eq!(repertoire(&position, Seat::Host, Level::Normal), ["564", "645"]);
}

const FIVE_ALIKE: &str = "123=2S0B 124=2S0B";

#[test]
fn with_tries_to_spare_best_may_guess_what_cannot_be_the_secret() {
    let possible = strings(&candidates(Rules::SOLO, FIVE_ALIKE));
    let guesses = repertoire(&position(Rules::SOLO, FIVE_ALIKE), Seat::Guest, Level::Best);
    assert!(guesses.iter().all(|guess| !possible.contains(guess)), "{guesses:?}");
}

#[test]
fn the_last_try_is_always_a_possible_secret() {
    let rules = Rules { tries: Some(3), ..Rules::SOLO };
    let guesses = repertoire(&position(rules, FIVE_ALIKE), Seat::Guest, Level::Best);
    assert_eq!(guesses, strings(&candidates(rules, FIVE_ALIKE)));
}

#[test]
fn the_bottom_of_the_inning_is_a_last_try_once_the_other_seat_has_hit() {
    let position = position(Rules::INNINGS, "456=0S0B 123=2S0B 789=0S0B 124=2S0B 321=3S0B");
    assert_eq!(repertoire(&position, Seat::Host, Level::Best), strings(&candidates(Rules::INNINGS, FIVE_ALIKE)));
}

#[test]
fn with_two_tries_left_best_finds_as_many_secrets_as_can_be_found() {
    let rules = Rules { tries: Some(3), ..Rules::SOLO };
    let secrets = candidates(rules, "123=0S1B");
    let found = |guess| parts(&secrets, guess).len() + usize::from(secrets.contains(&guess));
    let most = rules.shape.codes().map(found).max();
    for guess in repertoire(&position(rules, "123=0S1B"), Seat::Guest, Level::Best) {
        assert_eq!(Some(found(Code::parse(&guess, rules.shape).unwrap())), most);
    }
}

#[test]
fn easy_heeds_the_latest_clue_and_forgets_others() {
    let position = position(Rules::SOLO, "123=0S0B 456=1S1B");
    let [latest, all] = ["456=1S1B", "123=0S0B 456=1S1B"].map(|rows| strings(&candidates(Rules::SOLO, rows)));
    let easy = repertoire(&position, Seat::Guest, Level::Easy);
    assert!(easy.iter().all(|guess| latest.contains(guess)));
    assert!(easy.iter().any(|guess| !all.contains(guess)));
    assert_eq!(repertoire(&position, Seat::Guest, Level::Normal), all);
}
