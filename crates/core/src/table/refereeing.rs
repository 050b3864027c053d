//! What a room asks of its tables and does to them, beside passing on requests.

use super::{CLAIM_AFTER, Table};
use crate::game::{Game, Progress, Status};
use crate::{BySeat, Ending, Millis, Outcome, Round, Seat};

impl Table {
    /// Limits the wait for a player who is not ready. It is for a table at which nothing has been played.
    pub(crate) fn wait_at_most(&mut self, patience: Millis) {
        self.patience = Some(patience);
        self.wait_for_both();
    }

    pub(super) fn wait_for_both(&mut self) {
        self.clock.wait_for(BySeat { host: true, guest: true }, self.patience);
    }

    pub(crate) fn stop_waiting_for(&mut self, seat: Seat) {
        if self.clock.reading[seat] {
            self.clock.note_ready(seat);
            self.note_change();
        }
    }

    pub(crate) fn is_waiting_for(&self, seat: Seat) -> bool {
        self.clock.reading[seat]
    }

    pub(crate) fn round(&self) -> u32 {
        self.current.at.round
    }

    pub(crate) fn status(&self) -> Status {
        self.current.game.status()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.current.outcome()
    }

    /// The seat whose absence has stopped the clock.
    pub(crate) fn absent(&self) -> Option<Seat> {
        self.clock.absent
    }

    pub fn set_absent(&mut self, seat: Option<Seat>) {
        if self.clock.set_absent(seat) {
            self.note_change();
        }
    }

    /// Whether both players have sat down to a round that is not decided.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.clock.is_held() && self.outcome().is_none()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.current.game != Round::start(&self.rules, self.current.at, self.dealer)
    }

    /// The wait until this seat may claim the round from the other.
    pub(crate) fn claim_in(&self, seat: Seat) -> Option<Millis> {
        if self.clock.absent != Some(seat.other()) || !self.is_under_way() {
            return None;
        }
        Some(CLAIM_AFTER.saturating_sub(self.clock.absent_for))
    }

    /// Ends the round against a seat that is gone, unless the other had already given it up.
    pub(crate) fn concede_absent(&mut self, absent: Seat) {
        self.excuse(absent);
        if self.outcome().is_none() {
            self.end(Outcome::lost_by(absent, Ending::Claimed));
            self.note_change();
        }
    }

    /// Lets a resignation stand without what the absent winner has yet to open.
    pub(crate) fn excuse(&mut self, absent: Seat) {
        if self.outcome().is_some() {
            return;
        }
        self.current.game.excuse(absent);
        if self.outcome().is_some() {
            self.follow(Progress::SameClock.silently());
            self.note_change();
        }
    }

    /// Deals the next round behind the result, without being asked.
    pub(crate) fn move_on(&mut self) {
        self.deal();
        self.note_change();
    }
}
