//! Searches for a four-digit strategy and prints it as a book: `book 10 20 > books/4-of-10.txt`.

use std::process::ExitCode;

use hanpan_core::baseball::Shape;
use hanpan_solver::study::write_book;

fn main() -> ExitCode {
    let numbers: Result<Vec<usize>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let Ok(&[digits @ (9 | 10), width @ (1..)]) = numbers.as_deref() else {
        eprintln!("usage: book 9|10 WIDTH");
        eprintln!("Four of 9 or of 10 digits, following WIDTH guesses from each position.");
        return ExitCode::FAILURE;
    };
    let (total, guesses) = write_book(Shape { zero: digits == 10, ..Shape::BULLS }, width);
    for line in guesses.chunks(20) {
        let codes: Vec<String> = line.iter().map(ToString::to_string).collect();
        println!("{}", codes.join(" "));
    }
    eprintln!("{total} guesses over all secrets, from {} entries", guesses.len());
    ExitCode::SUCCESS
}
