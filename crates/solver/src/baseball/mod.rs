//! The Number Baseball player and coach.

mod adviser;
pub mod book;
mod coach;
pub mod duel;
mod gauge;
pub mod hunt;
pub mod memo;
mod position;
mod report;
mod review;
mod sieve;
pub mod symmetry;
pub mod word;

use hanpan_core::Seat;
use hanpan_core::baseball::{Code, Digits, Shape};

use self::adviser::{Adviser, MOVE_BUDGET, Question};
pub use self::coach::{Comment, Part, Rating, Reason};
pub use self::gauge::Amount;
use self::position::Clue;
pub use self::position::{Position, is_exact};
pub use self::report::{Fortune, Report};
pub use self::review::{Chances, Note};
use self::symmetry::Twins;
use self::word::Word;
use crate::Level;
use crate::dice::Dice;

/// The chance that the easy level remembers a clue other than the latest.
const RECALL: f64 = 0.5;

/// Plays and reviews Number Baseball. Keeping one between calls saves time and changes no answer.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    adviser: Option<Adviser>,
}

impl Solver {
    /// A guess for `seat`, which is taken to be on turn. The seed picks among equal guesses.
    pub fn guess(&mut self, position: &Position, seat: Seat, level: Level, seed: u64) -> Code {
        let shape = position.rules.shape;
        let rows = position.tries.len();
        let mut dice = Dice::new(seed);
        let mut clues: Vec<Clue> = position.clues(seat, rows).collect();
        let choices = match level {
            Level::Easy => half_remembered(shape, clues, &mut dice),
            Level::Normal => believe(shape, &mut clues),
            Level::Best => {
                let secrets = believe(shape, &mut clues);
                let question = Question {
                    rules: &position.rules,
                    goal: position.goal(seat, rows),
                    clues: &clues,
                    secrets: &secrets,
                    played: None,
                };
                let advice = self.adviser(shape).advise(&question, &mut { MOVE_BUDGET });
                Twins::new(&secrets, shape).expand(&advice.guesses)
            }
        };
        dice.pick(&choices).code(shape)
    }

    /// One note for each guess in the round, of either seat.
    pub fn review(&mut self, position: &Position) -> Vec<Note> {
        review::review(self.adviser(position.rules.shape), position)
    }

    /// The same, with each guess rated and explained.
    pub fn comment(&mut self, position: &Position) -> Vec<Comment> {
        coach::comment(self.adviser(position.rules.shape), position)
    }

    fn adviser(&mut self, shape: Shape) -> &mut Adviser {
        self.adviser.take_if(|adviser| adviser.shape != shape);
        self.adviser.get_or_insert_with(|| Adviser::new(shape))
    }
}

/// The fewest guesses on average that finding a secret takes: what the exhaustive searches found.
pub fn optimum(shape: Shape) -> f64 {
    let total = match (shape.digits, shape.zero) {
        (Digits::Three, false) => 2_337.0,
        (Digits::Three, true) => 3_575.0,
        (Digits::Four, false) => 14_914.0,
        (Digits::Four, true) => 26_274.0,
    };
    total / word::word_count(shape) as f64
}

/// The secrets that fit the clues. A clue that would leave none is false, and is dropped.
fn believe(shape: Shape, clues: &mut Vec<Clue>) -> Vec<Word> {
    let mut secrets = Word::all(shape);
    clues.retain(|clue| {
        let credible = secrets.iter().any(|&secret| clue.allows(secret));
        secrets.retain(|&secret| !credible || clue.allows(secret));
        credible
    });
    secrets
}

/// The codes that fit the latest clue and some of the others. Even a beginner sees that a code is
/// on the board already.
fn half_remembered(shape: Shape, clues: Vec<Clue>, dice: &mut Dice) -> Vec<Word> {
    let latest = clues.last().map(|clue| clue.row);
    let mut remembered = clues.clone();
    remembered.retain(|clue| Some(clue.row) == latest || dice.fraction() < RECALL);
    let is_new = |word| clues.iter().all(|clue| clue.guess != word);
    leaders(believe(shape, &mut remembered).into_iter().map(|word| (is_new(word), word)).collect())
}

/// The guesses that share the highest score.
fn leaders<T: Ord + Copy>(scored: Vec<(T, Word)>) -> Vec<Word> {
    let top = scored.iter().map(|&(score, _)| score).max();
    scored.into_iter().filter(|&(score, _)| Some(score) == top).map(|(_, guess)| guess).collect()
}
