//! One secret, two players.

use std::collections::HashMap;

use hanpan_core::Seat;
use hanpan_core::baseball::{Code, FoulCost, Rules, Shape, Swing};
use hanpan_solver::study::analyse;
use hanpan_solver::{Level, Position, Solver, is_exact};
use serde::Deserialize;

use crate::sparring::baseball::{play_match, play_round};
use crate::{candidates, clue, parts, position, repertoire, strings};

#[derive(Deserialize)]
struct Cases {
    positions: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    history: Vec<String>,
    candidates: usize,
    value: i32,
    optimal: Vec<String>,
}

fn cases() -> Vec<Case> {
    serde_json::from_str::<Cases>(include_str!("duel-positions.json")).unwrap().positions
}

/// Minimax over every guess, with no bounds and no symmetry.
struct PlainSearch {
    guesses: Vec<Code>,
    values: HashMap<(Vec<Code>, u8), i32>,
}

impl PlainSearch {
    fn classic() -> Self {
        Self { guesses: Shape::CLASSIC.codes().collect(), values: HashMap::new() }
    }

    fn value_of(&mut self, secrets: &[Code], guess: Code, turns: u8) -> i32 {
        let replies = parts(secrets, guess).into_iter().map(|part| self.value(part, turns - 1));
        i32::from(secrets.contains(&guess)) - replies.sum::<i32>()
    }

    fn value(&mut self, secrets: Vec<Code>, turns: u8) -> i32 {
        if turns <= 1 {
            return turns.into();
        }
        let key = (secrets, turns);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let values = self.guesses.clone().into_iter().map(|guess| self.value_of(&key.0, guess, turns));
        let value = values.max().unwrap();
        self.values.insert(key, value);
        value
    }
}

#[test]
fn known_positions_have_their_values_and_complete_optimal_sets() {
    for case in cases() {
        let clues: Vec<_> = case.history.iter().map(|text| clue(text)).collect();
        let analysis = analyse(Shape::CLASSIC, &clues, 6 - clues.len() as u8).unwrap();
        assert_eq!(
            (analysis.candidates, analysis.value, strings(&analysis.optimal)),
            (case.candidates, case.value, case.optimal)
        );
    }
}

#[test]
fn best_plays_only_optimal_guesses() {
    for case in cases() {
        let position = position(Rules::CLASSIC, &case.history.join(" "));
        for guess in repertoire(&position, Seat::BOTH[case.history.len() % 2], Level::Best) {
            assert!(case.optimal.contains(&guess), "{guess} after {:?}", case.history);
        }
    }
}

#[test]
fn moving_first_is_worth_minus_63_and_sitting_out_minus_30() {
    let value = |turns| analyse(Shape::CLASSIC, &[], turns).unwrap().value;
    assert_eq!((value(6), -value(5)), (-63, -30));
}

#[test]
fn bounds_and_symmetry_change_no_value() {
    let mut plain = PlainSearch::classic();
    let mut solver = Solver::default();
    for seed in 0..12 {
        let (round, _) =
            play_round(Rules::CLASSIC, seed, |position, seat, seed| solver.guess(position, seat, Level::Normal, seed));
        let clues = round.tries.iter().take(2).filter_map(|played| match played.swing {
            Swing::Guess { code, verdict } => Some((code, verdict)),
            _ => None,
        });
        let clues: Vec<_> = clues.collect();
        let mut secrets = plain.guesses.clone();
        secrets.retain(|secret| clues.iter().all(|&(guess, verdict)| secret.score(guess) == verdict));
        for turns in 1..=if secrets.len() <= 12 { 7 } else { 3 } {
            let value = plain.value(secrets.clone(), turns);
            let mut optimal = plain.guesses.clone();
            optimal.retain(|&guess| plain.value_of(&secrets, guess, turns) == value);
            let analysis = analyse(Shape::CLASSIC, &clues, turns).unwrap();
            assert_eq!((analysis.value, analysis.optimal), (value, optimal), "{clues:?}, {turns} turns");
        }
    }
}

