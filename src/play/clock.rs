//! The clock, the calendar and the system's random source.

use gloo_timers::callback::Timeout;
use hanpan_core::{Key, Millis, Timer};
use js_sys::Date;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

const DAY: f64 = 86_400_000.0;

/// Wall-clock time, because the monotonic clock stands still while a phone sleeps.
pub fn now() -> Millis {
    Date::now() as Millis
}

/// The local calendar date, in days from 1970-01-01.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((Date::utc(now.get_full_year().into(), now.get_month().into()) / DAY) as u32) + now.get_date() - 1
}

/// The next local midnight, which daylight saving can put 23 or 25 hours after the last.
pub fn next_midnight() -> Millis {
    let now = Date::new_0();
    Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1).get_time()
        as Millis
}

/// As `2026-12-25`.
pub fn date_of(day: u32) -> String {
    Date::new(&(f64::from(day) * DAY).into()).to_iso_string().slice(0, 10).into()
}

pub fn random_key() -> Key {
    let mut key = Key::default();
    getrandom::fill(&mut key.0).ok().unwrap_throw();
    key
}

pub fn seconds(span: Millis) -> u64 {
    span.div_ceil(1000)
}

/// The time left, re-rendering the caller once a second.
#[hook]
pub fn use_time_left(timer: Timer) -> Millis {
    let update = use_force_update();
    let left = timer.left(now());
    use_effect(move || {
        let ticks = left > 0 && matches!(timer, Timer::Running { .. });
        let timeout = ticks.then(|| Timeout::new(((left - 1) % 1000 + 1) as u32, move || update.force_update()));
        move || drop(timeout)
    });
    left
}
