//! Days are counted from 1970-01-01, in the player's own time zone.

use std::ops::RangeInclusive;

use time::{Date, OffsetDateTime};

/// 2026-01-01, the day of puzzle number 1.
pub const FIRST_PUZZLE: u32 = 20_454;
/// Time zones put the calendars of two places up to this many days apart.
pub(crate) const DAYS_AHEAD: u32 = 2;
const EPOCH: Date = OffsetDateTime::UNIX_EPOCH.date();

pub fn puzzle_number(day: u32) -> Option<u32> {
    Some(day.checked_sub(FIRST_PUZZLE)? + 1)
}

/// Reads `2026-12-25`.
pub fn day_of(date: &str) -> Option<u32> {
    let [year, month, day] = <[&str; 3]>::try_from(Vec::from_iter(date.split('-'))).ok()?;
    let month = time::Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    (date - EPOCH).whole_days().try_into().ok()
}

/// As `2026-12-25`.
pub fn date_of(day: u32) -> String {
    date(day).to_string()
}

fn date(day: u32) -> Date {
    EPOCH.saturating_add(time::Duration::days(day.into()))
}

/// 0 is Sunday, with which a Korean calendar begins its week.
pub fn weekday(day: u32) -> u32 {
    date(day).weekday().number_days_from_sunday().into()
}

pub fn week_of(day: u32) -> RangeInclusive<u32> {
    let sunday = day.saturating_sub(weekday(day));
    sunday..=sunday + 6
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Month {
    pub year: i32,
    /// From 1.
    pub number: u8,
    pub days: RangeInclusive<u32>,
}

impl Month {
    pub fn of(day: u32) -> Self {
        let (year, month, date) = date(day).to_calendar_date();
        let first = day + 1 - u32::from(date);
        Self { year, number: month.into(), days: first..=first + u32::from(month.length(year)) - 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_only_if_there_is_such_a_day() {
        assert_eq!(["1970-01-01", "2026-01-01", "2026-3-1"].map(day_of), [Some(0), Some(FIRST_PUZZLE), Some(20_513)]);
        assert_eq!(day_of("2028-02-29").map(date_of).as_deref(), Some("2028-02-29"));
        for bad in ["2026-02-29", "2026-13-01", "1969-12-31", "26-03-01", "2026-03", "2026-03-01-1", "99999-01-01", ""]
        {
            assert_eq!(day_of(bad), None, "{bad}");
        }
    }

    #[test]
    fn weeks_run_from_sunday_and_months_know_leap_years() {
        let day = |date| day_of(date).unwrap();
        assert_eq!(week_of(day("2026-12-26")), day("2026-12-20")..=day("2026-12-26"));
        assert_eq!(week_of(day("2026-12-27")), day("2026-12-27")..=day("2027-01-02"));
        assert_eq!(Month::of(day("2028-02-10")).days, day("2028-02-01")..=day("2028-02-29"));
    }
}
