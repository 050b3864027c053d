//! Chooses the method for a position: exact search, the book, or a search within a budget.

use hanpan_core::baseball::{Digits, Rules, Shape};

use super::book::Book;
use super::duel::Duel;
use super::hunt::Hunt;
use super::leaders;
use super::memo::{Budget, unlimited};
use super::position::{Clue, Goal, is_exact};
use super::sieve::{Sieve, Sizes};
use super::symmetry::Twins;
use super::word::{HIT, Word, word_count};

/// The work allowed for one move where the search is not exact.
pub const MOVE_BUDGET: Budget = Budget(2_500_000);

/// The exact searches start afresh once they remember this many sets.
const MEMORY: usize = 100_000;

/// The searches for one shape. Only exact results are kept between calls, so no answer depends on
/// what was asked before.
#[derive(Clone, Debug)]
pub struct Adviser {
    pub shape: Shape,
    pub duel: Duel,
    pub hunt: Hunt,
    book: Option<Book>,
}

/// A moment of choice.
pub struct Question<'a> {
    pub rules: &'a Rules,
    pub goal: Goal,
    pub clues: &'a [Clue],
    /// The secrets that fit the clues; at least one.
    pub secrets: &'a [Word],
    /// A guess to pass judgement on.
    pub played: Option<Word>,
}

pub struct Advice {
    /// The guesses to choose from; their twins are as good.
    pub guesses: Vec<Word>,
    /// Whether the played guess is as good as those.
    pub approved: bool,
}

impl Question<'_> {
    fn played_is_among(&self, guesses: &[Word]) -> bool {
        self.played.is_some_and(|played| {
            let twins = Twins::new(self.secrets, self.rules.shape);
            let kind = twins.representative(played);
            guesses.iter().any(|&guess| twins.representative(guess) == kind)
        })
    }

    /// Advises all of `guesses` and approves of no others.
    fn only(&self, guesses: Vec<Word>) -> Advice {
        Advice { approved: self.played_is_among(&guesses), guesses }
    }

    /// The guesses that score highest on the sizes of the parts they leave.
    fn best_split<T: Ord + Copy>(&self, mut score: impl FnMut(&Sizes) -> T) -> Vec<Word> {
        let sieve = Sieve::new(self.secrets);
        let guesses = Twins::new(self.secrets, self.rules.shape).representatives();
        leaders(guesses.into_iter().map(|guess| (score(&sieve.sizes(guess)), guess)).collect())
    }

    /// Of equally good guesses, those that could end the round at once, if there are any.
    fn boldest(&self, guesses: &[Word]) -> Vec<Word> {
        let sieve = Sieve::new(self.secrets);
        leaders(guesses.iter().map(|&guess| (sieve.sizes(guess)[HIT], guess)).collect())
    }
}

impl Adviser {
    pub fn new(shape: Shape) -> Self {
        Self { shape, duel: Duel::new(shape), hunt: Hunt::exact(shape), book: Book::open(shape) }
    }

    pub fn advise(&mut self, question: &Question, budget: &mut Budget) -> Advice {
        if self.duel.remembered() + self.hunt.remembered() > MEMORY {
            self.duel = Duel::new(self.shape);
            self.hunt = Hunt::exact(self.shape);
        }
        // Before the first clue, every guess is like every other.
        if question.secrets.len() == word_count(self.shape) {
            return question.only(vec![question.secrets[0]]);
        }
        let mut advice = match question.goal {
            Goal::Duel { turns } if is_exact(question.rules) => {
                return duel(&mut self.duel, question, turns, &mut { Budget::UNLIMITED });
            }
            Goal::Duel { turns } => {
                return duel(&mut Duel::new(self.shape), question, turns, budget);
            }
            Goal::HitNow => question.only(question.secrets.to_vec()),
            // Each verdict that can occur is one secret found in time.
            Goal::HitInTwo => {
                question.only(question.best_split(|sizes| sizes.iter().filter(|&&size| size > 0).count()))
            }
            Goal::Fewest if self.shape.digits == Digits::Three => {
                question.only(unlimited(|budget| self.hunt.best_guesses(question.secrets, budget)).1)
            }
            Goal::Fewest => self.consult_book(question, budget).unwrap_or_else(|| widening_hunt(question, budget)),
        };
        advice.guesses = question.boldest(&advice.guesses);
        advice
    }

