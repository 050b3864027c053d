//! Muk-jji-ppa's commentary.

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_core::mukjjippa::{Event, Hand, Throw};
use hanpan_core::table::Entry;
use hanpan_core::{BySeat, Ending, Outcome, Seat};

use crate::text::Lang;

pub fn hand_name(lang: Lang, hand: Hand, attacker: Option<Seat>) -> &'static str {
    match (hand, attacker) {
        (Hand::Rock, None) => lang.rock(),
        (Hand::Scissors, None) => lang.scissors(),
        (Hand::Paper, None) => lang.paper(),
        (Hand::Rock, Some(_)) => lang.muk(),
        (Hand::Scissors, Some(_)) => lang.jji(),
        (Hand::Paper, Some(_)) => lang.ppa(),
    }
}

pub fn turn(lang: Lang, table: &Match, game: &Mukjjippa) -> String {
    match game.hands.attacker {
        Some(seat) => format!("{} · {}", lang.attacks(&lang.player_names(table)[seat]), lang.attack_prompt()),
        None => lang.opening_prompt().to_owned(),
    }
}

pub fn standing(lang: Lang, game: &Mukjjippa, seat: Seat) -> &'static str {
    game.hands.attacker.map_or("", |attacker| if attacker == seat { lang.attack() } else { lang.defence() })
}

/// It speaks to `reader`, if one of the two is reading.
pub fn describe(lang: Lang, names: &BySeat<String>, reader: Option<Seat>, event: Event) -> String {
    match event {
        Event::Threw(throw) => {
            let hands = Seat::BOTH
                .map(|seat| format!("{}: {}", names[seat], hand_name(lang, throw.hands[seat], throw.attacker)));
            format!("{} → {}", hands.join(" · "), upshot(lang, names, reader, throw))
        }
        Event::Fumbled { seat, lost_attack: false } => format!("{}: {}", names[seat], lang.invalid_input()),
        Event::Fumbled { seat, lost_attack: true } => {
            format!("{}: {} → {}", names[seat], lang.invalid_input(), lang.attacks(&names[seat.other()]))
        }
    }
}

pub fn upshot(lang: Lang, names: &BySeat<String>, reader: Option<Seat>, throw: Throw) -> String {
    match (throw.attacker, throw.stronger()) {
        (None, None) => lang.tied().to_owned(),
        (None, Some(winner)) => match reader {
            Some(seat) if seat == winner => lang.i_won_opening().to_owned(),
            Some(_) => lang.i_lost_opening().to_owned(),
            None => lang.opening_result(&names[winner], &names[winner.other()]),
        },
        (Some(_), None) => lang.same_hands().to_owned(),
        (Some(_), Some(next)) => lang.attacks(&names[next]),
    }
}

pub fn has_just_thrown(table: &Match) -> bool {
    let latest = table.lines.last().map(|line| &line.entry);
    matches!(latest, Some(Entry::Game(hanpan_core::Event::Mukjjippa(Event::Threw(_)))))
}

pub fn epilogue(lang: Lang, outcome: Outcome) -> Option<String> {
    matches!(outcome.ending, Ending::Resigned(_)).then(|| lang.game_over().to_owned())
}
