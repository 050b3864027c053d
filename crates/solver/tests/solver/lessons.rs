//! What the coach makes of its review: ratings, reasons and a grade.

use hanpan_core::Seat;
use hanpan_core::baseball::{Rules, Secrets, Shape};
use hanpan_solver::study::minimum_total;
use hanpan_solver::{Amount, Comment, Fortune, Level, Rating, Reason, Report, Solver, optimum};

use crate::sparring::baseball::play_round;
use crate::{candidates, clue, position};

fn comment(rules: Rules, rows: &str) -> Vec<Comment> {
    Solver::default().comment(&position(rules, rows))
}

#[test]
fn a_guess_that_tells_nothing_is_the_costliest_and_costs_one_guess() {
    let comments = comment(Rules::SOLO, "234=0S0B 432=0S0B 156=1S0B 179=3S0B");
    let report = Report::of(&comments, Seat::Guest);
    assert_eq!(report.costliest, Some(1));
    assert_eq!(
        (comments[1].rating, comments[1].reason, comments[1].cost),
        (Rating::Mistake, Reason::ToldNothing, Amount::Guesses(1.0))
    );
}

#[test]
fn a_last_try_that_a_clue_had_ruled_out_is_a_mistake_that_names_the_clue() {
    let comments = comment(Rules { tries: Some(2), ..Rules::SOLO }, "123=0S0B 145=0S1B");
    let (code, verdict) = clue("123=0S0B");
    assert_eq!((comments[1].rating, comments[1].reason), (Rating::Mistake, Reason::IgnoredClue(code, verdict)));
}

#[test]
fn a_repeat_in_a_duel_is_a_pass_and_alone_it_is_not() {
    let pass = &comment(Rules::CLASSIC, "213=0S1B 745=0S1B 213=0S1B")[2];
    assert_eq!((pass.is_pass, pass.rating, pass.reason), (true, Rating::Best, Reason::Quiet));
    assert!(!comment(Rules::SOLO, "213=0S1B 213=0S1B")[1].is_pass);
}

#[test]
fn the_secrets_left_are_listed_from_12_down() {
    for (rows, count) in [("123=2S0B", 18), ("123=2S0B 124=1S0B", 10)] {
        let (left, expected) = (comment(Rules::SOLO, rows).pop().unwrap().left, candidates(Rules::SOLO, rows));
        assert_eq!(expected.len(), count);
        assert_eq!(left, if count <= 12 { expected } else { Vec::new() });
    }
}

#[test]
fn a_first_guess_that_hits_is_all_luck_and_no_skill() {
    let report = Report::of(&comment(Rules::SOLO, "179=3S0B"), Seat::Guest);
    let Amount::Guesses(saved) = report.luck else { panic!("{report:?}") };
    assert_eq!((report.grade(), report.fortune()), (None, Fortune::Good));
    assert!((saved - (optimum(Shape::CLASSIC) - 1.0)).abs() < 1e-9);
}

#[test]
fn a_lucky_hit_does_not_raise_the_grade() {
    let skill = |rows| Report::of(&comment(Rules::SOLO, rows), Seat::Guest).skill;
    assert_eq!(skill("234=0S0B 432=0S0B 179=3S0B"), skill("234=0S0B 432=0S0B"));
}

#[test]
fn skill_and_luck_account_for_every_guess_beyond_the_optimum() {
    let mut solver = Solver::default();
    let size = |amount| if let Amount::Guesses(guesses) = amount { guesses } else { panic!("{amount:?}") };
    for seed in 0..30 {
        let (round, _) =
            play_round(Rules::SOLO, seed, |position, seat, seed| solver.guess(position, seat, Level::Easy, seed));
        let comments = solver.comment(&round);
        // A hit is never corrected, whatever it risked.
        if Solver::default().review(&round).last().is_some_and(|hit| hit.was_best) {
            let lost: f64 = comments.iter().map(|comment| size(comment.cost) - size(comment.luck)).sum();
            assert!((optimum(Shape::CLASSIC) + lost - comments.len() as f64).abs() < 1e-6, "{round:?}");
        }
    }
}

#[test]
fn in_any_rules_a_hit_is_never_corrected_and_a_better_guess_comes_with_its_split() {
    let long_duel = Rules { secrets: Secrets::Shared, tries: Some(6), ..Rules::CLASSIC };
    let mut solver = Solver::default();
    for rules in [Rules::CLASSIC, Rules::INNINGS, Rules::SOLO, Rules::DAILY, long_duel] {
        for seed in 0..6 {
            let (round, _) =
                play_round(rules, seed, |position, seat, seed| solver.guess(position, seat, Level::Easy, seed));
            for comment in solver.comment(&round) {
                if comment.verdict.is_hit(rules.shape) {
                    assert_eq!((comment.rating, comment.note.best), (Rating::Best, comment.code));
                }
                assert_eq!(comment.splits.is_some(), comment.rating != Rating::Best);
                for parts in comment.splits.iter().flatten() {
                    assert_eq!(parts.iter().map(|part| part.size).sum::<u16>(), comment.note.before);
                }
            }
        }
    }
}

#[test]
fn the_grade_follows_the_strength_of_play() {
    let mut solver = Solver::default();
    let [easy, normal, best] = [Level::Easy, Level::Normal, Level::Best].map(|level| {
        let skills = Vec::from_iter((0..40).filter_map(|seed| {
            let (round, _) =
                play_round(Rules::SOLO, seed, |position, seat, seed| solver.guess(position, seat, level, seed));
            Report::of(&solver.comment(&round), Seat::Guest).skill
        }));
        skills.iter().copied().map(f64::from).sum::<f64>() / skills.len() as f64
    });
    assert!(easy + 10.0 < normal && normal < best && best == 100.0, "{easy} {normal} {best}");
}

#[test]
fn in_a_duel_each_players_chance_is_what_the_other_was_left_with() {
    let comments = comment(Rules::CLASSIC, "123=1S1B 134=0S1B 527=1S0B");
    let chances = Vec::from_iter(comments.iter().map(|comment| comment.chances.unwrap()));
    assert!((chances[0][0] - (0.5 - 63.0 / 1008.0)).abs() < 1e-9);
    assert!(chances.windows(2).all(|pair| (pair[0][1] + pair[1][0] - 1.0).abs() < 1e-9), "{chances:?}");
}

#[test]
fn the_optimum_for_three_digits_is_the_proven_minimum() {
    for shape in [Shape::CLASSIC, Shape { zero: true, ..Shape::CLASSIC }] {
        assert_eq!(optimum(shape), f64::from(minimum_total(shape)) / shape.codes().count() as f64);
    }
}
