//! A match in one tab: hot-seat, against the computer, Solo or Daily.

use hanpan_core::{Act, Key, Local, Millis, Refusal, Scene, Seat, View};
use serde::Deserialize;

use super::clock::{self, random_key, today};
use super::computer::{Computer, Memory};
use super::desk::{self, Desk, Papers};
use super::screen::{Command, Daily, Screen};
use super::{Engine, Inbox, Input};
use crate::named::Named;
use crate::route::{Game, LocalStart, Mode};
use crate::store::records::Record;
use crate::store::stats::Stats;
use crate::store::{Area, Slot};

/// Names the day whose puzzle this tab has open.
const OPEN_DAILY: &str = "daily-open";

/// A stored format: see docs/storage.md.
#[derive(Deserialize)]
struct Saved {
    local: Local,
    papers: Papers,
    memory: Memory,
    /// The last round that went into the statistics.
    recorded: u32,
}

impl Saved {
    fn decode(bytes: Option<Vec<u8>>) -> Option<Self> {
        postcard::from_bytes(&bytes?).ok()
    }
}

pub struct LocalMatch {
    start: LocalStart,
    inbox: Inbox,
    local: Local,
    desk: Desk,
    computer: Computer,
    recorded: u32,
    slot: Slot,
    daily: Option<Daily>,
}

impl LocalMatch {
    pub fn new(start: LocalStart, inbox: Inbox, now: Millis) -> Self {
        let day = (start.mode == Mode::Daily).then(open_day);
        let (slot, saved) = match day {
            Some(day) => daily_slot(day),
            None => Slot::open(Area::Tab, &slot_name(&start)),
        };
        let saved = Saved::decode(saved).unwrap_or_else(|| {
            let key = day.map(|day| Key::of_day(day as i32)).or(start.seed).unwrap_or_else(random_key);
            let local = Local::new(start.rules.clone(), key, now);
            Saved { local, papers: Papers::default(), memory: Memory::new(key.derive("computer")), recorded: 0 }
        });
        let mut local = saved.local;
        local.set_watched(!crate::browser::document().hidden(), now);
        Self {
            local,
            desk: Desk::new(saved.papers, inbox.clone()),
            computer: Computer::new(saved.memory, start.level, inbox.clone()),
            recorded: saved.recorded,
            daily: day.map(|day| Daily { day, streak: daily_streak(), next_in: None }),
            start,
            inbox,
            slot,
        }
    }

    fn act(&mut self, seat: Seat, act: Act, now: Millis) -> Result<(), Refusal> {
        match (&act, self.daily) {
            (Act::Dismiss { .. }, Some(daily)) => {
                // A day has one puzzle.
                if daily.day != today() {
                    *self = Self::new(self.start.clone(), self.inbox.clone(), now);
                }
                Ok(())
            }
            _ => self.local.act(if self.start.mode == Mode::HotSeat { seat } else { Seat::Guest }, act, now),
        }
    }

    fn let_computer_move(&mut self, now: Millis) {
        while let Some(act) = self.local.scene(Seat::Host).and_then(|scene| self.computer.think(&scene, now)) {
            if self.local.act(Seat::Host, act, now).is_err() {
                break;
            }
        }
    }

    fn keep_record(&mut self, scene: &Scene, now: Millis) {
        let Some(outcome) = scene.outcome else { return };
        if std::mem::replace(&mut self.recorded, scene.round) == scene.round {
            return;
        }
        let day = self.daily.map(|daily| daily.day);
        let id = day.map_or_else(|| random_key().to_string(), |day| format!("daily-{day}"));
        if self.start.seed.is_none()
            && !self.desk.papers.hinted
            && !Record::exists(&id)
            && let Some(record) = desk::record(scene, outcome, self.start.mode, id, now)
        {
            Record { day, ..record }.save();
        }
        if let Some(daily) = &mut self.daily {
            daily.streak = daily_streak();
        }
    }

    fn save(&self) {
        // The fields of `Saved`, borrowed.
        let saved = (&self.local, &self.desk.papers, &self.computer.memory, self.recorded);
        if let Ok(bytes) = postcard::to_extend(&saved, Vec::new()) {
            self.slot.write(&bytes, today());
        }
    }
}

