//! Forecasts a person: a logistic mix of what people tend to do and what this one has done.

use std::borrow::Cow;

use super::past::Side::{Ours, Theirs};
use super::past::{Anchor, Cue, Odds, Past, Step, count, steps};

/// The weights follow this order, so a change here needs a new fit.
const VIEWS: [(Anchor, Cue); 14] = [
    (Anchor::Rock, Cue::Nothing),
    (Anchor::Rock, Cue::TheirHands(1)),
    (Anchor::Rock, Cue::TheirHands(2)),
    (Anchor::Earlier(Theirs, 1), Cue::Nothing),
    (Anchor::Earlier(Theirs, 1), Cue::Outcomes(1)),
    (Anchor::Earlier(Theirs, 1), Cue::Outcomes(2)),
    (Anchor::Earlier(Theirs, 1), Cue::Changes(Theirs, 1)),
    (Anchor::Earlier(Theirs, 1), Cue::Changes(Theirs, 2)),
    (Anchor::Earlier(Theirs, 1), Cue::Changes(Theirs, 3)),
    (Anchor::Earlier(Theirs, 1), Cue::ChangeAndOutcome),
    (Anchor::Earlier(Theirs, 4), Cue::Nothing),
    (Anchor::Earlier(Ours, 1), Cue::Nothing),
    (Anchor::Earlier(Ours, 1), Cue::Changes(Ours, 1)),
    (Anchor::Earlier(Ours, 2), Cue::Nothing),
];
/// Each view is counted with a short memory and with a long one.
const MEMORIES: [f64; 2] = [0.8, 0.985];
/// Added to a row's total, so that a few counts say little.
const DOUBT: f64 = 3.0;

/// The place of a weight, and what that weight is multiplied by for each hand.
pub type Signal = (usize, [f64; 3]);

#[derive(Clone, Debug)]
pub struct People {
    /// For each view: one for each memory, then one for each step in each situation.
    weights: Cow<'static, [f64]>,
    /// By view, situation and memory.
    counts: Vec<Vec<[[f64; 3]; MEMORIES.len()]>>,
}

impl People {
    /// A weight that is missing counts as zero.
    pub fn new(weights: Cow<'static, [f64]>) -> Self {
        Self { weights, counts: VIEWS.iter().map(|(_, cue)| vec![Default::default(); cue.situations()]).collect() }
    }

    pub fn each_signal(&self, past: &Past, mut take: impl FnMut(Signal)) {
        let mut first = 0;
        for ((anchor, cue), counts) in VIEWS.into_iter().zip(&self.counts) {
            if let Some((situation, anchor)) = past.locate(anchor, cue) {
                for (memory, counts) in counts[situation].iter().enumerate() {
                    let scale = 1.0 / (counts.iter().sum::<f64>() + DOUBT);
                    take((first + memory, [0, 1, 2].map(|hand| counts[steps(anchor, hand)] * scale)));
                }
                for hand in 0..3 {
                    let place = first + MEMORIES.len() + 3 * situation + steps(anchor, hand);
                    take((place, [0, 1, 2].map(|other| f64::from(u8::from(other == hand)))));
                }
            }
            first += MEMORIES.len() + 3 * counts.len();
        }
    }

    pub fn forecast(&self, past: &Past) -> Odds {
        let mut scores = [0.0; 3];
        self.each_signal(past, |(place, values)| {
            let weight = self.weights.get(place).unwrap_or(&0.0);
            scores = [0, 1, 2].map(|hand| scores[hand] + weight * values[hand]);
        });
        let odds = scores.map(f64::exp);
        odds.map(|chance| chance / odds.iter().sum::<f64>())
    }

    pub fn observe(&mut self, past: &Past, theirs: Step) {
        for ((anchor, cue), counts) in VIEWS.into_iter().zip(&mut self.counts) {
            if let Some((situation, anchor)) = past.locate(anchor, cue) {
                for (counts, memory) in counts[situation].iter_mut().zip(MEMORIES) {
                    count(counts, steps(anchor, theirs), memory);
                }
            }
        }
    }
}
