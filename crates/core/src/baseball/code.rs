use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

/// How many digits a code has: `3` or `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Digits {
    Three,
    Four,
}

/// The set of valid codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub digits: Digits,
    pub zero: bool,
}

impl Shape {
    pub const CLASSIC: Self = Self { digits: Digits::Three, zero: false };
    pub const BULLS: Self = Self { digits: Digits::Four, zero: true };

    pub fn length(self) -> usize {
        match self.digits {
            Digits::Three => 3,
            Digits::Four => 4,
        }
    }

    /// Every valid code, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        let length = self.length();
        (0..10_u16.pow(length as u32)).filter_map(move |number| {
            let digits = [1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
            Code::from_digits(&digits[4 - length..], self).ok()
        })
    }

    /// Draws a code uniformly. It uses only the generator's raw words, so that seeds and daily
    /// puzzles do not depend on how `rand` samples a range.
    pub fn draw(self, rng: &mut impl Rng) -> Code {
        loop {
            let word = rng.next_u32();
            let digits = [0, 4, 8, 12].map(|shift| (word >> shift & 15) as u8);
            if let Ok(code) = Code::from_digits(&digits[..self.length()], self) {
                return code;
            }
        }
    }

    pub fn admits(self, code: Code) -> bool {
        Code::from_digits(code.digits(), self).is_ok()
    }
}

/// Why a guess is not a valid code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    NonDigit,
    Length,
    Zero,
    Repeat,
}

/// Three or four different digits: a secret, or a guess at one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 4]")]
pub struct Code([u8; 4]);

/// Fills the last place of a three-digit code.
const UNUSED: u8 = u8::MAX;

impl Code {
    /// Reads bare ASCII digits; [`crate::typed`] tidies what people type.
    pub fn parse(text: &str, shape: Shape) -> Result<Self, Foul> {
        let digits: Vec<u8> = text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        Self::from_digits(&digits, shape)
    }

    fn from_digits(digits: &[u8], shape: Shape) -> Result<Self, Foul> {
        if digits.iter().any(|&digit| digit > 9) {
            return Err(Foul::NonDigit);
        }
        if digits.len() != shape.length() {
            return Err(Foul::Length);
        }
        if !shape.zero && digits.contains(&0) {
            return Err(Foul::Zero);
        }
        if (1..digits.len()).any(|place| digits[..place].contains(&digits[place])) {
            return Err(Foul::Repeat);
        }
        let mut code = [UNUSED; 4];
        code[..digits.len()].copy_from_slice(digits);
        Ok(Self(code))
    }

    pub fn digits(&self) -> &[u8] {
        &self.0[..if self.0[3] == UNUSED { 3 } else { 4 }]
    }

    /// The verdict on `guess` when this code is the secret.
    pub fn score(self, guess: Self) -> Verdict {
        let mut verdict = Verdict::OUT;
        for (place, digit) in guess.digits().iter().enumerate() {
            if self.0[place] == *digit {
                verdict.strikes += 1;
            } else if self.0.contains(digit) {
                verdict.balls += 1;
            }
        }
        verdict
    }
}

impl From<Code> for [u8; 4] {
    fn from(code: Code) -> Self {
        code.0
    }
}

impl TryFrom<[u8; 4]> for Code {
    type Error = &'static str;

    fn try_from(places: [u8; 4]) -> Result<Self, Self::Error> {
        let digits = if places[3] == UNUSED { Digits::Three } else { Digits::Four };
        let shape = Shape { digits, zero: true };
        Self::from_digits(&places[..shape.length()], shape).map_err(|_| "not a code")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

/// The answer to a guess. It displays as `OUT` or `1S1B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Verdict {
    pub strikes: u8,
    pub balls: u8,
}

impl Verdict {
    pub const OUT: Self = Self { strikes: 0, balls: 0 };

    pub fn is_hit(self, shape: Shape) -> bool {
        usize::from(self.strikes) == shape.length()
    }

    /// Whether the counts fit in a code of this shape.
    pub fn fits(self, shape: Shape) -> bool {
        usize::from(self.strikes) + usize::from(self.balls) <= shape.length()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OUT => f.write_str("OUT"),
            Self { strikes, balls } => write!(f, "{strikes}S{balls}B"),
        }
    }
}
