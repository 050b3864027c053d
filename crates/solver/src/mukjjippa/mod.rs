//! The Muk-jji-ppa player.
//!
//! Throwing at random wins half of all rounds against anyone, so every departure from it is a bet.
//! The player bets on its forecast, and stakes only what its earlier bets have won.

mod habits;
mod past;
mod people;
mod tells;
mod weights;

use std::borrow::Cow;

use hanpan_core::Seat;
use hanpan_core::mukjjippa::{Hand, Throw};

use self::habits::Habits;
use self::past::{Odds, Past, Step, UNIFORM};
use self::people::{People, Signal};
pub use self::tells::{Habit, Situation, Tell, tells};
use crate::Level;
use crate::dice::Dice;

/// How many of the latest throws [`throw`] learns from.
const WINDOW: usize = 500;

/// How sure it is at first that a person is playing, and the doubt that each throw brings back.
const OPENING_TRUST: f64 = 0.8;
const DOUBT: f64 = 0.001;

// The bank is counted in rounds won beyond the half that random play would win. A throw risks
// half of it at most, so it is never overdrawn.
const RISKED_AT_FIRST: f64 = 0.5;
/// From half a [`WINDOW`] on. A replay that has lost its beginning gets old bets slightly wrong, and an
/// ambush could live on that error if the stakes stayed high.
const RISKED_LATER: f64 = 0.2;
const OPENING_BANK: f64 = 0.7;
/// Winnings beyond this are not risked again, so a long bait cannot pay for a long ambush.
const BANK_LIMIT: f64 = 2.0;
/// Added each throw so that an empty bank can recover. It is all that can be lost in the long run.
const ALLOWANCE: f64 = 0.001;
/// Drains a large bank as the allowance fills a small one. Between them the bank forgets where it
/// began, so a replay of the last [`WINDOW`] throws makes the bets that were really made.
const FEE: f64 = 0.02;
/// A forecast that promises much less than this share of what it risks is hardly backed.
const CLEAR_EDGE: f64 = 0.03;

/// A hand for `seat`. `history` is the throws so far, across rounds, oldest first; the last 500 count.
pub fn throw(history: &[Throw], seat: Seat, attacker: Option<Seat>, level: Level, seed: u64) -> Hand {
    match level {
        Level::Easy | Level::Normal => draw(UNIFORM, seed),
        Level::Best => Predictor::recall(history, seat).throw(attacker, seed),
    }
}

/// The computer's part in a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Opening,
    Attacker,
    Defender,
}

/// The best level, learning one throw at a time.
#[derive(Clone, Debug)]
pub struct Predictor {
    seat: Seat,
    past: Past,
    people: People,
    habits: Habits,
    /// The weight of `people` against `habits`.
    trust: f64,
    bank: f64,
}

impl Predictor {
    pub fn new(seat: Seat) -> Self {
        Self::with_weights(seat, weights::WEIGHTS)
    }

    /// For the `fit` example, which makes the weights.
    #[doc(hidden)]
    pub fn with_weights(seat: Seat, weights: impl Into<Cow<'static, [f64]>>) -> Self {
        let (past, people, habits) = (Past::default(), People::new(weights.into()), Habits::default());
        Self { seat, past, people, habits, trust: OPENING_TRUST, bank: OPENING_BANK }
    }

    /// What those weights apply to just now.
    #[doc(hidden)]
    pub fn signals(&self) -> Vec<Signal> {
        let mut signals = Vec::new();
        self.people.each_signal(&self.past, |signal| signals.push(signal));
        signals
    }

    /// The predictor that [`throw`] uses: one that has seen the last 500 throws of `history`.
    pub fn recall(history: &[Throw], seat: Seat) -> Self {
        let mut predictor = Self::new(seat);
        for &throw in &history[history.len().saturating_sub(WINDOW)..] {
            predictor.observe(throw);
        }
        predictor
    }

