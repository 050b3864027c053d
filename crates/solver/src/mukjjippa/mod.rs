//! The Muk-jji-ppa player.
//!
//! Throwing at random wins half of all rounds against anyone, so every departure from it is a bet.
//! The player bets on its forecast, and stakes only what its earlier bets have won.

mod habits;

use hanpan_core::Seat;
use hanpan_core::mukjjippa::{Hand, Throw};

use self::habits::{Habits, Odds, Role, Step, UNIFORM};
use crate::Level;
use crate::dice::Dice;

/// How many of the latest throws [`throw`] learns from.
const WINDOW: usize = 500;

// The bank is counted in rounds won beyond the half that random play would win. A bank of one
// backs a bet in full, and a throw loses a third of the stake at most, so it is never overdrawn.
const OPENING_BANK: f64 = 0.7;
/// Winnings beyond this are not risked again, so a long bait cannot pay for a long ambush.
const BANK_LIMIT: f64 = 2.0;
/// Added each throw so that an empty bank can recover. It is all that can be lost in the long run.
const ALLOWANCE: f64 = 0.001;
/// Drains a large bank as the allowance fills a small one. Between them the bank forgets where it
/// began, so a replay of the last [`WINDOW`] throws makes the bets that were really made.
const FEE: f64 = 0.02;
/// A forecast that promises much less than this is hardly backed.
const CLEAR_EDGE: f64 = 0.02;

/// A hand for `seat`. `history` is the throws so far, across rounds, oldest first; the last 500 count.
pub fn throw(history: &[Throw], seat: Seat, attacker: Option<Seat>, level: Level, seed: u64) -> Hand {
    match level {
        Level::Easy | Level::Normal => draw(UNIFORM, seed),
        Level::Best => Predictor::recall(history, seat).throw(attacker, seed),
    }
}

/// The best level, learning one throw at a time.
#[derive(Clone, Debug)]
pub struct Predictor {
    seat: Seat,
    habits: Habits,
    bank: f64,
}

impl Predictor {
    pub fn new(seat: Seat) -> Self {
        Self { seat, habits: Habits::default(), bank: OPENING_BANK }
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
        let (bet, stake) = (self.bet(self.role(attacker)), self.bank.min(1.0));
        [0, 1, 2].map(|hand| stake * bet[hand] + (1.0 - stake) * UNIFORM[hand])
    }

    pub fn throw(&self, attacker: Option<Seat>, seed: u64) -> Hand {
        draw(self.odds(attacker), seed)
    }

    pub fn observe(&mut self, throw: Throw) {
        let role = self.role(throw.attacker);
        let [ours, theirs] = [self.seat, self.seat.other()].map(|seat| step(throw.hands[seat]));
        // Settled on the odds rather than the hand drawn, so that luck moves the bank neither way.
        let bet = self.bet(role);
        let rate: f64 = (0..3).map(|hand| bet[hand] * gain(role, hand, theirs)).sum();
        let grown = self.bank * (1.0 + rate) / (1.0 + FEE * self.bank);
        self.bank = (grown + ALLOWANCE).min(BANK_LIMIT);
        self.habits.observe(role, ours, theirs);
    }

    /// The odds at full stake. They vary smoothly with the forecast: a replay whose forecast is a
    /// little off must not be credited with a different hand.
    fn bet(&self, role: Role) -> Odds {
        let forecast = self.habits.forecast(role);
        let weights = [0, 1, 2].map(|ours| {
            let edge: f64 = (0..3).map(|theirs| forecast[theirs] * gain(role, ours, theirs)).sum();
            1.0 + (edge.max(0.0) / CLEAR_EDGE).powi(4)
        });
        let sum: f64 = weights.iter().sum();
        weights.map(|weight| weight / sum)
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
