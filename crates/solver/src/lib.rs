//! Computer players and analysis for Hanpan. Pure: it sees what a seat sees, and draws from a seed.

use hanpan_core::Seat;
use hanpan_core::baseball::{Code, Rules, Secrets, Swing, Try};
use hanpan_core::mukjjippa::{Hand, Throw};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Normal,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub rules: Rules,
    pub first: Seat,
    pub tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub row: usize,
    pub before: u16,
    pub after: u16,
    pub contradicts: Option<usize>,
    pub best: Code,
    pub best_can_hit: bool,
    pub was_best: bool,
    pub chances: Option<(Chances, Chances)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    pub win: u16,
    pub draw: u16,
    pub loss: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Solver {}

impl Position {
    fn candidates(&self, seat: Seat, rows: usize) -> Vec<Code> {
        let fits = |secret: &Code| {
            self.tries[..rows].iter().all(|row| match row.swing {
                Swing::Guess { code, verdict }
                    if row.seat == seat || self.rules.secrets == Secrets::Shared =>
                {
                    secret.score(code) == verdict
                }
                _ => true,
            })
        };
        self.rules.shape.codes().filter(fits).collect()
    }
}

impl Solver {
    pub fn guess(&mut self, position: &Position, seat: Seat, _level: Level, seed: u64) -> Code {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let candidates = position.candidates(seat, position.tries.len());
        match candidates.len() {
            0 => position.rules.shape.draw(&mut rng),
            count => candidates[rng.next_u32() as usize % count],
        }
    }

    pub fn review(&mut self, position: &Position) -> Vec<Note> {
        position
            .tries
            .iter()
            .enumerate()
            .filter_map(|(row, played)| {
                let Swing::Guess { code, .. } = played.swing else {
                    return None;
                };
                let before = position.candidates(played.seat, row);
                let was_best = before.contains(&code);
                Some(Note {
                    row,
                    before: before.len() as u16,
                    after: position.candidates(played.seat, row + 1).len() as u16,
                    contradicts: None,
                    best: before
                        .first()
                        .copied()
                        .filter(|_| !was_best)
                        .unwrap_or(code),
                    best_can_hit: !before.is_empty(),
                    was_best,
                    chances: None,
                })
            })
            .collect()
    }
}

pub fn is_exact(_rules: &Rules) -> bool {
    false
}

pub fn throw(
    _history: &[Throw],
    _seat: Seat,
    _attacker: Option<Seat>,
    _level: Level,
    seed: u64,
) -> Hand {
    Hand::ALL[ChaCha8Rng::seed_from_u64(seed).next_u32() as usize % 3]
}
