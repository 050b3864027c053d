//! The review of a round.

use hanpan_core::baseball::{Rules, Secrets};
use hanpan_solver::{Chances, Level, Note, Position, Solver};

use crate::position;
use crate::sparring::baseball::play_round;

fn review(rules: Rules, rows: &str) -> Vec<Note> {
    Solver::default().review(&position(rules, rows))
}

fn lead(chances: Chances) -> i32 {
    i32::from(chances.win) - i32::from(chances.loss)
}

#[test]
fn each_guess_is_noted_with_the_secrets_before_and_after() {
    let notes = review(Rules::CLASSIC, "123=0S1B timeout 456=0S1B");
    let counts: Vec<_> = notes.iter().map(|note| (note.row, note.before, note.after)).collect();
    assert_eq!(counts, [(0, 504, 180), (2, 180, 72)]);
}

#[test]
fn own_secrets_are_counted_apart_and_have_no_chances() {
    let notes = review(Rules::INNINGS, "123=0S1B 123=2S0B 456=0S1B");
    let counts: Vec<_> = notes.iter().map(|note| (note.before, note.after, note.chances)).collect();
    assert_eq!(counts, [(504, 180, None), (504, 18, None), (180, 72, None)]);
    assert_eq!(notes[1].contradicts, None);
}

#[test]
fn the_earliest_contradicted_clue_is_named() {
    let notes = review(Rules::SOLO, "127=0S0B 345=1S0B 134=0S1B 456=1S0B");
    let rows: Vec<_> = notes.iter().map(|note| note.contradicts).collect();
    assert_eq!(rows, [None, None, Some(0), Some(1)]);
}

#[test]
fn an_optimal_guess_that_cannot_be_the_secret_is_no_mistake() {
    let note = &review(Rules::CLASSIC, "123=1S1B 132=0S2B")[1];
    assert_eq!((note.contradicts, note.was_best, note.best_can_hit), (Some(0), true, false));
    assert_eq!(note.best.to_string(), "132");
}

#[test]
fn a_guess_that_fits_the_clues_can_be_a_mistake() {
    let note = &review(Rules::CLASSIC, "123=1S1B 134=0S1B")[1];
    let (played, best) = note.chances.unwrap();
    assert_eq!((note.contradicts, note.was_best, lead(best)), (None, false, 4));
    assert!(lead(played) < 4);
}

#[test]
fn the_opening_chances_come_to_minus_63() {
    let (played, best) = review(Rules::CLASSIC, "789=0S1B")[0].chances.unwrap();
    assert_eq!((lead(played), played), (-63, best));
}

#[test]
fn the_last_two_turns_have_the_chances_that_counting_gives() {
    // 127, 128 and 129 are left. Guessing one leaves the opponent one try at the other two.
    let notes = review(Rules::CLASSIC, "123=2S0B 124=2S0B 125=2S0B 126=2S0B 789=0S1B 456=0S0B");
    let chances = |win, draw, loss| Chances { win, draw, loss };
    assert_eq!(notes[4].chances, Some((chances(0, 1, 2), chances(1, 1, 1))));
    assert_eq!(notes[5].chances, Some((chances(0, 2, 0), chances(1, 1, 0))));
}

#[test]
fn chances_cover_every_secret_and_agree_with_the_judgement() {
    let mut solver = Solver::default();
    for seed in 0..100 {
        let (round, _) =
            play_round(Rules::CLASSIC, seed, |position, seat, seed| solver.guess(position, seat, Level::Easy, seed));
        for note in solver.review(&round) {
            let (played, best) = note.chances.unwrap();
            for chances in [played, best] {
                assert_eq!(chances.win + chances.draw + chances.loss, note.before);
            }
            assert!(lead(played) <= lead(best));
            assert_eq!(note.was_best, lead(played) == lead(best));
        }
    }
}

#[test]
fn the_coach_approves_of_its_own_hints() {
    let short_duel = Rules { secrets: Secrets::Shared, tries: Some(3), ..Rules::BULLS };
    let mut solver = Solver::default();
    for rules in [Rules::CLASSIC, Rules::INNINGS, Rules::BULLS, Rules::DAILY, short_duel] {
        for seed in 0..4 {
            // Two weak guesses take Daily out of the book.
            let unhinted = if rules == Rules::DAILY { 2 } else { 0 };
            let (round, _) = play_round(rules, seed, |position, seat, seed| {
                let level = if position.tries.len() < unhinted { Level::Easy } else { Level::Best };
                solver.guess(position, seat, level, seed)
            });
            let notes = solver.review(&round);
            assert!(notes[unhinted..].iter().all(|note| note.was_best), "{round:?}");
        }
    }
}

#[test]
fn a_wasted_four_digit_guess_is_a_mistake() {
    let notes = review(Rules::DAILY, "0123=0S0B 3210=0S0B 0124=0S1B 0125=0S0B");
    let judged: Vec<bool> = notes.iter().map(|note| note.was_best).collect();
    assert_eq!(judged, [true, false, false, false]);
}

#[test]
fn positions_and_notes_cross_to_the_worker_and_back() {
    let round = position(Rules::CLASSIC, "123=0S1B timeout 456=0S1B foul");
    let sent = (round.clone(), Level::Best, Solver::default().review(&round));
    let bytes = postcard::to_allocvec(&sent).unwrap();
    assert_eq!(postcard::from_bytes::<(Position, Level, Vec<Note>)>(&bytes), Ok(sent));
}
