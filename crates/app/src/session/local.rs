//! A match in one tab: hot-seat, against the computer or alone.

use hanpan_core::{Key, Local, Millis, Refusal, Scene, Seat};

use super::coach::{Coach, Notes};
use super::computer::{Computer, Memory};
use super::show::show;
use super::{Command, Context, Input};
use crate::history::RoundResult;
use crate::home::is_unfinished;
use crate::route::{LocalStart, Mode, with_option};
use crate::screen::{ModeState, Screen};
use crate::store::{Entry, SavedMatch};

pub(super) struct LocalSession {
    start: LocalStart,
    /// The address that opened it.
    link: String,
    /// Daily's day.
    day: Option<u32>,
    local: Local,
    coach: Coach,
    computer: Computer,
    /// The last round that went into the history.
    counted: u32,
    entry: Entry,
    /// What the entry held when this tab last read or wrote it.
    known_text: Option<String>,
}

impl LocalSession {
    pub fn open(start: LocalStart, context: &Context) -> Self {
        let key = start.seed.unwrap_or_else(|| context.app.random_key());
        let stored = context.app.store.local_match(&start);
        Self::new(start, None, key, stored, context)
    }

    pub fn open_daily(start: LocalStart, day: u32, context: &Context) -> Self {
        Self::new(start, Some(day), Key::of_day(day as i32), context.app.store.daily(day), context)
    }

    fn new(
        start: LocalStart,
        day: Option<u32>,
        key: Key,
        stored: (Entry, Option<SavedMatch>),
        context: &Context,
    ) -> Self {
        let (entry, saved) = stored;
        let SavedMatch { mut local, notes, memory, counted, .. } = saved.unwrap_or_else(|| SavedMatch {
            saved_on: 0,
            link: None,
            local: Local::new(start.rules.clone(), key, context.now()).played_to(start.to),
            notes: Notes::default(),
            memory: Memory::new(key.derive("computer")),
            counted: 0,
        });
        local.set_watched(context.is_watching(), context.now());
        let coach = Coach::new(notes, matches!(start.mode, Mode::Solo | Mode::Computer));
        let computer = Computer::new(memory, start.level);
        let link = with_option(&context.app.location.fragment(), "lang", None);
        Self { start, link, day, local, coach, computer, counted, known_text: entry.text(), entry }
    }

    pub fn scene(&self) -> Option<Scene> {
        self.local.scene(Seat::Guest)
    }

    /// Whether another tab, or an import, has stored this match since.
    pub fn is_stale(&self) -> bool {
        self.entry.text().is_some_and(|text| Some(text) != self.known_text)
    }

    pub fn command(&mut self, command: Command, context: &Context) -> Result<(), Refusal> {
        if let Some(scene) = self.scene() {
            self.coach.obey(&command, &scene, context);
        }
        let mut result = Ok(());
        match command {
            Command::Act(seat, act) => {
                let seat = if self.start.mode == Mode::HotSeat { seat } else { Seat::Guest };
                result = self.local.act(seat, act, context.now());
            }
            Command::RetrySolver => self.computer.retry(context),
            _ => {}
        }
        self.advance(true, context);
        result
    }

    pub fn handle(&mut self, input: &Input, context: &Context) {
        match *input {
            Input::Answer(ticket, ref answer) => {
                if let Some(scene) = self.scene() {
                    self.coach.hear(ticket, answer, &scene);
                }
                self.computer.hear(ticket, answer);
            }
            Input::Visible(_) | Input::Covered(_) => self.local.set_watched(context.is_watching(), context.now()),
            _ => {}
        }
        // Daily has no clock, and tabs that share it must not answer each other's writes.
        self.advance(self.day.is_none() && !matches!(input, Input::Stored), context);
    }

    fn advance(&mut self, should_save: bool, context: &Context) {
        let now = context.now();
        self.local.tick(now);
        while self.start.mode == Mode::Computer
            && let Some(act) = self.local.scene(Seat::Host).and_then(|scene| self.computer.think(&scene, context))
            && self.local.act(Seat::Host, act, now).is_ok()
        {}
        let Some(scene) = self.scene() else { return };
        self.coach.follow(&scene, now);
        let has_just_ended =
            scene.outcome.is_some() && std::mem::replace(&mut self.counted, scene.round) != scene.round;
        if should_save || has_just_ended {
            self.save(context);
        }
        if has_just_ended {
            self.count(&scene, context);
        }
    }

    /// Seeded and hinted rounds leave no result.
    fn count(&self, scene: &Scene, context: &Context) {
        let id = self.day.map_or_else(|| hex::encode(&context.app.random_key().0[..8]), RoundResult::daily_id);
        let outcome = scene.outcome.filter(|_| self.start.seed.is_none() && !self.coach.notes.hinted);
        let result = |outcome| RoundResult::of(scene, outcome, self.start.mode, id, context.now());
        if let Some(result) = outcome.and_then(result) {
            context.app.history.add(RoundResult { day: self.day, ..result });
        }
    }

    fn save(&mut self, context: &Context) {
        let saved = SavedMatch {
            saved_on: context.app.clock.today(),
            link: self.day.is_none().then(|| self.link.clone()),
            local: self.local.clone(),
            notes: self.coach.notes,
            memory: self.computer.memory.clone(),
            counted: self.counted,
        };
        let text = saved.write();
        if self.entry.write(&text) {
            self.known_text = Some(text);
        }
    }

    /// Whoever leaves on a result starts afresh next time, unless the match has further to go.
    pub fn forget_if_over(self) {
        if self.scene().is_some_and(|scene| scene.outcome.is_some() && !is_unfinished(&scene)) {
            self.entry.remove();
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        [self.local.wake_at(), self.coach.wake_at(), self.computer.wake_at()].into_iter().flatten().min()
    }

    pub fn screen(&self, context: &Context) -> Option<Screen> {
        let mode = match self.start.mode {
            Mode::Computer => ModeState::Computer { level: self.start.level, solver_failed: self.computer.has_failed },
            Mode::HotSeat => ModeState::HotSeat,
            _ => ModeState::Solo,
        };
        self.screen_as(mode, context)
    }

    pub fn screen_as(&self, mode: ModeState, context: &Context) -> Option<Screen> {
        Some(show(self.scene()?, mode, &self.coach, context))
    }
}
