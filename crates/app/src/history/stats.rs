use crate::game::{Game, Mode};
use crate::result::{Finish, RoundResult};

/// The histogram's last bar also counts every longer win.
pub const BARS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Wins by tries, from one.
    pub histogram: [u32; BARS],
}

impl Stats {
    /// Daily's streak counts calendar days, and lapses with a missed one. A late solve does not mend it.
    pub fn of(results: &[RoundResult], game: Game, mode: Mode, today: u32) -> Self {
        let counts = |result: &&RoundResult| (result.game, result.mode, result.aid) == (game, mode, None);
        let mut played = Vec::from_iter(results.iter().filter(counts));
        // Daily goes by its day, since travel or a late finish can put days out of the order they
        // were played in.
        played.sort_unstable_by_key(|result| (result.day.map_or(result.at, u64::from), &result.id));
        let mut stats = Self::default();
        let mut last_day = None;
        for result in played {
            stats.count(result);
            if !result.is_late {
                stats.lapse(last_day, result.day);
                stats.streak = if result.finish == Finish::Win { stats.streak + 1 } else { 0 };
                stats.best_streak = stats.best_streak.max(stats.streak);
                last_day = result.day;
            }
        }
        stats.lapse(last_day, Some(today));
        stats
    }

    pub fn played(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    fn lapse(&mut self, last_day: Option<u32>, day: Option<u32>) {
        if last_day.zip(day).is_some_and(|(last, day)| day.saturating_sub(last) > 1) {
            self.streak = 0;
        }
    }

    fn count(&mut self, result: &RoundResult) {
        match result.finish {
            Finish::Win => self.wins += 1,
            Finish::Loss => self.losses += 1,
            Finish::Draw => self.draws += 1,
            Finish::Left => {}
        }
        if let Some(tries @ 1..) = result.tries {
            self.histogram[(tries as usize).min(BARS) - 1] += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Finish::{Draw, Left, Loss, Win};
    use super::*;

    fn result(mode: Mode, finish: Finish, tries: Option<u32>, day: Option<u32>) -> RoundResult {
        RoundResult { tries, day, ..RoundResult::bare(String::new(), Game::Baseball, mode, finish, 0) }
    }

    fn daily_streaks(won_days: &[u32], today: u32) -> (u32, u32) {
        let results: Vec<_> = won_days.iter().map(|&day| result(Mode::Daily, Win, Some(5), Some(day))).collect();
        let stats = Stats::of(&results, Game::Baseball, Mode::Daily, today);
        (stats.streak, stats.best_streak)
    }

    #[test]
    fn anything_but_a_win_ends_a_streak_and_leaving_is_no_result() {
        let results = [Win, Win, Left, Win, Loss, Draw, Win].map(|finish| result(Mode::Computer, finish, None, None));
        let stats = Stats::of(&results, Game::Baseball, Mode::Computer, 0);
        assert_eq!((stats.played(), stats.wins, stats.streak, stats.best_streak), (6, 4, 1, 2));
        assert_eq!(Stats::of(&results, Game::Baseball, Mode::Solo, 0), Stats::default());
    }

    #[test]
    fn the_last_bar_takes_every_longer_win() {
        let results = [0, 1, 12, 40].map(|tries| result(Mode::Solo, Win, Some(tries), None));
        assert_eq!(Stats::of(&results, Game::Baseball, Mode::Solo, 0).histogram, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
    }

    #[test]
    fn a_daily_streak_lives_until_a_whole_day_is_missed() {
        assert_eq!(daily_streaks(&[10, 11, 12], 13), (3, 3));
        assert_eq!(daily_streaks(&[10, 11, 12], 14), (0, 3));
        assert_eq!(daily_streaks(&[10, 11, 13], 13), (1, 2));
    }

    #[test]
    fn flying_west_over_the_date_line_keeps_a_daily_streak() {
        assert_eq!(daily_streaks(&[10, 12, 11], 11), (3, 3));
    }
}
