//! Muk-jji-ppa.

use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_core::{BySeat, Seat};
use hanpan_solver::study::Predictor;
use hanpan_solver::{Level, throw};

use crate::sparring::mukjjippa::{Computer, EXPLOITERS, LONG_PATTERNS, PATTERNS, Style, win_rate};

/// The page's function replays its window for every throw, so it gets fewer rounds here. The
/// `strength` benchmark gives it 10,000.
const TRIALS: [(Computer, u32); 2] = [(Computer::Running, 10_000), (Computer::Windowed, 200)];

#[test]
fn best_wins_nine_rounds_in_ten_against_a_pattern() {
    for (computer, rounds) in TRIALS {
        for style in PATTERNS {
            let rate = win_rate(computer, style, 0, rounds);
            assert!(rate >= 0.9, "{computer:?} wins {rate} against {style:?}");
        }
    }
}

#[test]
fn best_wins_seven_rounds_in_ten_against_a_noisy_pattern() {
    for (computer, rounds) in TRIALS {
        for style in PATTERNS {
            let rate = win_rate(computer, style, 30, rounds);
            assert!(rate >= 0.7, "{computer:?} wins {rate} against {style:?}");
        }
    }
}

#[test]
fn best_wins_eight_rounds_in_ten_against_a_pattern_that_only_a_long_memory_shows() {
    for style in LONG_PATTERNS {
        let rate = win_rate(Computer::Running, style, 0, 2_000);
        assert!(rate >= 0.8, "{rate} against {style:?}");
    }
}

#[test]
fn knowing_its_probabilities_gains_almost_nothing() {
    for style in EXPLOITERS {
        let rate = win_rate(Computer::Running, style, 0, 10_000);
        assert!(rate >= 0.47, "{rate} against {style:?}");
    }
}

#[test]
fn forgetting_old_throws_does_not_open_it_to_an_ambush() {
    // An ambush gains most from any gap between the replayed bets and the real ones.
    let rate = win_rate(Computer::Windowed, Style::Ambush(0.5), 0, 2_500);
    assert!(rate >= 0.47, "{rate}");
}

fn guest_throws_rock(times: usize) -> Vec<Throw> {
    vec![Throw { attacker: None, hands: BySeat { host: Hand::Scissors, guest: Hand::Rock } }; times]
}

#[test]
fn best_matches_the_expected_hand_in_attack_and_beats_it_otherwise() {
    let history = guest_throws_rock(20);
    let hand = |seat, attacker| throw(&history, seat, attacker, Level::Best, 3);
    assert_eq!(hand(Seat::Host, None), Hand::Paper);
    assert_eq!(hand(Seat::Host, Some(Seat::Host)), Hand::Rock);
    assert_eq!(hand(Seat::Host, Some(Seat::Guest)), Hand::Paper);
    assert_eq!(hand(Seat::Guest, Some(Seat::Guest)), Hand::Scissors);
}

#[test]
fn the_pages_function_is_a_predictor_that_saw_the_last_500_throws() {
    let mut history = guest_throws_rock(700);
    for (index, throw) in history.iter_mut().enumerate() {
        throw.hands.guest = Hand::ALL[index * index % 701 % 3];
    }
    let mut predictor = Predictor::new(Seat::Host);
    history[200..].iter().for_each(|&throw| predictor.observe(throw));
    assert_eq!(Predictor::recall(&history, Seat::Host).odds(None), predictor.odds(None));
    for seed in 0..100 {
        assert_eq!(throw(&history, Seat::Host, None, Level::Best, seed), predictor.throw(None, seed));
    }
}

#[test]
fn easy_normal_and_a_first_throw_are_uniform() {
    for (level, throws) in [(Level::Easy, 20), (Level::Normal, 20), (Level::Best, 0)] {
        let history = guest_throws_rock(throws);
        for hand in Hand::ALL {
            let count = (0..3000).filter(|&seed| throw(&history, Seat::Host, None, level, seed) == hand).count();
            assert!((900..1100).contains(&count), "{level:?} threw {hand:?} {count} times");
        }
    }
}
