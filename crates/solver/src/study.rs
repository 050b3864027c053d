//! For people who study the games: the searches themselves, as the examples use them.

use std::collections::BTreeMap;

use hanpan_core::Seat;
use hanpan_core::baseball::{Code, Rules, Shape, Swing, Try, Verdict};

use crate::baseball::book::Book;
use crate::baseball::duel::Duel;
use crate::baseball::hunt::Hunt;
use crate::baseball::memo::unlimited;
use crate::baseball::symmetry::Twins;
use crate::baseball::word::Word;
pub use crate::mukjjippa::Predictor;
use crate::{Level, Position, Solver};

/// A position at a shared secret, solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// How many secrets fit the clues.
    pub candidates: usize,
    /// The secrets that the player to move wins on, less those they lose on.
    pub value: i32,
    /// Every guess that reaches the value, in ascending order.
    pub optimal: Vec<Code>,
}

/// Solves a duel with `turns` turns left for the two players together, however long that takes.
/// There is nothing to solve if no turn is left or no secret fits the clues.
pub fn analyse(shape: Shape, clues: &[(Code, Verdict)], turns: u8) -> Option<Analysis> {
    let fits = |secret: &Code| clues.iter().all(|&(guess, verdict)| secret.score(guess) == verdict);
    let secrets: Vec<Word> = shape.codes().filter(fits).map(Word::new).collect();
    if secrets.is_empty() || turns == 0 {
        return None;
    }
    let (value, kinds) = unlimited(|budget| Duel::new(shape).best_guesses(&secrets, turns, budget));
    let optimal = Twins::new(&secrets, shape).expand(&kinds);
    Some(Analysis {
        candidates: secrets.len(),
        value,
        optimal: optimal.into_iter().map(|guess| guess.code(shape)).collect(),
    })
}

/// The proven minimum of guesses summed over all secrets. It is quick for three digits only.
pub fn minimum_total(shape: Shape) -> u32 {
    unlimited(|budget| Hunt::exact(shape).solve(&Word::all(shape), budget)).0 as u32
}

/// Searches for a strategy, following the `width` most promising guesses (at least one) from each
/// set. Returns its total, and its guesses in the order in which a book lists them.
pub fn write_book(shape: Shape, width: usize) -> (u32, Vec<Code>) {
    let book = Book::search(shape, width.max(1));
    (book.total() as u32, book.guesses())
}

/// How the best level does over every secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub secrets: u32,
    pub guesses: u32,
    /// The most guesses that any secret took.
    pub worst: u32,
}

/// Has [`Solver::guess`] find every secret of a shape, with no limit on tries.
pub fn play_every_secret(shape: Shape, seed: u64) -> Totals {
    let rules = Rules { shape, ..Rules::SOLO };
    let mut solver = Solver::default();
    let mut totals = Totals::default();
    // Secrets that have given the same verdicts so far get the same guess, so they are played together.
    let mut pending = vec![(Vec::new(), shape.codes().collect::<Vec<Code>>())];
    while let Some((tries, secrets)) = pending.pop() {
        let position = Position { rules, first: Seat::Guest, tries };
        let code = solver.guess(&position, Seat::Guest, Level::Best, seed.wrapping_add(totals.guesses.into()));
        totals.guesses += secrets.len() as u32;
        totals.worst = totals.worst.max(position.tries.len() as u32 + 1);
        let mut parts = BTreeMap::<Verdict, Vec<Code>>::new();
        for secret in secrets {
            if secret == code {
                totals.secrets += 1;
            } else {
                parts.entry(secret.score(code)).or_default().push(secret);
            }
        }
        pending.extend(parts.into_iter().map(|(verdict, part)| {
            let mut tries = position.tries.clone();
            tries.push(Try { seat: Seat::Guest, swing: Swing::Guess { code, verdict } });
            (tries, part)
        }));
    }
    totals
}
