//! What passes between the page and its online module, in postcard.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use hanpan_core::{Key, Millis, Refusal, Scene};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::OpenRoom;
use crate::net::NetInput;
use crate::play::clock::now;
use crate::play::desk::Papers;
use crate::play::screen::{Command, Room};
use crate::store::Trouble;

#[derive(Serialize, Deserialize)]
pub struct Call {
    pub command: Option<Command>,
    pub is_leaving: bool,
    pub nickname: String,
    /// To be saved with the match. The page has none until its first update.
    pub papers: Option<Papers>,
}

#[derive(Serialize, Deserialize)]
pub struct Update {
    pub refusal: Option<Refusal>,
    /// Names the match, which starts anew when the Guest seat is freed.
    pub id: Key,
    pub papers: Papers,
    pub scene: Option<Scene>,
    pub room: Room,
    pub wake_at: Option<Millis>,
    pub storage: Option<Trouble>,
}

type Shared = RefCell<Option<OpenRoom>>;

/// The module's side of a room. Dropping it closes the room's connections.
pub struct RoomHandle(Rc<Shared>);

impl RoomHandle {
    /// `wake` asks the page for a step. `None` is a Host's room that was made in another browser.
    pub fn open(start: &[u8], wake: Function) -> Option<Self> {
        let start = postcard::from_bytes(start).ok()?;
        let shared = Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let inbox = Callback::from(move |input: NetInput| {
                let hear = |shared: Rc<Shared>| Some(shared.try_borrow_mut().ok()?.as_mut()?.hear(input, now()));
                if shared.upgrade().and_then(hear) == Some(true) {
                    let _ = wake.call0(&JsValue::NULL);
                }
            });
            RefCell::new(OpenRoom::open(start, inbox, now()))
        });
        let opened = shared.borrow().is_some();
        opened.then_some(Self(shared))
    }

    pub fn step(&self, call: &[u8]) -> Vec<u8> {
        let step = || {
            let update = self.0.try_borrow_mut().ok()?.as_mut()?.step(postcard::from_bytes(call).ok()?, now());
            postcard::to_extend(&update, Vec::new()).ok()
        };
        step().unwrap_or_default()
    }
}
