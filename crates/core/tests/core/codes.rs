//! Verdicts, and how secrets are drawn.

use std::collections::BTreeMap;

use hanpan_core::baseball::{self, Code, Digits, Foul, Shape};
use hanpan_core::{Act, Key, Rules};

use crate::support::*;

#[test]
fn every_guess_splits_the_504_secrets_alike() {
    let expected = [
        ("OUT", 120),
        ("0S1B", 180),
        ("0S2B", 54),
        ("0S3B", 2),
        ("1S0B", 90),
        ("1S1B", 36),
        ("1S2B", 3),
        ("2S0B", 18),
        ("3S0B", 1),
    ];
    let expected = BTreeMap::from(expected.map(|(verdict, count)| (verdict.to_string(), count)));
    let codes: Vec<Code> = Shape::CLASSIC.codes().collect();
    for &guess in &codes {
        let mut split = BTreeMap::new();
        for &secret in &codes {
            let verdict = secret.score(guess);
            let pairs = secret.digits().iter().zip(guess.digits());
            let common = guess.digits().iter().filter(|digit| secret.digits().contains(digit));
            assert_eq!(pairs.filter(|(a, b)| a == b).count(), usize::from(verdict.strikes));
            assert_eq!(common.count(), usize::from(verdict.strikes + verdict.balls));
            *split.entry(verdict.to_string()).or_insert(0) += 1;
        }
        assert_eq!(split, expected, "{guess}");
    }
}

#[test]
fn every_shape_draws_all_its_codes_uniformly() {
    for (digits, zero, count) in [
        (Digits::Three, false, 504),
        (Digits::Three, true, 720),
        (Digits::Four, false, 3024),
        (Digits::Four, true, 5040),
    ] {
        const EACH: i32 = 40;
        let shape = Shape { digits, zero };
        let mut drawn: BTreeMap<Code, i32> = shape.codes().map(|code| (code, 0)).collect();
        assert_eq!(drawn.len(), count as usize);
        let mut rng = Key::from_seed(1).rng(0);
        for _ in 0..count * EACH {
            *drawn.get_mut(&shape.draw(&mut rng)).unwrap() += 1;
        }
        let squares: i32 = drawn.values().map(|times| (times - EACH).pow(2)).sum();
        let deviations = f64::from(squares / EACH - count) / f64::from(2 * count).sqrt();
        assert!(deviations.abs() < 4.0, "chi-squared is {deviations} deviations off");
        assert!(drawn.values().all(|&times| times > 0));
    }
}

#[test]
fn a_foul_names_its_cause() {
    for (typed, cause) in [
        ("112", Foul::Repeat),
        ("121", Foul::Repeat),
        ("102", Foul::Zero),
        ("1a3", Foul::NonDigit),
        ("일이삼", Foul::NonDigit),
        ("12", Foul::Length),
        ("1234", Foul::Length),
        ("", Foul::Length),
    ] {
        assert_eq!(Code::parse(typed, Shape::CLASSIC), Err(cause), "{typed}");
    }
}

#[test]
fn bytes_that_are_no_code_do_not_decode_as_one() {
    for bytes in [[1, 1, 2, 255], [1, 2, 10, 255], [1, 2, 255, 255], [1, 2, 3, 1]] {
        assert!(postcard::from_bytes::<Code>(&bytes).is_err(), "{bytes:?}");
    }
}

fn secrets(rules: baseball::Rules, key: Key, rounds: u32) -> String {
    let mut game = Hotseat::with_key(Rules::Baseball(rules), key);
    let secrets = (1..=rounds).map(|round| {
        game.act(Guest, Act::Resign).unwrap();
        let secret = game.board(Guest).secret_for(Guest).unwrap();
        game.dismiss(Guest, round);
        secret.to_string()
    });
    secrets.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_seed_gives_the_same_secrets_for_ever() {
    let dealt = [0, 1, 42, -7].map(|seed| secrets(baseball::Rules::CLASSIC, Key::from_seed(seed), 3));
    assert_eq!(dealt, ["721 327 512", "179 692 536", "137 748 925", "769 965 562"]);
}

#[test]
fn a_day_gives_the_same_secret_for_ever() {
    let dealt = [-1, 0, 20_812, 20_813].map(|day| secrets(baseball::Rules::DAILY, Key::of_day(day), 1));
    assert_eq!(dealt, ["8974", "9813", "8351", "1650"]);
}

#[test]
fn a_key_is_exactly_32_hex_digits() {
    let text = ROOM.to_string();
    assert_eq!(Key::parse(&text), Some(ROOM));
    for bad in [&text[1..], &text[2..], &format!("{text}00"), &"g".repeat(32), ""] {
        assert_eq!(Key::parse(bad), None, "{bad}");
    }
}
