use crate::typed::{self, Typed};

/// A foul is shown as it was typed, up to this many characters.
pub(super) const LONGEST_GUESS: usize = 12;

/// A line that starts with `/` is a guess, given here without its separators.
pub fn read(line: &str) -> Typed<String> {
    typed::read(line, |word, slashed| slashed.then(|| bare_digits(word)))
}

/// What is left of a guess or a secret without spaces, commas and dashes.
pub fn bare_digits(text: &str) -> String {
    let kept = |letter: &char| !matches!(letter, ',' | '-');
    typed::plain(text)
        .chars()
        .filter(kept)
        .take(LONGEST_GUESS)
        .collect()
}
