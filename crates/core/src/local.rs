use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::log::{Log, Loggable};
use crate::record::Text;
use crate::table::{Entry, EntryRecord, LineRecord, TableRecord};
use crate::typed::{MAX_TALK, tidy};
use crate::{Act, BySeat, Intent, Key, Line, Millis, Player, Refusal, Rules, Scene, Seat, Table, baseball, mukjjippa};

const DEALER: &str = "dealer";
/// More replies than any move sets off, so that a damaged save cannot loop for ever.
const MAX_REPLIES: usize = 16;

/// A table with both seats in one tab: hot-seat, against the computer, or alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "LocalRecord", try_from = "LocalRecord")]
pub struct Local {
    table: Table,
    players: BySeat<Player>,
    moves: Log<Entry>,
    talk: Log<Said>,
    watched: bool,
}

/// A line of talk on one screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    pub seat: Seat,
    pub text: String,
}

impl Loggable for Said {
    fn text_bytes(&self) -> usize {
        self.text.len()
    }
}

/// A [`Local`] as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalRecord {
    keys: BySeat<Text<Key>>,
    table: TableRecord,
}

impl From<Local> for LocalRecord {
    fn from(local: Local) -> Self {
        let mut table = local.table.record();
        table.log.extend(local.moves.lines().iter().map(LineRecord::from));
        for Line { id, entry: Said { seat, text } } in local.talk.lines().iter().cloned() {
            table.log.push(LineRecord { id, entry: EntryRecord::Talk { seat: Text(seat), text } });
        }
        Self { keys: local.players.map(|player| Text(player.key())), table }
    }
}

impl TryFrom<LocalRecord> for Local {
    type Error = &'static str;

    /// It starts paused, so the time it spent in storage is not charged.
    fn try_from(record: LocalRecord) -> Result<Self, Self::Error> {
        let table = Table::replay(&record.table).ok_or("the moves break the rules")?;
        let players = BySeat::from_fn(|seat| Player::new(seat, record.keys[seat].0, None));
        let mut local = Self { table, players, moves: Log::default(), talk: Log::default(), watched: false };
        for line in record.table.log {
            if let EntryRecord::Talk { seat: Text(seat), text } = line.entry {
                local.talk.add(Line { id: line.id, entry: Said { seat, text } });
            } else if let Some(line) = line.into_play() {
                local.moves.add(line);
            }
        }
        local.tick(local.table.now());
        Ok(local)
    }
}

impl Local {
    /// The same key gives the same secrets.
    pub fn new(rules: Rules, key: Key, now: Millis) -> Self {
        Self::at_table(Table::new(rules, key.derive(DEALER), None, now), key, now)
    }

    /// Goes on from these moves. `None` unless they are at one secret, which they name.
    pub fn resume(moves: &baseball::Moves, key: Key, now: Millis) -> Option<Self> {
        Some(Self::at_table(Table::resume(moves, key.derive(DEALER), now)?, key, now))
    }

    /// The secret that [`Self::new`] draws for the first round.
    pub fn first_secret(shape: baseball::Shape, key: Key) -> baseball::Code {
        shape.draw(&mut key.derive(DEALER).rng(1))
    }

    fn at_table(table: Table, key: Key, now: Millis) -> Self {
        let players = BySeat {
            host: Player::new(Seat::Host, key.derive("host"), None),
            guest: Player::new(Seat::Guest, key.derive("guest"), None),
        };
        let mut local = Self { table, players, moves: Log::default(), talk: Log::default(), watched: true };
        local.tick(now);
        local
    }

    /// Makes each match end at this many wins.
    pub fn played_to(mut self, wins: Option<NonZeroU8>) -> Self {
        self.table.play_to(wins);
        self.tick(self.table.now());
        self
    }

    pub fn played_at(mut self, pace: mukjjippa::Pace) -> Self {
        self.table.play_at(pace);
        self.tick(self.table.now());
        self
    }

    pub fn rules(&self) -> &Rules {
        self.table.rules()
    }

    /// The time of its last tick.
    pub fn at(&self) -> Millis {
        self.table.now()
    }

    /// The clock runs only while someone is looking.
    pub fn set_watched(&mut self, watched: bool, now: Millis) {
        self.tick(now);
        self.watched = watched;
        self.tick(now);
    }

    pub fn act(&mut self, seat: Seat, act: Act, now: Millis) -> Result<(), Refusal> {
        // A beat that is overdue has not been shown yet, so the tap came before it.
        if self.players[seat].choose(&act) {
            return Ok(());
        }
        self.tick(now);
        if let Act::Talk(text) = act {
            return self.say(seat, &text);
        }
        if let Some(request) = self.players[seat].act(act, &[])? {
            self.table.request(seat, request)?;
        }
        self.tick(now);
        Ok(())
    }

    fn say(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        if text.chars().count() > MAX_TALK {
            return Err(Refusal::TalkTooLong);
        }
        self.talk.add(Line { id: self.next_line_id(), entry: Said { seat, text: tidy(text) } });
        Ok(())
    }

    fn next_line_id(&self) -> u32 {
        self.moves.last_id().max(self.talk.last_id()).saturating_add(1)
    }

    pub fn tick(&mut self, now: Millis) {
        if !self.watched {
            self.table.skip_to(now);
        }
        if self.table.pass_setup_to_host(now) {
            self.draw_guests_secret();
        }
        self.table.tick(now);
        for _ in 0..MAX_REPLIES {
            if !self.show_table(now) {
                break;
            }
        }
        for entry in self.table.take_entries() {
            self.moves.add(Line { id: self.next_line_id(), entry });
        }
        if !self.watched {
            self.players.guest.stop_timer(now);
            self.players.host.stop_timer(now);
        }
    }

    /// Shows each seat the table and applies what it answers. Returns whether either answered.
    fn show_table(&mut self, now: Millis) -> bool {
        let mut has_answered = false;
        for seat in Seat::BOTH {
            let player = &mut self.players[seat];
            let reply = player.receive(self.table.snapshot(), &[], now);
            if let Some(request) = reply.or_else(|| player.keep_time(self.watched, &[], now)) {
                has_answered |= self.table.request(seat, request).is_ok();
            }
        }
        has_answered
    }

    fn draw_guests_secret(&mut self) {
        let (intent, turn) = (Intent::Baseball(baseball::Intent::Pick(None)), self.table.turn());
        if let Ok(Some(request)) = self.players.guest.act(Act::Play { intent, turn }, &[]) {
            // The seat has just checked that it may pick.
            let _ = self.table.request(Seat::Guest, request);
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let beat = self.players.guest.next_beat(self.at());
        self.table.wake_at().into_iter().chain(beat).min().filter(|_| self.watched)
    }

    pub fn talk(&self) -> &[Line<Said>] {
        self.talk.lines()
    }

    pub fn scene(&self, seat: Seat) -> Option<Scene> {
        let mut scene = self.players[seat].scene(&[], self.moves.lines())?;
        if let Some(beat) = &mut scene.beat {
            beat.has_chosen = BySeat::from_fn(|seat| self.players[seat].has_chosen());
        }
        Some(scene)
    }
}