    /// The probability of throwing each of [`Hand::ALL`] next.
    pub fn odds(&self, attacker: Option<Seat>) -> [f64; 3] {
        let role = self.role(attacker);
        self.bet(role, self.forecasts(role))
    }

    pub fn throw(&self, attacker: Option<Seat>, seed: u64) -> Hand {
        draw(self.odds(attacker), seed)
    }

    pub fn observe(&mut self, throw: Throw) {
        let role = self.role(throw.attacker);
        let [ours, theirs] = [self.seat, self.seat.other()].map(|seat| step(throw.hands[seat]));
        let forecasts @ [by_people, by_habits] = self.forecasts(role);
        // Settled on the odds rather than the hand drawn, so that luck moves the bank neither way.
        let bet = self.bet(role, forecasts);
        let won: f64 = (0..3).map(|hand| bet[hand] * gain(role, hand, theirs)).sum();
        self.bank = ((self.bank + won) / (1.0 + FEE * self.bank) + ALLOWANCE).min(BANK_LIMIT);

        let (people, habits) = (self.trust * by_people[theirs], (1.0 - self.trust) * by_habits[theirs]);
        self.trust = (people / (people + habits)).clamp(DOUBT, 1.0 - DOUBT);
        self.people.observe(&self.past, theirs);
        self.habits.observe(&self.past, role, theirs);
        self.past.push(ours, theirs);
    }

    fn forecasts(&self, role: Role) -> [Odds; 2] {
        [self.people.forecast(&self.past), self.habits.forecast(&self.past, role)]
    }

    /// The odds vary smoothly with the forecast: a replay whose forecast is a little off must not be
    /// credited with a different hand.
    fn bet(&self, role: Role, [by_people, by_habits]: [Odds; 2]) -> Odds {
        let forecast = [0, 1, 2].map(|hand| self.trust * by_people[hand] + (1.0 - self.trust) * by_habits[hand]);
        let worst_loss = if role == Role::Opening { 1.0 / 6.0 } else { 1.0 / 3.0 };
        let weights = [0, 1, 2].map(|ours| {
            let edge: f64 = (0..3).map(|theirs| forecast[theirs] * gain(role, ours, theirs)).sum();
            1.0 + (edge.max(0.0) / worst_loss / CLEAR_EDGE).powi(4)
        });
        let risked = if self.past.throws_kept() < WINDOW / 2 { RISKED_AT_FIRST } else { RISKED_LATER };
        let (sum, stake) = (weights.iter().sum::<f64>(), (risked * self.bank / worst_loss).min(1.0));
        [0, 1, 2].map(|hand| stake * weights[hand] / sum + (1.0 - stake) * UNIFORM[hand])
    }

    fn role(&self, attacker: Option<Seat>) -> Role {
        match attacker {
            None => Role::Opening,
            Some(seat) if seat == self.seat => Role::Attacker,
            Some(_) => Role::Defender,
        }
    }
}

/// How a throw changes our chance of winning the round, which under random play is 1/2 in the
/// opening, 2/3 in attack and 1/3 in defence.
fn gain(role: Role, ours: Step, theirs: Step) -> f64 {
    let [equal, stronger, weaker] = match role {
        Role::Opening => [0.0, 1.0 / 6.0, -1.0 / 6.0],
        Role::Attacker => [1.0 / 3.0, 0.0, -1.0 / 3.0],
        Role::Defender => [-1.0 / 3.0, 1.0 / 3.0, 0.0],
    };
    [equal, stronger, weaker][(3 + ours - theirs) % 3]
}

/// The index of a hand in [`Hand::ALL`].
fn step(hand: Hand) -> Step {
    match hand {
        Hand::Rock => 0,
        Hand::Paper => 1,
        Hand::Scissors => 2,
    }
}

fn draw([rock, paper, _]: Odds, seed: u64) -> Hand {
    let roll = Dice::new(seed).fraction();
    Hand::ALL[usize::from(roll >= rock) + usize::from(roll >= rock + paper)]
}
