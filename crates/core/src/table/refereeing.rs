//! What a room asks of its tables and does to them, beside passing on requests.

use super::{CLAIM_AFTER, Dealt, Entry, RoundView, Snapshot, Table};
use crate::game::{Game, GameView, Progress};
use crate::{BySeat, Ending, Millis, Outcome, Round, Score, Seat, Stamp};

impl Table {
    /// To be set before the match starts.
    pub(crate) fn wait_at_most(&mut self, patience: Millis) {
        self.patience = Some(patience);
    }

    pub(crate) fn stop_waiting_for(&mut self, seat: Seat) {
        if self.clock.reading[seat] {
            self.clock.note_ready(seat);
            self.changed();
        }
    }

    pub(crate) fn is_waiting_for(&self, seat: Seat) -> bool {
        self.clock.reading[seat]
    }

    pub(crate) fn round(&self) -> u32 {
        self.current.at.round
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.current.outcome()
    }

    pub(crate) fn absent(&self) -> Option<Seat> {
        self.clock.absent
    }

    /// Whether both players have sat down to a round that is not decided.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.clock.is_held() && self.outcome().is_none()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.current.game != Round::start(&self.rules, self.current.at, self.dealer)
    }

    /// Whether this seat's clock will have run out by then.
    pub(crate) fn runs_out(&self, seat: Seat, by: Millis) -> bool {
        let status = self.current.game.status();
        let is_due = self.clock.turn.is_some_and(|turn| turn.left <= by.saturating_sub(self.now));
        is_due && status.awaits(seat) && self.clock.is_running(status)
    }

    /// The wait until this seat may claim the round from the other.
    pub(crate) fn claim_in(&self, seat: Seat) -> Option<Millis> {
        (self.clock.absent == Some(seat.other()) && self.is_under_way())
            .then(|| CLAIM_AFTER.saturating_sub(self.clock.absent_for))
    }

    /// Ends the round against a seat that is gone, unless the other had already given it up.
    pub(crate) fn concede_absent(&mut self, absent: Seat) {
        self.excuse(absent);
        if self.outcome().is_none() {
            self.end(Outcome::lost_by(absent, Ending::Claimed));
            self.changed();
        }
    }

    pub(crate) fn excuse(&mut self, absent: Seat) {
        if self.outcome().is_none() {
            self.current.game.excuse(absent);
            if self.outcome().is_some() {
                self.follow(Progress::SameClock.silently());
                self.changed();
            }
        }
    }

    /// Deals the next round behind the result, without being asked.
    pub(crate) fn move_on(&mut self) {
        self.deal();
        self.changed();
    }

    /// Takes out the talk that earlier releases kept at the table.
    pub(crate) fn take_talk(&mut self) -> Vec<(Seat, String, u32)> {
        let talk = self.log.lines().iter().filter_map(|line| match &line.entry {
            Entry::Talk(seat, text) => Some((*seat, text.clone(), line.id)),
            _ => None,
        });
        let talk = talk.collect();
        self.log.keep_moves();
        talk
    }

    /// Goes forward to a snapshot that this table once sent to `seat`, and has since lost. What the
    /// snapshot hid is derived again, or asked for again.
    pub(crate) fn catch_up(&mut self, seat: Seat, snapshot: &Snapshot) -> Option<()> {
        let replay = |shown: &RoundView| {
            let at = Stamp { round: shown.round, turn: shown.turn, ..self.current.at };
            Some(Dealt { at, game: Round::replay(&shown.view.clone().into(), at, self.dealer)? })
        };
        let current = replay(&snapshot.current)?;
        let previous = match &snapshot.previous {
            Some(previous) => Some(replay(previous)?),
            None => None,
        };
        let mut settled: Score = snapshot.last_match.unwrap_or(snapshot.score);
        settled.count(previous.as_ref().and_then(Dealt::outcome), -1);
        settled.count(snapshot.current.view.status().outcome().filter(|_| snapshot.last_match.is_none()), -1);
        (self.current, self.previous, self.settled, self.series) = (current, previous, settled, snapshot.series);
        (self.taken[seat], self.refused[seat]) = (snapshot.taken, snapshot.refused);
        self.clock.wait_for(snapshot.reading, self.patience.filter(|_| snapshot.reading != BySeat::default()));
        self.restart_clock();
        self.changes = self.changes.max(snapshot.number);
        self.changed();
        Some(())
    }
}
