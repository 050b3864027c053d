//! The page's handle on the solver's worker, which is fetched on first use.

mod questions;

use std::cell::RefCell;

use hanpan_core::Millis;
use hanpan_core::baseball::View;
use hanpan_solver::Position;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub use questions::{Answer, Question};

use super::{Inbox, Input};
use crate::browser::{asset_url, load_module};

/// A worker cannot report that it has died, so this long without an answer is a failure.
pub const PATIENCE: Millis = 5_000;

#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method, catch)]
    fn connect(this: &Module, loader_url: &str, on_answer: &Function) -> Result<Bridge, JsValue>;

    type Bridge;
    #[wasm_bindgen(method)]
    fn send(this: &Bridge, input: &[u8]);
    #[wasm_bindgen(method)]
    fn free(this: &Bridge);
}

#[derive(Default)]
struct Client {
    is_started: bool,
    bridge: Option<Bridge>,
    /// The questions asked while the worker loads.
    waiting: Vec<Vec<u8>>,
    listener: Option<Inbox>,
    last_ticket: u32,
}

thread_local! {
    // One worker serves every match, so that its caches do too.
    static CLIENT: RefCell<Client> = RefCell::default();
}

/// A question on its way.
#[derive(Clone, Copy)]
pub struct Asked {
    pub ticket: u32,
    pub at: Millis,
}

pub fn ask(question: Question, inbox: &Inbox, now: Millis) -> Asked {
    start();
    CLIENT.with_borrow_mut(|client| {
        client.last_ticket = client.last_ticket.wrapping_add(1);
        client.listener = Some(inbox.clone());
        client.waiting.extend(postcard::to_extend(&(client.last_ticket, question), Vec::new()));
        client.flush();
        Asked { ticket: client.last_ticket, at: now }
    })
}

pub fn start() {
    if !CLIENT.with_borrow_mut(|client| std::mem::replace(&mut client.is_started, true)) {
        spawn_local(async {
            let bridge = connect().await.ok();
            CLIENT.with_borrow_mut(|client| {
                client.bridge = client.bridge.take().or(bridge);
                client.flush();
            });
        });
    }
}

/// The next question fetches the worker anew.
pub fn discard() {
    CLIENT.with_borrow_mut(|client| {
        client.is_started = false;
        client.waiting.clear();
        if let Some(bridge) = client.bridge.take() {
            bridge.free();
        }
    });
}

impl Client {
    fn flush(&mut self) {
        if let Some(bridge) = &self.bridge {
            self.waiting.drain(..).for_each(|input| bridge.send(&input));
        }
    }
}

async fn connect() -> Result<Bridge, JsValue> {
    let module: Module = load_module("solver.js").await?.unchecked_into();
    let deliver = Closure::<dyn Fn(Vec<u8>)>::new(|output: Vec<u8>| {
        if let Some(inbox) = CLIENT.with_borrow(|client| client.listener.clone())
            && let Ok((ticket, answer)) = postcard::from_bytes(&output)
        {
            inbox.emit(Input::Answer(ticket, answer));
        }
    });
    module.connect(&asset_url("solver_loader.js"), deliver.into_js_value().unchecked_ref())
}

pub fn position(view: &View) -> Position {
    Position { rules: view.rules, first: view.first, tries: view.rows.iter().map(|row| row.attempt.clone()).collect() }
}
