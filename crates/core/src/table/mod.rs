//! A table owns a game, its clock and its score, in every mode.

mod clock;
mod messages;
mod record;
mod refereeing;
mod series;

use std::num::NonZeroU8;

use clock::Clock;
pub use clock::{CLAIM_AFTER, Countdown, PAUSE_BUDGET};
pub use messages::{Action, Entry, Request, RoundView, Snapshot};
pub(crate) use record::{EntryRecord, LineRecord, TableRecord};
pub use series::Series;

use crate::game::{Game, GameView, Pace, Played, Progress, Refusal, Status};
use crate::{BySeat, Ending, Event, Key, Millis, Outcome, Round, Rules, Score, Seat, Stamp, View, baseball, mukjjippa};

const UNTIMED_SETUP: Millis = 60_000;
/// Longer than it takes to notice a lost link, so that the pause comes first.
const REPLY_TIME: Millis = 15_000;

#[derive(Clone, Debug)]
struct Dealt {
    at: Stamp,
    game: Round,
}

impl Dealt {
    fn outcome(&self) -> Option<Outcome> {
        self.game.status().outcome()
    }

    fn view(&self) -> RoundView {
        RoundView { round: self.at.round, turn: self.at.turn, view: self.game.view() }
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    dealer: Key,
    online: bool,
    current: Dealt,
    previous: Option<Dealt>,
    /// The rounds of its match before `previous`, which no claim can change.
    settled: Score,
    /// Without one, rounds go on for ever.
    series: Option<Series>,
    pace: mukjjippa::Pace,
    /// The longest wait for a player who is not ready, if others are waiting too.
    patience: Option<Millis>,
    clock: Clock,
    now: Millis,
    /// What has happened since [`Self::take_entries`].
    entries: Vec<Entry>,
    changes: u32,
}

impl Table {
    /// A table with a `room` is online, and its clock waits until both seats are ready.
    pub fn new(rules: Rules, dealer: Key, room: Option<Key>, now: Millis) -> Self {
        let at = Stamp { room: room.unwrap_or_default(), round: 1, turn: 1 };
        let mut table = Self {
            current: Dealt { at, game: Round::start(&rules, at, dealer) },
            rules,
            dealer,
            online: room.is_some(),
            previous: None,
            settled: Score::default(),
            series: None,
            pace: mukjjippa::Pace::Turns,
            patience: None,
            clock: Clock::default(),
            now,
            entries: Vec::new(),
            changes: 0,
        };
        table.restart_clock();
        if table.online {
            table.wait_for_both();
        }
        table
    }

    /// A table in one tab, whose first round has got as far as these moves.
    pub(crate) fn resume(moves: &baseball::Moves, dealer: Key, now: Millis) -> Option<Self> {
        let mut table = Self::new(Rules::Baseball(moves.rules), dealer, None, now);
        let (round, at) = baseball::Round::resume(moves, table.current.at, dealer)?;
        table.current = Dealt { at, game: Round::Baseball(round) };
        table.restart_clock();
        Some(table)
    }

    /// Makes each match end at this many wins. It is for a table at which nothing has been played.
    pub(crate) fn play_to(&mut self, wins: Option<NonZeroU8>) {
        self.series = wins.map(|to| Series { to, first_round: self.current.at.round });
    }

    /// The seats keep the beat, so the table need only tell them to. It is for a table at which nothing has been played.
    pub(crate) fn play_at(&mut self, pace: mukjjippa::Pace) {
        self.pace = if matches!(self.rules, Rules::Mukjjippa(_)) { pace } else { mukjjippa::Pace::Turns };
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Grows with every change that a seat should hear of.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// The time of its last tick.
    pub(crate) fn now(&self) -> Millis {
        self.now
    }

    pub(crate) fn turn(&self) -> u32 {
        self.current.at.turn
    }

    /// Lets time pass without charging it to anyone.
    pub fn skip_to(&mut self, now: Millis) {
        self.now = now;
    }

    /// A request that is refused changes nothing.
    pub fn request(&mut self, from: Seat, request: Request) -> Result<(), Refusal> {
        self.apply(from, request)?;
        self.note_change();
        Ok(())
    }

    /// Runs the clock, and calls time if it has run out.
    pub fn tick(&mut self, now: Millis) {
        self.run_clock(now);
        if self.is_out_of_time() {
            self.call_time();
        }
    }

    /// The clock stops at zero, since nobody should lose a turn that they were never shown.
    pub(crate) fn run_clock(&mut self, now: Millis) {
        let mut elapsed = now.saturating_sub(self.now);
        self.now = now;
        while elapsed > 0 {
            let (status, was_out_of_time) = (self.status(), self.is_out_of_time());
            let change = self.clock.next_change(status).filter(|&wait| wait <= elapsed);
            let step = change.unwrap_or(elapsed);
            elapsed -= step;
            self.clock.spend(step, status);
            // A seat's own bar shows it that time has run out, so that is no news.
            if change.is_some() && self.is_out_of_time() == was_out_of_time {
                self.note_change();
            }
        }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.clock.turn.is_some_and(|turn| turn.left == 0) && self.clock.is_running(self.status())
    }

    pub(crate) fn call_time(&mut self) {
        let status = self.status();
        for seat in Seat::BOTH {
            if status.is_setting_up(seat) {
                self.entries.push(Entry::Overdue(seat));
            }
        }
        let played = self.current.game.time_out(self.current.at);
        self.follow(played);
        self.note_change();
    }

    /// On one screen the seats set up one after the other, so Guest's time running out must not be
    /// Host's too. Returns whether it has, in which case Guest's choice is owed at once.
    pub(crate) fn pass_setup_to_host(&mut self, now: Millis) -> bool {
        let status = self.current.game.status();
        let has_run_out = Seat::BOTH.iter().all(|&seat| status.is_setting_up(seat))
            && self.wake_at().is_some_and(|deadline| deadline <= now);
        if has_run_out {
            self.entries.push(Entry::Overdue(Seat::Guest));
            self.skip_to(now);
        }
        has_run_out
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.clock.next_change(self.current.game.status()).map(|wait| self.now.saturating_add(wait))
    }

    /// What has happened since the last call, for whoever keeps the log.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }

    /// The table as of its last tick.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            number: self.changes,
            current: self.current.view(),
            previous: self.previous.as_ref().filter(|_| self.online).map(Dealt::view),
            score: self.score(),
            series: self.series,
            pace: self.pace,
            last_match: self.begins_a_match().then(|| self.score_before_current()),
            reading: self.clock.reading,
            clock: self.clock.turn,
            running: self.clock.is_running(self.current.game.status()),
            hold: self.clock.hold,
        }
    }

