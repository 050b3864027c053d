//! Guest's address. With the key in it, a messenger's "open in browser" carries the seat along.

use hanpan_core::Key;

use crate::ports::Location;
use crate::route::{join_link, with_option, with_path_of};
use crate::store::Side;

pub(super) fn show_seat(room: Key, side: &Side, location: &dyn Location) {
    let Side::Guest(guest) = side else { return };
    let (current, room) = (location.fragment(), room.to_string());
    let key = guest.is_seated().then(|| guest.key().to_string());
    // An invite code stays until it has served.
    let short = if key.is_some() { &join_link(&room, None) } else { &current };
    let link = with_option(&with_path_of(short, &current), "seat", key.as_deref());
    // The player may have moved on to a page that has not been drawn yet.
    if with_path_of(&current, "").to_ascii_lowercase().contains(&room) && link != current {
        location.replace_fragment(&link);
    }
}
