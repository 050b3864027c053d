//! Fits the Muk-jji-ppa player's model of people to recorded games of rock-paper-scissors.
//!
//! The file has a pair of players on each line, each as a word of R, P and S. The scores go to standard
//! error, and `src/mukjjippa/weights.rs` to standard output.

use std::process::ExitCode;

use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_core::{BySeat, Seat};
use hanpan_solver::study::Predictor;

const FOLDS: usize = 5;
const FIRST_THROWS: usize = 30;
const PASSES: usize = 300;
const RATE: f64 = 0.03;
/// Pulls weights towards zero. Those of single situations have few throws behind them, and are pulled harder.
const COUNT_PENALTY: f64 = 1.0;
const SITUATION_PENALTY: f64 = 60.0;
/// A match is short, so a game's first throws count this much extra, and later ones less and less.
const EARLY_WEIGHT: f64 = 4.0;

type Game = Vec<Throw>;

fn main() -> ExitCode {
    let read = |path: String| std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"));
    let path = std::env::args().nth(1).ok_or_else(|| "usage: fit FILE".to_owned());
    match path.and_then(read).and_then(|text| read_games(&text)) {
        Ok(games) => {
            report(&games);
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn read_games(text: &str) -> Result<Vec<Game>, String> {
    let hand = |letter: char| "RPS".find(letter.to_ascii_uppercase()).map(|index| Hand::ALL[index]);
    let game = |line: &str| -> Option<Game> {
        let [host, guest] = <[&str; 2]>::try_from(Vec::from_iter(line.split_whitespace())).ok()?;
        let throw =
            |(host, guest)| Some(Throw { attacker: None, hands: BySeat { host: hand(host)?, guest: hand(guest)? } });
        (host.len() == guest.len()).then(|| host.chars().zip(guest.chars()).map(throw).collect())?
    };
    let lines = text.trim_start_matches('\u{FEFF}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let games: Vec<Game> = lines
        .map(|(line, number)| game(line).ok_or(format!("line {number} is not two words of R, P and S of one length")))
        .collect::<Result<_, _>>()?;
    if games.len() < FOLDS { Err(format!("at least {FOLDS} pairs are needed")) } else { Ok(games) }
}

fn report(games: &[Game]) {
    let mut held_out = Vec::new();
    for fold in 0..FOLDS {
        let part = |is_held: bool| {
            games.iter().enumerate().filter(move |(index, _)| (index % FOLDS == fold) == is_held).map(|(_, game)| game)
        };
        let weights = fit(part(false));
        held_out.extend(
            part(true).flat_map(|game| {
                Seat::BOTH.map(|seat| play(Predictor::with_weights(seat, weights.clone()), seat, game))
            }),
        );
    }
    let built_in = games.iter().flat_map(|game| Seat::BOTH.map(|seat| play(Predictor::new(seat), seat, game)));
    for (name, people) in [("pairs left out of the fit", held_out), ("the built-in weights", built_in.collect())] {
        let [all, first] = [usize::MAX, FIRST_THROWS].map(|throws| per_thousand(&people, throws));
        eprintln!("{name}: {all:+.0} per 1,000 throws, and {first:+.0} over the first {FIRST_THROWS}");
    }
    let weights = Vec::from_iter(fit(games.iter()).iter().map(|weight| format!("{weight:.2},")));
    println!("//! Written by the `fit` example, from the games that Erik Brockbank and Edward Vul recorded (2020).\n");
    println!("#[rustfmt::skip]\npub const WEIGHTS: &[f64] = &[");
    weights.chunks(16).for_each(|line| println!("    {}", line.join(" ")));
    println!("];");
}

/// The chance of winning less that of losing, in each throw against the person who is not in `seat`.
fn play(mut predictor: Predictor, seat: Seat, game: &Game) -> Vec<f64> {
    let lead = |throw: &Throw| {
        let (odds, theirs) = (predictor.odds(None), throw.hands[seat.other()]);
        predictor.observe(*throw);
        odds[theirs.counter() as usize] - odds[theirs.counter().counter() as usize]
    };
    game.iter().map(lead).collect()
}

fn per_thousand(people: &[Vec<f64>], throws: usize) -> f64 {
    let leads = Vec::from_iter(people.iter().flat_map(|leads| leads.iter().take(throws)));
    1000.0 * leads.iter().copied().sum::<f64>() / leads.len() as f64
}

/// Maximises the penalised likelihood of every person's every hand, by Adam.
fn fit<'a>(games: impl Iterator<Item = &'a Game>) -> Vec<f64> {
    let mut examples = Vec::new();
    for (game, seat) in games.flat_map(|game| Seat::BOTH.map(|seat| (game, seat))) {
        let mut predictor = Predictor::new(seat);
        for (index, &throw) in game.iter().enumerate() {
            let importance = 1.0 + EARLY_WEIGHT * FIRST_THROWS as f64 / (FIRST_THROWS + index) as f64;
            examples.push((predictor.signals(), throw.hands[seat.other()] as usize, importance));
            predictor.observe(throw);
        }
    }
    let signals = || examples.iter().flat_map(|(signals, ..)| signals);
    let size = signals().map(|&(place, _)| place + 1).max().unwrap_or(0);
    let mut penalties = vec![SITUATION_PENALTY; size];
    signals()
        .filter(|(_, values)| values.iter().any(|value| value.fract() != 0.0))
        .for_each(|&(place, _)| penalties[place] = COUNT_PENALTY);

    let (mut weights, mut speeds, mut sizes) = (vec![0.0; size], vec![0.0; size], vec![0.0; size]);
    for pass in 0..PASSES {
        let mut slopes = Vec::from_iter(weights.iter().zip(&penalties).map(|(weight, penalty)| weight * penalty));
        for (signals, played, importance) in &examples {
            let odds = [0, 1, 2]
                .map(|hand| signals.iter().map(|(place, values)| weights[*place] * values[hand]).sum::<f64>().exp());
            let errors =
                [0, 1, 2].map(|hand| odds[hand] / odds.iter().sum::<f64>() - f64::from(u8::from(hand == *played)));
            for (place, values) in signals {
                slopes[*place] += importance * (0..3).map(|hand| errors[hand] * values[hand]).sum::<f64>();
            }
        }
        let rate = RATE * (1.0 - pass as f64 / PASSES as f64);
        for (place, slope) in slopes.into_iter().enumerate() {
            speeds[place] = 0.9 * speeds[place] + 0.1 * slope;
            sizes[place] = 0.9 * sizes[place] + 0.1 * slope * slope;
            weights[place] -= rate * speeds[place] / (f64::sqrt(sizes[place]) + 1e-9);
        }
    }
    weights
}

#[test]
fn a_file_is_read_as_people_save_it_and_a_bad_line_is_named() {
    let clean = "RPS SPR\n".repeat(FOLDS);
    assert_eq!(read_games(&format!("\u{FEFF}\r\n{}", "rps\tSPR \r\n".repeat(FOLDS))), read_games(&clean));
    for line in ["RPS", "RP SPR", "RPX SPR"] {
        assert_eq!(
            read_games(&[&clean, line].concat()).unwrap_err(),
            "line 6 is not two words of R, P and S of one length"
        );
    }
}

#[test]
fn a_habit_that_everybody_has_is_played_on_from_the_second_throw() {
    let games = read_games(&"RPSRPSRPSRPS PSRPSRPSRPSR\n".repeat(FOLDS)).unwrap();
    let second_throw = |weights: Vec<f64>| play(Predictor::with_weights(Seat::Host, weights), Seat::Host, &games[0])[1];
    assert!(second_throw(fit(games.iter())) > second_throw(Vec::new()) + 0.5);
}
