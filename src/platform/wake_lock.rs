//! Keeps the screen on. A browser that cannot, as on plain http, lets it sleep as usual.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::dom::document;
use super::js::{call, navigator};

/// The screen stays on until this is dropped.
pub struct WakeLock {
    _granted: Rc<RefCell<Option<Sentinel>>>,
    _listener: EventListener,
}

/// One lock that the browser has granted.
struct Sentinel(JsValue);

impl WakeLock {
    pub fn hold() -> Self {
        let granted = Rc::default();
        let slot = Rc::downgrade(&granted);
        request(slot.clone());
        // The browser takes a lock back whenever the page is hidden.
        let listener = EventListener::new(&document(), "visibilitychange", move |_| request(slot.clone()));
        Self { _granted: granted, _listener: listener }
    }
}

fn request(slot: Weak<RefCell<Option<Sentinel>>>) {
    if document().hidden() {
        return;
    }
    spawn_local(async move {
        let Ok(sentinel) = call(&navigator("wakeLock"), "request", &"screen".into()).await.map(Sentinel) else {
            return;
        };
        // If the lock is no longer wanted, the sentinel is dropped here and so released.
        if let Some(slot) = slot.upgrade() {
            slot.replace(Some(sentinel));
        }
    });
}

impl Drop for Sentinel {
    fn drop(&mut self) {
        let sentinel = self.0.clone();
        spawn_local(async move {
            let _ = call(&sentinel, "release", &JsValue::UNDEFINED).await;
        });
    }
}
