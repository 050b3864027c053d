//! The page's handle on the solver's worker, which is fetched on first use.

mod questions;

use std::cell::{Cell, RefCell};

use gloo_worker::{Spawnable, WorkerBridge};
use hanpan_core::Millis;
use hanpan_core::baseball::View;
use hanpan_solver::Position;

pub use questions::{Answer, Question};
use questions::{Postcard, SolverWorker};

use super::{Inbox, Input};
use crate::browser::asset_url;

/// The worker cannot report that it failed to load, so this long without an answer is a failure.
pub const PATIENCE: Millis = 5_000;

thread_local! {
    // One worker serves every match, so that its caches do too.
    static BRIDGE: RefCell<Option<WorkerBridge<SolverWorker>>> = const { RefCell::new(None) };
    static LISTENER: RefCell<Option<Inbox>> = const { RefCell::new(None) };
    static LAST_TICKET: Cell<u32> = const { Cell::new(0) };
}

/// A question on its way.
#[derive(Clone, Copy)]
pub struct Asked {
    pub ticket: u32,
    pub at: Millis,
}

pub fn ask(question: Question, inbox: &Inbox, now: Millis) -> Asked {
    let ticket = LAST_TICKET.get().wrapping_add(1);
    LAST_TICKET.set(ticket);
    LISTENER.set(Some(inbox.clone()));
    start();
    BRIDGE.with_borrow(|bridge| {
        bridge
            .as_ref()
            .map(|bridge| bridge.send((ticket, question)))
    });
    Asked { ticket, at: now }
}

pub fn start() {
    BRIDGE.with_borrow_mut(|bridge| {
        if bridge.is_none() {
            *bridge = spawn();
        }
    });
}

/// The next question fetches the worker anew.
pub fn discard() {
    BRIDGE.take();
}

fn spawn() -> Option<WorkerBridge<SolverWorker>> {
    let url = asset_url("solver_loader.js");
    // gloo-worker panics where workers are forbidden, so find that out first.
    web_sys::Worker::new(&url).ok()?.terminate();
    let deliver = |(ticket, answer)| {
        if let Some(inbox) = LISTENER.with_borrow(Clone::clone) {
            inbox.emit(Input::Answer(ticket, answer));
        }
    };
    Some(
        SolverWorker::spawner()
            .encoding::<Postcard>()
            .callback(deliver)
            .with_loader(true)
            .spawn(&url),
    )
}

pub fn position(view: &View) -> Position {
    Position {
        rules: view.rules,
        first: view.first,
        tries: view.rows.iter().map(|row| row.attempt.clone()).collect(),
    }
}
