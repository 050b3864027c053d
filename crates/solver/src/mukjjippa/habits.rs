//! Forecasts a player who follows a rule, by whichever simple habit has predicted them best lately.

use super::Role;
use super::past::Side::{Ours, Theirs};
use super::past::{Anchor, Cue, Odds, Past, Step, Stream, UNIFORM, count, steps};

/// Each is counted twice: over all throws, and for opening, attack and defence apart.
const SHORT: [(Anchor, Cue); 13] = [
    (Anchor::Rock, Cue::Nothing),
    (Anchor::Rock, Cue::TheirHands(1)),
    (Anchor::Rock, Cue::TheirHands(2)),
    (Anchor::Rock, Cue::TheirHands(3)),
    (Anchor::Rock, Cue::TheirHands(4)),
    (Anchor::Rock, Cue::Throws(1)),
    (Anchor::Rock, Cue::Throws(2)),
    (Anchor::Earlier(Theirs, 1), Cue::Nothing),
    (Anchor::Earlier(Theirs, 1), Cue::Outcomes(1)),
    (Anchor::Earlier(Ours, 1), Cue::Nothing),
    (Anchor::Earlier(Ours, 1), Cue::Outcomes(1)),
    (Anchor::Favourite(Ours), Cue::Nothing),
    (Anchor::Favourite(Theirs), Cue::Nothing),
];
const STREAMS: [Stream; 3] = [Stream::Theirs, Stream::Ours, Stream::Both];

/// How much of a count survives each time its situation comes round again.
const MEMORY: f64 = 0.93;
/// The count that every hand starts with.
const PRIOR: f64 = 0.4;
/// The weight handed back to all habits after each throw, so that a change of habit is noticed.
const SHARE: f64 = 0.02;

#[derive(Clone, Debug)]
struct Habit {
    anchor: Anchor,
    cue: Cue,
    by_role: bool,
    /// For each situation, how often they played each number of steps from the anchor.
    counts: Vec<[f64; 3]>,
    weight: f64,
}

#[derive(Clone, Debug)]
pub struct Habits(Vec<Habit>);

impl Habit {
    /// The row of `counts` that applies now, and the anchor's hand.
    fn locate(&self, past: &Past, role: Role) -> Option<(usize, Step)> {
        let (situation, anchor) = past.locate(self.anchor, self.cue)?;
        Some((3 * situation + if self.by_role { role as usize } else { 0 }, anchor))
    }

    fn forecast(&self, place: Option<(usize, Step)>) -> Odds {
        let Some((row, anchor)) = place else { return UNIFORM };
        let counts = self.counts[row];
        let scale = 1.0 / (counts.iter().sum::<f64>() + 3.0 * PRIOR);
        [0, 1, 2].map(|hand| (counts[steps(anchor, hand)] + PRIOR) * scale)
    }
}

impl Default for Habits {
    fn default() -> Self {
        let short = SHORT.into_iter().flat_map(|(anchor, cue)| [(anchor, cue, false), (anchor, cue, true)]);
        let long = STREAMS
            .into_iter()
            .flat_map(|stream| [Theirs, Ours].map(|side| (Anchor::Sequel(stream, side), Cue::Repeat(stream), false)));
        let kinds = Vec::from_iter(short.chain(long));
        let weight = 1.0 / kinds.len() as f64;
        let habit = |(anchor, cue, by_role): (Anchor, Cue, bool)| Habit {
            anchor,
            cue,
            by_role,
            counts: vec![[0.0; 3]; 3 * cue.situations()],
            weight,
        };
        Self(kinds.into_iter().map(habit).collect())
    }
}

impl Habits {
    pub fn forecast(&self, past: &Past, role: Role) -> Odds {
        let mut mixture = [0.0; 3];
        for habit in &self.0 {
            let odds = habit.forecast(habit.locate(past, role));
            mixture = [0, 1, 2].map(|hand| mixture[hand] + habit.weight * odds[hand]);
        }
        mixture
    }

    /// Weighs each habit by how likely it found their hand, then teaches it that hand.
    pub fn observe(&mut self, past: &Past, role: Role, theirs: Step) {
        let mut sum = 0.0;
        for habit in &mut self.0 {
            let place = habit.locate(past, role);
            habit.weight *= habit.forecast(place)[theirs];
            sum += habit.weight;
            if let Some((row, anchor)) = place {
                count(&mut habit.counts[row], steps(anchor, theirs), MEMORY);
            }
        }
        let (kept, shared) = ((1.0 - SHARE) / sum, SHARE / self.0.len() as f64);
        for habit in &mut self.0 {
            habit.weight = habit.weight * kept + shared;
        }
    }
}
