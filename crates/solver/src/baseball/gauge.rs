//! What a guess cost beside the best one, and what its verdict was worth.

use hanpan_core::baseball::{Digits, Rules};
use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::duel::Duel;
use super::hunt::{Hunt, typical_total};
use super::memo::{Budget, Searched, unlimited};
use super::position::{Goal, is_exact};
use super::sieve::Sieve;
use super::word::Word;

/// The work allowed for gauging a whole round, and one guess of it, where the search is not exact.
pub const ROUND_BUDGET: Budget = Budget(1_500_000);
const GUESS_BUDGET: u64 = 200_000;
/// With four digits, larger sets are estimated.
const LARGEST_SEARCHED: usize = 16;

/// A gain or a loss, in what the player was playing for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Amount {
    /// On average, over the secrets that were possible.
    Guesses(f64),
    /// Of winning, from 0 to 1, with a draw as half a win.
    Chance(f64),
}

pub struct Choice<'a> {
    pub rules: &'a Rules,
    pub goal: Goal,
    pub secrets: &'a [Word],
    pub played: Word,
    pub best: Word,
    /// What the verdict left; nothing after a hit.
    pub left: &'a [Word],
}

pub struct Reading {
    pub cost: Amount,
    /// How much better the verdict was than the guess deserved.
    pub luck: Amount,
    /// In an exact duel, the guesser's chance before and after.
    pub chances: Option<[f64; 2]>,
}

pub fn gauge(adviser: &mut Adviser, choice: &Choice, work_left: &mut Budget) -> Reading {
    let allowed = GUESS_BUDGET.min(work_left.0 / 2);
    let mut budget = Budget(allowed);
    let reading = match choice.goal {
        Goal::Duel { turns } => gauge_duel(adviser, choice, turns, &mut budget),
        _ => gauge_hunt(adviser, choice, &mut budget),
    };
    work_left.0 -= allowed - budget.0;
    reading
}

fn gauge_hunt(adviser: &mut Adviser, choice: &Choice, budget: &mut Budget) -> Reading {
    let &Choice { secrets, played, best, left, .. } = choice;
    let (sieve, size) = (Sieve::new(secrets), secrets.len() as f64);
    let mut total = |part: &[Word]| total_for(adviser, part, budget);
    let mut to_go = |guess| sieve.parts(guess).iter().map(|part| total(part)).sum::<f64>() / size;
    // A guess that tells nothing only wastes itself, so hundreds of them need no search.
    let (slower, luck) = if left.len() == secrets.len() {
        (1.0, 0.0)
    } else {
        let after_played = to_go(played);
        let after_best = if best == played { after_played } else { to_go(best) };
        (after_played - after_best, after_played - total(left) / left.len().max(1) as f64)
    };
    let found_in_time = |guess: Word| match choice.goal {
        Goal::HitNow => f64::from(u8::from(secrets.contains(&guess))),
        _ => sieve.sizes(guess).iter().filter(|&&size| size > 0).count() as f64,
    };
    let cost = match choice.goal {
        Goal::Fewest => Amount::Guesses(slower.max(0.0)),
        _ => Amount::Chance((found_in_time(best) - found_in_time(played)).max(0.0) / size),
    };
    Reading { cost, luck: Amount::Guesses(luck), chances: None }
}

/// The guesses that finding each of these secrets takes, in all.
fn total_for(adviser: &mut Adviser, secrets: &[Word], budget: &mut Budget) -> f64 {
    let searched = match secrets.len() {
        size @ ..=2 => return (2 * size).saturating_sub(1) as f64,
        _ if adviser.shape.digits == Digits::Three => Some(unlimited(|budget| adviser.hunt.solve(secrets, budget))),
        ..=LARGEST_SEARCHED => Hunt::exact(adviser.shape).solve(secrets, budget).ok(),
        _ => None,
    };
    searched.map_or_else(|| typical_total(secrets.len()), |(total, _)| total.into())
}

fn gauge_duel(adviser: &mut Adviser, choice: &Choice, turns: u8, budget: &mut Budget) -> Reading {
    let is_exact = is_exact(choice.rules);
    let [best, played, after] = if is_exact {
        unlimited(|budget| duel_chances(&mut adviser.duel, choice, turns, budget))
    } else {
        // As far ahead as the budget allows, as if the round ended there.
        let mut duel = Duel::new(adviser.shape);
        let near = unlimited(|budget| duel_chances(&mut duel, choice, turns.min(3), budget));
        (4..=turns).map_while(|horizon| duel_chances(&mut duel, choice, horizon, budget).ok()).last().unwrap_or(near)
    };
    Reading {
        cost: Amount::Chance((best - played).max(0.0)),
        luck: Amount::Chance(after - played),
        chances: is_exact.then_some([best, after]),
    }
}

/// The guesser's chance with the best guess, with the played one, and once its verdict was known.
fn duel_chances(duel: &mut Duel, choice: &Choice, turns: u8, budget: &mut Budget) -> Searched<[f64; 3]> {
    let chance = |lead: i32, secrets: &[Word]| 0.5 + f64::from(lead) / (2 * secrets.len()) as f64;
    let sieve = Sieve::new(choice.secrets);
    let best = chance(duel.value_of(&sieve, choice.best, turns, budget)?, choice.secrets);
    let played = chance(duel.value_of(&sieve, choice.played, turns, budget)?, choice.secrets);
    let after = match choice.left {
        [] => 1.0,
        left => 1.0 - chance(duel.value_left(left, turns - 1, budget)?, left),
    };
    Ok([best, played, after])
}
