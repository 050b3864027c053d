//! The page's handle on the WebRTC module (`module.rs`). That is a wasm file of its own, fetched on
//! first use: matchbox weighs as much as Yew, and no first move needs it.

mod report;

use hanpan_core::online::{Handshake, NetEvent, Path, Peer};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

pub use report::Reach;
use report::Report;

use super::News;
use crate::browser::load_module;
use crate::store::Ice;

#[wasm_bindgen]
extern "C" {

    type Module;
    #[wasm_bindgen(method, catch)]
    fn open(this: &Module, urls: &str, username: &str, credential: &str, report: &Function) -> Result<Socket, JsValue>;

    pub type Socket;
    #[wasm_bindgen(method)]
    fn offer(this: &Socket, attempt: u32);
    #[wasm_bindgen(method)]
    fn answer(this: &Socket, attempt: u32, offer: &[u8]);
    #[wasm_bindgen(method)]
    fn finish(this: &Socket, attempt: u32, answer: &[u8]);
    #[wasm_bindgen(method)]
    fn send(this: &Socket, attempt: u32, message: &[u8]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DirectFailure {
    /// The module did not load, or this browser has no WebRTC.
    Unavailable,
    BadIceServers,
    BadDescription,
}

pub enum DirectInput {
    Loaded(Result<Socket, DirectFailure>),
    Report(u32, Vec<u8>),
}

/// The step that waits for the module.
enum Queued {
    Offer(u32),
    Answer(Handshake),
}

pub(super) struct Direct {
    inbox: Callback<DirectInput>,
    ice: Option<Ice>,
    is_loading: bool,
    socket: Option<Socket>,
    queued: Option<Queued>,
    failure: Option<DirectFailure>,
}

impl Direct {
    pub fn new(inbox: Callback<DirectInput>) -> Self {
        Self { inbox, ice: None, is_loading: false, socket: None, queued: None, failure: None }
    }

    pub fn failure(&self) -> Option<DirectFailure> {
        self.failure
    }

    pub fn configure(&mut self, ice: &Ice) {
        self.ice = Some(ice.clone());
        self.run_queued();
    }

    pub fn load(&mut self) {
        if let Some(ice) = self.ice.clone().filter(|_| !self.is_loading) {
            self.is_loading = true;
            let inbox = self.inbox.clone();
            spawn_local(async move { inbox.emit(DirectInput::Loaded(open(&ice, inbox.clone()).await)) });
        }
    }

    pub fn offer(&mut self, attempt: u32) {
        self.queued = Some(Queued::Offer(attempt));
        self.run_queued();
    }

    pub fn answer(&mut self, offer: Handshake) {
        self.queued = Some(Queued::Answer(offer));
        self.run_queued();
    }

    pub fn finish(&self, answer: Handshake) {
        if let Some(socket) = &self.socket {
            socket.finish(answer.attempt, &answer.description);
        }
    }

    pub fn send(&self, attempt: u32, message: &[u8]) {
        if let Some(socket) = &self.socket {
            socket.send(attempt, message);
        }
    }

    fn run_queued(&mut self) {
        match (&self.socket, self.queued.take_if(|_| self.socket.is_some())) {
            (Some(socket), Some(Queued::Offer(attempt))) => socket.offer(attempt),
            (Some(socket), Some(Queued::Answer(offer))) => socket.answer(offer.attempt, &offer.description),
            _ if self.queued.is_some() => self.load(),
            _ => {}
        }
    }

    pub fn handle(&mut self, input: DirectInput) -> Option<News> {
        let (attempt, report) = match input {
            DirectInput::Report(attempt, report) => (attempt, postcard::from_bytes(&report).ok()?),
            DirectInput::Loaded(loaded) => {
                self.failure = loaded.as_ref().err().copied();
                self.socket = loaded.ok();
                // After a failure, the next offer or answer tries again.
                self.is_loading = self.socket.is_some();
                self.queued.take_if(|_| self.socket.is_none());
                self.run_queued();
                return None;
            }
        };
        let peer = Peer { path: Path::Direct, id: attempt };
        self.failure = matches!(report, Report::Refused).then_some(DirectFailure::BadDescription);
        Some(match report {
            Report::Described(description, reach) => News::Described(Handshake { attempt, description }, reach),
            Report::Refused => return None,
            Report::Open => News::Link(NetEvent::Joined(peer)),
            Report::Closed => News::Link(NetEvent::Left(peer)),
            Report::Message(bytes) => News::Link(NetEvent::Message(peer, bytes)),
        })
    }
}

async fn open(ice: &Ice, inbox: Callback<DirectInput>) -> Result<Socket, DirectFailure> {
    let module = load_module("direct.js").await.map_err(|_| DirectFailure::Unavailable)?;
    let report =
        Closure::<dyn Fn(u32, Vec<u8>)>::new(move |attempt, report| inbox.emit(DirectInput::Report(attempt, report)));
    let opened = module.unchecked_ref::<Module>().open(
        &ice.urls,
        &ice.username,
        &ice.credential,
        report.into_js_value().unchecked_ref(),
    );
    opened.map_err(|ice_at_fault| {
        if ice_at_fault == JsValue::TRUE { DirectFailure::BadIceServers } else { DirectFailure::Unavailable }
    })
}
