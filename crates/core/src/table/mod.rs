//! The authority: it owns the game, the clock and the score in every mode.

mod clock;
mod log;
mod messages;
mod record;
mod series;

use std::num::NonZeroU8;

use clock::Clock;
pub use clock::{CLAIM_AFTER, Countdown, PAUSE_BUDGET};
pub(crate) use log::Log;
pub use log::{Entry, Line};
pub use messages::{Action, Request, RoundView, Snapshot};
pub(crate) use record::TableRecord;
pub use series::Series;

use crate::game::{Game, GameView, Pace, Played, Progress, Refusal, Status};
use crate::typed::{self, MAX_TALK};
use crate::{BySeat, Ending, Event, Key, Millis, Outcome, Round, Rules, Score, Seat, Stamp};

/// The longest nickname, in characters.
pub const MAX_NAME: usize = 12;
const RESULT_HOLD: Millis = 30_000;
const RULES_HOLD: Millis = 15_000;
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
    has_guest: bool,
    current: Dealt,
    previous: Option<Dealt>,
    /// The rounds of its match before `previous`, which no claim can change.
    settled: Score,
    /// Without one, rounds go on for ever.
    series: Option<Series>,
    reading: BySeat<bool>,
    names: BySeat<String>,
    clock: Clock,
    now: Millis,
    log: Log,
    taken: BySeat<u32>,
    refused: BySeat<Option<(u32, Refusal)>>,
    changes: u32,
}

impl Table {
    /// A table with a `room` is online, and waits for [`Self::seat_guest`].
    pub fn new(rules: Rules, dealer: Key, room: Option<Key>, now: Millis) -> Self {
        let at = Stamp { room: room.unwrap_or_default(), round: 1, turn: 1 };
        let mut table = Self {
            current: Dealt { at, game: Round::start(&rules, at, dealer) },
            rules,
            dealer,
            online: room.is_some(),
            has_guest: room.is_none(),
            previous: None,
            settled: Score::default(),
            series: None,
            reading: BySeat::default(),
            names: BySeat::default(),
            clock: Clock::default(),
            now,
            log: Log::default(),
            taken: BySeat::default(),
            refused: BySeat::default(),
            changes: 0,
        };
        table.restart_clock();
        table
    }

    /// Makes each match end at this many wins. It is for a table at which nothing has been played.
    pub(crate) fn play_to(&mut self, wins: Option<NonZeroU8>) {
        self.series = wins.map(|to| Series { to, first_round: self.current.at.round });
    }

    pub(crate) fn to(&self) -> Option<NonZeroU8> {
        self.series.map(|series| series.to)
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

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        self.current.game.status().awaits(seat)
    }

    /// Starts the match. The clock waits while Guest reads the rules.
    pub fn seat_guest(&mut self, now: Millis) {
        self.tick(now);
        self.has_guest = true;
        self.restart_clock();
        self.reading.guest = true;
        self.clock.hold = self.clock.turn.map_or(RULES_HOLD, |turn| turn.total.min(RULES_HOLD));
        self.changed();
    }

    pub fn set_absent(&mut self, seat: Option<Seat>, now: Millis) {
        self.tick(now);
        if self.clock.set_absent(seat) {
            self.changed();
        }
    }

    /// Lets time pass without charging it to anyone.
    pub fn skip_to(&mut self, now: Millis) {
        self.now = now;
    }

    /// Expired deadlines are applied first: a throttled tab must not accept a late move.
    pub fn request(&mut self, from: Seat, request: Request, now: Millis) -> Result<(), Refusal> {
        self.tick(now);
        let seq = request.seq;
        if Some(seq) != self.taken[from].checked_add(1) {
            return Err(Refusal::Stale);
        }
        self.taken[from] = seq;
        self.changed();
        self.apply(from, request).inspect_err(|&refusal| self.refused[from] = Some((seq, refusal)))
    }

    pub fn tick(&mut self, now: Millis) {
        let mut elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        while elapsed > 0 {
            let status = self.current.game.status();
            let change = self.clock.next_change(status).filter(|&wait| wait <= elapsed);
            let step = change.unwrap_or(elapsed);
            elapsed -= step;
            if change.is_some() {
                self.changed();
            }
            if self.clock.spend(step, status) {
                for seat in Seat::BOTH.into_iter().filter(|&seat| status.is_setting_up(seat)) {
                    self.log.push(Entry::Overdue(seat));
                }
                let played = self.current.game.time_out(self.current.at);
                self.follow(played);
                // The next clock starts now: nobody loses a turn they were never shown.
                break;
            }
        }
        if self.clock.hold == 0 && self.previous.is_none() {
            self.reading = BySeat::default();
        }
    }

