//! What passes between a member and the room. Each message is whole, and safe to repeat or to lose.

use serde::{Deserialize, Serialize};

use super::{Contest, MemberId, Remark, Roster, TableId};
use crate::table::{Request, Snapshot};
use crate::{Key, Millis, Seat};

/// All that a member has to tell the room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    pub is_looking: bool,
    /// It is in the browser that made the room, so anyone else has a better right to its seat.
    pub is_owners_twin: bool,
    pub has: Cursor,
    /// Lines not yet taken, with their numbers.
    pub said: Vec<(u32, String)>,
    /// Not yet taken, for the table in `has`.
    pub requests: Vec<Request>,
    /// The bout that they would watch.
    pub watches: Option<TableId>,
    /// The duel whose empty-handed seat they would take.
    pub wants_seat: Option<u64>,
    /// The duel, cut short, whose result they have read.
    pub dismissed: Option<u64>,
}

impl Call {
    /// Without the talk, to leave room for a keepsake, and asking for everything afresh.
    /// Requests wait until the member has seen where the table stands.
    pub(crate) fn as_hello(&self) -> Self {
        let has = Cursor { table: self.has.table.map(|(id, _)| (id, 0)), ..Cursor::default() };
        Self { has, said: Vec::new(), requests: Vec::new(), ..self.clone() }
    }
}

/// What a member has already, so that it is not sent again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub roster: Option<u32>,
    pub remark: u32,
    /// A table, and the last line of its log.
    pub table: Option<(TableId, u32)>,
}

/// All that a member needs to draw the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub you: MemberId,
    pub edition: Edition,
    pub roster_number: u32,
    pub roster: Option<Roster>,
    pub contest: Option<Contest>,
    /// The one table that this member plays at or watches.
    pub table: Option<TableUpdate>,
    /// The talk that follows the remark with this id.
    pub remarks_after: u32,
    pub remarks: Vec<Remark>,
    /// The number of this member's last line taken.
    pub said: u32,
}

/// Names one state of the roster and the contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    /// The owner's page load, and the changes since.
    pub epoch: u64,
    pub number: u32,
    /// By which the owner, and nobody else, knows that state for its own.
    pub vouch: Key,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableUpdate {
    pub id: TableId,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    pub snapshot: Snapshot,
    pub vouch: Key,
    /// The wait until this seat may claim the round.
    pub claim_in: Option<Millis>,
}

/// What a member was last shown, handed back to an owner who has restarted and may have lost it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keepsake {
    pub edition: Edition,
    pub roster: Roster,
    pub contest: Option<Contest>,
    pub table: Option<(TableId, Snapshot, Key)>,
}

/// Why a visitor is not let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Barred {
    Full,
    Locked,
    Removed,
}
