//! What a typed line means in Muk-jji-ppa.

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::mukjjippa::{self, Call, Hand};
use hanpan_core::typed::Typed;
use hanpan_core::{Act, Intent};

use super::words::hand_name;
use crate::text::Lang;
use crate::ui::games::typing::{self, Entry, Reading, play};
use crate::ui::widgets::chat::Hint;

pub fn throw(hand: Hand) -> Intent {
    Intent::Mukjjippa(mukjjippa::Intent::Throw(hand))
}

pub fn read(lang: Lang, table: &Match, game: &Mukjjippa, line: &str) -> Reading {
    if let Some(reading) = typing::read_at_table(lang, table, line) {
        return reading;
    }
    let (attacker, seat, names) = (game.hands.attacker, table.acting_seat(), lang.player_names(table));
    let typed = mukjjippa::read(line, attacker, !table.is_against_computer());
    if typed == Typed::Nothing && table.outcome.is_none() {
        let goal =
            attacker.map_or_else(|| lang.opening_goal().to_owned(), |attacker| lang.attack_goal(&names[attacker]));
        return (Entry::Nothing, Hint::plain(goal));
    }
    typing::read(lang, typed, |call| {
        let fumble = play(table, Intent::Mukjjippa(mukjjippa::Intent::Fumble));
        let (act, hint) = match call {
            Call::Quit if table.is_against_computer() => (Act::Quit, Hint::warning(lang.enter_quits())),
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
            None if call != Call::Quit && !table.is_my_turn() => Hint::warning(lang.already_chosen()),
            None => hint,
        };
        (Entry::Act(act), hint)
    })
}