    /// On one screen the seats set up one after the other, so Guest's time running out must not be
    /// Host's too. Returns whether it has, in which case Guest's choice is owed at once.
    pub(crate) fn pass_setup_to_host(&mut self, now: Millis) -> bool {
        let status = self.current.game.status();
        let has_run_out = Seat::BOTH.iter().all(|&seat| status.is_setting_up(seat))
            && self.wake_at().is_some_and(|deadline| deadline <= now);
        if has_run_out {
            self.log.push(Entry::Overdue(Seat::Guest));
            self.skip_to(now);
        }
        has_run_out
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.clock.next_change(self.current.game.status()).map(|wait| self.now.saturating_add(wait))
    }

    /// The table as of its last tick, with the log after the line `heard`.
    pub fn snapshot(&self, seat: Seat, heard: u32) -> Snapshot {
        Snapshot {
            number: self.changes,
            current: self.current.view(),
            previous: self.previous.as_ref().filter(|_| self.online).map(Dealt::view),
            score: self.score(),
            series: self.series,
            last_match: self.begins_a_match().then(|| self.score_before_current()),
            names: self.names.clone(),
            has_guest: self.has_guest,
            reading: self.reading,
            clock: self.clock.turn,
            running: self.clock.is_running(self.current.game.status()),
            hold: self.clock.hold,
            taken: self.taken[seat],
            refused: self.refused[seat],
            lines: self.log.page_after(heard),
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

    fn score(&self) -> Score {
        let mut score = self.carried_score();
        score.count(self.current.outcome(), 1);
        score
    }

    fn apply(&mut self, from: Seat, request: Request) -> Result<(), Refusal> {
        let Stamp { round, turn, .. } = self.current.at;
        match request.action {
            Action::Talk(text) if text.chars().count() > MAX_TALK => {
                return Err(Refusal::TalkTooLong);
            }
            Action::Talk(text) => self.log.push(Entry::Talk(from, typed::tidy(&text))),
            Action::Name(name) => self.names[from] = typed::clip(&name, MAX_NAME),
            _ if !self.has_guest => return Err(Refusal::NoOpponent),
            Action::Claim => self.claim(from, request.round)?,
            Action::Dismiss if request.round == round && self.current.outcome().is_some() => self.deal(from),
            Action::Dismiss if request.round == round.wrapping_sub(1) => self.stop_reading(from),
            // A doubled click must neither start a second round nor raise a complaint.
            Action::Dismiss => {}
            _ if request.round != round => return Err(Refusal::Stale),
            _ if self.current.outcome().is_some() => return Err(Refusal::RoundOver),
            Action::Resign(mark) => self.end(Outcome::lost_by(from, Ending::Resigned(mark))),
            Action::Quit if self.online => return Err(Refusal::Invalid),
            Action::Quit => self.end(Outcome::nobody(Ending::Quit)),
            Action::Play(_) if request.turn != turn => return Err(Refusal::Stale),
            Action::Play(mv) => {
                let played = self.current.game.play(from, mv, self.current.at)?;
                self.stop_reading(from);
                self.follow(played);
            }
        }
        Ok(())
    }

    fn claim(&mut self, from: Seat, round: u32) -> Result<(), Refusal> {
        if !self.clock.bears_out_claim() {
            return Err(Refusal::Stale);
        }
        let dealt =
            self.previous.iter().chain([&self.current]).find(|dealt| dealt.at.round == round).ok_or(Refusal::Stale)?;
        let outcome = Outcome::claimed(from, dealt.outcome()).ok_or(Refusal::RoundOver)?;
        self.clock.close_claim_window();
        if round == self.current.at.round {
            self.end(outcome);
        } else if let Some(previous) = &mut self.previous {
            previous.game.end(outcome);
            self.log.push(Entry::RoundOver { round, outcome });
        }
        Ok(())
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
            self.log.push(Entry::Game(event));
        }
        if played.progress == Progress::NewTurn {
            self.current.at.turn = self.current.at.turn.saturating_add(1);
        }
        if let Some(outcome) = self.current.outcome() {
            self.log.push(Entry::RoundOver { round: self.current.at.round, outcome });
            self.reading = BySeat::default();
            self.clock.hold = 0;
            self.clock.restart(None);
        } else if played.progress != Progress::SameClock {
            self.restart_clock();
        }
    }

    fn deal(&mut self, asked_by: Seat) {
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
            self.reading[asked_by.other()] = true;
            self.clock.hold = RESULT_HOLD;
        }
    }

    fn stop_reading(&mut self, seat: Seat) {
        if std::mem::take(&mut self.reading[seat]) {
            self.clock.hold = 0;
        }
    }

    fn restart_clock(&mut self) {
        let turn = self.current.game.view().turn_seconds().map(|seconds| Millis::from(seconds) * 1000);
        self.clock.restart(match self.current.game.status() {
            _ if !self.has_guest => None,
            Status::Waiting { pace: Pace::Turn, .. } => turn,
            Status::Waiting { pace: Pace::Setup, .. } => turn.or(self.online.then_some(UNTIMED_SETUP)),
            Status::Waiting { pace: Pace::Reply, .. } => self.online.then_some(REPLY_TIME),
            Status::Over(_) => None,
        });
    }

    fn changed(&mut self) {
        self.changes = self.changes.saturating_add(1);
    }
}