    fn begins_a_match(&self) -> bool {
        self.series.is_some_and(|series| series.first_round == self.current.at.round)
    }

    fn score_before_current(&self) -> Score {
        let mut score = self.settled;
        score.count(self.previous.as_ref().and_then(Dealt::outcome), 1);
        score
    }

    /// What the current match had reached before this round.
    fn carried_score(&self) -> Score {
        if self.begins_a_match() { Score::default() } else { self.score_before_current() }
    }

    pub(crate) fn score(&self) -> Score {
        let mut score = self.carried_score();
        score.count(self.current.outcome(), 1);
        score
    }

    fn apply(&mut self, from: Seat, request: Request) -> Result<(), Refusal> {
        let Stamp { round, turn, .. } = self.current.at;
        match request.action {
            Action::Dismiss if request.round == round && self.current.outcome().is_some() => {
                self.deal();
                self.clock.note_ready(from);
            }
            Action::Dismiss if request.round == round.wrapping_sub(1) => self.clock.note_ready(from),
            // A doubled click must neither start a second round nor raise a complaint.
            Action::Dismiss => {}
            _ if request.round != round => return Err(Refusal::Stale),
            _ if self.current.outcome().is_some() => return Err(Refusal::RoundOver),
            Action::Claim if self.claim_in(from) != Some(0) => return Err(Refusal::Stale),
            Action::Claim => self.concede_absent(from.other()),
            // It would lose a round that the player has not seen.
            Action::Resign(_) if self.clock.reading[from] && self.previous.is_some() => return Err(Refusal::RoundOver),
            Action::Resign(mark) => self.end(Outcome::lost_by(from, Ending::Resigned(mark))),
            Action::Quit if self.online => return Err(Refusal::Invalid),
            Action::Quit => self.end(Outcome::nobody(Ending::Quit)),
            Action::Play(_) if request.turn != turn => return Err(Refusal::Stale),
            Action::Play(mv) => {
                let played = self.current.game.play(from, mv, self.current.at)?;
                self.clock.note_ready(from);
                self.follow(played);
            }
        }
        Ok(())
    }

    fn is_on_the_beat(&self) -> bool {
        self.pace == mukjjippa::Pace::Beat
            && matches!(self.current.game.view(), View::Mukjjippa(hands) if hands.is_rally())
    }

    fn end(&mut self, outcome: Outcome) {
        let before = self.current.game.status();
        self.current.game.end(outcome);
        // Resigning again and again must not buy time to withhold a secret.
        let unchanged = self.current.game.status() == before;
        self.follow(if unchanged { Progress::SameClock } else { Progress::NewClock }.silently());
    }

    fn follow(&mut self, played: Played<Event>) {
        if let Some(event) = played.event {
            self.entries.push(Entry::Game(event));
        }
        if played.progress == Progress::NewTurn {
            self.current.at.turn = self.current.at.turn.saturating_add(1);
        }
        if let Some(outcome) = self.current.outcome() {
            self.entries.push(Entry::RoundOver { round: self.current.at.round, outcome });
            self.clock.wait_for(BySeat::default(), None);
            self.clock.restart(None);
        } else if played.progress != Progress::SameClock {
            self.restart_clock();
        }
    }

    fn deal(&mut self) {
        let Stamp { room, round, turn } = self.current.at;
        let at = Stamp { room, round: round.saturating_add(1), turn: turn.saturating_add(1) };
        let next = Dealt { at, game: Round::start(&self.rules, at, self.dealer) };
        let score = self.score();
        self.settled = self.carried_score();
        if let Some(series) = self.series.as_mut().filter(|series| score.first_to(series.to).is_some()) {
            series.first_round = at.round;
        }
        self.previous = Some(std::mem::replace(&mut self.current, next));
        self.clock.renew_budgets();
        self.restart_clock();
        if self.online {
            self.wait_for_both();
        }
    }

    fn restart_clock(&mut self) {
        let turn = self.current.game.view().turn_seconds().map(|seconds| Millis::from(seconds) * 1000);
        self.clock.restart(match self.current.game.status() {
            // Only a pause can hold up the beat, and that is given as long as an absence.
            Status::Waiting { pace: Pace::Turn, .. } if self.is_on_the_beat() => {
                turn.filter(|_| self.online).map(|turn| turn.max(CLAIM_AFTER))
            }
            Status::Waiting { pace: Pace::Turn, .. } => turn,
            Status::Waiting { pace: Pace::Setup, .. } => turn.or(self.online.then_some(UNTIMED_SETUP)),
            Status::Waiting { pace: Pace::Reply, .. } => self.online.then_some(REPLY_TIME),
            Status::Over(_) => None,
        });
    }

    pub(crate) fn note_change(&mut self) {
        self.changes = self.changes.saturating_add(1);
    }
}
