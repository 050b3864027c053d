//! What a typed line means in Muk-jji-ppa.

use hanpan_core::mukjjippa::{self, Call, Hand};
use hanpan_core::typed::{Typed, plain};
use hanpan_core::{Act, Intent, Refusal, Seat};

use super::{Line, Reading};
use crate::screen::{Match, Mukjjippa};
use crate::session::Command;

/// Each Korean name as it comes out when the input method misses its first key, or all of them.
const STRAY_SPELLINGS: [(&str, [&str; 3]); 6] = [
    ("가위", ["rㅏ위", "rkdnl", "ㄱㅏㅇㅜㅣ"]),
    ("바위", ["qㅏ위", "qkdnl", "ㅂㅏㅇㅜㅣ"]),
    ("보", ["qㅗ", "qh", "ㅂㅗ"]),
    ("묵", ["aㅜㄱ", "anr", "ㅁㅜㄱ"]),
    ("찌", ["wㅣ", "wl", "ㅉㅣ"]),
    ("빠", ["qㅏ", "qk", "ㅃㅏ"]),
];
/// With the syllables that an input method shows on the way to them.
const NAMES: [&str; 16] = [
    "1", "2", "3", "rock", "paper", "scissors", "muk", "jji", "ppa", "강", "가우", "방", "바우", "무", "qㅏ우", "rㅏ우",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    /// With who attacks, since that decides the hand's name.
    Throws(Hand, Option<Seat>),
    /// On one screen the hand is not named.
    ThrowsFor(Seat),
    Quits,
    EndsStreak,
    Fumbles,
    LosesAttack,
    /// Under an empty input: what wins, given who attacks.
    Goal(Option<Seat>),
}

impl From<Explanation> for super::Explanation {
    fn from(explanation: Explanation) -> Self {
        Self::Mukjjippa(explanation)
    }
}

/// Whether the line is a hand, or could still become one.
pub fn may_be_hand(line: &str) -> bool {
    let word = plain(line);
    let word = word.trim_start_matches('/');
    let korean = STRAY_SPELLINGS.into_iter().flat_map(|(name, strays)| strays.into_iter().chain([name]));
    !word.is_empty() && korean.chain(NAMES).any(|name| name.starts_with(word))
}

pub fn may_choose(table: &Match, game: &Mukjjippa, seat: Seat) -> bool {
    let is_free = if game.is_on_the_beat() { !game.is_held_up } else { table.asked[seat] };
    is_free && table.outcome.is_none()
}

pub fn throw(table: &Match, seat: Seat, hand: Hand) -> Command {
    Command::Act(seat, Act::Play { intent: Intent::Mukjjippa(mukjjippa::Intent::Throw(hand)), turn: table.turn })
}

pub(super) fn read(table: &Match, game: &Mukjjippa, line: &Line) -> Reading {
    let is_stray =
        |(_, strays): &&(&str, [&str; 3])| table.own_seat().is_none() && strays.contains(&plain(&line.text).as_str());
    let text = STRAY_SPELLINGS.iter().find(is_stray).map_or(line.text.as_str(), |(name, _)| name);
    match mukjjippa::read(text, game.hands.attacker, !table.is_against_computer()) {
        Typed::Nothing if table.outcome.is_some() => Reading::idle(super::Explanation::None),
        Typed::Nothing => Reading::idle(Explanation::Goal(game.hands.attacker).into()),
        Typed::Help => Reading::help(),
        Typed::Resign => Reading::resignation(table),
        Typed::Talk(talk) => Reading::talk(talk, line.author),
        Typed::Move(_) if table.outcome.is_some() => Reading::refused(super::Explanation::Refusal(Refusal::RoundOver)),
        Typed::Move(call) => read_call(table, game, call),
    }
}

fn read_call(table: &Match, game: &Mukjjippa, call: Call) -> Reading {
    let (attacker, seat) = (game.hands.attacker, table.acting_seat());
    let fumble = Intent::Mukjjippa(mukjjippa::Intent::Fumble);
    match call {
        Call::Quit if table.is_against_computer() => {
            let explanation = if attacker.is_some() { Explanation::EndsStreak } else { Explanation::Quits };
            Reading::sends(Command::Act(seat, Act::Quit), explanation.into())
        }
        Call::Quit => Reading::resignation(table),
        _ if !may_choose(table, game, seat) => Reading::refused(super::Explanation::Refusal(Refusal::AlreadyChosen)),
        Call::Hand(hand) if table.own_seat().is_some() => {
            Reading::sends(throw(table, seat, hand), Explanation::Throws(hand, attacker).into())
        }
        Call::Hand(hand) => Reading::sends(throw(table, seat, hand), Explanation::ThrowsFor(seat).into()),
        Call::Invalid if attacker == Some(seat) => Reading::plays(table, fumble, Explanation::LosesAttack.into()),
        Call::Invalid => Reading::plays(table, fumble, Explanation::Fumbles.into()),
    }
}
