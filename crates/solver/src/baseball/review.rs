//! The coach's analysis of a round.

use hanpan_core::baseball::{Code, Secrets, Swing};
use hanpan_core::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use super::adviser::{Adviser, MOVE_BUDGET, Question};
use super::duel::Duel;
use super::memo::{Budget, unlimited};
use super::position::{Clue, Goal, Position, is_exact};
use super::sieve::Sieve;
use super::word::Word;

/// The work allowed for a whole review where the search is not exact.
const REVIEW_BUDGET: Budget = Budget(4 * MOVE_BUDGET.0);

/// The analysis of one guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The index of the guess in [`Position::tries`].
    pub row: usize,
    /// How many secrets were possible before the guess.
    pub before: u16,
    /// How many after it; none if the verdicts contradict each other.
    pub after: u16,
    /// The earliest row whose clue rules this guess out as the secret.
    pub contradicts: Option<usize>,
    /// A best guess: the played one, if that is among the best.
    pub best: Code,
    /// Whether `best` could have been the secret.
    pub best_can_hit: bool,
    /// Whether the played guess was as good as any, whether or not it could be the secret.
    pub was_best: bool,
    /// In an exact duel, the guesser's chances with the played guess and with `best`.
    pub chances: Option<(Chances, Chances)>,
}

/// How the round ends for each possible secret, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    pub win: u16,
    pub draw: u16,
    pub loss: u16,
}

/// The search for one secret, so far.
struct Seeker {
    /// Empty after a false verdict; then no guess is judged better than another.
    secrets: Vec<Word>,
    /// Those that ruled something out.
    clues: Vec<Clue>,
    /// The note on the last guess, if it told nothing. Solo allows hundreds of those in a row, and
    /// one analysis serves for all.
    wasted: Option<Note>,
}

pub fn review(adviser: &mut Adviser, position: &Position) -> Vec<Note> {
    let rules = &position.rules;
    let mut seekers = BySeat::from_fn(|_| Seeker { secrets: Word::all(rules.shape), clues: Vec::new(), wasted: None });
    let mut work_left = REVIEW_BUDGET.0;
    let mut notes = Vec::new();
    for (row, played) in position.tries.iter().enumerate() {
        let Swing::Guess { code, verdict } = played.swing else {
            continue;
        };
        // Those who seek one secret know the same.
        let seeker = &mut seekers[if rules.secrets == Secrets::Shared { Seat::Guest } else { played.seat }];
        let secrets = seeker.secrets.clone();
        let clue = position.clue(row);
        let guess = clue.map(|clue| clue.guess);
        seeker.secrets.retain(|&secret| clue.is_none_or(|clue| clue.allows(secret)));
        let mut note = Note {
            row,
            before: secrets.len() as u16,
            after: seeker.secrets.len() as u16,
            contradicts: position
                .clues(played.seat, row)
                .find(|earlier| guess.is_some_and(|guess| !earlier.allows(guess)))
                .map(|earlier| earlier.row),
            best: code,
            best_can_hit: false,
            was_best: true,
            chances: None,
        };
        let goal = position.goal(played.seat, row);
        let is_wasted = goal == Goal::Fewest && note.after == note.before && !verdict.is_hit(rules.shape);
        if let Some(earlier) = seeker.wasted.as_ref().filter(|_| is_wasted) {
            note = Note { row, contradicts: note.contradicts, ..earlier.clone() };
        } else if !secrets.is_empty() {
            let question = Question { rules, goal, clues: &seeker.clues, secrets: &secrets, played: guess };
            // A move's budget while there is plenty, so that the coach agrees with its own hints.
            let allowed = MOVE_BUDGET.0.min(work_left / 2);
            let mut budget = Budget(allowed);
            judge(adviser, &question, &mut budget, &mut note);
            work_left -= allowed - budget.0;
        }
        seeker.wasted = (is_wasted && !note.was_best).then(|| note.clone());
        if note.after < note.before {
            seeker.clues.extend(clue);
        }
        notes.push(note);
    }
    notes
}

fn judge(adviser: &mut Adviser, question: &Question, budget: &mut Budget, note: &mut Note) {
    let advice = adviser.advise(question, budget);
    let best = question.played.filter(|_| advice.approved).unwrap_or(advice.guesses[0]);
    note.best = best.code(adviser.shape);
    note.best_can_hit = question.secrets.contains(&best);
    note.was_best = advice.approved;
    if let (Goal::Duel { turns }, Some(played)) = (question.goal, question.played)
        && is_exact(question.rules)
    {
        let mut of = |guess| chances(&mut adviser.duel, question.secrets, guess, turns);
        note.chances = Some((of(played), of(best)));
    }
}

fn chances(duel: &mut Duel, secrets: &[Word], guess: Word, turns: u8) -> Chances {
    let sieve = Sieve::new(secrets);
    let lead = unlimited(|budget| duel.value_of(&sieve, guess, turns, budget));
    let decided = unlimited(|budget| duel.decided_after(&sieve, guess, turns, budget));
    Chances {
        win: ((decided + lead) / 2) as u16,
        draw: secrets.len() as u16 - decided as u16,
        loss: ((decided - lead) / 2) as u16,
    }
}
