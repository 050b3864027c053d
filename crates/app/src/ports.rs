//! What the app needs from outside. The page implements these with a browser, and the tests in memory.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use hanpan_core::online::Handshake;
use hanpan_core::{Key, Millis};

use crate::questions::Question;

pub trait Clock {
    /// Milliseconds since 1970, in [`SteadyTime`](crate::steady_time::SteadyTime).
    fn now(&self) -> Millis;
    /// The local calendar date, in days from 1970-01-01.
    fn today(&self) -> u32;
    fn until_midnight(&self) -> Millis;
}

pub type Random = Rc<dyn Fn() -> Key>;

/// The tab's address.
pub trait Location {
    fn fragment(&self) -> String;
    /// Changes the address without navigating.
    fn replace_fragment(&self, fragment: &str);
    /// A note that outlasts a reload even where storage is blocked, and is no part of the address.
    fn stashed(&self) -> String;
    fn stash(&self, note: &str);
    /// `path` as an absolute URL; the empty path is the page, without its query or fragment.
    fn resolve(&self, path: &str) -> String;
}

/// A small store that answers at once, such as `localStorage`.
pub trait Storage {
    /// `None` if it is blocked.
    fn keys(&self) -> Option<Vec<String>>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// What a [`Database`] answers in the end: `None` if it is blocked, full or broken.
pub type Reply<T> = LocalBoxFuture<'static, Option<T>>;

/// A large store that answers later, such as IndexedDB.
pub trait Database {
    /// One answer for each key.
    fn get(&self, keys: Vec<String>) -> Reply<Vec<Option<String>>>;
    fn values(&self) -> Reply<Vec<String>>;
    /// Makes all the changes or none. A value of `None` removes its key.
    fn write(&self, changes: Vec<(String, Option<String>)>) -> Reply<()>;
    fn clear(&self) -> Reply<()>;
    /// Ends after this long, so that an answer which does not come can be reported.
    fn pause(&self, milliseconds: u32) -> LocalBoxFuture<'static, ()>;
    /// Runs a task that nobody waits for.
    fn spawn(&self, task: LocalBoxFuture<'static, ()>);
}

/// STUN and TURN servers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ice {
    /// Separated by spaces or commas.
    pub urls: String,
    pub username: String,
    pub credential: String,
}

/// One room's connections, which close when it is dropped. All that they report comes back later,
/// as a [`NetInput`](crate::net::NetInput).
pub trait Network {
    fn fetch_config(&mut self);

    /// Returns whether the attempt could begin.
    fn open_socket(&mut self, url: &str) -> bool;
    fn send_text(&mut self, text: &str);
    /// A socket that was closed reports nothing more.
    fn close_socket(&mut self);

    fn load_direct(&mut self, ice: &Ice);
    fn offer(&mut self, attempt: u32);
    fn answer(&mut self, offer: Handshake);
    fn finish(&mut self, answer: Handshake);
    fn send_direct(&mut self, attempt: u32, message: &[u8]);
}

/// The solver, off the page's thread. It answers later, with an [`Input`](crate::session::Input)
/// that bears the question's ticket, or never.
pub trait Solver {
    /// Gets ready for a question.
    fn warm_up(&self);
    /// Returns the ticket.
    fn ask(&self, question: Question) -> u32;
    /// Gives up on the one in use; the next question loads another.
    fn discard(&self);
}
