//! A seat at a remote table as it is stored. What it was shown is evidence against that table, so
//! it comes back exactly as shown rather than through the rules.

use serde::{Deserialize, Serialize};

use super::Player;
use super::audit::{Auditor, Forfeit};
use crate::games::MoveRecord;
use crate::mukjjippa::Pace;
use crate::record::{MismatchRecord, OutcomeRecord, RefusalRecord, RoundRecord, ScoreRecord, SeriesRecord, Text};
use crate::table::{Action, Request, RoundView, Snapshot};
use crate::{BySeat, Key, Mark, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerRecord {
    room: Text<Key>,
    key: Text<Key>,
    seen: Option<SeenRecord>,
    pending: Vec<RequestRecord>,
    forfeits: Vec<ForfeitRecord>,
}

/// The table sends its clock and its log again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeenRecord {
    number: u32,
    names: BySeat<String>,
    has_guest: bool,
    current: RoundRecord,
    previous: Option<RoundRecord>,
    score: ScoreRecord,
    series: Option<SeriesRecord>,
    pace: Option<Text<Pace>>,
    last_match: Option<ScoreRecord>,
    reading: BySeat<bool>,
    taken: u32,
    refused: Option<RefusalRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RequestRecord {
    number: u32,
    round: u32,
    turn: u32,
    action: ActionRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionRecord {
    Play(MoveRecord),
    Talk(String),
    Name(String),
    Resign(Text<Mark>),
    Quit,
    Dismiss,
    Claim,
    OfferDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ForfeitRecord {
    round: u32,
    mismatch: MismatchRecord,
    reported: Option<OutcomeRecord>,
}

impl PlayerRecord {
    pub(crate) fn keys(&self) -> (Key, Key) {
        (self.room.0, self.key.0)
    }

    /// Takes out a claim that an earlier release was keeping for its next meeting with the table.
    pub(crate) fn take_claim(&mut self) -> bool {
        self.pending.extract_if(.., |request| request.action == ActionRecord::Claim).count() > 0
    }
}

impl Player {
    pub(crate) fn record(&self) -> PlayerRecord {
        let forfeits = self.auditor.iter().flat_map(|auditor| &auditor.forfeits).map(|forfeit| ForfeitRecord {
            round: forfeit.round,
            mismatch: forfeit.mismatch.into(),
            reported: forfeit.reported.map(Into::into),
        });
        PlayerRecord {
            room: Text(self.room),
            key: Text(self.key),
            seen: self.seen.clone().map(Into::into),
            pending: self.pending.iter().cloned().map(Into::into).collect(),
            forfeits: forfeits.collect(),
        }
    }

    /// Without a seat, it watches.
    pub(crate) fn resume(seat: Option<Seat>, record: PlayerRecord) -> Self {
        let forfeits = record.forfeits.into_iter().map(|forfeit| Forfeit {
            round: forfeit.round,
            mismatch: forfeit.mismatch.into(),
            reported: forfeit.reported.map(Into::into),
        });
        Self {
            auditor: Some(Auditor { forfeits: forfeits.collect() }),
            seen: record.seen.map(Into::into),
            pending: record.pending.into_iter().map(Into::into).collect(),
            is_watching: seat.is_none(),
            ..Self::new(seat.unwrap_or(Seat::Guest), record.key.0, Some(record.room.0))
        }
    }
}

impl From<Snapshot> for SeenRecord {
    fn from(seen: Snapshot) -> Self {
        let round = |RoundView { round, turn, view }| RoundRecord { round, turn, game: view.into() };
        Self {
            number: seen.number,
            names: seen.names,
            has_guest: seen.has_guest,
            current: round(seen.current),
            previous: seen.previous.map(round),
            score: seen.score.into(),
            series: seen.series.map(Into::into),
            pace: Some(Text(seen.pace)),
            last_match: seen.last_match.map(Into::into),
            reading: seen.reading,
            taken: seen.taken,
            refused: seen.refused.map(Into::into),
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
            names: record.names,
            has_guest: record.has_guest,
            reading: record.reading,
            clock: None,
            running: false,
            hold: 0,
            taken: record.taken,
            refused: record.refused.map(Into::into),
            lines: Vec::new(),
        }
    }
}

impl From<Request> for RequestRecord {
    fn from(request: Request) -> Self {
        let action = match request.action {
            Action::Play(mv) => ActionRecord::Play(mv.into()),
            Action::Talk(text) => ActionRecord::Talk(text),
            Action::Name(name) => ActionRecord::Name(name),
            Action::Resign(mark) => ActionRecord::Resign(Text(mark)),
            Action::Quit => ActionRecord::Quit,
            Action::Dismiss => ActionRecord::Dismiss,
            Action::Claim => ActionRecord::Claim,
            Action::OfferDraw => ActionRecord::OfferDraw,
        };
        Self { number: request.seq, round: request.round, turn: request.turn, action }
    }
}

impl From<RequestRecord> for Request {
    fn from(record: RequestRecord) -> Self {
        let action = match record.action {
            ActionRecord::Play(mv) => Action::Play(mv.into()),
            ActionRecord::Talk(text) => Action::Talk(text),
            ActionRecord::Name(name) => Action::Name(name),
            ActionRecord::Resign(Text(mark)) => Action::Resign(mark),
            ActionRecord::Quit => Action::Quit,
            ActionRecord::Dismiss => Action::Dismiss,
            ActionRecord::Claim => Action::Claim,
            ActionRecord::OfferDraw => Action::OfferDraw,
        };
        Self { seq: record.number, round: record.round, turn: record.turn, action }
    }
}
