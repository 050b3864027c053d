//! Web Storage that may be blocked, full, or hold what this release cannot read.

use serde::{Deserialize, Serialize};
use std::cell::Cell;

use web_sys::Storage;

use crate::browser::window;

const PREFIX: &str = "hanpan.";
/// Ends the name of an entry that stands in for an unreadable one.
pub(super) const STAND_IN: char = '~';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    /// Storage is blocked or full.
    NotSaving,
    /// An entry is damaged or from a newer release. It has been left as it is.
    Unreadable,
}

thread_local! {
    static TROUBLE: Cell<Option<Trouble>> = const { Cell::new(None) };
}

/// What has gone wrong with storage since the page loaded.
pub fn trouble() -> Option<Trouble> {
    TROUBLE.get()
}

pub(super) fn report(trouble: Trouble) {
    if TROUBLE.get() != Some(Trouble::NotSaving) {
        TROUBLE.set(Some(trouble));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// This tab only; it survives a reload.
    Tab,
    Browser,
}

impl Area {
    fn storage(self) -> Option<Storage> {
        let storage = match self {
            Self::Tab => window().session_storage(),
            Self::Browser => window().local_storage(),
        };
        storage.ok().flatten().or_else(|| {
            report(Trouble::NotSaving);
            None
        })
    }

    pub fn get(self, name: &str) -> Option<String> {
        self.storage()?.get_item(&[PREFIX, name].concat()).ok()?
    }

    /// Returns whether it was stored.
    pub fn set(self, name: &str, value: &str) -> bool {
        let stored = self.storage().is_some_and(|storage| storage.set_item(&[PREFIX, name].concat(), value).is_ok());
        if !stored {
            report(Trouble::NotSaving);
        }
        stored
    }

    pub fn remove(self, name: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(&[PREFIX, name].concat());
        }
    }

    pub fn names(self, start: &str) -> Vec<String> {
        let Some(storage) = self.storage() else {
            return Vec::new();
        };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).filter(|name| name.starts_with(start)).map(str::to_owned))
            .collect()
    }

    /// The name to use for `name`, and what it holds. An entry that `is_readable` rejects is never
    /// overwritten: a stand-in beside it is used instead.
    pub(super) fn open(self, name: &str, is_readable: &dyn Fn(&str) -> bool) -> (String, Option<String>) {
        let mut name = name.to_owned();
        loop {
            match self.get(&name) {
                Some(value) if !is_readable(&value) => {
                    report(Trouble::Unreadable);
                    name.push(STAND_IN);
                }
                value => return (name, value),
            }
        }
    }
}
