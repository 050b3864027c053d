//! How the Daily went, day by day.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{History, Stats};
use crate::calendar::{DAYS_AHEAD, FIRST_PUZZLE};
use crate::game::{Game, Mode};
use crate::result::{Finish, RoundResult};

const RECENT_DAYS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Solved,
    SolvedLate,
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies {
    /// The last month's, at least.
    pub marks: BTreeMap<u32, DayMark>,
    pub streak: u32,
}

impl Dailies {
    /// The latest puzzle of the last month that is still to be played, apart from this one.
    pub(crate) fn missed(&self, today: u32, besides: u32) -> Option<u32> {
        let days = today.saturating_sub(RECENT_DAYS).max(FIRST_PUZZLE)..=today;
        days.rev().find(|day| *day != besides && !self.marks.contains_key(day))
    }
}

impl History {
    /// It reads only as far back as the streak goes, however long the history is.
    pub async fn dailies(&self, today: u32) -> Dailies {
        let mut span = RECENT_DAYS;
        loop {
            let first = today.saturating_sub(span);
            let results = self.of_days(first..=today.saturating_add(DAYS_AHEAD)).await;
            let streak = Stats::of(&results, Game::Baseball, Mode::Daily, today).streak;
            if streak < span || first == 0 {
                return Dailies { marks: marks(&results), streak };
            }
            span = span.saturating_mul(4);
        }
    }

    pub async fn marks(&self, days: RangeInclusive<u32>) -> BTreeMap<u32, DayMark> {
        marks(&self.of_days(days).await)
    }

    async fn of_days(&self, days: RangeInclusive<u32>) -> Vec<RoundResult> {
        self.some(days.map(RoundResult::daily_id).collect()).await.0
    }
}

fn marks(results: &[RoundResult]) -> BTreeMap<u32, DayMark> {
    let mark = |result: &RoundResult| match result.finish {
        Finish::Win if result.is_late => DayMark::SolvedLate,
        Finish::Win => DayMark::Solved,
        _ => DayMark::Failed,
    };
    results.iter().filter_map(|result| Some((result.day?, mark(result)))).collect()
}
