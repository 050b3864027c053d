//! What the computer says it has learnt.

use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_core::{BySeat, Seat};
use hanpan_solver::{Habit, Situation, Tell, tells};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Guest plays at random wherever `habit`, given the last throw, names no hand.
fn play(rounds: usize, seed: u64, habit: impl Fn(Throw) -> Option<Hand>) -> Vec<Throw> {
    let (mut rng, mut history) = (ChaCha8Rng::seed_from_u64(seed), Vec::<Throw>::new());
    let mut any = || Hand::ALL[rng.next_u32() as usize % 3];
    while history.iter().filter(|throw| throw.round_winner().is_some()).count() < rounds {
        let last = history.last().copied().filter(|last| last.round_winner().is_none());
        let hands = BySeat { host: any(), guest: last.and_then(&habit).unwrap_or_else(&mut any) };
        history.push(Throw { attacker: last.and_then(|last| last.stronger()), hands });
    }
    history
}

#[test]
fn a_random_player_is_told_something_in_under_five_matches_in_a_hundred() {
    for rounds in [1, 3, 9, 30, 100] {
        let told = (0..2_000).filter(|&seed| !tells(&play(rounds, seed, |_| None), Seat::Guest).is_empty()).count();
        assert!(told < 100, "{told} of 2,000 matches of {rounds} rounds");
    }
}

#[test]
fn a_habit_is_named_with_its_true_count() {
    let lost_attack = |throw: Throw| throw.attacker == Some(Seat::Guest) && throw.stronger() == Some(Seat::Host);
    let history = play(30, 1, |last| lost_attack(last).then_some(last.hands.guest));
    let times = history.iter().filter(|&&throw| lost_attack(throw)).count() as u32;
    let told = tells(&history, Seat::Guest);
    assert_eq!(told[0], Tell { situation: Situation::AttackLost, habit: Habit::Keeps, times, out_of: times });
    assert_eq!(tells(&history, Seat::Host), []);
}

#[test]
fn at_most_two_habits_are_told_and_the_same_one_never_twice() {
    let told =
        tells(&play(60, 1, |last| Some(last.hands.guest.counter()).filter(|_| last.stronger().is_some())), Seat::Guest);
    assert_eq!(Vec::from_iter(told.iter().map(|tell| tell.habit)), [Habit::StepsUp]);
}
