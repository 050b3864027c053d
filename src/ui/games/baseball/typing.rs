//! What a typed line means in Number Baseball.

use hanpan_app::screen::{Advice, Baseball, Match};
use hanpan_core::baseball::{self, Code, Foul, Shape, Swing, bare_digits};
use hanpan_core::typed::Typed;
use hanpan_core::{Act, Intent, Refusal};

use super::words::{foul_cause, foul_cost};
use crate::text::Lang;
use crate::ui::games::typing::{self, Entry, Reading, play, refused, starts_a_move};
use crate::ui::widgets::chat::{Field, Hint};

/// Digits in a line of talk, beyond which they are hardly meant for a guess.
const LONGEST_SLIP: usize = 5;

/// How far typed digits are from a code.
#[derive(Debug, PartialEq)]
pub enum Progress {
    /// It could still become one, with this many more.
    Short(usize),
    Whole(Code),
    Foul(Foul),
}

impl Progress {
    pub fn of(digits: &str, shape: Shape) -> Self {
        let missing = shape.length().saturating_sub(digits.chars().count());
        let unused = ('1'..='9').filter(|&digit| !digits.contains(digit)).take(missing);
        match Code::parse(&String::from_iter(digits.chars().chain(unused)), shape) {
            Ok(_) if missing > 0 => Self::Short(missing),
            Ok(code) => Self::Whole(code),
            Err(foul) => Self::Foul(foul),
        }
    }
}

fn is_number(line: &str) -> bool {
    let digits = bare_digits(line);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn lacks_its_slash(line: &str) -> bool {
    is_number(line) && bare_digits(line).len() <= LONGEST_SLIP
}

/// While a secret is asked for, digits in the chat are taken for it rather than sent to the opponent.
/// So is a whole secret with a stray key after it.
pub fn is_move(line: &str, is_picking: bool) -> bool {
    let leading_digits = bare_digits(line).bytes().take_while(u8::is_ascii_digit).count();
    starts_a_move(line) || lacks_its_slash(line) || (is_picking && leading_digits >= Shape::CLASSIC.length())
}

/// With nobody to talk to, bare digits are a guess. So they are in a race, where talk would give them away.
pub fn takes_bare_digits(table: &Match) -> bool {
    !table.has_company() || (table.race().is_some() && table.outcome.is_none())
}

fn typed(table: &Match, line: &str) -> Typed<String> {
    if is_number(line) && takes_bare_digits(table) { Typed::Move(bare_digits(line)) } else { baseball::read(line) }
}

pub fn guess_in(table: &Match, line: &str) -> Option<String> {
    if let Typed::Move(digits) = typed(table, line) { Some(digits) } else { None }
}

pub fn read(lang: Lang, table: &Match, game: &Baseball, field: Field, line: &str) -> Reading {
    if let Some(reading) = typing::read_at_table(lang, table, line).filter(|_| field == Field::Chat) {
        return reading;
    }
    let is_secret = field == Field::Secret || (game.is_picking(table) && is_move(line, true));
    match typed(table, line) {
        Typed::Nothing => (Entry::Nothing, idle_hint(lang, table, game)),
        Typed::Talk(_) | Typed::Move(_) if is_secret => read_secret(lang, table, game, line),
        Typed::Talk(talk) if lacks_its_slash(line) => {
            (Entry::Act(Act::Talk(talk)), Hint::warning(lang.start_with_slash(&bare_digits(line))))
        }
        typed => typing::read(lang, typed, |digits| read_guess(lang, table, game, digits)),
    }
}

fn read_secret(lang: Lang, table: &Match, game: &Baseball, line: &str) -> Reading {
    let shape = game.board.rules.shape;
    let refusal = |foul| lang.bad_secret(&foul_cause(lang, foul, shape));
    match Progress::of(bare_digits(line).trim_start_matches('/'), shape) {
        Progress::Whole(code) => {
            let pick = Intent::Baseball(baseball::Intent::Pick(Some(code)));
            (Entry::Act(play(table, pick)), Hint::plain(lang.enter_picks()))
        }
        Progress::Short(missing) => (Entry::Invalid(refusal(Foul::Length)), more_digits(lang, missing)),
        Progress::Foul(foul) => (Entry::Invalid(refusal(foul)), Hint::warning(refusal(foul))),
    }
}

fn read_guess(lang: Lang, table: &Match, game: &Baseball, digits: String) -> Reading {
    let rules = game.board.rules;
    let hint = match Progress::of(&digits, rules.shape) {
        _ if table.outcome.is_some() => return refused(lang, Refusal::RoundOver),
        _ if !table.is_my_turn() => Hint::warning(lang.not_your_turn()),
        Progress::Whole(code) => Hint::plain(lang.enter_guesses(&code)),
        Progress::Short(missing) => more_digits(lang, missing),
        Progress::Foul(foul) => {
            Hint::warning(lang.enter_fouls(&foul_cause(lang, foul, rules.shape), &foul_cost(lang, rules.foul)))
        }
    };
    (Entry::Act(play(table, Intent::Baseball(baseball::Intent::Guess(digits)))), hint)
}

fn more_digits(lang: Lang, missing: usize) -> Hint {
    Hint::plain(if missing == 1 { lang.one_more_digit().to_owned() } else { lang.more_digits(&missing) })
}

/// The line under an empty input.
fn idle_hint(lang: Lang, table: &Match, game: &Baseball) -> Hint {
    let latest = game.board.rows.last().map(|row| &row.attempt.swing);
    match (&game.hint, latest, game.own_secret) {
        _ if table.outcome.is_some() || game.is_picking(table) => Hint::default(),
        (Some(Advice::Given(code)), ..) => Hint::plain(lang.hint_is(code)),
        (Some(Advice::Thinking), ..) => Hint::plain(lang.thinking()),
        (Some(Advice::Failed), ..) => Hint::warning(lang.coach_failed()),
        (_, Some(&Swing::Foul { cause, .. }), _) => {
            Hint::warning(lang.fouled(&foul_cause(lang, cause, game.board.rules.shape)))
        }
        (.., Some(secret)) => Hint::plain(lang.my_secret(&secret)),
        _ => Hint::default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_guess_is_a_foul_only_once_no_ending_could_save_it() {
        for (digits, shape, progress) in [
            ("", Shape::CLASSIC, Progress::Short(3)),
            ("12", Shape::CLASSIC, Progress::Short(1)),
            ("01", Shape::BULLS, Progress::Short(2)),
            ("0", Shape::CLASSIC, Progress::Foul(Foul::Zero)),
            ("11", Shape::CLASSIC, Progress::Foul(Foul::Repeat)),
            ("1가", Shape::CLASSIC, Progress::Foul(Foul::NonDigit)),
            ("1234", Shape::CLASSIC, Progress::Foul(Foul::Length)),
        ] {
            assert_eq!(Progress::of(digits, shape), progress, "{digits}");
        }
    }
}
