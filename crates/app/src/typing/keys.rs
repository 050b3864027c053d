//! Muk-jji-ppa's keys. With two players at one keyboard, a letter may be a hand's key or part of its name.

use hanpan_core::mukjjippa::Hand;
use hanpan_core::{BySeat, Millis, Seat};

use super::mukjjippa::{may_choose, throw};
use crate::screen::{Match, Mukjjippa};
use crate::session::Command;

/// A hand keeps its button and its key through the round. Only the typed numbers swap.
pub const HANDS: [Hand; 3] = [Hand::Scissors, Hand::Rock, Hand::Paper];
/// By physical position, so that a Korean layout works.
pub const HOT_SEAT_KEYS: BySeat<[char; 3]> = BySeat { guest: ['a', 's', 'd'], host: ['j', 'k', 'l'] };
/// The keys of the names that begin with no hand's key: the English ones, and then 가위, 바위, 보, 빠 and 찌.
const NAMES: [&str; 9] = ["rock", "paper", "ppa", "muk", "rkdnl", "qkdnl", "qh", "qk", "Wl"];
/// The names that begin with a hand's key (scissors, jji and 묵): the keys that give each away, and how many follow.
const BEGINNINGS: [(&str, usize); 3] = [("sc", 6), ("jji", 0), ("an", 1)];
/// The same key again within this time is the first one doubled.
const DOUBLED: Millis = 400;
/// A name's second key comes within this time. Otherwise its first was a slip.
const SECOND_KEY: Millis = 1_000;

/// What the page is to do about a key, in this order.
#[derive(Clone, Debug, PartialEq)]
pub enum Reaction {
    /// The key must not be typed into the input.
    Swallow,
    SubmitLine,
    /// Empties the input, and takes the focus out of it.
    DropLine,
    /// Puts the focus in the input, after these letters.
    BeginLine(String),
    Send(Command),
}

/// The latest keys, which may yet turn out to be a name.
#[derive(Default)]
pub struct Keys {
    letters: String,
    at: Millis,
    /// The turn in which the first of them gave a hand.
    began_in: Option<u32>,
    /// The turn in which the last of them did.
    gave_in: Option<u32>,
    /// What is left of a name whose first key has already made a throw.
    to_skip: usize,
    /// They began a line by themselves, which is dropped if it turns out to be no name.
    is_on_trial: bool,
}

/// On the beat there is no time for Enter, so a number is its hand at once.
pub fn press_number(table: &Match, game: &Mukjjippa, number: usize, line: &str) -> Vec<Reaction> {
    let is_due = game.is_on_the_beat() && line.is_empty() && !table.is_watching();
    let hand = number.checked_sub(1).and_then(|index| Hand::numbered(game.hands.attacker).get(index).copied());
    let Some(hand) = hand.filter(|_| is_due) else { return Vec::new() };
    let mut reactions = vec![Reaction::Swallow];
    if table.own_seat().is_none() {
        reactions.push(Reaction::DropLine);
    }
    if may_choose(table, game, table.acting_seat()) {
        reactions.push(Reaction::Send(throw(table, table.acting_seat(), hand)));
    }
    reactions
}

fn hand_of(letter: char) -> Option<(Seat, Hand)> {
    let place = |seat: Seat| HOT_SEAT_KEYS[seat].iter().position(|&own| own == letter);
    Seat::BOTH.into_iter().find_map(|seat| Some((seat, HANDS[place(seat)?])))
}

fn begins_a_name(letters: &str) -> bool {
    NAMES.iter().any(|name| name.starts_with(letters))
}

impl Keys {
    /// `letter` is the key's position, in capitals if it was shifted. `line` is the input's text while that has the focus.
    pub fn press_letter(
        &mut self,
        table: &Match,
        game: &Mukjjippa,
        letter: char,
        line: Option<&str>,
        now: Millis,
    ) -> Vec<Reaction> {
        let before = std::mem::take(self);
        if table.own_seat().is_some() || table.outcome.is_some() {
            return Vec::new();
        }
        if let Some(to_skip) = before.to_skip.checked_sub(1) {
            self.to_skip = to_skip;
            return Vec::new();
        }
        // Only 찌 needs its capital, which keeps a slip from A or S onto W harmless.
        let letter = if letter == 'W' { letter } else { letter.to_ascii_lowercase() };
        let letters = format!("{}{letter}", before.letters);
        let is_name = begins_a_name(&letters) && (letters.len() > 2 || now.abs_diff(before.at) < SECOND_KEY);
        let mut reactions = match line {
            None => return self.press_outside(before, table, game, letter, now),
            Some(_) if before.is_on_trial && is_name => {
                *self = Self { letters, at: now, is_on_trial: true, ..Self::default() };
                return Vec::new();
            }
            Some(_) if hand_of(letter).is_none() => return Vec::new(),
            // A lone number is a hand, and no line that somebody is writing.
            Some("1" | "2" | "3") => vec![Reaction::Swallow, Reaction::SubmitLine],
            Some(_) if before.is_on_trial => vec![Reaction::Swallow, Reaction::DropLine],
            Some(_) => return Vec::new(),
        };
        reactions.extend(self.press_outside(Self::default(), table, game, letter, now));
        reactions
    }

    fn press_outside(
        &mut self,
        before: Self,
        table: &Match,
        game: &Mukjjippa,
        letter: char,
        now: Millis,
    ) -> Vec<Reaction> {
        let (letters, is_unshown) = (format!("{}{letter}", before.letters), before.gave_in == Some(table.turn));
        if let Some(&(beginning, rest)) = BEGINNINGS.iter().find(|(beginning, _)| letters.ends_with(beginning)) {
            let mut reactions = Vec::from_iter(is_unshown.then_some(Reaction::Send(Command::TakeBack)));
            if before.began_in.is_some_and(|turn| turn != table.turn) {
                self.to_skip = rest;
            } else {
                reactions.push(Reaction::BeginLine(beginning[..beginning.len() - 1].to_owned()));
            }
            return reactions;
        }
        let Some((seat, hand)) = hand_of(letter) else {
            if !begins_a_name(&letter.to_string()) {
                return Vec::new();
            }
            *self = Self { letters: letter.to_string(), at: now, is_on_trial: true, ..Self::default() };
            return vec![Reaction::BeginLine(String::new())];
        };
        let is_repeat = before.letters.ends_with(letter) && !before.is_on_trial;
        let is_doubled = is_repeat && (is_unshown || now.abs_diff(before.at) < DOUBLED);
        let gave_in = (!is_doubled && may_choose(table, game, seat)).then_some(table.turn);
        *self = if is_repeat {
            let letters = String::from_iter([letter; 2]);
            Self { letters, at: now, began_in: before.gave_in, gave_in: gave_in.or(before.gave_in), ..Self::default() }
        } else {
            Self { letters: letter.to_string(), at: now, began_in: gave_in, gave_in, ..Self::default() }
        };
        Vec::from_iter(gave_in.map(|_| Reaction::Send(throw(table, seat, hand))))
    }
}
