//! Drives a match: the only user of the clock and of the random source.

pub mod clock;
mod computer;
mod desk;
mod local;
mod online;
pub mod room;
mod screen;
mod solver;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use hanpan_core::{Millis, Refusal};
use yew::prelude::*;

pub use room::recent_rooms;
pub use screen::{Advice, Command, Daily, DigitNote, Qr, Room, Screen, SwapProblem, Unopened};

use crate::browser::{document, window};

use crate::route::Start;

/// A timer that is further off than this is set in stages, as the system clock may jump meanwhile.
const LONGEST_SLEEP: Millis = 5_000;

/// Everything that can happen to a match.
enum Input {
    Command(Command),
    /// Time has passed, or another tab has written to storage.
    Tick,
    Visible(bool),
    Leaving,
    Answer(u32, solver::Answer),
    /// The online module has loaded, or failed to.
    Module(Option<wasm_bindgen::JsValue>),
}

type Inbox = Callback<Input>;

trait Engine {
    fn input(&mut self, input: Input, now: Millis) -> Result<(), Refusal>;
    fn wake_at(&self, now: Millis) -> Option<Millis>;
    fn screen(&self) -> Screen;
}

/// The loop around an engine: each input ends with a new screen and a new alarm.
struct Driver {
    engine: Box<dyn Engine>,
    screen: Rc<Screen>,
    inbox: Inbox,
    redraw: UseForceUpdateHandle,
    alarm: Option<Timeout>,
    _listeners: [EventListener; 3],
}

type Shared = RefCell<Driver>;

impl Driver {
    fn start(start: Start, redraw: UseForceUpdateHandle) -> Rc<Shared> {
        Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let inbox = Callback::from(move |input| {
                if let Some(shared) = shared.upgrade() {
                    let _ = deliver(&shared, input);
                }
            });
            RefCell::new(Self::new(start, inbox, redraw))
        })
    }

    fn new(start: Start, inbox: Inbox, redraw: UseForceUpdateHandle) -> Self {
        let now = clock::now();
        let engine: Box<dyn Engine> = match start {
            Start::Local(start) => Box::new(local::LocalMatch::new(start, inbox.clone(), now)),
            Start::Room(start) => Box::new(online::OnlineMatch::new(start, inbox.clone())),
        };
        let listen = |target: &web_sys::EventTarget, event, input: fn() -> Input| {
            let inbox = inbox.clone();
            EventListener::new(target, event, move |_| inbox.emit(input()))
        };
        let listeners = [
            listen(&document(), "visibilitychange", || Input::Visible(!document().hidden())),
            listen(&window(), "pagehide", || Input::Leaving),
            listen(&window(), "storage", || Input::Tick),
        ];
        let screen = Rc::new(engine.screen());
        let mut driver = Self { engine, screen, inbox, redraw, alarm: None, _listeners: listeners };
        let _ = driver.step(Input::Tick);
        driver
    }

    /// Returns whether the screen changed, with the engine's answer.
    fn step(&mut self, input: Input) -> (bool, Result<(), Refusal>) {
        let now = clock::now();
        let result = self.engine.input(input, now);
        self.alarm = self.engine.wake_at(now).map(|at| {
            let inbox = self.inbox.clone();
            Timeout::new(at.saturating_sub(now).clamp(1, LONGEST_SLEEP) as u32, move || inbox.emit(Input::Tick))
        });
        let screen = self.engine.screen();
        let changed = *self.screen != screen;
        if changed {
            self.screen = Rc::new(screen);
        }
        (changed, result)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.engine.input(Input::Leaving, clock::now());
    }
}

fn deliver(shared: &Shared, input: Input) -> Result<(), Refusal> {
    let (redraw, result) = {
        let mut driver = shared.try_borrow_mut().map_err(|_| Refusal::Busy)?;

        let (changed, result) = driver.step(input);
        (changed.then(|| driver.redraw.clone()), result)
    };
    if let Some(redraw) = redraw {
        redraw.force_update();
    }
    result
}

pub type Commands = Callback<Command, Result<(), Refusal>>;

/// Runs a match for as long as the caller is mounted.
#[hook]
pub fn use_match(start: &Start) -> (Rc<Screen>, Commands) {
    let redraw = use_force_update();
    let running = use_memo((), |()| {
        let shared = Driver::start(start.clone(), redraw);
        let weak = Rc::downgrade(&shared);
        let commands =
            Callback::from(move |command| deliver(&*weak.upgrade().ok_or(Refusal::Offline)?, Input::Command(command)));
        (shared, commands)
    });
    let screen = running.0.borrow().screen.clone();
    (screen, running.1.clone())
}
