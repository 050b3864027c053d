//! Plays plain rock-paper-scissors with the best level: prints `R`, `P` or `S`, reads the
//! opponent's hand from the next line, and repeats until the input ends. `throw SEED` is repeatable.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;

use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_core::{BySeat, Seat};
use hanpan_solver::study::Predictor;

fn main() -> ExitCode {
    let seed = match std::env::args().nth(1).map(|text| text.parse()) {
        None => RandomState::new().hash_one(()),
        Some(Ok(seed)) => seed,
        Some(Err(_)) => {
            eprintln!("usage: throw [SEED]");
            return ExitCode::FAILURE;
        }
    };
    match play(io::stdin().lock(), io::stdout().lock(), seed) {
        // An opponent that stops listening has finished.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("throw: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn letter(hand: Hand) -> &'static str {
    match hand {
        Hand::Rock => "R",
        Hand::Paper => "P",
        Hand::Scissors => "S",
    }
}

fn play(input: impl BufRead, mut output: impl Write, mut seed: u64) -> io::Result<()> {
    let mut predictor = Predictor::new(Seat::Host);
    let mut lines = input.lines().filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    loop {
        // The opening of Muk-jji-ppa is plain rock-paper-scissors.
        let host = predictor.throw(None, seed);
        writeln!(output, "{}", letter(host))?;
        output.flush()?;
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        let guest = Hand::ALL
            .into_iter()
            .find(|&hand| line.trim().eq_ignore_ascii_case(letter(hand)))
            .ok_or_else(|| io::Error::other(format!("expected R, P or S, not {line:?}")))?;
        predictor.observe(Throw { attacker: None, hands: BySeat { host, guest } });
        seed = seed.wrapping_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::play;

    #[test]
    fn it_throws_first_and_learns_to_beat_rock() {
        let mut output = Vec::new();
        play("R\n\n r \n".repeat(10).as_bytes(), &mut output, 1).unwrap();
        let output = String::from_utf8(output).unwrap();
        assert_eq!(output.lines().count(), 21);
        assert!(output.ends_with(&"P\n".repeat(15)), "{output}");
    }

    #[test]
    fn an_unknown_hand_is_an_error() {
        let error = play("X\n".as_bytes(), Vec::new(), 1).unwrap_err();
        assert!(error.to_string().contains("expected R, P or S"));
    }
}
