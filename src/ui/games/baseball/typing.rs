//! What a typed line means in Number Baseball.

use hanpan_app::screen::{Advice, Baseball, Match};
use hanpan_core::baseball::{self, Code, Foul, Shape, bare_digits};
use hanpan_core::typed::Typed;
use hanpan_core::{Act, Intent, Refusal};

use super::words::{foul_cause, foul_cost};
use crate::text::Lang;
use crate::ui::games::typing::{self, Entry, Reading, play, refused, starts_a_move};
use crate::ui::widgets::chat::{Field, Hint};

fn is_number(line: &str) -> bool {
    let digits = bare_digits(line);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// While a secret is asked for, digits in the chat are taken for it rather than sent to the opponent.
/// So is a whole secret with a stray key after it.
pub fn is_move(line: &str, is_picking: bool) -> bool {
    let leading_digits = bare_digits(line).bytes().take_while(u8::is_ascii_digit).count();
    starts_a_move(line) || (is_picking && (is_number(line) || leading_digits >= Shape::CLASSIC.length()))
}

pub fn read(lang: Lang, table: &Match, game: &Baseball, field: Field, line: &str) -> Reading {
    let is_secret = field == Field::Secret || (game.is_picking(table) && is_move(line, true));
    match baseball::read(line) {
        Typed::Nothing => (Entry::Nothing, idle_hint(lang, table, game)),
        Typed::Talk(_) | Typed::Move(_) if is_secret => read_secret(lang, table, game, line),
        Typed::Talk(talk) if is_number(line) && bare_digits(line).len() <= 5 => {
            (Entry::Act(Act::Talk(talk)), Hint::warning(lang.start_with_slash(&bare_digits(line))))
        }
        typed => typing::read(lang, typed, |digits| read_guess(lang, table, game, digits)),
    }
}

fn read_secret(lang: Lang, table: &Match, game: &Baseball, line: &str) -> Reading {
    let shape = game.board.rules.shape;
    match Code::parse(bare_digits(line).trim_start_matches('/'), shape) {
        Ok(code) => {
            let pick = Intent::Baseball(baseball::Intent::Pick(Some(code)));
            (Entry::Act(play(table, pick)), Hint::plain(lang.enter_picks()))
        }
        Err(foul) => {
            let why = lang.bad_secret(&foul_cause(lang, foul, shape));
            (Entry::Invalid(why.clone()), Hint::warning(why))
        }
    }
}

fn read_guess(lang: Lang, table: &Match, game: &Baseball, digits: String) -> Reading {
    let rules = game.board.rules;
    let hint = match Code::parse(&digits, rules.shape) {
        _ if table.outcome.is_some() => return refused(lang, Refusal::RoundOver),
        _ if !table.is_my_turn() => Hint::warning(lang.not_your_turn()),
        Ok(code) => Hint::plain(lang.enter_guesses(&code)),
        // Every guess is too short on its way, so that alone raises no alarm.
        Err(foul) => Hint {
            text: lang.enter_fouls(&foul_cause(lang, foul, rules.shape), &foul_cost(lang, rules.foul)),
            is_warning: foul != Foul::Length || digits.len() > rules.shape.length(),
        },
    };
    (Entry::Act(play(table, Intent::Baseball(baseball::Intent::Guess(digits)))), hint)
}

/// The line under an empty input.
fn idle_hint(lang: Lang, table: &Match, game: &Baseball) -> Hint {
    match (&game.hint, game.own_secret) {
        _ if table.outcome.is_some() => Hint::default(),
        _ if game.is_picking(table) => Hint::plain(lang.picking_help()),
        (Some(Advice::Given(code)), _) => Hint::plain(lang.hint_is(code)),
        (Some(Advice::Thinking), _) => Hint::plain(lang.thinking()),
        (Some(Advice::Failed), _) => Hint::warning(lang.coach_failed()),
        (_, Some(secret)) => Hint::plain(lang.my_secret(&secret)),
        _ => Hint::default(),
    }
}
