//! What a typed line means in Muk-jji-ppa.

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::mukjjippa::{self, Call, Hand};
use hanpan_core::typed::{Typed, plain};
use hanpan_core::{Act, Intent, Seat};

use super::words::hand_name;
use crate::text::Lang;
use crate::ui::games::typing::{self, Entry, Reading, play};
use crate::ui::widgets::chat::Hint;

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

/// Whether the line is a hand, or could still become one.
pub fn may_be_hand(line: &str) -> bool {
    let word = plain(line);
    let word = word.trim_start_matches('/');
    let korean = STRAY_SPELLINGS.into_iter().flat_map(|(name, strays)| strays.into_iter().chain([name]));
    !word.is_empty() && korean.chain(NAMES).any(|name| name.starts_with(word))
}

pub fn may_choose(table: &Match, game: &Mukjjippa, seat: Seat) -> bool {
    table.asked[seat] || (game.is_on_the_beat() && table.outcome.is_none())
}

pub fn throw(hand: Hand) -> Intent {
    Intent::Mukjjippa(mukjjippa::Intent::Throw(hand))
}

pub fn read(lang: Lang, table: &Match, game: &Mukjjippa, line: &str) -> Reading {
    if let Some(reading) = typing::read_at_table(lang, table, line) {
        return reading;
    }
    let (attacker, seat, names) = (game.hands.attacker, table.acting_seat(), lang.player_names(table));
    let is_stray =
        |(_, strays): &&(&str, [&str; 3])| table.own_seat().is_none() && strays.contains(&plain(line).as_str());
    let line = STRAY_SPELLINGS.iter().find(is_stray).map_or(line, |(name, _)| name);
    let typed = mukjjippa::read(line, attacker, !table.is_against_computer());
    if typed == Typed::Nothing && table.outcome.is_none() {
        let goal =
            attacker.map_or_else(|| lang.opening_goal().to_owned(), |attacker| lang.attack_goal(&names[attacker]));
        return (Entry::Nothing, Hint::plain(goal));
    }
    typing::read(lang, typed, |call| {
        let fumble = play(table, Intent::Mukjjippa(mukjjippa::Intent::Fumble));
        let (act, hint) = match call {
            Call::Quit if table.is_against_computer() => (
                Act::Quit,
                Hint::warning(if attacker.is_some() { lang.enter_ends_streak() } else { lang.enter_quits() }),
            ),
            Call::Quit => (Act::Resign, Hint::warning(lang.enter_resigns())),
            Call::Hand(hand) => {
                let hint = match table.own_seat() {
                    Some(_) => lang.enter_throws(&hand_name(lang, hand, attacker)),
                    None => lang.enter_throws_for(&names[seat]),
                };
                (play(table, throw(hand)), Hint::plain(hint))
            }
            Call::Invalid if attacker == Some(seat) => (fumble, Hint::warning(lang.enter_loses_attack())),
            Call::Invalid => (fumble, Hint::warning(lang.enter_fumbles())),
        };
        let hint = match table.outcome {
            Some(_) => Hint::warning(lang.already_over()),
            None if call != Call::Quit && !may_choose(table, game, seat) => Hint::warning(lang.already_chosen()),
            None => hint,
        };
        (Entry::Act(act), hint)
    })
}
