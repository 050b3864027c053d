use serde::{Deserialize, Serialize};

use super::Text;
use crate::baseball::{Code, Verdict};
use crate::{BySeat, Ending, Mark, Mismatch, Outcome, Score, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutcomeRecord {
    winner: Option<Text<Seat>>,
    ending: EndingRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EndingRecord {
    Played,
    Foul,
    Timeout,
    Resigned(Text<Mark>),
    Silent,
    Cheated(MismatchRecord),
    Claimed,
    Void,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MismatchRecord {
    Seal,
    Verdict { guess: Text<Code>, given: Text<Verdict>, actual: Text<Verdict> },
    Move,
    History,
    Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreRecord {
    wins: BySeat<u32>,
    draws: u32,
}

impl From<Outcome> for OutcomeRecord {
    fn from(outcome: Outcome) -> Self {
        let ending = match outcome.ending {
            Ending::Played => EndingRecord::Played,
            Ending::Foul => EndingRecord::Foul,
            Ending::Timeout => EndingRecord::Timeout,
            Ending::Resigned(mark) => EndingRecord::Resigned(Text(mark)),
            Ending::Silent => EndingRecord::Silent,
            Ending::Cheated(mismatch) => EndingRecord::Cheated(mismatch.into()),
            Ending::Claimed => EndingRecord::Claimed,
            Ending::Void => EndingRecord::Void,
            Ending::Quit => EndingRecord::Quit,
        };
        Self { winner: outcome.winner.map(Text), ending }
    }
}

impl From<OutcomeRecord> for Outcome {
    fn from(record: OutcomeRecord) -> Self {
        let ending = match record.ending {
            EndingRecord::Played => Ending::Played,
            EndingRecord::Foul => Ending::Foul,
            EndingRecord::Timeout => Ending::Timeout,
            EndingRecord::Resigned(Text(mark)) => Ending::Resigned(mark),
            EndingRecord::Silent => Ending::Silent,
            EndingRecord::Cheated(mismatch) => Ending::Cheated(mismatch.into()),
            EndingRecord::Claimed => Ending::Claimed,
            EndingRecord::Void => Ending::Void,
            EndingRecord::Quit => Ending::Quit,
        };
        Self { winner: record.winner.map(|Text(seat)| seat), ending }
    }
}

impl From<Mismatch> for MismatchRecord {
    fn from(mismatch: Mismatch) -> Self {
        match mismatch {
            Mismatch::Seal => Self::Seal,
            Mismatch::Verdict { guess, given, actual } => {
                Self::Verdict { guess: Text(guess), given: Text(given), actual: Text(actual) }
            }
            Mismatch::Move => Self::Move,
            Mismatch::History => Self::History,
            Mismatch::Outcome => Self::Outcome,
        }
    }
}

impl From<MismatchRecord> for Mismatch {
    fn from(record: MismatchRecord) -> Self {
        match record {
            MismatchRecord::Seal => Self::Seal,
            MismatchRecord::Verdict { guess, given, actual } => {
                Self::Verdict { guess: guess.0, given: given.0, actual: actual.0 }
            }
            MismatchRecord::Move => Self::Move,
            MismatchRecord::History => Self::History,
            MismatchRecord::Outcome => Self::Outcome,
        }
    }
}

impl From<Score> for ScoreRecord {
    fn from(Score { wins, draws }: Score) -> Self {
        Self { wins, draws }
    }
}

impl From<ScoreRecord> for Score {
    fn from(ScoreRecord { wins, draws }: ScoreRecord) -> Self {
        Self { wins, draws }
    }
}
