//! One player's round as the coach sums it up. The solver judges guesses, and this adds what was no guess.

use hanpan_core::Seat;
use hanpan_core::baseball::{FoulCost, Swing};
use hanpan_core::replay::Cause;
use hanpan_solver::{Comment, Report};

use crate::result::Recording;

/// The most that a round scores which was lost after a lapse: a D.
const MOST_AFTER_LOSING: u8 = 49;

/// A try or a round that was thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    Foul { row: usize },
    Timeout { row: usize },
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// Its skill counts each lapse as a guess that scored nothing.
    pub report: Report,
    /// The last, which cost more than any guess did.
    pub lapse: Option<Lapse>,
    /// The round was not won after that lapse, so luck is not to blame.
    pub is_own_fault: bool,
}

impl Assessment {
    pub fn of(recording: &Recording, comments: &[Comment], seat: Seat) -> Self {
        let (mut report, lapses) = (Report::of(comments, seat), lapses(recording, seat));
        let is_own_fault = !lapses.is_empty() && recording.replay.conclusion().winner != Some(seat);
        if !lapses.is_empty() {
            let marks = usize::from(report.skill.unwrap_or(0)) * report.choices;
            let mean = (marks / (report.choices + lapses.len())) as u8;
            report.skill = Some(if is_own_fault { mean.min(MOST_AFTER_LOSING) } else { mean });
        }
        Self { report, lapse: lapses.last().copied(), is_own_fault }
    }
}

fn lapses(recording: &Recording, seat: Seat) -> Vec<Lapse> {
    let Some(moves) = recording.replay.baseball() else { return Vec::new() };
    let mut lapses = Vec::new();
    for (row, attempt) in moves.tries.iter().enumerate().filter(|(_, attempt)| attempt.seat == seat) {
        match attempt.swing {
            Swing::Foul { .. } if moves.rules.foul != FoulCost::Retry => lapses.push(Lapse::Foul { row }),
            Swing::Timeout => lapses.push(Lapse::Timeout { row }),
            Swing::Foul { .. } | Swing::Guess { .. } => {}
        }
    }
    let conclusion = recording.replay.conclusion();
    if conclusion.cause == Cause::Resigned && conclusion.winner != Some(seat) {
        lapses.push(Lapse::GaveUp);
    }
    lapses
}
