//! Codes and verdicts in the form that the searches use.

use std::ops::Range;

use hanpan_core::baseball::{Code, Shape, Verdict};

pub const PLACES: usize = 4;

/// The fourth digit of every three-digit word. It adds one strike to every verdict, which lets
/// one set of routines serve both lengths.
pub const FILLER: u8 = 10;

/// The size of a table indexed by digit, the filler included.
pub const DIGITS: usize = 11;

/// Verdicts as (strikes, digits in common). The hit comes first, then the rest of those that a
/// three-digit word can get.
pub const VERDICTS: [(usize, usize); 14] =
    [(4, 4), (3, 3), (2, 2), (2, 3), (2, 4), (1, 1), (1, 2), (1, 3), (1, 4), (0, 0), (0, 1), (0, 2), (0, 3), (0, 4)];

/// The index of the hit in [`VERDICTS`].
pub const HIT: usize = 0;

/// One value for each of [`VERDICTS`].
pub type ByVerdict<T> = [T; VERDICTS.len()];

const VERDICT_INDEX: [[u8; PLACES + 1]; PLACES + 1] = {
    let mut table = [[0; PLACES + 1]; PLACES + 1];
    let mut index = 0;
    while index < VERDICTS.len() {
        table[VERDICTS[index].0][VERDICTS[index].1] = index as u8;
        index += 1;
    }
    table
};

/// A code, always four places long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word(pub [u8; PLACES]);

impl Word {
    pub fn new(code: Code) -> Self {
        let mut digits = [FILLER; PLACES];
        digits[..code.digits().len()].copy_from_slice(code.digits());
        Self(digits)
    }

    /// Every word of the shape, in ascending order.
    pub fn all(shape: Shape) -> Vec<Self> {
        (0..shape.length()).fold(vec![Self([FILLER; PLACES])], |starts, place| {
            let mut words = Vec::with_capacity(starts.len() * DIGITS);
            for start in starts {
                for digit in alphabet(shape).filter(|digit| start.0.iter().all(|used| used != digit)) {
                    let mut word = start;
                    word.0[place] = digit;
                    words.push(word);
                }
            }
            words
        })
    }

    pub fn code(self, shape: Shape) -> Code {
        let digits = &self.0[..shape.length()];
        let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        Code::parse(&text, shape).expect("words are made of the shape's digits")
    }

    /// The index in [`VERDICTS`] of the verdict between two words; their order does not matter.
    pub fn verdict(self, other: Self) -> usize {
        let held = other.0.iter().fold(0_usize, |held, digit| held | 1 << digit);
        let (mut strikes, mut common) = (0, 0);
        for (digit, theirs) in self.0.into_iter().zip(other.0) {
            strikes += usize::from(digit == theirs);
            common += held >> digit & 1;
        }
        VERDICT_INDEX[strikes][common].into()
    }

    /// The secrets that would answer this guess with `verdict`.
    pub fn narrow(self, secrets: &[Self], verdict: usize) -> Vec<Self> {
        let fits = |secret: &Self| secret.verdict(self) == verdict;
        secrets.iter().copied().filter(fits).collect()
    }

    /// Whether this guess gives each of `secrets` a verdict of its own.
    pub fn tells_apart(self, secrets: &[Self]) -> bool {
        let mut seen = ByVerdict::<bool>::default();
        secrets.iter().all(|secret| !std::mem::replace(&mut seen[secret.verdict(self)], true))
    }
}

/// The index of a verdict in [`VERDICTS`]; none if no two codes could give it.
pub fn verdict_index(verdict: Verdict, shape: Shape) -> Option<usize> {
    let strikes = usize::from(verdict.strikes) + PLACES - shape.length();
    let common = strikes + usize::from(verdict.balls);
    VERDICTS.iter().position(|&known| known == (strikes, common))
}

/// The digits that codes of this shape are made of.
pub fn alphabet(shape: Shape) -> Range<u8> {
    u8::from(!shape.zero)..FILLER
}

pub fn word_count(shape: Shape) -> usize {
    (0..shape.length()).map(|used| alphabet(shape).len() - used).product()
}

/// How many verdicts other than the hit a guess can get.
pub fn misses(shape: Shape) -> usize {
    if shape.length() == PLACES { 13 } else { 8 }
}