    fn consult_book(&self, question: &Question, budget: &mut Budget) -> Option<Advice> {
        let played: Vec<Word> = question.clues.iter().map(|clue| clue.guess).collect();
        let (total, guesses) = self.book.as_ref()?.follow(&played, question.secrets[0])?;
        let mut advice = question.only(guesses);
        // The book has one guess for each set, and the played one may be another as good.
        if let Some(played) = question.played.filter(|_| !advice.approved) {
            advice.approved = matches_total(question, played, total, budget);
        }
        Some(advice)
    }
}

/// The widths that a bounded hunt tries in turn.
fn widths() -> impl Iterator<Item = usize> {
    (0..8).map(|step| 1 << (2 * step))
}

/// Whether a strategy that starts with `guess` and takes at most `total` can be found in time.
fn matches_total(question: &Question, guess: Word, total: i32, budget: &mut Budget) -> bool {
    for width in widths() {
        let mut hunt = Hunt::with_width(question.rules.shape, width);
        match hunt.reaches(question.secrets, guess, total, budget) {
            Ok(false) if !hunt.is_exact() => {}
            answer => return answer.unwrap_or(false),
        }
    }
    false
}

/// Follows more and more guesses from each set, until none is left out or the budget is spent.
fn widening_hunt(question: &Question, budget: &mut Budget) -> Advice {
    let for_played = budget.reserve();
    let mut widest = None;
    for width in widths() {
        let mut hunt = Hunt::with_width(question.rules.shape, width);
        let Ok(found) = hunt.best_guesses(question.secrets, budget) else {
            break;
        };
        let exact = hunt.is_exact();
        widest = Some((hunt, found));
        if exact {
            break;
        }
    }
    budget.0 += for_played;
    let Some((mut hunt, (total, guesses))) = widest else {
        let mut hunt = Hunt::exact(question.rules.shape);
        return question.only(question.best_split(|sizes| -hunt.estimate(sizes)));
    };
    let mut advice = question.only(guesses);
    if let Some(played) = question.played.filter(|_| !advice.approved) {
        advice.approved = hunt.reaches(question.secrets, played, total, budget).unwrap_or(false);
    }
    advice
}

/// Looks as far ahead as the budget allows, as if the round ended there.
fn duel(duel: &mut Duel, question: &Question, turns: u8, budget: &mut Budget) -> Advice {
    let secrets = question.secrets;
    // Three turns cost no more than a pass over the guesses.
    let mut horizon = turns.min(3);
    let mut best = unlimited(|budget| duel.best_guesses(secrets, horizon, budget)).1;
    let for_tie_break = budget.reserve();
    for further in horizon + 1..=turns {
        let Ok((_, guesses)) = duel.best_guesses(secrets, further, budget) else {
            break;
        };
        (horizon, best) = (further, guesses);
    }
    budget.0 += for_tie_break;
    let approved = question.played_is_among(&best);
    let guesses = duel.most_testing(secrets, &best, horizon, budget).unwrap_or_else(|_| question.boldest(&best));
    Advice { guesses, approved }
}

#[cfg(test)]
mod tests {
    use hanpan_core::baseball::Secrets;

    use super::*;
    use crate::baseball::memo::Memo;
    use crate::baseball::symmetry::key;

    /// The most guesses that a secret can take, whichever of the advised guesses are chosen.
    fn worst_case(adviser: &mut Adviser, rules: &Rules, secrets: &[Word], seen: &mut Memo<u8>) -> u8 {
        let key = key(secrets, rules.shape);
        if let Some(&worst) = seen.get(&key) {
            return worst;
        }
        let question = Question { rules, goal: Goal::Fewest, clues: &[], secrets, played: None };
        let mut worst = 1;
        for guess in adviser.advise(&question, &mut { MOVE_BUDGET }).guesses {
            for part in Sieve::new(secrets).parts(guess) {
                worst = worst.max(1 + worst_case(adviser, rules, &part, seen));
            }
        }
        seen.insert(key, worst);
        worst
    }

    #[test]
    fn own_secrets_are_exact_only_with_tries_enough_for_every_line_of_play() {
        for zero in [false, true] {
            let shape = Shape { zero, ..Shape::CLASSIC };
            let rules = Rules { shape, secrets: Secrets::Own, ..Rules::CLASSIC };
            let worst = worst_case(&mut Adviser::new(shape), &rules, &Word::all(shape), &mut Memo::default());
            assert!(is_exact(&Rules { tries: Some(worst), ..rules }), "{shape:?}: {worst}");
            assert!(!is_exact(&Rules { tries: Some(worst - 1), ..rules }), "{shape:?}: {worst}");
        }
    }
}
