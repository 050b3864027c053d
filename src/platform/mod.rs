//! The browser: the app's ports, and the few other doors that the page needs.

pub mod animation;
pub mod clock;
pub mod database;
pub mod dom;
pub mod files;
pub mod history;
mod js;
pub mod location;
pub mod network;
pub mod offline;
pub mod share;
pub mod solver;
pub mod sound;
pub mod storage;
pub mod wake_lock;

use std::rc::Rc;

use hanpan_app::{App, Platform};
use hanpan_core::Key;
use wasm_bindgen::UnwrapThrowExt;

pub fn start_app() -> App {
    App::start(Platform {
        clock: Rc::new(clock::SystemClock),
        random: Rc::new(random_key),
        location: Rc::new(location::AddressBar),
        tab_storage: Rc::new(storage::WebStorage::session()),
        browser_storage: Rc::new(storage::WebStorage::local()),
        database: Rc::new(database::IndexedDb),
    })
}

fn random_key() -> Key {
    let mut key = Key::default();
    getrandom::fill(&mut key.0).ok().unwrap_throw();
    key
}
