//! Two players guessing in turn at one secret.
//!
//! A position is the set of secrets still possible and the number of turns left in the round. Its
//! value is the secrets that the player to move wins on, less those they lose on. A guess is worth
//! one if it could hit, less the value to the opponent of each part that it leaves.

use hanpan_core::baseball::Shape;

use super::memo::{Bound, Budget, INFINITE, Memo, Searched};
use super::sieve::{Sieve, Sizes, missed};
use super::symmetry::{Twins, key, mix};
use super::word::{HIT, Word};

#[derive(Clone, Debug)]
pub struct Duel {
    shape: Shape,
    values: Memo<Bound>,
    decided: Memo<i32>,
    blundered: Memo<i32>,
}

/// Averages are kept in whole fractions of a secret, so that equal ones compare equal.
const FRACTIONS: i32 = 5040;

impl Duel {
    pub fn new(shape: Shape) -> Self {
        Self { shape, values: Memo::default(), decided: Memo::default(), blundered: Memo::default() }
    }

    pub fn remembered(&self) -> usize {
        self.values.len() + self.decided.len() + self.blundered.len()
    }

    /// The value of the position, and one guess of each kind that reaches it.
    pub fn best_guesses(&mut self, secrets: &[Word], turns: u8, budget: &mut Budget) -> Searched<(i32, Vec<Word>)> {
        let sieve = Sieve::new(secrets);
        let (mut most, mut best) = (-INFINITE, Vec::new());
        for guess in Twins::new(secrets, self.shape).representatives() {
            let value = self.value_above(&sieve, guess, turns, most - 1, budget)?;
            if value > most {
                most = value;
                best.clear();
            }
            if value == most {
                best.push(guess);
            }
        }
        Ok((most, best))
    }

    /// The value of making `guess`, with best play after it.
    pub fn value_of(&mut self, sieve: &Sieve, guess: Word, turns: u8, budget: &mut Budget) -> Searched<i32> {
        self.value_above(sieve, guess, turns, -INFINITE, budget)
    }

    /// The value, to the player on turn, of a set that some guess has left.
    pub(super) fn value_left(&mut self, secrets: &[Word], turns: u8, budget: &mut Budget) -> Searched<i32> {
        self.value(secrets, turns, INFINITE, budget)
    }

    /// How many of the secrets end in a win for either player after `guess`. Equally good guesses
    /// can differ in this, so each player is taken to choose the one that wins most often.
    pub fn decided_after(&mut self, sieve: &Sieve, guess: Word, turns: u8, budget: &mut Budget) -> Searched<i32> {
        let mut decided = i32::from(sieve.sizes(guess)[HIT]);
        for part in sieve.parts(guess) {
            decided += self.decided(&part, turns - 1, budget)?;
        }
        Ok(decided)
    }

    /// Those of `guesses` that score best if the opponent replies with any code that fits the
    /// clues, as most people do, and both play their best after that.
    pub fn most_testing(
        &mut self,
        secrets: &[Word],
        guesses: &[Word],
        turns: u8,
        budget: &mut Budget,
    ) -> Searched<Vec<Word>> {
        if guesses.len() == 1 {
            return Ok(guesses.to_vec());
        }
        let sieve = Sieve::new(secrets);
        let mut scores = Vec::new();
        for &guess in guesses {
            let mut score = i32::from(sieve.sizes(guess)[HIT]) * FRACTIONS;
            for part in sieve.parts(guess) {
                score -= self.blundered(&part, turns - 1, budget)?;
            }
            scores.push((score, guess));
        }
        Ok(super::leaders(scores))
    }

    /// The value of `guess` if it is above `bar`; otherwise some number no greater than `bar`.
    fn value_above(&mut self, sieve: &Sieve, guess: Word, turns: u8, bar: i32, budget: &mut Budget) -> Searched<i32> {
        budget.spend(sieve.cost())?;
        let mut value = ceiling(&sieve.sizes(guess), turns);
        if value <= bar || turns <= 2 {
            return Ok(value);
        }
        let mut parts = sieve.parts(guess);
        parts.sort_by_key(Vec::len);
        for part in parts {
            let others = value + floor(part.len(), turns - 1);
            value = others - self.value(&part, turns - 1, others - bar, budget)?;
            if value <= bar {
                break;
            }
        }
        Ok(value)
    }

