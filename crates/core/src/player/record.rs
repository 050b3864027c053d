//! A seat at a remote table as it is stored. What it was shown is evidence against that table, so
//! it comes back exactly as shown rather than through the rules.

use serde::{Deserialize, Serialize};

use super::Player;
use super::audit::{Auditor, Forfeit};
use crate::games::MoveRecord;
use crate::mukjjippa::Pace;
use crate::record::{MismatchRecord, OutcomeRecord, RoundRecord, ScoreRecord, SeriesRecord, Text};
use crate::table::{Action, Request, RoundView, Snapshot};
use crate::{BySeat, Mark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerRecord {
    seen: Option<SeenRecord>,
    forfeits: Vec<ForfeitRecord>,
    rewound_round: Option<u32>,
}

/// The table sends its clock and its log again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeenRecord {
    number: u32,
    current: RoundRecord,
    previous: Option<RoundRecord>,
    score: ScoreRecord,
    series: Option<SeriesRecord>,
    pace: Option<Text<Pace>>,
    last_match: Option<ScoreRecord>,
    reading: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RequestRecord {
    round: u32,
    turn: u32,
    action: ActionRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionRecord {
    Play(MoveRecord),
    Resign(Text<Mark>),
    Quit,
    Dismiss,
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ForfeitRecord {
    round: u32,
    mismatch: MismatchRecord,
    reported: Option<OutcomeRecord>,
}

impl Player {
    pub(crate) fn record(&self) -> PlayerRecord {
        let forfeits = self.auditor.iter().flat_map(|auditor| &auditor.forfeits).map(|forfeit| ForfeitRecord {
            round: forfeit.round,
            mismatch: forfeit.mismatch.into(),
            reported: forfeit.reported.map(Into::into),
        });
        PlayerRecord {
            seen: self.seen.clone().map(Into::into),
            forfeits: forfeits.collect(),
            rewound_round: self.auditor.as_ref().and_then(|auditor| auditor.rewound_round),
        }
    }

    /// Gives a new player what this seat had been shown.
    pub(crate) fn recall(&mut self, record: PlayerRecord) {
        let forfeits = record.forfeits.into_iter().map(|forfeit| Forfeit {
            round: forfeit.round,
            mismatch: forfeit.mismatch.into(),
            reported: forfeit.reported.map(Into::into),
        });
        if let Some(auditor) = &mut self.auditor {
            *auditor = Auditor { forfeits: forfeits.collect(), rewound_round: record.rewound_round };
        }
        self.seen = record.seen.map(Into::into);
    }
}

impl From<Snapshot> for SeenRecord {
    fn from(seen: Snapshot) -> Self {
        let round = |RoundView { round, turn, view }| RoundRecord { round, turn, game: view.into() };
        Self {
            number: seen.number,
            current: round(seen.current),
            previous: seen.previous.map(round),
            score: seen.score.into(),
            series: seen.series.map(Into::into),
            pace: Some(Text(seen.pace)),
            last_match: seen.last_match.map(Into::into),
            reading: seen.reading,
        }
    }
}

impl From<SeenRecord> for Snapshot {
    fn from(record: SeenRecord) -> Self {
        let round = |RoundRecord { round, turn, game }| RoundView { round, turn, view: game.into() };
        Self {
            number: record.number,
            current: round(record.current),
            previous: record.previous.map(round),
            score: record.score.into(),
            series: record.series.map(Into::into),
            pace: record.pace.map_or(Pace::Turns, |Text(pace)| pace),
            last_match: record.last_match.map(Into::into),
            reading: record.reading,
            clock: None,
            running: false,
            hold: 0,
        }
    }
}

impl From<Request> for RequestRecord {
    fn from(request: Request) -> Self {
        let action = match request.action {
            Action::Play(mv) => ActionRecord::Play(mv.into()),
            Action::Resign(mark) => ActionRecord::Resign(Text(mark)),
            Action::Quit => ActionRecord::Quit,
            Action::Dismiss => ActionRecord::Dismiss,
            Action::Claim => ActionRecord::Claim,
        };
        Self { round: request.round, turn: request.turn, action }
    }
}

impl From<RequestRecord> for Request {
    fn from(record: RequestRecord) -> Self {
        let action = match record.action {
            ActionRecord::Play(mv) => Action::Play(mv.into()),
            ActionRecord::Resign(Text(mark)) => Action::Resign(mark),
            ActionRecord::Quit => Action::Quit,
            ActionRecord::Dismiss => Action::Dismiss,
            ActionRecord::Claim => Action::Claim,
        };
        Self { round: record.round, turn: record.turn, action }
    }
}
