//! Positions that no honest round reaches still get an answer.

use hanpan_core::Seat;
use hanpan_core::baseball::{Rules, Secrets};
use hanpan_solver::{Level, Solver};

use crate::sparring::baseball::shapes;
use crate::{position, repertoire};

#[test]
fn every_setting_gives_a_valid_guess_and_a_note_for_each_row() {
    let rounds = [
        "123=0S3B 0123=0S4B 123=0S0B 0123=0S0B 456=1S0B 4567=1S0B",
        "123=9S9B 1234=3S1B 123=3S0B 1234=4S0B 120=1S0B 5678=0S0B",
    ];
    let mut solver = Solver::default();
    for shape in shapes() {
        for secrets in [Secrets::Shared, Secrets::Own, Secrets::Solo] {
            for (tries, rows) in [(None, 0), (Some(0), 0), (Some(1), 1), (Some(255), 1)] {
                let position = position(Rules { shape, secrets, tries, ..Rules::CLASSIC }, rounds[rows]);
                for level in [Level::Easy, Level::Normal, Level::Best] {
                    assert!(shape.admits(solver.guess(&position, Seat::Guest, level, 1)), "{position:?}");
                }
                assert_eq!(solver.review(&position).len(), position.tries.len());
            }
        }
    }
}

#[test]
fn a_verdict_that_cannot_be_true_is_ignored_in_play_and_shown_in_review() {
    let position = position(Rules::SOLO, "123=0S3B 123=0S0B 456=0S0B");
    assert_eq!(repertoire(&position, Seat::Guest, Level::Best), ["231", "312"]);
    let after: Vec<u16> = Solver::default().review(&position).iter().map(|note| note.after).collect();
    assert_eq!(after, [2, 0, 0]);
}

#[test]
fn hundreds_of_solo_rows_are_all_reviewed() {
    let rules = Rules { tries: None, ..Rules::DAILY };
    let notes = Solver::default().review(&position(rules, &"0123=0S1B ".repeat(600)));
    assert_eq!(notes.len(), 600);
    for (row, note) in notes.iter().enumerate().skip(1) {
        assert_eq!((note.row, note.after, note.contradicts, note.was_best), (row, 1440, Some(0), false));
    }
}

#[test]
fn a_used_solver_answers_as_a_new_one_does() {
    let mut used = Solver::default();
    for (rules, rows) in [
        (Rules::CLASSIC, "123=0S1B 456=0S1B"),
        (Rules::CLASSIC, "789=0S1B 456=0S1B"),
        (Rules::INNINGS, "123=0S1B 456=0S1B"),
        (Rules { tries: Some(9), ..Rules::CLASSIC }, "123=0S1B 456=0S1B"),
        (Rules::DAILY, "0123=0S1B 4567=0S1B"),
    ] {
        let position = position(rules, rows);
        assert_eq!(used.review(&position), Solver::default().review(&position));
        let guess = |solver: &mut Solver| solver.guess(&position, Seat::Guest, Level::Best, 5);
        assert_eq!(guess(&mut used), guess(&mut Solver::default()));
    }
}
