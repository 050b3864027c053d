use serde::{Deserialize, Serialize};

use crate::game::Status;
use crate::{BySeat, Millis, Seat};

/// How long each seat's absence may stop the clock in one round.
pub const PAUSE_BUDGET: Millis = 120_000;
/// How long a player waits before they may claim the round.
pub const CLAIM_AFTER: Millis = 60_000;

/// The turn clock and everything that stops it. It holds durations only, so it survives a reload.
#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    pub turn: Option<Countdown>,
    /// Who is not ready, being still at the welcome or the last result.
    pub reading: BySeat<bool>,
    /// How much longer they are waited for. Zero is for as long as it takes.
    pub hold: Millis,
    pub absent: Option<Seat>,
    pub absent_for: Millis,
    pub paused_for: BySeat<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub left: Millis,
    pub total: Millis,
}

impl Clock {
    pub fn restart(&mut self, total: Option<Millis>) {
        self.turn = total.map(|total| Countdown { left: total, total });
    }

    pub fn renew_budgets(&mut self) {
        self.paused_for = BySeat::default();
    }

    /// Returns whether that is a change.
    pub fn set_absent(&mut self, seat: Option<Seat>) -> bool {
        let is_change = std::mem::replace(&mut self.absent, seat) != seat;
        if is_change {
            self.absent_for = 0;
        }
        is_change
    }

    pub fn wait_for(&mut self, readers: BySeat<bool>, at_most: Option<Millis>) {
        (self.reading, self.hold) = (readers, at_most.unwrap_or(0));
    }

    pub fn note_ready(&mut self, seat: Seat) {
        self.reading[seat] = false;
        if !self.is_held() {
            self.hold = 0;
        }
    }

    pub fn is_held(&self) -> bool {
        self.reading.host || self.reading.guest
    }

    fn budget(&self, seat: Seat) -> Millis {
        PAUSE_BUDGET.saturating_sub(self.paused_for[seat])
    }

    /// A spent budget restarts the clock only against the absent seat: the other's moves may be
    /// stuck on the way.
    pub fn is_running(&self, status: Status) -> bool {
        !self.is_held() && self.absent.is_none_or(|seat| self.budget(seat) == 0 && status.awaits(seat))
    }

    /// The time until the clock starts or runs out.
    pub fn next_change(&self, status: Status) -> Option<Millis> {
        let turn = self.turn.filter(|_| self.is_running(status)).map_or(0, |turn| turn.left);
        let budget = self.absent.map_or(0, |seat| self.budget(seat));
        [turn, self.hold, budget].into_iter().filter(|&wait| wait > 0).min()
    }

    /// `elapsed` must not pass [`Self::next_change`].
    pub fn spend(&mut self, elapsed: Millis, status: Status) {
        let running = self.is_running(status);
        if (1..=elapsed).contains(&self.hold) {
            self.reading = BySeat::default();
        }
        self.hold = self.hold.saturating_sub(elapsed);
        if let Some(seat) = self.absent {
            self.paused_for[seat] = self.paused_for[seat].saturating_add(elapsed);
            self.absent_for = self.absent_for.saturating_add(elapsed);
        }
        if running && let Some(turn) = &mut self.turn {
            turn.left = turn.left.saturating_sub(elapsed);
        }
    }
}
