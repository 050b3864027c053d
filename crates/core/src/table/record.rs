//! A table as it is stored: its last two rounds, and what resuming needs.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::{Countdown, Dealt, Entry, Table};
use crate::games::EventRecord;
use crate::mukjjippa::Pace;
use crate::record::{OutcomeRecord, RoundRecord, ScoreRecord, SeriesRecord, Text};
use crate::{BySeat, Game, Key, Line, Millis, Round, Seat, Stamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableRecord {
    /// Draws the secrets.
    dealer: Text<Key>,
    room: Option<Text<Key>>,
    current: RoundRecord,
    previous: Option<RoundRecord>,
    /// The rounds of its match before `previous`.
    earlier: ScoreRecord,
    series: Option<SeriesRecord>,
    pace: Option<Text<Pace>>,
    reading: BySeat<bool>,
    patience: Option<Millis>,
    clock: ClockRecord,
    at: Millis,
    /// The table leaves it empty. A match in one tab keeps its moves and its talk here.
    pub log: Vec<LineRecord>,
    changes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ClockRecord {
    left: Option<Millis>,
    total: Option<Millis>,
    hold: Millis,
    absent: Option<Text<Seat>>,
    absent_for: Millis,
    paused_for: BySeat<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LineRecord {
    pub id: u32,
    pub entry: EntryRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EntryRecord {
    Talk { seat: Text<Seat>, text: String },
    Move(EventRecord),
    RoundOver { round: u32, outcome: OutcomeRecord },
    Overdue(Text<Seat>),
}

impl Table {
    pub(crate) fn record(&self) -> TableRecord {
        TableRecord {
            dealer: Text(self.dealer),
            room: self.online.then_some(Text(self.current.at.room)),
            current: self.current.record(),
            previous: self.previous.as_ref().map(Dealt::record),
            earlier: self.settled.into(),
            series: self.series.map(Into::into),
            pace: Some(Text(self.pace)),
            reading: self.clock.reading,
            patience: self.patience,
            clock: (&self.clock).into(),
            at: self.now,
            log: Vec::new(),
            changes: self.changes,
        }
    }

    /// `None` if the record breaks the rules.
    pub(crate) fn replay(record: &TableRecord) -> Option<Self> {
        let (dealer, room) = (record.dealer.0, record.room.map(|Text(room)| room));
        let replay = |round| Dealt::replay(round, room.unwrap_or_default(), dealer);
        let current = replay(&record.current)?;
        let previous = match &record.previous {
            Some(previous) => Some(replay(previous)?),
            None => None,
        };
        Some(Self {
            rules: current.game.view().rules(),
            dealer,
            online: room.is_some(),
            current,
            previous,
            settled: record.earlier.into(),
            series: record.series.map(Into::into),
            pace: record.pace.map_or(Pace::Turns, |Text(pace)| pace),
            patience: record.patience,
            clock: record.clock.resume(record.reading, record.patience),
            now: record.at,
            entries: Vec::new(),
            changes: record.changes,
        })
    }
}

impl Dealt {
    fn record(&self) -> RoundRecord {
        RoundRecord { round: self.at.round, turn: self.at.turn, game: self.game.record() }
    }

    fn replay(record: &RoundRecord, room: Key, dealer: Key) -> Option<Self> {
        let at = Stamp { room, round: record.round, turn: record.turn };
        let game = Round::replay(&record.game, at, dealer)?;
        (game.record() == record.game).then_some(Self { at, game })
    }
}

impl From<&Clock> for ClockRecord {
    fn from(&Clock { turn, hold, absent, absent_for, paused_for, .. }: &Clock) -> Self {
        let (left, total) = turn.map(|turn| (turn.left, turn.total)).unzip();
        Self { left, total, hold, absent: absent.map(Text), absent_for, paused_for }
    }
}

impl ClockRecord {
    fn resume(self, reading: BySeat<bool>, patience: Option<Millis>) -> Clock {
        let Self { left, total, hold, absent, absent_for, paused_for } = self;
        let turn = left.zip(total).map(|(left, total)| Countdown { left, total });
        let (hold, absent) = (hold.min(patience.unwrap_or(0)), absent.map(|Text(seat)| seat));
        Clock { turn, reading, hold, absent, absent_for, paused_for }
    }
}

impl From<&Line<Entry>> for LineRecord {
    fn from(line: &Line<Entry>) -> Self {
        let entry = match line.entry.clone() {
            Entry::Game(event) => EntryRecord::Move(event.into()),
            Entry::RoundOver { round, outcome } => EntryRecord::RoundOver { round, outcome: outcome.into() },
            Entry::Overdue(seat) => EntryRecord::Overdue(Text(seat)),
        };
        Self { id: line.id, entry }
    }
}

impl LineRecord {
    /// `None` for a line of talk.
    pub fn into_play(self) -> Option<Line<Entry>> {
        let entry = match self.entry {
            EntryRecord::Talk { .. } => return None,
            EntryRecord::Move(event) => Entry::Game(event.into()),
            EntryRecord::RoundOver { round, outcome } => Entry::RoundOver { round, outcome: outcome.into() },
            EntryRecord::Overdue(Text(seat)) => Entry::Overdue(seat),
        };
        Some(Line { id: self.id, entry })
    }
}