#[test]
fn among_optimal_guesses_best_prefers_those_that_punish_a_careless_reply() {
    let mut plain = PlainSearch::classic();
    for (rows, turns) in [("123=0S2B 345=0S1B 617=0S1B", 3), ("123=2S0B", 5)] {
        let secrets = candidates(Rules::CLASSIC, rows);
        let clues: Vec<_> = rows.split(' ').map(clue).collect();
        let optimal = analyse(Shape::CLASSIC, &clues, turns).unwrap().optimal;
        let mut against_careless = |guess: Code| {
            let replies = parts(&secrets, guess).into_iter().map(|part| {
                let sum: i32 = part.iter().map(|&reply| plain.value_of(&part, reply, turns - 1)).sum();
                f64::from(sum) / part.len() as f64
            });
            f64::from(secrets.contains(&guess)) - replies.sum::<f64>()
        };
        let scores: Vec<f64> = optimal.iter().map(|&guess| against_careless(guess)).collect();
        let top = scores.iter().copied().fold(f64::MIN, f64::max);
        let preferred = optimal.iter().zip(scores).filter(|(_, score)| top - score < 1e-9);
        let preferred: Vec<String> = preferred.map(|(guess, _)| guess.to_string()).collect();
        assert!(preferred.len() < optimal.len(), "{rows} has no tie to break");
        assert_eq!(repertoire(&position(Rules::CLASSIC, rows), Seat::Host, Level::Best), preferred);
    }
}

#[test]
fn the_opening_guess_varies() {
    assert!(repertoire(&position(Rules::CLASSIC, ""), Seat::Guest, Level::Best).len() > 100);
}

#[test]
fn a_timeout_or_a_costly_foul_uses_a_turn_and_gives_no_clue() {
    let rules = Rules { foul: FoulCost::Try, ..Rules::CLASSIC };
    let optimal = |turns| strings(&analyse(Shape::CLASSIC, &[clue("123=1S1B")], turns).unwrap().optimal);
    for (rows, turns) in
        [("timeout 123=1S1B timeout", 3), ("foul timeout 123=1S1B", 3), ("123=1S1B foul timeout timeout foul", 1)]
    {
        for guess in repertoire(&position(rules, rows), Seat::Host, Level::Best) {
            assert!(optimal(turns).contains(&guess) && !optimal(5).contains(&guess), "{guess} after {rows}");
        }
    }
}

#[test]
fn a_free_foul_changes_nothing() {
    let rules = Rules { foul: FoulCost::Retry, ..Rules::CLASSIC };
    let [fouled, clean] =
        ["123=1S1B foul", "123=1S1B"].map(|rows| repertoire(&position(rules, rows), Seat::Host, Level::Best));
    assert_eq!(fouled, clean);
}

#[test]
fn the_seats_are_alike_when_host_moves_first() {
    let usual = position(Rules::CLASSIC, "123=1S1B");
    let mut swapped = Position { first: Seat::Host, ..usual.clone() };
    swapped.tries[0].seat = Seat::Host;
    assert_eq!(repertoire(&swapped, Seat::Guest, Level::Best), repertoire(&usual, Seat::Host, Level::Best));
}

#[test]
fn each_level_beats_the_one_below() {
    let lead = |host| {
        let wins = play_match(Rules::CLASSIC, Level::Normal, host, 1000);
        i64::from(wins.host) - i64::from(wins.guest)
    };
    let [easy, normal, best] = [Level::Easy, Level::Normal, Level::Best].map(lead);
    assert!(easy + 50 < normal && normal + 50 < best, "{easy} {normal} {best}");
}

#[test]
fn a_duel_too_long_to_solve_is_still_played_well() {
    let rules = Rules { tries: Some(12), ..Rules::CLASSIC };
    assert!(is_exact(&Rules::CLASSIC) && !is_exact(&rules));
    let wins = play_match(rules, Level::Normal, Level::Best, 40);
    assert!(wins.host > wins.guest, "{wins:?}");
}
