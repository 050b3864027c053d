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
    let bare: String = typed::plain(text).chars().filter(kept).collect();
    // Jamo that a dash kept apart join now. The table must read the very text that was marked.
    typed::plain(&bare).chars().take(LONGEST_GUESS).collect()
}
