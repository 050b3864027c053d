//! The Daily: one round a day, which every tab shares and the history has the last word on.

use std::rc::Rc;

use hanpan_core::{Act, Millis, Refusal};

use super::local::LocalSession;
use super::{Command, Context, Input};
use crate::history::{DailyStanding, Finish};
use crate::route::LocalStart;
use crate::screen::{Daily, ModeState, Screen, seconds};

pub(super) struct DailySession {
    start: LocalStart,
    day: u32,
    round: LocalSession,
    standing: Option<DailyStanding>,
}

impl DailySession {
    pub fn open(start: LocalStart, context: &Context) -> Self {
        context.app.store.prune(context.app.clock.today(), context.now());
        let day = day_to_open(context);
        context.app.store.set_open_day(Some(day));
        let session = Self { round: LocalSession::open_daily(start.clone(), day, context), start, day, standing: None };
        session.ask_history(context);
        session
    }

    pub fn command(&mut self, command: Command, context: &Context) -> Result<(), Refusal> {
        self.catch_up(context);
        // A day has one puzzle.
        if let Command::Act(_, Act::Dismiss { .. }) = command {
            if self.day != context.app.clock.today() {
                *self = Self::open(self.start.clone(), context);
            }
            return Ok(());
        }
        let was_over = self.finish().is_some();
        let result = self.round.command(command, context);
        if !was_over && self.finish().is_some() {
            self.standing = None;
            self.ask_history(context);
        }
        result
    }

    pub fn handle(&mut self, input: Input, context: &Context) {
        match &input {
            // A phone wakes last night's tab, whose puzzle was never begun.
            Input::Visible(true) if self.finish().is_none() && self.day != day_to_open(context) => {
                *self = Self::open(self.start.clone(), context);
            }
            Input::Visible(true) | Input::Stored => {
                self.catch_up(context);
                self.ask_history(context);
            }
            Input::DailyStanding(standing) if standing.day == self.day => {
                self.standing = Some(standing.clone());
                // A puzzle that was finished elsewhere is no longer under way.
                if standing.result.is_some() && self.finish().is_none() && self.day != context.app.clock.today() {
                    context.app.store.set_open_day(None);
                    *self = Self::open(self.start.clone(), context);
                }
            }
            _ => {}
        }
        self.round.handle(&input, context);
    }

    fn catch_up(&mut self, context: &Context) {
        if self.round.is_stale() {
            self.round = LocalSession::open_daily(self.start.clone(), self.day, context);
        }
    }

    fn ask_history(&self, context: &Context) {
        let (history, inbox) = (context.app.history.clone(), context.inbox.clone());
        let (day, today) = (self.day, context.app.clock.today());
        context.app.history.spawn(async move { inbox(Input::DailyStanding(history.daily_standing(day, today).await)) });
    }

    fn finish(&self) -> Option<Finish> {
        let scene = self.round.scene()?;
        Finish::of(scene.outcome?, &scene)
    }

    /// Once the round is over, each second of the countdown to the next.
    pub fn wake_at(&self, context: &Context) -> Option<Millis> {
        self.finish().map(|_| (context.now() + 1).next_multiple_of(1000))
    }

    pub fn screen(&self, context: &Context) -> Option<Screen> {
        let (clock, finish) = (&context.app.clock, self.finish());
        let recorded = self.standing.as_ref().and_then(|standing| standing.result.as_ref());
        if let Some(result) = recorded.filter(|result| Some(result.finish) != finish) {
            return Some(Screen::DailyPlayed(Rc::new(result.clone())));
        }
        let left = if self.day == clock.today() { clock.until_midnight() } else { 0 };
        let streak = self.standing.as_ref().map_or(0, |standing| standing.streak);
        let daily = Daily { day: self.day, streak, next_in: finish.map(|_| seconds(left)) };
        self.round.screen_as(ModeState::Daily(daily), context)
    }
}

/// Today, unless this tab is in the middle of a puzzle that midnight has overtaken.
fn day_to_open(context: &Context) -> u32 {
    let (store, today) = (&context.app.store, context.app.clock.today());
    let is_under_way = |day: &u32| store.daily(*day).1.is_some_and(|saved| saved.guesses() > 0 && !saved.is_over());
    store.open_day().filter(|day: &u32| day.abs_diff(today) == 1).filter(is_under_way).unwrap_or(today)
}
