use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::record::Text;
use crate::table::TableRecord;
use crate::{Act, BySeat, Intent, Key, Millis, Player, Refusal, Rules, Scene, Seat, Table, baseball, mukjjippa};

const DEALER: &str = "dealer";

/// A table with both seats in one tab: hot-seat, against the computer, or alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "LocalRecord", try_from = "LocalRecord")]
pub struct Local {
    table: Table,
    players: BySeat<Player>,
    watched: bool,
}

/// A [`Local`] as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalRecord {
    keys: BySeat<Text<Key>>,
    table: TableRecord,
}

impl From<Local> for LocalRecord {
    fn from(local: Local) -> Self {
        Self { keys: local.players.map(|player| Text(player.key())), table: local.table.record() }
    }
}

impl TryFrom<LocalRecord> for Local {
    type Error = &'static str;

    /// It starts paused, so the time it spent in storage is not charged.
    fn try_from(record: LocalRecord) -> Result<Self, Self::Error> {
        let table = Table::replay(record.table).ok_or("the moves break the rules")?;
        let players = BySeat::from_fn(|seat| Player::new(seat, record.keys[seat].0, None));
        let mut local = Self { table, players, watched: false };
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
        let mut local = Self { table, players, watched: true };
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
        self.players[seat].act(act)?;
        self.tick(now);
        Ok(())
    }

    pub fn tick(&mut self, now: Millis) {
        if !self.watched {
            self.table.skip_to(now);
        }
        if self.table.pass_setup_to_host(now) {
            self.draw_guests_secret(now);
        }
        self.table.tick(now);
        let BySeat { host, guest } = &mut self.players;
        Player::settle(&mut [guest, host], &mut self.table, now);
        while guest.keep_time(self.watched, now) | host.keep_time(self.watched, now) {
            Player::settle(&mut [guest, host], &mut self.table, now);
        }
        if !self.watched {
            guest.stop_timer(now);
            host.stop_timer(now);
        }
    }

    fn draw_guests_secret(&mut self, now: Millis) {
        let guest = &mut self.players.guest;
        let (intent, turn) = (Intent::Baseball(baseball::Intent::Pick(None)), self.table.turn());
        if guest.act(Act::Play { intent, turn }).is_ok() {
            Player::settle(&mut [guest], &mut self.table, now);
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let beat = self.players.guest.next_beat(self.at());
        self.table.wake_at().into_iter().chain(beat).min().filter(|_| self.watched)
    }

    pub fn scene(&self, seat: Seat) -> Option<Scene> {
        let mut scene = self.players[seat].scene()?;
        if let Some(beat) = &mut scene.beat {
            beat.has_chosen = BySeat::from_fn(|seat| self.players[seat].has_chosen());
        }
        Some(scene)
    }
}
