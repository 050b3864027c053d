use hanpan_core::baseball::{Code, Digits, Rules, Secrets, Shape, Swing, Try};
use hanpan_core::{BySeat, Seat};
use hanpan_solver::{Level, Position, Solver};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub fn shapes() -> impl Iterator<Item = Shape> {
    [Digits::Three, Digits::Four].into_iter().flat_map(|digits| [false, true].map(|zero| Shape { digits, zero }))
}

/// Plays one round, Guest first, and returns it with its winner. `guess` makes every move.
pub fn play_round(
    rules: Rules,
    seed: u64,
    mut guess: impl FnMut(&Position, Seat, u64) -> Code,
) -> (Position, Option<Seat>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let shared = rules.shape.draw(&mut rng);
    let sought = BySeat::from_fn(|_| match rules.secrets {
        Secrets::Own => rules.shape.draw(&mut rng),
        Secrets::Shared | Secrets::Solo => shared,
    });
    let seats = &Seat::BOTH[..if rules.secrets == Secrets::Solo { 1 } else { 2 }];
    let mut position = Position { rules, first: Seat::Guest, tries: Vec::new() };
    let mut hitters = Vec::new();
    for _ in 0..rules.tries.unwrap_or(u8::MAX) {
        for &seat in seats {
            let code = guess(&position, seat, rng.next_u64());
            let verdict = sought[seat].score(code);
            position.tries.push(Try { seat, swing: Swing::Guess { code, verdict } });
            if code == sought[seat] {
                hitters.push(seat);
                if rules.secrets == Secrets::Shared {
                    break;
                }
            }
        }
        if !hitters.is_empty() {
            break;
        }
    }
    (position, (hitters.len() == 1).then(|| hitters[0]))
}

/// The wins of each seat over so many seeded rounds.
pub fn play_match(rules: Rules, guest: Level, host: Level, rounds: u64) -> BySeat<u32> {
    let levels = BySeat { host, guest };
    let mut solver = Solver::default();
    let mut wins = BySeat::default();
    for round in 0..rounds {
        let guess = |position: &Position, seat, seed| solver.guess(position, seat, levels[seat], seed);
        if let (_, Some(winner)) = play_round(rules, round, guess) {
            wins[winner] += 1;
        }
    }
    wins
}
