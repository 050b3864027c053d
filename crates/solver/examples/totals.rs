//! Has the best level find every secret of each rule set, and prints how it did.

use std::time::Instant;

use hanpan_core::baseball::{Digits, Shape};
use hanpan_solver::study::play_every_secret;

fn main() {
    println!("rule set  secrets  total  average  worst  seconds");
    for digits in [Digits::Three, Digits::Four] {
        for zero in [false, true] {
            let shape = Shape { digits, zero };
            let start = Instant::now();
            let totals = play_every_secret(shape, 0);
            println!(
                "{} of {}-9  {:7}  {:5}  {:7.4}  {:5}  {:7.3}",
                shape.length(),
                u8::from(!zero),
                totals.secrets,
                totals.guesses,
                f64::from(totals.guesses) / f64::from(totals.secrets),
                totals.worst,
                start.elapsed().as_secs_f64(),
            );
        }
    }
}
