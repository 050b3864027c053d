//! Forecasts the other player's next hand from a mixture of simple habits.
//!
//! A habit says: in this situation, they play so many steps round from that hand. Measuring from
//! a hand rather than naming one lets a single habit stand for copying it, beating it, or beating
//! what would beat it, which covers every depth of second-guessing.

/// A hand as a number; each beats the one before it.
pub type Step = usize;

/// A probability for each hand.
pub type Odds = [f64; 3];

pub const UNIFORM: Odds = [1.0 / 3.0; 3];

/// The computer's part in a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Opening,
    Attacker,
    Defender,
}

/// The hand that a habit is measured from.
#[derive(Clone, Copy, Debug)]
enum Anchor {
    Rock,
    TheirLast,
    OurLast,
    /// Our commonest recent hand, which a watchful player answers.
    OurFavourite,
    /// Their own commonest recent hand, which they may expect us to answer.
    TheirFavourite,
}

/// What a habit depends on.
#[derive(Clone, Copy, Debug)]
enum Cue {
    Nothing,
    /// Whether the last throw was won, tied or lost.
    Outcome,
    /// Their last so many hands.
    TheirHands(u32),
    /// Both hands of the last so many throws.
    Throws(u32),
}

const KINDS: [(Anchor, Cue); 13] = [
    (Anchor::Rock, Cue::Nothing),
    (Anchor::Rock, Cue::TheirHands(1)),
    (Anchor::Rock, Cue::TheirHands(2)),
    (Anchor::Rock, Cue::TheirHands(3)),
    (Anchor::Rock, Cue::TheirHands(4)),
    (Anchor::Rock, Cue::Throws(1)),
    (Anchor::Rock, Cue::Throws(2)),
    (Anchor::TheirLast, Cue::Nothing),
    (Anchor::TheirLast, Cue::Outcome),
    (Anchor::OurLast, Cue::Nothing),
    (Anchor::OurLast, Cue::Outcome),
    (Anchor::OurFavourite, Cue::Nothing),
    (Anchor::TheirFavourite, Cue::Nothing),
];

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

/// The last few throws.
#[derive(Clone, Debug, Default)]
struct Recent {
    /// Their hands in base 3, the latest lowest.
    their_hands: usize,
    /// Pairs of hands in base 9, the latest lowest.
    throws: usize,
    our_counts: [f64; 3],
    their_counts: [f64; 3],
}

#[derive(Clone, Debug)]
pub struct Habits {
    habits: Vec<Habit>,
    recent: Recent,
}

impl Cue {
    fn situations(self) -> usize {
        match self {
            Self::Nothing => 1,
            Self::Outcome => 3,
            Self::TheirHands(length) => 3_usize.pow(length),
            Self::Throws(length) => 9_usize.pow(length),
        }
    }
}

impl Habit {
    /// The row of `counts` that applies now, and the anchor's hand.
    fn locate(&self, recent: &Recent, role: Role) -> (usize, Step) {
        let (ours, theirs) = (recent.throws / 3 % 3, recent.throws % 3);
        let situation = match self.cue {
            Cue::Nothing => 0,
            Cue::Outcome => (3 + ours - theirs) % 3,
            Cue::TheirHands(_) => recent.their_hands % self.cue.situations(),
            Cue::Throws(_) => recent.throws % self.cue.situations(),
        };
        let anchor = match self.anchor {
            Anchor::Rock => 0,
            Anchor::TheirLast => theirs,
            Anchor::OurLast => ours,
            Anchor::OurFavourite => highest(recent.our_counts),
            Anchor::TheirFavourite => highest(recent.their_counts),
        };
        let role = if self.by_role { role as usize } else { 0 };
        (3 * situation + role, anchor)
    }

    fn forecast(&self, (row, anchor): (usize, Step)) -> Odds {
        let counts = self.counts[row];
        let scale = 1.0 / (counts.iter().sum::<f64>() + 3.0 * PRIOR);
        [0, 1, 2].map(|hand| (counts[(3 + hand - anchor) % 3] + PRIOR) * scale)
    }
}

impl Default for Habits {
    fn default() -> Self {
        let habit = |(anchor, cue): (Anchor, Cue), by_role| Habit {
            anchor,
            cue,
            by_role,
            counts: vec![[0.0; 3]; 3 * cue.situations()],
            weight: 0.5 / KINDS.len() as f64,
        };
        let habits = KINDS.into_iter().flat_map(|kind| [habit(kind, false), habit(kind, true)]);
        Self { habits: habits.collect(), recent: Recent::default() }
    }
}

impl Habits {
    pub fn forecast(&self, role: Role) -> Odds {
        let mut mixture = [0.0; 3];
        for habit in &self.habits {
            let odds = habit.forecast(habit.locate(&self.recent, role));
            mixture = [0, 1, 2].map(|hand| mixture[hand] + habit.weight * odds[hand]);
        }
        mixture
    }

    /// Weighs each habit by how likely it found their hand, then teaches it that hand.
    pub fn observe(&mut self, role: Role, ours: Step, theirs: Step) {
        let mut sum = 0.0;
        for habit in &mut self.habits {
            let (row, anchor) = habit.locate(&self.recent, role);
            habit.weight *= habit.forecast((row, anchor))[theirs];
            sum += habit.weight;
            count(&mut habit.counts[row], (3 + theirs - anchor) % 3);
        }
        let (kept, shared) = ((1.0 - SHARE) / sum, SHARE / self.habits.len() as f64);
        for habit in &mut self.habits {
            habit.weight = habit.weight * kept + shared;
        }

        let recent = &mut self.recent;
        recent.their_hands = (3 * recent.their_hands + theirs) % 81;
        recent.throws = (9 * recent.throws + 3 * ours + theirs) % 81;
        count(&mut recent.our_counts, ours);
        count(&mut recent.their_counts, theirs);
    }
}

fn count(counts: &mut [f64; 3], seen: Step) {
    // Flushed to zero in time: arithmetic on numbers too small to be normal is very slow.
    *counts = counts.map(|count| if count > 1e-9 { count * MEMORY } else { 0.0 });
    counts[seen] += 1.0;
}

/// The hand with the highest score.
fn highest(scores: [f64; 3]) -> Step {
    let better = usize::from(scores[1] > scores[0]);
    if scores[2] > scores[better] { 2 } else { better }
}