    /// The value of a set that some guess has left, if it is below `limit`; otherwise a floor no
    /// less than `limit`. Repeating that guess tells nothing, so the player to move may pass.
    fn value(&mut self, secrets: &[Word], turns: u8, limit: i32, budget: &mut Budget) -> Searched<i32> {
        let least = floor(secrets.len(), turns);
        if turns <= 1 || secrets.len() <= 2 || least >= limit {
            return Ok(least);
        }
        if turns == 2 {
            budget.spend(4 + secrets.len() / 2)?;
            return Ok(least + i32::from(has_silent_guess(secrets)));
        }
        let key = self.key(secrets, turns, budget)?;
        let known = self.values.get(&key).copied().unwrap_or(Bound::at_least(least));
        if known.settles(limit) {
            return Ok(known.floor);
        }

        let mut most = known.floor;
        let sieve = Sieve::new(secrets);
        let guesses = Twins::new(secrets, self.shape).representatives();
        budget.spend(32 + secrets.len() + guesses.len() / 8)?;
        for guess in guesses {
            most = most.max(self.value_above(&sieve, guess, turns, most, budget)?);
            if most >= limit {
                self.values.insert(key, Bound::at_least(most));
                return Ok(most);
            }
        }
        self.values.insert(key, Bound::exactly(most));
        Ok(most)
    }

    fn decided(&mut self, secrets: &[Word], turns: u8, budget: &mut Budget) -> Searched<i32> {
        if turns <= 1 || secrets.len() <= 2 {
            return Ok(secrets.len().min(turns.into()) as i32);
        }
        let key = self.key(secrets, turns, budget)?;
        if let Some(&decided) = self.decided.get(&key) {
            return Ok(decided);
        }
        let sieve = Sieve::new(secrets);
        let mut most = 0;
        for guess in self.best_guesses(secrets, turns, budget)?.1 {
            most = most.max(self.decided_after(&sieve, guess, turns, budget)?);
            if most == secrets.len() as i32 {
                break;
            }
        }
        self.decided.insert(key, most);
        Ok(most)
    }

    /// The average value, in [`FRACTIONS`], of guessing one of the secrets at random.
    fn blundered(&mut self, secrets: &[Word], turns: u8, budget: &mut Budget) -> Searched<i32> {
        if turns <= 1 || secrets.len() <= 2 {
            return Ok(floor(secrets.len(), turns) * FRACTIONS);
        }
        let key = self.key(secrets, turns, budget)?;
        if let Some(&average) = self.blundered.get(&key) {
            return Ok(average);
        }
        let (sieve, twins) = (Sieve::new(secrets), Twins::new(secrets, self.shape));
        let mut kinds: Vec<Word> = secrets.iter().map(|&guess| twins.representative(guess)).collect();
        kinds.sort_unstable();
        let mut sum = 0;
        for kind in kinds.chunk_by(Word::eq) {
            sum += i64::from(self.value_of(&sieve, kind[0], turns, budget)?) * kind.len() as i64;
        }
        let average = (sum * i64::from(FRACTIONS) / secrets.len() as i64) as i32;
        self.blundered.insert(key, average);
        Ok(average)
    }

    fn key(&self, secrets: &[Word], turns: u8, budget: &mut Budget) -> Searched<u64> {
        budget.spend_on_set(secrets.len())?;
        Ok(key(secrets, self.shape) ^ mix(turns.into()))
    }
}

/// The least that a set of this size is worth to a player who may pass. It is the exact value
/// with at most one turn left or at most two secrets.
fn floor(size: usize, turns: u8) -> i32 {
    match (size, turns) {
        (0, _) | (_, 0) => 0,
        (1, _) | (_, 1) => 1,
        // Guess one, and the opponent has the other.
        (2, _) => 0,
        // Pass, and the opponent's last guess hits one secret. So two turns are worth 0 or -1.
        (_, 2) => -1,
        // Pass, and the opponent has two turns. So four turns are worth one hit at most.
        (_, 3) => 0,
        // Pass, and the opponent has four turns.
        (_, 5) => -1,
        // Guess one, and lose on all the rest.
        _ => 2 - size as i32,
    }
}

/// The most that a guess leaving these sizes can be worth.
fn ceiling(sizes: &Sizes, turns: u8) -> i32 {
    i32::from(sizes[HIT]) - missed(sizes).map(|size| floor(size, turns - 1)).sum::<i32>()
}

/// Whether some possible secret, guessed and missed, would tell nothing about the others.
fn has_silent_guess(secrets: &[Word]) -> bool {
    secrets.iter().any(|&guess| {
        let others = secrets.iter().filter(|&&secret| secret != guess);
        let mut verdicts = others.map(|secret| secret.verdict(guess));
        let first = verdicts.next();
        verdicts.all(|verdict| Some(verdict) == first)
    })
}
