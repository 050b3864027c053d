//! A finished round, move by move, without its seals or its clock.

use serde::{Deserialize, Serialize};

use crate::record::Text;
use crate::{Ending, Outcome, Scene, Seat, View, baseball, mukjjippa, names};

/// Only Solo has no end, and a longer round of it is not kept.
pub const MAX_MOVES: usize = 500;

/// Its moves keep to the rules, and lead to its conclusion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ReplayRecord", try_from = "ReplayRecord")]
pub struct Replay {
    moves: Moves,
    conclusion: Conclusion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    Baseball(baseball::Moves),
    Mukjjippa(mukjjippa::Moves),
}

/// An [`Outcome`] without its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conclusion {
    pub winner: Option<Seat>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Played,
    Foul,
    Timeout,
    Resigned,
    /// The loser left, or their page stopped answering.
    Absent,
    Cheated,
}

names! {
    Cause {
        "played" => Self::Played,
        "foul" => Self::Foul,
        "timeout" => Self::Timeout,
        "resigned" => Self::Resigned,
        "absent" => Self::Absent,
        "cheated" => Self::Cheated,
    }
}

impl Conclusion {
    /// `None` for a round that counts for nobody.
    pub fn of(outcome: Outcome) -> Option<Self> {
        let cause = match outcome.ending {
            Ending::Played => Cause::Played,
            Ending::Foul => Cause::Foul,
            Ending::Timeout => Cause::Timeout,
            Ending::Resigned(_) => Cause::Resigned,
            Ending::Silent | Ending::Claimed => Cause::Absent,
            Ending::Cheated(_) => Cause::Cheated,
            Ending::Void | Ending::Quit => return None,
        };
        Some(Self { winner: outcome.winner, cause })
    }
}

impl Replay {
    /// `None` if it breaks the rules.
    pub fn new(moves: Moves, conclusion: Conclusion) -> Option<Self> {
        let needs_a_winner = matches!(conclusion.cause, Cause::Resigned | Cause::Cheated);
        let is_legal = moves.len() <= MAX_MOVES
            && (conclusion.winner.is_some() || !needs_a_winner)
            && match &moves {
                Moves::Baseball(moves) => moves.lead_to(conclusion),
                Moves::Mukjjippa(moves) => moves.lead_to(conclusion),
            };
        is_legal.then_some(Self { moves, conclusion })
    }

    /// The round on a screen, if it ended in this way.
    pub fn of(scene: &Scene, outcome: Outcome) -> Option<Self> {
        let conclusion = Conclusion::of(outcome)?;
        match &scene.view {
            View::Baseball(board) => Self::new(Moves::Baseball(board.into()), conclusion),
            // The view has only the end of a long rally, and the log may be behind it.
            View::Mukjjippa(hands) => mukjjippa::Moves::in_log(&scene.lines, scene.round)
                .filter(|logged| logged.turns.len() >= hands.steps.len())
                .and_then(|logged| Self::new(Moves::Mukjjippa(logged), conclusion))
                .or_else(|| Self::new(Moves::Mukjjippa(hands.into()), conclusion)),
        }
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn conclusion(&self) -> Conclusion {
        self.conclusion
    }

    pub fn baseball(&self) -> Option<&baseball::Moves> {
        if let Moves::Baseball(moves) = &self.moves { Some(moves) } else { None }
    }
}

impl Moves {
    pub fn len(&self) -> usize {
        match self {
            Self::Baseball(moves) => moves.tries.len(),
            Self::Mukjjippa(moves) => moves.turns.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

#[derive(Serialize, Deserialize)]
struct ReplayRecord {
    game: MovesRecord,
    winner: Option<Text<Seat>>,
    ending: Text<Cause>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MovesRecord {
    Baseball(baseball::MovesRecord),
    Mukjjippa(mukjjippa::MovesRecord),
}

impl From<Replay> for ReplayRecord {
    fn from(Replay { moves, conclusion }: Replay) -> Self {
        let game = match moves {
            Moves::Baseball(moves) => MovesRecord::Baseball(moves.into()),
            Moves::Mukjjippa(moves) => MovesRecord::Mukjjippa(moves.into()),
        };
        Self { game, winner: conclusion.winner.map(Text), ending: Text(conclusion.cause) }
    }
}

impl TryFrom<ReplayRecord> for Replay {
    type Error = &'static str;

    fn try_from(record: ReplayRecord) -> Result<Self, Self::Error> {
        let moves = match record.game {
            MovesRecord::Baseball(moves) => moves.read().map(Moves::Baseball),
            MovesRecord::Mukjjippa(moves) => Some(Moves::Mukjjippa(moves.into())),
        };
        let conclusion = Conclusion { winner: record.winner.map(|Text(seat)| seat), cause: record.ending.0 };
        moves.and_then(|moves| Self::new(moves, conclusion)).ok_or("the moves break the rules")
    }
}
