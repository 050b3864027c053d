//! The chant: two calls of the attacker's held hand, and the throw on the third beat.

use serde::{Deserialize, Serialize};

use super::{Hand, Step, Throw, View};
use crate::{BySeat, Millis};

/// A rally in which nobody taps for this many throws is a draw.
pub const IDLE_THROWS: u32 = 10;
const FIRST_BAR: Millis = 2_000;
const FASTEST_BAR: Millis = 1_000;
const QUICKENING: Millis = 100;
/// The least time to see a throw before the next call. The rest of a bar's first half absorbs the link's delay.
const LOOK: Millis = 100;

/// How hands are given once somebody attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// Each throw waits for both hands.
    #[default]
    Turns,
    Beat,
}

crate::names! {
    Pace { "beat" => Self::Beat, "turns" => Self::Turns }
}

/// One throw's time, by one screen's clock: a rest of half a bar, two calls, and the throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bar {
    pub length: Millis,
    pub ends: Millis,
}

/// The beat, as one seat's screen shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    /// `None` in the opening, and while it is paused.
    pub bar: Option<Bar>,
    /// What this seat will throw on the next third beat, instead of its held hand.
    pub choice: Option<Hand>,
    /// What it threw on this one, while the other hand is on its way.
    pub thrown: Option<Hand>,
    /// Who has tapped for the next throw. Online, only one's own seat is known.
    pub has_chosen: BySeat<bool>,
}

impl Bar {
    /// It keeps to the last beat if the throw was shown in good time, and after a pause it starts slowly.
    pub(crate) fn after(last_beat: Option<Millis>, view: &View, now: Millis) -> Self {
        let throws = view.steps.iter().filter(|step| step.attacker.is_some()).count() as Millis;
        let length = FIRST_BAR.saturating_sub(throws * QUICKENING).max(FASTEST_BAR);
        match last_beat.filter(|&beat| now.abs_diff(beat) < FIRST_BAR) {
            Some(beat) => Self { length, ends: (beat + length).max(now + LOOK + length / 2) },
            None => Self { length: FIRST_BAR, ends: now + FIRST_BAR },
        }
    }

    pub fn beats(self) -> [Millis; 3] {
        [2, 1, 0].map(|quarters| self.ends.saturating_sub(quarters * self.length / 4))
    }
}

impl View {
    pub fn last_throw(&self) -> Option<Throw> {
        self.steps.iter().rev().find_map(Step::throw)
    }

    /// Whether somebody is attacking.
    pub fn is_rally(&self) -> bool {
        self.attacker.is_some() && self.outcome.is_none()
    }
}
