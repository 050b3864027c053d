//! Whose match it is.

use hanpan_core::{BySeat, Seat};

/// A score belongs to those who made it, so a match that is under way keeps its names.
pub(super) struct Players {
    pub names: BySeat<String>,
    /// The settings' nicknames when they were last looked at.
    nicknames: BySeat<String>,
    /// Whoever has played without a name can still give one, while the match is open.
    is_unnamed: BySeat<bool>,
}

impl Players {
    pub fn new(saved: Option<BySeat<String>>, nicknames: BySeat<String>) -> Self {
        let names = saved.unwrap_or_else(|| nicknames.clone());
        Self { is_unnamed: BySeat::from_fn(|seat| names[seat].is_empty()), names, nicknames }
    }

    pub fn follow(&mut self, nicknames: BySeat<String>, is_under_way: bool) {
        if !is_under_way {
            *self = Self::new(None, nicknames);
            return;
        }
        for seat in Seat::BOTH {
            if self.is_unnamed[seat] && nicknames[seat] != self.nicknames[seat] {
                self.names[seat].clone_from(&nicknames[seat]);
            }
        }
        self.nicknames = nicknames;
    }
}
