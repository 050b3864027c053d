//! Time for turns and deadlines, which setting the device's clock must not move.

use hanpan_core::Millis;

/// Follows the monotonic clock. That one stands still while a phone sleeps, so across a spell out of
/// sight it also takes whatever the calendar clock has gained.
#[derive(Clone, Copy, Debug)]
pub struct SteadyTime {
    now: Millis,
    last: Reading,
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// Since 1970, by the device's own clock.
    pub calendar: Millis,
    pub monotonic: Millis,
    pub is_hidden: bool,
}

impl SteadyTime {
    pub fn new(first: Reading) -> Self {
        Self { now: first.calendar, last: first }
    }

    /// It must also be read whenever the page is hidden or shown.
    pub fn read(&mut self, reading: Reading) -> Millis {
        let last = std::mem::replace(&mut self.last, reading);
        let awake = reading.monotonic.saturating_sub(last.monotonic);
        let gained = reading.calendar.saturating_sub(last.calendar);
        let has_slept = (last.is_hidden || reading.is_hidden) && gained > awake + ROUNDING;
        self.now += if has_slept { gained } else { awake };
        self.now
    }
}

/// The two clocks are rounded apart, which must not add up over many readings.
const ROUNDING: Millis = 200;

#[cfg(test)]
mod tests {
    use super::*;

    /// The time that passes in one monotonic second, during which the calendar clock comes to this.
    fn elapsed(calendar: Millis, [was_hidden, is_hidden]: [bool; 2]) -> Millis {
        let mut time = SteadyTime::new(Reading { calendar: 500_000, monotonic: 0, is_hidden: was_hidden });
        time.read(Reading { calendar, monotonic: 1_000, is_hidden }) - 500_000
    }

    #[test]
    fn setting_the_clock_either_way_moves_nothing() {
        assert_eq!([380_000, 501_000, 620_000].map(|calendar| elapsed(calendar, [false; 2])), [1_000; 3]);
    }

    #[test]
    fn sleep_counts_but_time_never_runs_backwards() {
        for sight in [[true, false], [true, true], [false, true]] {
            assert_eq!([380_000, 501_001, 620_000].map(|calendar| elapsed(calendar, sight)), [1_000, 1_000, 120_000]);
        }
    }
}