impl Engine for LocalMatch {
    fn input(&mut self, input: Input, now: Millis) -> Result<(), Refusal> {
        // A phone wakes last night's tab, whose puzzle was never begun.
        if matches!(input, Input::Visible(true))
            && self.daily.is_some_and(|daily| daily.next_in.is_none() && daily.day != open_day())
        {
            *self = Self::new(self.start.clone(), self.inbox.clone(), now);
        }
        // Every tab shows the one round that a day has.
        if self.daily.is_some()
            && let Some(saved) = Saved::decode(self.slot.read())
        {
            (self.local, self.desk.papers, self.recorded) = (saved.local, saved.papers, saved.recorded);
            self.local.tick(now);
        }
        if let Some(scene) = self.local.scene(Seat::Guest) {
            self.desk.handle(&input, &scene, self.start.mode, now);
        }
        let worth_saving =
            self.daily.is_none() || matches!(input, Input::Command(Command::Act(..) | Command::Note(..)));
        let mut result = Ok(());
        match input {
            Input::Command(Command::Act(seat, act)) => result = self.act(seat, act, now),
            Input::Command(Command::RetrySolver) => self.computer.retry(),
            Input::Answer(ticket, answer) => self.computer.hear(ticket, &answer),
            Input::Visible(visible) => self.local.set_watched(visible, now),
            _ => {}
        }
        self.local.tick(now);
        if self.start.mode == Mode::Computer {
            self.let_computer_move(now);
        }
        if let Some(scene) = self.local.scene(Seat::Guest) {
            self.desk.follow(&scene, now);
            self.keep_record(&scene, now);
            if let Some(daily) = self.daily.as_mut().filter(|_| scene.outcome.is_some()) {
                daily.next_in = Some(if daily.day == today() {
                    clock::seconds(clock::next_midnight().saturating_sub(now))
                } else {
                    0
                });
            }
        }
        if worth_saving {
            self.save();
        }
        result
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        let countdown = self.daily.and_then(|daily| daily.next_in).map(|_| now + 1000 - now % 1000);
        [self.local.wake_at(), self.desk.wake_at(), self.computer.wake_at(), countdown].into_iter().flatten().min()
    }

    fn screen(&self) -> Screen {
        Screen {
            level: (self.start.mode == Mode::Computer).then_some(self.computer.level),
            solver_failed: self.computer.has_failed,
            daily: self.daily,
            ..self.desk.screen(self.start.mode, self.local.scene(Seat::Guest))
        }
    }
}

impl Drop for LocalMatch {
    /// Whoever leaves on a result starts afresh next time. A reload never gets here.
    fn drop(&mut self) {
        if self.daily.is_none() && self.local.scene(Seat::Guest).is_some_and(|scene| scene.outcome.is_some()) {
            self.slot.clear();
        }
    }
}

/// Each set of options has a match of its own.
fn slot_name(start: &LocalStart) -> String {
    let options = postcard::to_extend(&(&start.rules, start.level, start.seed), Vec::new()).unwrap_or_default();
    ["match.", start.mode.name(), ".", &hex::encode(options)].concat()
}

fn daily_slot(day: u32) -> (Slot, Option<Vec<u8>>) {
    Slot::open(Area::Browser, &format!("daily.{day}"))
}

/// Today, unless this tab is in the middle of a puzzle that midnight has overtaken.
fn open_day() -> u32 {
    let is_under_way = |day: &u32| {
        let saved = Saved::decode(daily_slot(*day).1);
        saved.and_then(|saved| saved.local.scene(Seat::Guest)).is_some_and(|scene| {
            scene.outcome.is_none() && matches!(scene.view, View::Baseball(view) if !view.rows.is_empty())
        })
    };
    Slot::prune(today());
    let open = Area::Tab.get(OPEN_DAILY).and_then(|day| day.parse().ok());
    let day = open.filter(|day: &u32| day.abs_diff(today()) == 1).filter(is_under_way).unwrap_or_else(today);
    Area::Tab.set(OPEN_DAILY, &day.to_string());
    day
}

fn daily_streak() -> u32 {
    Stats::of(&Record::all(), Game::Baseball, Mode::Daily, today()).streak
}
