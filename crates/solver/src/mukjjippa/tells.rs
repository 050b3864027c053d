//! The habits that a player has shown too often for chance to explain.

use hanpan_core::Seat;
use hanpan_core::mukjjippa::{Hand, Throw};

use self::Habit::{Keeps, StepsDown, StepsUp, Throws};
use self::Situation::{Any, AttackLost, Attacking, Defending, Opening};

/// A random player shows any one habit this clearly less often than this. With 13 candidates, that is under 5% in all.
const CHANCE: f64 = 0.0035;
const MOST_TOLD: usize = 2;
const CANDIDATES: [(Situation, Habit); 13] = [
    (AttackLost, Keeps),
    (Attacking, Keeps),
    (Attacking, StepsUp),
    (Attacking, StepsDown),
    (Defending, Keeps),
    (Defending, StepsUp),
    (Defending, StepsDown),
    (Opening, Throws(Hand::Rock)),
    (Opening, Throws(Hand::Paper)),
    (Opening, Throws(Hand::Scissors)),
    (Any, Throws(Hand::Rock)),
    (Any, Throws(Hand::Paper)),
    (Any, Throws(Hand::Scissors)),
];

/// In this situation, they did this so many times out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tell {
    pub situation: Situation,
    pub habit: Habit,
    pub times: u32,
    pub out_of: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Any,
    Opening,
    Attacking,
    Defending,
    /// They attacked in the last throw, and lost it.
    AttackLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Throws(Hand),
    Keeps,
    /// To the hand that beats their last.
    StepsUp,
    StepsDown,
}

/// The clearest habits of `seat`, at most two, of which neither restates the other.
pub fn tells(history: &[Throw], seat: Seat) -> Vec<Tell> {
    let counted = CANDIDATES.map(|(situation, habit)| count(history, seat, situation, habit));
    let mut clear =
        Vec::from_iter(counted.into_iter().map(|tell| (chance_of(tell), tell)).filter(|&(chance, _)| chance < CHANCE));
    clear.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut told = Vec::<Tell>::new();
    for (_, tell) in clear {
        let overlaps = |known: &Tell| known.situation == tell.situation || known.habit == tell.habit;
        if told.len() < MOST_TOLD && !told.iter().any(overlaps) {
            told.push(tell);
        }
    }
    told
}

fn count(history: &[Throw], seat: Seat, situation: Situation, habit: Habit) -> Tell {
    let mut tell = Tell { situation, habit, times: 0, out_of: 0 };
    for (index, throw) in history.iter().enumerate() {
        let (last, hand) = (index.checked_sub(1).map(|last| history[last]), throw.hands[seat]);
        let is_defending = throw.attacker == Some(seat.other());
        let applies = match (situation, last) {
            (Any, _) => true,
            (Opening, _) => throw.attacker.is_none(),
            (_, None) => false,
            (Attacking, _) => throw.attacker == Some(seat),
            (Defending, _) => is_defending,
            (AttackLost, Some(last)) => is_defending && last.attacker == Some(seat),
        };
        let held = last.map(|last| last.hands[seat]);
        let shows = match habit {
            Throws(favourite) => hand == favourite,
            Keeps => held == Some(hand),
            StepsUp => held.map(Hand::counter) == Some(hand),
            StepsDown => held == Some(hand.counter()),
        };
        tell.out_of += u32::from(applies);
        tell.times += u32::from(applies && shows);
    }
    tell
}

/// That random hands would show it this often or more: the tail of a binomial with p = 1/3.
fn chance_of(Tell { times, out_of, .. }: Tell) -> f64 {
    let (mut log_term, mut tail) = (f64::from(out_of) * (2.0_f64 / 3.0).ln(), 0.0);
    for count in 0..=out_of {
        tail += if count >= times { log_term.exp() } else { 0.0 };
        log_term += (f64::from(out_of - count) / f64::from(2 * (count + 1))).ln();
    }
    tail
}
