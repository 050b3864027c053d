//! The page's side of a match between two browsers. The rest is in the online module: see [`super::room`].

use hanpan_core::table::Entry;
use hanpan_core::{Act, Millis, Outcome, Refusal, Scene};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::desk::{self, Desk, Papers};
use super::room::{Call, Update};
use super::screen::{Command, Screen, Unopened};
use super::{Engine, Inbox, Input};
use crate::browser::load_module;
use crate::route::{Mode, RoomStart};
use crate::store::records::Record;

#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method)]
    fn open(this: &Module, start: &[u8], wake: &Function) -> Option<Handle>;

    type Handle;
    #[wasm_bindgen(method)]
    fn step(this: &Handle, call: &[u8]) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn free(this: &Handle);
}

pub struct OnlineMatch {
    start: RoomStart,
    inbox: Inbox,
    handle: Result<Handle, Unopened>,
    latest: Option<Update>,
    desk: Desk,
    nickname: String,
    recorded: Option<(u32, Outcome)>,
    /// The last line of the log that was searched for results.
    read_to: u32,
}

impl OnlineMatch {
    pub fn new(start: RoomStart, inbox: Inbox) -> Self {
        let loaded = inbox.clone();
        spawn_local(async move { loaded.emit(Input::Module(load_module("online.js").await.ok())) });
        Self {
            start,
            desk: Desk::new(Papers::default(), inbox.clone()),
            inbox,
            handle: Err(Unopened::Loading),
            latest: None,
            nickname: String::new(),
            recorded: None,
            read_to: 0,
        }
    }

    fn open(&self, module: Option<JsValue>) -> Result<Handle, Unopened> {
        let module: Module = module.ok_or(Unopened::NotLoaded)?.unchecked_into();
        let inbox = self.inbox.clone();
        let wake = Closure::<dyn Fn()>::new(move || inbox.emit(Input::Tick)).into_js_value();
        let start = postcard::to_extend(&self.start, Vec::new()).unwrap_or_default();
        module.open(&start, wake.unchecked_ref()).ok_or(match self.start {
            RoomStart::Host { room: Some(room), .. } => Unopened::Elsewhere(room),
            _ => Unopened::NotLoaded,
        })
    }

    fn step(&self, command: Option<Command>, is_leaving: bool) -> Option<Update> {
        let papers = self.latest.as_ref().map(|_| self.desk.papers.clone());
        let call =
            postcard::to_extend(&Call { command, is_leaving, nickname: self.nickname.clone(), papers }, Vec::new());
        postcard::from_bytes(&self.handle.as_ref().ok()?.step(&call.ok()?)).ok()
    }

    fn follow(&mut self, update: &Update, now: Millis) {
        if self.latest.as_ref().is_none_or(|latest| latest.id != update.id) {
            self.desk = Desk::new(update.papers.clone(), self.inbox.clone());
            (self.recorded, self.read_to) = (None, 0);
        }
        let Some(scene) = &update.scene else { return };
        self.desk.follow(scene, now);
        let id = |round| format!("{}-{round}", update.id);
        let finished = scene.outcome.map(|outcome| (scene.round, outcome));
        if let Some((round, outcome)) = finished.filter(|_| std::mem::replace(&mut self.recorded, finished) != finished)
        {
            keep(scene, outcome, id(round), true, now);
        }
        // A round can end, or be voided by crossed claims, while another one is on screen.
        for line in scene.lines.iter().filter(|line| line.id > self.read_to) {
            if let Entry::RoundOver { round, outcome } = line.entry
                && round != scene.round
                && (!outcome.is_scored() || !Record::exists(&id(round)))
            {
                keep(scene, outcome, id(round), false, now);
            }
        }
        self.read_to = scene.lines.last().map_or(0, |line| line.id);
    }
}

fn keep(scene: &Scene, outcome: Outcome, id: String, is_on_screen: bool, now: Millis) {
    match desk::record(scene, outcome, Mode::Online, id.clone(), now) {
        Some(record) => drop(Record { tries: record.tries.filter(|_| is_on_screen), ..record }.save()),
        None => Record::remove(&id),
    }
}

impl Engine for OnlineMatch {
    fn input(&mut self, input: Input, now: Millis) -> Result<(), Refusal> {
        if let Some(scene) = self.latest.as_ref().and_then(|latest| latest.scene.as_ref()) {
            self.desk.handle(&input, scene, Mode::Online, now);
        }
        let (mut command, is_leaving) = (None, matches!(input, Input::Leaving));
        match input {
            Input::Module(module) => self.handle = self.open(module),
            Input::Command(Command::Act(_, Act::Name(name))) => self.nickname = name,
            Input::Command(given) => command = Some(given),
            _ => {}
        }
        let update = self.step(command, is_leaving).ok_or(Refusal::Offline)?;
        self.follow(&update, now);
        self.latest.insert(update).refusal.map_or(Ok(()), Err)
    }

    fn wake_at(&self, _: Millis) -> Option<Millis> {
        self.latest.as_ref()?.wake_at
    }

    fn screen(&self) -> Screen {
        let latest = self.latest.as_ref();
        let mut screen = self.desk.screen(Mode::Online, latest.and_then(|latest| latest.scene.clone()));
        screen.room = latest.map(|latest| latest.room.clone());
        screen.unopened = self.handle.as_ref().err().copied();
        screen.storage = screen.storage.or(latest.and_then(|latest| latest.storage));
        screen
    }
}

impl Drop for OnlineMatch {
    fn drop(&mut self) {
        if let Ok(handle) = &self.handle {
            handle.free();
        }
    }
}
