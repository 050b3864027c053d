//! A table as it is stored: its last two rounds, and what resuming needs.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::{Countdown, Dealt, Entry, Line, Log, Table};
use crate::games::EventRecord;
use crate::mukjjippa::Pace;
use crate::record::{OutcomeRecord, RefusalRecord, RoundRecord, ScoreRecord, SeriesRecord, Text};
use crate::{BySeat, Game, Key, Millis, Round, Seat, Stamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableRecord {
    /// Draws the secrets.
    dealer: Text<Key>,
    room: Option<Text<Key>>,
    names: BySeat<String>,
    has_guest: bool,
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
    log: Vec<LineRecord>,
    taken: BySeat<u32>,
    refused: BySeat<Option<RefusalRecord>>,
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
struct LineRecord {
    id: u32,
    entry: EntryRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EntryRecord {
    Talk { seat: Text<Seat>, text: String },
    Move(EventRecord),
    RoundOver { round: u32, outcome: OutcomeRecord },
    Overdue(Text<Seat>),
}

impl Table {
    pub(crate) fn record(&self) -> TableRecord {
        TableRecord {
            dealer: Text(self.dealer),
            room: self.room().map(Text),
            names: self.names.clone(),
            has_guest: self.has_guest,
            current: self.current.record(),
            previous: self.previous.as_ref().map(Dealt::record),
            earlier: self.settled.into(),
            series: self.series.map(Into::into),
            pace: Some(Text(self.pace)),
            reading: self.clock.reading,
            patience: self.patience,
            clock: (&self.clock).into(),
            at: self.now,
            log: self.log.lines().iter().cloned().map(Into::into).collect(),
            taken: self.taken,
            refused: self.refused.map(|refused| refused.map(Into::into)),
            changes: self.changes,
        }
    }

    /// `None` if the record breaks the rules.
    pub(crate) fn replay(record: TableRecord) -> Option<Self> {
        let (dealer, room) = (record.dealer.0, record.room.map(|Text(room)| room));
        let replay = |round| Dealt::replay(round, room.unwrap_or_default(), dealer);
        let current = replay(&record.current)?;
        let previous = match &record.previous {
            Some(previous) => Some(replay(previous)?),
            None => None,
        };
        let mut log = Log::default();
        record.log.into_iter().for_each(|line| log.merge(line.into()));
        Some(Self {
            rules: current.game.view().rules(),
            dealer,
            online: room.is_some(),
            has_guest: record.has_guest,
            current,
            previous,
            settled: record.earlier.into(),
            series: record.series.map(Into::into),
            pace: record.pace.map_or(Pace::Turns, |Text(pace)| pace),
            draw_offers: BySeat::default(),
            patience: record.patience,
            names: record.names,
            clock: record.clock.resume(record.reading, record.patience),
            now: record.at,
            log,
            taken: record.taken,
            refused: record.refused.map(|refused| refused.map(Into::into)),
            changes: record.changes,
        })
    }

    pub(crate) fn room(&self) -> Option<Key> {
        self.online.then_some(self.current.at.room)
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

impl From<Line> for LineRecord {
    fn from(line: Line) -> Self {
        let entry = match line.entry {
            Entry::Talk(seat, text) => EntryRecord::Talk { seat: Text(seat), text },
            Entry::Game(event) => EntryRecord::Move(event.into()),
            Entry::RoundOver { round, outcome } => EntryRecord::RoundOver { round, outcome: outcome.into() },
            Entry::Overdue(seat) => EntryRecord::Overdue(Text(seat)),
        };
        Self { id: line.id, entry }
    }
}

impl From<LineRecord> for Line {
    fn from(record: LineRecord) -> Self {
        let entry = match record.entry {
            EntryRecord::Talk { seat: Text(seat), text } => Entry::Talk(seat, text),
            EntryRecord::Move(event) => Entry::Game(event.into()),
            EntryRecord::RoundOver { round, outcome } => Entry::RoundOver { round, outcome: outcome.into() },
            EntryRecord::Overdue(Text(seat)) => Entry::Overdue(seat),
        };
        Self { id: record.id, entry }
    }
}
