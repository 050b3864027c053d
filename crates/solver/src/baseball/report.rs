//! One player's round in a few words.

use hanpan_core::Seat;

use super::coach::{Comment, Rating, Reason};
use super::gauge::Amount;

/// Luck is worth mentioning once it would have made up for two mistakes.
const NOTABLE_LUCK: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    /// Out of 100; `None` if no guess was a choice. The verdicts have no part in it.
    pub skill: Option<u8>,
    /// The guesses that the skill is the mean of.
    pub choices: usize,
    pub luck: Amount,
    /// The index of the comment on the guess that cost most.
    pub costliest: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Good,
    Usual,
    Bad,
}

impl Report {
    pub fn of(comments: &[Comment], seat: Seat) -> Self {
        let own = || comments.iter().enumerate().filter(|(_, comment)| comment.seat == seat);
        // A hit is never corrected, so to mark it would be to mark luck.
        let choices = own()
            .filter(|(_, comment)| !matches!(comment.reason, Reason::Opening | Reason::Hit | Reason::FalseVerdict));
        let marks = Vec::from_iter(choices.map(|(_, comment)| mark(comment)));
        let skill = (!marks.is_empty()).then(|| (marks.iter().sum::<f64>() / marks.len() as f64) as u8);

        // In a duel, one player's luck is the other's misfortune.
        let luck = comments.iter().fold(Amount::Guesses(0.0), |sum, comment| {
            let (Amount::Guesses(sum) | Amount::Chance(sum)) = sum;
            match comment.luck {
                Amount::Guesses(luck) => Amount::Guesses(if comment.seat == seat { sum + luck } else { sum }),
                Amount::Chance(luck) => Amount::Chance(if comment.seat == seat { sum + luck } else { sum - luck }),
            }
        });
        let faults = own().filter(|(_, comment)| comment.rating != Rating::Best);
        let costliest = faults.min_by(|(_, one), (_, other)| mark(one).total_cmp(&mark(other))).map(|(index, _)| index);
        Self { skill, choices: marks.len(), luck, costliest }
    }

    /// `S` takes the best guess every time.
    pub fn grade(self) -> Option<char> {
        Some(match self.skill? {
            100.. => 'S',
            85.. => 'A',
            70.. => 'B',
            50.. => 'C',
            _ => 'D',
        })
    }

    pub fn fortune(self) -> Fortune {
        match self.luck.severity() {
            luck if luck >= NOTABLE_LUCK => Fortune::Good,
            luck if luck <= -NOTABLE_LUCK => Fortune::Bad,
            _ => Fortune::Usual,
        }
    }
}

/// 100 for a best guess, and at most 50 for a mistake.
fn mark(comment: &Comment) -> f64 {
    let ceiling = match comment.rating {
        Rating::Best => 100.0,
        Rating::Fine => 99.0,
        Rating::Mistake => 50.0,
    };
    (100.0 / (1.0 + comment.cost.severity().powi(2))).min(ceiling)
}
