//! This browser's place in a room, in storage. The last tab to open it holds it.

use hanpan_core::{Key, Seat};

use crate::App;
use crate::session::Notes;
use crate::store::{Area, Counted, Entry, SavedRoom, holder_name};

pub(super) struct StoredSeat {
    entry: Entry,
    browser: Area,
    holder: String,
    /// This tab's name, if it could be stored.
    tab: Option<String>,
    /// A seat link must prove good before it replaces the member that this browser is.
    pub is_on_trial: bool,
    /// Whether the last write took.
    pub is_stored: bool,
    /// What tells the last stored state from a newer one.
    stored: Option<(u64, Notes, Counted)>,
}

impl StoredSeat {
    pub fn take(room: Key, seat: Seat, app: &App) -> (Self, Option<SavedRoom>) {
        let (entry, saved) = app.store.room(room, seat, app.clock.now());
        let (browser, holder) = (app.store.browser.clone(), holder_name(room, seat));
        let tab = Some(app.random_key().to_string()).filter(|tab| browser.set(&holder, tab));
        (Self { entry, browser, holder, tab, is_on_trial: false, is_stored: false, stored: None }, saved)
    }

    pub fn is_taken_over(&self) -> bool {
        self.tab.is_some() && self.browser.get(&self.holder).is_some_and(|holder| Some(holder) != self.tab)
    }

    /// Stores the room if it has changed, or if this is the last chance. Returns whether it was due.
    pub fn store(&mut self, saved: &mut SavedRoom, is_closing: bool, app: &App) -> bool {
        let has_part = saved.end.attendee().sight().is_some_and(|sight| {
            let has_played = sight.roster.member(sight.me).is_some_and(|me| !me.results.is_empty());
            has_played || sight.contest.as_ref().is_some_and(|contest| contest.includes(sight.me))
        });
        self.is_on_trial &= !has_part;
        let state = Some((saved.end.revision(), saved.notes, saved.counted.clone()));
        if self.stored == state && !is_closing {
            return false;
        }
        self.stored = state;
        (saved.saved_on, saved.at) = (app.clock.today(), app.clock.now());
        self.is_stored = !self.is_on_trial && self.entry.write(&saved.write());
        if !self.is_on_trial && !self.is_stored {
            // An older state would take back moves that the others have seen.
            self.entry.remove();
        }
        true
    }
}
