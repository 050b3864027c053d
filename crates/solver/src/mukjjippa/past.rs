//! The throws so far, and the ways of looking at them that a habit can depend on.
//!
//! A habit says: in this situation, they play so many steps round from that hand. Measuring from
//! a hand rather than naming one lets a single habit stand for copying it, beating it, or beating
//! what would beat it, which covers every depth of second-guessing.

use std::collections::VecDeque;

/// A hand as a number; each beats the one before it.
pub type Step = usize;

/// A probability for each hand.
pub type Odds = [f64; 3];

pub const UNIFORM: Odds = [1.0 / 3.0; 3];

/// How far back a repeat is looked for.
const KEPT: usize = 1_000;
/// How much of a count of favourites survives each throw.
const MEMORY: f64 = 0.93;

#[derive(Clone, Copy, Debug)]
pub enum Side {
    Ours,
    Theirs,
}

/// The hands in which a repeat is looked for.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Ours,
    Theirs,
    Both,
}

/// The hand that a habit is measured from.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Rock,
    /// This many throws ago, from 1.
    Earlier(Side, usize),
    /// The commonest recent hand: ours, which a watchful player answers, or theirs, which they may expect us to.
    Favourite(Side),
    /// What came next, the last time that the longest repeat of the latest throws was played.
    Sequel(Stream, Side),
}

/// What a habit depends on.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Nothing,
    /// Whether each of the last so many throws was won, tied or lost.
    Outcomes(usize),
    /// Their last so many hands.
    TheirHands(usize),
    /// Both hands of the last so many throws.
    Throws(usize),
    /// The last so many changes of hand.
    Changes(Side, usize),
    /// Their last change of hand, and how it turned out.
    ChangeAndOutcome,
    /// Roughly how long that longest repeat is.
    Repeat(Stream),
}

#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The latest first, by [`Side`].
    throws: VecDeque<[u8; 2]>,
    /// By [`Stream`], for each earlier throw, how many throws up to it equal the latest ones.
    repeats: [Vec<u16>; 3],
    /// By [`Stream`], the longest of those, and how many throws ago its sequel was.
    longest: [(u16, usize); 3],
    favourites: [[f64; 3]; 2],
}

impl Cue {
    pub fn situations(self) -> usize {
        match self {
            Self::Nothing => 1,
            Self::Outcomes(length) | Self::TheirHands(length) | Self::Changes(_, length) => 3_usize.pow(length as u32),
            Self::Throws(length) => 9_usize.pow(length as u32),
            Self::ChangeAndOutcome => 9,
            Self::Repeat(_) => 4,
        }
    }
}

impl Past {
    pub fn throws_kept(&self) -> usize {
        self.throws.len()
    }

    pub fn push(&mut self, ours: Step, theirs: Step) {
        let latest = [ours as u8, theirs as u8];
        self.throws.truncate(KEPT);
        for (stream, sides) in [[true, false], [false, true], [true, true]].into_iter().enumerate() {
            let (repeats, mut longest) = (&mut self.repeats[stream], (0, 1));
            repeats.resize(self.throws.len(), 0);
            for ((repeat, earlier), ago) in repeats.iter_mut().zip(&self.throws).zip(1..) {
                let is_equal = (!sides[0] | (earlier[0] == latest[0])) & (!sides[1] | (earlier[1] == latest[1]));
                *repeat = repeat.saturating_add(1) * u16::from(is_equal);
                if *repeat > longest.0 {
                    longest = (*repeat, ago);
                }
            }
            self.longest[stream] = longest;
        }
        self.throws.push_front(latest);
        count(&mut self.favourites[0], ours, MEMORY);
        count(&mut self.favourites[1], theirs, MEMORY);
    }

    /// The situation and the anchor's hand, once there have been throws enough to tell.
    pub fn locate(&self, anchor: Anchor, cue: Cue) -> Option<(usize, Step)> {
        let hand = |side: Side, ago: usize| Some(Step::from(self.throws.get(ago - 1)?[side as usize]));
        let outcome = |ago| Some(steps(hand(Side::Theirs, ago)?, hand(Side::Ours, ago)?));
        let change = |side, ago| Some(steps(hand(side, ago + 1)?, hand(side, ago)?));
        let situation = match cue {
            Cue::Nothing => 0,
            Cue::Outcomes(length) => number(length, 3, outcome)?,
            Cue::TheirHands(length) => number(length, 3, |ago| hand(Side::Theirs, ago))?,
            Cue::Throws(length) => {
                number(length, 9, |ago| Some(3 * hand(Side::Ours, ago)? + hand(Side::Theirs, ago)?))?
            }
            Cue::Changes(side, length) => number(length, 3, |ago| change(side, ago))?,
            Cue::ChangeAndOutcome => 3 * change(Side::Theirs, 1)? + outcome(1)?,
            Cue::Repeat(stream) => usize::from(self.longest[stream as usize].0 / 3).min(3),
        };
        let anchor = match anchor {
            Anchor::Rock => 0,
            Anchor::Earlier(side, ago) => hand(side, ago)?,
            Anchor::Favourite(side) => highest(self.favourites[side as usize]),
            Anchor::Sequel(stream, side) => hand(side, self.longest[stream as usize].1.max(1))?,
        };
        // Nothing is known of a first hand, so that it cannot be guessed in turn.
        (!self.throws.is_empty()).then_some((situation, anchor))
    }
}

/// A digit for each of the last so many throws.
fn number(length: usize, base: usize, digit: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    (1..=length).try_fold(0, |number, ago| Some(base * number + digit(ago)?))
}

pub fn steps(from: Step, to: Step) -> Step {
    (3 + to - from) % 3
}

/// Counts what was seen, and lets this much of the older counts survive.
pub fn count(counts: &mut [f64; 3], seen: Step, memory: f64) {
    // Flushed to zero in time: arithmetic on numbers too small to be normal is very slow.
    *counts = counts.map(|count| if count > 1e-9 { count * memory } else { 0.0 });
    counts[seen] += 1.0;
}

/// The hand with the highest score.
fn highest(scores: [f64; 3]) -> Step {
    let better = usize::from(scores[1] > scores[0]);
    if scores[2] > scores[better] { 2 } else { better }
}
