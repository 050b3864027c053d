//! Seeded matches between the levels, and against Muk-jji-ppa players with habits.
//! An argument of `baseball`, `running` or `windowed` runs that part alone.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/solver/sparring/mod.rs"]
mod sparring;

use hanpan_core::baseball::{Rules, Shape};
use hanpan_solver::Level;
use sparring::baseball::play_match;
use sparring::mukjjippa::{Computer, EXPLOITERS, LONG_PATTERNS, PATTERNS, Style, win_rate};

fn main() {
    let chosen = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let wanted = |part| chosen.as_ref().is_none_or(|chosen| chosen == part);
    if wanted("baseball") {
        baseball();
    }
    if wanted("running") {
        mukjjippa(Computer::Running);
    }
    if wanted("windowed") {
        mukjjippa(Computer::Windowed);
    }
}

fn baseball() {
    let long_duel = Rules { shape: Shape::BULLS, tries: Some(6), ..Rules::CLASSIC };
    println!("Host against a normal Guest, who moves first: % won, drawn, lost");
    for (name, rules, rounds) in [
        ("classic", Rules::CLASSIC, 10_000),
        ("innings", Rules::INNINGS, 10_000),
        ("bulls", Rules::BULLS, 2_000),
        ("shared, 4 of 0-9, 6 tries", long_duel, 300),
    ] {
        for level in [Level::Easy, Level::Normal, Level::Best] {
            let wins = play_match(rules, Level::Normal, level, rounds);
            let [won, lost] = [wins.host, wins.guest].map(|count| 100.0 * f64::from(count) / rounds as f64);
            println!("{name:26} {rounds:6} rounds {won:5.1} {:5.1} {lost:5.1}  {level:?}", 100.0 - won - lost);
        }
    }
}

fn mukjjippa(computer: Computer) {
    let percent = |style, noise| 100.0 * win_rate(computer, style, noise, 10_000);
    println!("{computer:?}: % of 10,000 rounds won");
    for style in PATTERNS.into_iter().chain(LONG_PATTERNS) {
        println!("{:5.1}, or {:5.1} when 30% random  {style:?}", percent(style, 0), percent(style, 30));
    }
    for style in EXPLOITERS {
        println!("{:5.1}  {style:?}", percent(style, 0));
    }
    println!("{:5.1}  Random", percent(Style::Constant, 100));
}
