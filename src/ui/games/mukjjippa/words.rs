//! Muk-jji-ppa's commentary.

use hanpan_app::screen::{Match, Mukjjippa};
use hanpan_app::typing::mukjjippa::Explanation;
use hanpan_core::mukjjippa::{Event, Hand, Pace, Throw};
use hanpan_core::table::Entry;
use hanpan_core::{BySeat, Ending, Outcome, Seat};
use hanpan_solver::{Habit, Situation, Tell};

use crate::text::Lang;
use crate::ui::widgets::chat::Hint;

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
    let names = lang.player_names(table);
    match (game.hands.attacker, game.pace) {
        (Some(_), _) if game.is_held_up => lang.beat_waits(&names[table.seat.other()]),
        (Some(seat), Pace::Beat) => lang.attacks(&names[seat]),
        (Some(seat), Pace::Turns) => format!("{} · {}", lang.attacks(&names[seat]), lang.attack_prompt()),
        (None, Pace::Beat) if game.throws > 0 => lang.opening_again().to_owned(),
        (None, Pace::Beat) => lang.opening_goal().to_owned(),
        (None, Pace::Turns) => lang.opening_prompt().to_owned(),
    }
}

pub fn hint(lang: Lang, names: &BySeat<String>, explanation: &Explanation) -> Hint {
    match *explanation {
        Explanation::Throws(hand, attacker) => Hint::plain(lang.enter_throws(&hand_name(lang, hand, attacker))),
        Explanation::ThrowsFor(seat) => Hint::plain(lang.enter_throws_for(&names[seat])),
        Explanation::Quits => Hint::warning(lang.enter_quits()),
        Explanation::EndsStreak => Hint::warning(lang.enter_ends_streak()),
        Explanation::Fumbles => Hint::warning(lang.enter_fumbles()),
        Explanation::LosesAttack => Hint::warning(lang.enter_loses_attack()),
        Explanation::Goal(None) => Hint::plain(lang.opening_goal()),
        Explanation::Goal(Some(attacker)) => Hint::plain(lang.attack_goal(&names[attacker])),
    }
}

pub fn standing(lang: Lang, game: &Mukjjippa, seat: Seat) -> &'static str {
    game.hands.attacker.map_or("", |attacker| if attacker == seat { lang.attack() } else { lang.defence() })
}

/// It speaks to `reader`, if one of the two is reading.
pub fn describe(lang: Lang, names: &BySeat<String>, reader: Option<Seat>, pace: Pace, event: Event) -> String {
    match event {
        Event::Threw(throw) => {
            let hands = Seat::BOTH
                .map(|seat| format!("{}: {}", names[seat], hand_name(lang, throw.hands[seat], throw.attacker)));
            format!("{} → {}", hands.join(" · "), upshot(lang, names, reader, pace, throw))
        }
        Event::Fumbled { seat, lost_attack: false } => format!("{}: {}", names[seat], lang.invalid_input()),
        Event::Fumbled { seat, lost_attack: true } => {
            format!("{}: {} → {}", names[seat], lang.invalid_input(), lang.attacks(&names[seat.other()]))
        }
    }
}

/// The opening's three announcements belong to play in turns.
pub fn upshot(lang: Lang, names: &BySeat<String>, reader: Option<Seat>, pace: Pace, throw: Throw) -> String {
    match (throw.attacker, throw.stronger()) {
        (None, None) if pace == Pace::Beat => lang.its_a_draw().to_owned(),
        (None, Some(winner)) if pace == Pace::Beat => lang.attacks(&names[winner]),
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

/// The chant has a sound of its own.
pub fn has_just_thrown(table: &Match, game: &Mukjjippa) -> bool {
    let latest = table.lines.last().map(|line| &line.entry);
    !game.is_on_the_beat() && matches!(latest, Some(Entry::Game(hanpan_core::Event::Mukjjippa(Event::Threw(_)))))
}

pub fn epilogue(lang: Lang, game: &Mukjjippa, outcome: Outcome) -> Option<String> {
    let was_idle =
        game.pace == Pace::Beat && game.hands.attacker.is_some() && outcome == Outcome::nobody(Ending::Timeout);
    match outcome.ending {
        Ending::Resigned(_) => Some(lang.game_over().to_owned()),
        _ => was_idle.then(|| lang.nobody_tapped().to_owned()),
    }
}

pub fn tell(lang: Lang, Tell { situation, habit, times, out_of }: Tell) -> String {
    let when = match situation {
        Situation::Any => lang.at_any_time(),
        Situation::Opening => lang.in_openings(),
        Situation::Attacking => lang.when_attacking(),
        Situation::Defending => lang.when_defending(),
        Situation::AttackLost => lang.after_losing_attack(),
    };
    match habit {
        Habit::Throws(hand) => lang.you_threw(&when, &hand_name(lang, hand, None), &times, &out_of),
        Habit::Keeps => lang.you_kept(&when, &times, &out_of),
        Habit::StepsUp => lang.you_stepped_up(&when, &times, &out_of),
        Habit::StepsDown => lang.you_stepped_down(&when, &times, &out_of),
    }
}
