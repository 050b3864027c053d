use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_core::{BySeat, Seat};
use hanpan_solver::study::Predictor;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// How Guest plays against the computer.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    Constant,
    Cycle,
    CopyLast,
    BeatLast,
    /// Keeps a hand when attacking, and moves on to the next otherwise.
    ByRole,
    /// Answers the hand that beats its own last hand.
    SecondGuess,
    /// Goes round a tune this long, drawn at random.
    Tune(usize),
    /// Finds the longest repeat of the computer's latest hands, and beats what it played next then.
    Historian,
    /// Knows the computer's probabilities, though not its draw, and makes the best reply.
    Exploit,
    /// Throws rock so many times, then exploits so many times, over and over.
    Bait(usize, usize),
    /// Throws rock until the computer gives some hand this probability, and exploits while it does.
    Ambush(f64),
}

pub const PATTERNS: [Style; 6] =
    [Style::Constant, Style::Cycle, Style::CopyLast, Style::BeatLast, Style::ByRole, Style::SecondGuess];

/// No count over the last few throws can foresee these.
pub const LONG_PATTERNS: [Style; 3] = [Style::Tune(243), Style::Tune(400), Style::Historian];

pub const EXPLOITERS: [Style; 8] = [
    Style::Exploit,
    Style::Bait(3, 3),
    Style::Bait(10, 50),
    Style::Bait(200, 2000),
    Style::Ambush(0.34),
    Style::Ambush(0.4),
    Style::Ambush(0.5),
    Style::Ambush(0.9),
];

/// Where the computer's hands come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Computer {
    /// A [`Predictor`] that sees every throw.
    Running,
    /// A new one for each throw that recalls the last 500, as in [`hanpan_solver::throw`].
    Windowed,
}

impl Style {
    fn hand(self, history: &[Throw], attacker: Option<Seat>, odds: [f64; 3]) -> Hand {
        let last = history.last().map_or(BySeat::from_fn(|_| Hand::Rock), |throw| throw.hands);
        match self {
            Self::Constant => Hand::Rock,
            Self::Cycle => last.guest.counter(),
            Self::CopyLast => last.host,
            Self::BeatLast => last.host.counter(),
            Self::ByRole if attacker == Some(Seat::Guest) => last.guest,
            Self::ByRole => last.guest.counter(),
            Self::SecondGuess => last.guest.counter().counter(),
            Self::Tune(length) => {
                Hand::ALL[ChaCha8Rng::seed_from_u64((history.len() % length) as u64).next_u32() as usize % 3]
            }
            Self::Historian => sequel(&history[history.len().saturating_sub(400)..]).counter(),
            Self::Bait(bait, strike) if history.len() % (bait + strike) < bait => Hand::Rock,
            Self::Ambush(trigger) if odds.iter().all(|&chance| chance < trigger) => Hand::Rock,
            Self::Exploit | Self::Bait(..) | Self::Ambush(_) => best_reply(odds, attacker),
        }
    }
}

/// The computer's hand after the latest of the longest repeats of its last hands.
fn sequel(history: &[Throw]) -> Hand {
    let backwards = |end: usize| history[..end].iter().rev().map(|throw| throw.hands.host);
    let repeat = |&end: &usize| backwards(end).zip(backwards(history.len())).take_while(|(a, b)| a == b).count();
    (0..history.len()).max_by_key(repeat).map_or(Hand::Rock, |end| history[end].hands.host)
}

/// Guest's best hand against these odds, if play is random afterwards.
fn best_reply(odds: [f64; 3], attacker: Option<Seat>) -> Hand {
    let prospects = |guest| -> f64 {
        let outcomes = Hand::ALL.map(|host| {
            let throw = Throw { attacker, hands: BySeat { host, guest } };
            match (throw.round_winner(), throw.stronger()) {
                (Some(Seat::Guest), _) => 1.0,
                (Some(Seat::Host), _) => 0.0,
                (None, Some(Seat::Guest)) => 2.0 / 3.0,
                (None, Some(Seat::Host)) => 1.0 / 3.0,
                (None, None) => 0.5,
            }
        });
        outcomes.iter().zip(odds).map(|(outcome, chance)| outcome * chance).sum()
    };
    Hand::ALL.into_iter().max_by(|&a, &b| prospects(a).total_cmp(&prospects(b))).unwrap()
}

/// The share of rounds that the computer wins, when `noise` percent of Guest's throws are random.
pub fn win_rate(computer: Computer, style: Style, noise: u32, rounds: u32) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut predictor = Predictor::new(Seat::Host);
    let mut history: Vec<Throw> = Vec::new();
    let (mut attacker, mut played, mut won) = (None, 0, 0);
    while played < rounds {
        if computer == Computer::Windowed {
            predictor = Predictor::recall(&history, Seat::Host);
        }
        let host = predictor.throw(attacker, rng.next_u64());
        let guest = if rng.next_u32() % 100 < noise {
            Hand::ALL[rng.next_u32() as usize % 3]
        } else {
            style.hand(&history, attacker, predictor.odds(attacker))
        };
        let throw = Throw { attacker, hands: BySeat { host, guest } };
        predictor.observe(throw);
        history.push(throw);
        attacker = throw.stronger();
        if let Some(winner) = throw.round_winner() {
            played += 1;
            won += u32::from(winner == Seat::Host);
        }
    }
    f64::from(won) / f64::from(rounds)
}
