//! Renaming digits or reordering places changes nothing about a set of secrets. The searches use
//! that twice: to try one guess of each kind, and to solve one set of each kind.

use std::array;

use hanpan_core::baseball::Shape;

use super::word::{DIGITS, FILLER, PLACES, Word, alphabet};

/// Scatters bits: the finaliser of SplitMix64.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// A reordering of places together with a renaming of digits.
#[derive(Clone, Copy)]
pub struct Relabelling {
    /// The old place that each new place is filled from.
    pub places: [usize; PLACES],
    /// The new name of each digit.
    pub digits: [u8; DIGITS],
}

impl Relabelling {
    pub const NONE: Self = Self { places: [0, 1, 2, 3], digits: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, FILLER] };

    pub fn apply(&self, word: Word) -> Word {
        Word(self.places.map(|place| self.digits[usize::from(word.0[place])]))
    }

    /// Exchanges two of the new names.
    pub fn swap(&mut self, a: u8, b: u8) {
        for digit in &mut self.digits {
            if *digit == a || *digit == b {
                *digit ^= a ^ b;
            }
        }
    }

    /// A hash of the relabelled set, whatever its order.
    fn hash(&self, secrets: &[Word]) -> u64 {
        let hash = |&secret| mix(u32::from_le_bytes(self.apply(secret).0).into());
        secrets.iter().map(hash).fold(0, u64::wrapping_add)
    }
}

/// For each digit and place, the sum of `weight` over the secrets that have that digit there.
fn census(secrets: &[Word], weight: impl Fn(Word) -> u64) -> [[u64; PLACES]; DIGITS] {
    let mut sums = [[0_u64; PLACES]; DIGITS];
    for &secret in secrets {
        let weight = weight(secret);
        for (place, digit) in secret.0.into_iter().enumerate() {
            let sum = &mut sums[usize::from(digit)][place];
            *sum = sum.wrapping_add(weight);
        }
    }
    sums
}

/// A name for a set that its relabellings mostly share, and other sets do not.
///
/// Places and digits are put in an order that depends only on how they are used, and the set is
/// hashed under that relabelling. Where the order is ambiguous, two forms of one set may get two
/// keys, which costs time but never gives a wrong answer.
pub fn key(secrets: &[Word], shape: Shape) -> u64 {
    let counts = census(secrets, |_| 1);
    let totals = counts.map(|row| row.iter().sum::<u64>());
    let usage = census(secrets, |secret| {
        let cell = |(place, digit): (usize, usize)| (counts[digit][place] + (totals[digit] << 12)).pow(2);
        mix(secret.0.map(usize::from).into_iter().enumerate().map(cell).sum())
    });

    let mut relabelling = Relabelling::NONE;
    let columns: [u64; PLACES] = array::from_fn(|place| {
        usage.iter().fold(0, |sum: u64, row| sum.wrapping_add(row[place].wrapping_mul(row[place] >> 32)))
    });
    relabelling.places[..shape.length()].sort_unstable_by_key(|&place| columns[place]);

    // The digit rides in the low bits of its own sort key.
    let mut order: [u64; FILLER as usize] = array::from_fn(|digit| {
        let fold = |hash: u64, &place: &usize| hash.rotate_left(13).wrapping_add(usage[digit][place]);
        relabelling.places.iter().fold(0, fold) << 4 | digit as u64
    });
    order.sort_unstable();
    for (name, entry) in order.into_iter().enumerate() {
        relabelling.digits[(entry & 15) as usize] = name as u8;
    }
    relabelling.hash(secrets)
}

/// The digits that a set of secrets cannot tell apart, such as those never guessed or those ruled
/// out. Guesses that differ only by twins are equally good.
pub struct Twins {
    shape: Shape,
    /// For each digit, one bit for each of its twins and one for itself.
    families: [u16; DIGITS],
}

impl Twins {
    pub fn new(secrets: &[Word], shape: Shape) -> Self {
        let counts = census(secrets, |_| 1);
        let unchanged = Relabelling::NONE.hash(secrets);
        let are_twins = |a: u8, b: u8| {
            let uses = counts[usize::from(a)];
            uses == counts[usize::from(b)] && {
                let mut swapped = Relabelling::NONE;
                swapped.swap(a, b);
                uses == [0; PLACES] || swapped.hash(secrets) == unchanged
            }
        };
        let mut families: [u16; DIGITS] = array::from_fn(|digit| 1 << digit);
        for digit in alphabet(shape) {
            if let Some(twin) = (alphabet(shape).start..digit).rfind(|&twin| are_twins(twin, digit)) {
                let family = families[usize::from(twin)] | 1 << digit;
                families.iter_mut().filter(|old| **old & family != 0).for_each(|old| *old = family);
            }
        }
        Self { shape, families }
    }

    pub fn are_twins(&self, a: u8, b: u8) -> bool {
        self.families[usize::from(a)] >> b & 1 == 1
    }

    /// The lowest twin of `digit` whose bit is not in `used`.
    fn lowest(&self, digit: u8, used: u16) -> u8 {
        (self.families[usize::from(digit)] & !used).trailing_zeros() as u8
    }

    /// The lowest guess that differs from `guess` only by twins.
    pub fn representative(&self, guess: Word) -> Word {
        let mut used = 0;
        Word(guess.0.map(|digit| {
            let lowest = self.lowest(digit, used);
            used |= 1 << lowest;
            lowest
        }))
    }

    /// One guess of each kind, in ascending order.
    pub fn representatives(&self) -> Vec<Word> {
        let mut guesses = Vec::with_capacity(512);
        self.complete(Word([FILLER; PLACES]), 0, 0, &mut guesses);
        guesses
    }

    fn complete(&self, mut guess: Word, place: usize, used: u16, guesses: &mut Vec<Word>) {
        for digit in alphabet(self.shape).filter(|&digit| self.lowest(digit, used) == digit) {
            guess.0[place] = digit;
            if place + 1 == self.shape.length() {
                guesses.push(guess);
            } else {
                self.complete(guess, place + 1, used | 1 << digit, guesses);
            }
        }
    }

    /// Every guess of the same kind as one of `guesses`, in ascending order.
    pub fn expand(&self, guesses: &[Word]) -> Vec<Word> {
        let mut kinds: Vec<Word> = guesses.iter().map(|&guess| self.representative(guess)).collect();
        kinds.sort_unstable();
        let mut all = Word::all(self.shape);
        all.retain(|&guess| kinds.binary_search(&self.representative(guess)).is_ok());
        all
    }
}
