//! Sorts a set of secrets by the verdict that each gives a guess, 64 secrets at a time.
//!
//! A table of verdicts would take 25 MB for four digits and a slow first move to fill. A sieve
//! takes a few hundred bytes and is built in one pass over the set.

use std::array;

use super::word::{ByVerdict, DIGITS, FILLER, HIT, PLACES, VERDICTS, Word};

/// How many of the secrets give each verdict.
pub type Sizes = ByVerdict<u16>;

pub struct Sieve<'a> {
    secrets: &'a [Word],
    blocks: Vec<Block>,
}

/// Up to 64 secrets, one bit each.
#[derive(Default)]
struct Block {
    all: u64,
    holds: [u64; DIGITS],
    holds_at: [[u64; DIGITS]; PLACES],
}

impl<'a> Sieve<'a> {
    pub fn new(secrets: &'a [Word]) -> Self {
        let blocks = secrets.chunks(64).map(Block::new).collect();
        Self { secrets, blocks }
    }

    /// The work in one call of [`Self::sizes`].
    pub fn cost(&self) -> usize {
        self.blocks.len() + 1
    }

    pub fn sizes(&self, guess: Word) -> Sizes {
        if guess.0[PLACES - 1] == FILLER { self.first_sizes::<9>(guess) } else { self.first_sizes::<14>(guess) }
    }

    fn first_sizes<const COUNT: usize>(&self, guess: Word) -> Sizes {
        let mut sizes = Sizes::default();
        for block in &self.blocks {
            for (size, bits) in sizes[..COUNT].iter_mut().zip(block.sort(guess)) {
                *size += bits.count_ones() as u16;
            }
        }
        sizes
    }

    /// The secrets that `guess` misses, in one set for each verdict that occurs.
    pub fn parts(&self, guess: Word) -> Vec<Vec<Word>> {
        let mut parts = self.sizes(guess).map(|size| Vec::with_capacity(size.into()));
        for (block, secrets) in self.blocks.iter().zip(self.secrets.chunks(64)) {
            for (part, mut bits) in parts.iter_mut().zip(block.sort(guess)) {
                while bits != 0 {
                    part.push(secrets[bits.trailing_zeros() as usize]);
                    bits &= bits - 1;
                }
            }
        }
        parts.into_iter().skip(HIT + 1).filter(|part| !part.is_empty()).collect()
    }
}

/// The sizes of the sets that a guess leaves when it misses; some are zero.
pub fn missed(sizes: &Sizes) -> impl Iterator<Item = usize> {
    sizes[HIT + 1..].iter().map(|&size| usize::from(size))
}

impl Block {
    fn new(secrets: &[Word]) -> Self {
        let mut block = Self::default();
        for (index, secret) in secrets.iter().enumerate() {
            let bit = 1 << index;
            block.all |= bit;
            for (place, digit) in secret.0.map(usize::from).into_iter().enumerate() {
                block.holds[digit] |= bit;
                block.holds_at[place][digit] |= bit;
            }
        }
        block
    }

    #[inline(always)]
    fn sort(&self, guess: Word) -> ByVerdict<u64> {
        let digits = guess.0.map(usize::from);
        let strikes = self.tally(array::from_fn(|place| self.holds_at[place][digits[place]]));
        let common = self.tally(digits.map(|digit| self.holds[digit]));
        array::from_fn(|verdict| strikes[VERDICTS[verdict].0] & common[VERDICTS[verdict].1])
    }

    /// The secrets that are in exactly none, one, two, three and four of the masks.
    #[inline(always)]
    fn tally(&self, [a, b, c, d]: [u64; PLACES]) -> [u64; PLACES + 1] {
        let ones = a ^ b ^ c ^ d;
        let twos = (a & b) ^ (c & d) | (a ^ b) & (c ^ d);
        let none = self.all & !(a | b | c | d);
        [none, ones & !twos, twos & !ones, ones & twos, a & b & c & d]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use hanpan_core::baseball::Shape;

    use super::*;

    #[test]
    fn the_sieve_groups_secrets_as_the_rules_score_them() {
        for shape in [Shape::CLASSIC, Shape::BULLS] {
            let secrets = Word::all(shape);
            let sieve = Sieve::new(&secrets);
            for guess in shape.codes().step_by(37) {
                let mut by_verdict = BTreeMap::<_, Vec<Word>>::new();
                for secret in shape.codes().filter(|&secret| secret != guess) {
                    by_verdict.entry(secret.score(guess)).or_default().push(Word::new(secret));
                }
                let mut expected: Vec<_> = by_verdict.into_values().collect();
                let mut parts = sieve.parts(Word::new(guess));
                expected.sort();
                parts.sort();
                assert_eq!(parts, expected, "{guess}");
            }
        }
    }
}
