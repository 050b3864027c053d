//! Keys that were meant for a turn which the clock has just ended.

use hanpan_core::Millis;

/// How long it takes to notice that the time is up.
const REACTION: Millis = 1_000;
/// The longest gap between two keys of one move.
pub const GAP: Millis = 2_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct LateKeys {
    until: Millis,
    digits_left: usize,
    has_begun: bool,
}

impl LateKeys {
    /// `typed` is the half-typed move that the timeout took away.
    pub fn after_timeout(typed: &str, length: usize, now: Millis) -> Self {
        let (digits, has_begun) = (typed.chars().filter(|key| key.is_numeric()).count(), !typed.is_empty());
        Self {
            until: now + if has_begun { GAP } else { REACTION },
            digits_left: length.saturating_sub(digits),
            has_begun,
        }
    }

    /// Whether the key is the rest of that move. The first that is not ends the matter.
    pub fn takes(&mut self, key: char, now: Millis) -> bool {
        let continues = if key == '/' { !self.has_begun } else { key.is_numeric() || " ,-".contains(key) };
        let is_late = continues && now < self.until && self.digits_left > 0;
        *self = match is_late {
            true => Self {
                until: now + GAP,
                digits_left: self.digits_left - usize::from(key.is_numeric()),
                has_begun: true,
            },
            false => Self::default(),
        };
        is_late
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is left of keys that come one every `gap` after the timeout.
    fn kept(typed: &str, keys: &str, gap: Millis) -> String {
        let mut late = LateKeys::after_timeout(typed, 3, 0);
        keys.chars().zip(1..).filter(|&(key, count)| !late.takes(key, count * gap)).map(|(key, _)| key).collect()
    }

    #[test]
    fn the_rest_of_a_move_is_discarded_however_it_is_spaced_and_no_more_than_that() {
        assert_eq!(kept("/1", "23456", 1_500), "456");
        assert_eq!(kept("/1", " 2,3", 300), "");
        assert_eq!(kept("/123", "456", 300), "456");
    }

    #[test]
    fn a_move_that_is_begun_before_the_timeout_could_be_noticed_is_discarded_whole() {
        assert_eq!(kept("", "/123/456", 300), "/456");
        assert_eq!(kept("", "/123", 1_000), "/123");
    }

    #[test]
    fn a_new_line_or_a_pause_is_the_next_players() {
        assert_eq!(kept("/12", "/456", 100), "/456");
        assert_eq!(kept("/12", "아3", 100), "아3");
        assert_eq!(kept("/12", "456", 2_000), "456");
    }
}
