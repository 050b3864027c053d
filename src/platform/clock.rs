//! The clock and the calendar.

use gloo_timers::future::TimeoutFuture;
use hanpan_app::ports::Clock;
use hanpan_core::Millis;
use js_sys::Date;
use wasm_bindgen_futures::spawn_local;

const DAY: f64 = 86_400_000.0;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        now()
    }

    fn today(&self) -> u32 {
        let now = Date::new_0();
        ((Date::utc(now.get_full_year().into(), now.get_month().into()) / DAY) as u32) + now.get_date() - 1
    }

    /// Daylight saving can put it 23 or 25 hours after the last.
    fn next_midnight(&self) -> Millis {
        let now = Date::new_0();
        let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
        Date::new_with_year_month_day(now.get_full_year(), month, tomorrow).get_time() as Millis
    }
}

/// Wall-clock time, because the monotonic clock stands still while a phone sleeps.
pub fn now() -> Millis {
    Date::now() as Millis
}

/// As `2026-12-25`.
pub fn date_of(day: u32) -> String {
    Date::new(&(f64::from(day) * DAY).into()).to_iso_string().slice(0, 10).into()
}

/// Runs something later, with no way to cancel it. A forgotten `Timeout` would leak its closure.
pub fn after(milliseconds: u32, run: impl FnOnce() + 'static) {
    let wait = TimeoutFuture::new(milliseconds);
    spawn_local(async {
        wait.await;
        run();
    });
}
