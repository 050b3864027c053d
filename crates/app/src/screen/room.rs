//! What a room shows.

use std::rc::Rc;

use hanpan_core::online::{BadCode, Link};
use hanpan_core::room::{Barred, Bracket, Contest, Lineup, MemberId, Race, Remark, Roster, TableId};
use hanpan_core::{BySeat, Seat};

use super::Terms;
use crate::net::{DirectFailure, Reach, Server};
use crate::route::Invitation;
use crate::store::Trouble;

/// A room from inside.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub me: MemberId,
    pub roster: Roster,
    pub contest: Option<Contest>,
    /// Each remark, and the last line of the table's log that came before it.
    pub talk: Rc<[(Remark, u32)]>,
    pub invite: String,
    /// Carries this member to another browser. The owner cannot move.
    pub seat_link: Option<String>,
    pub is_owner: bool,
    pub may_change_plan: bool,
    /// Leaving now would lose a round.
    pub is_playing: bool,
    pub link: Link,
    pub server: Server,
    pub absence: Option<Absence>,
    pub swap: Swap,
    pub storage: Option<Trouble>,
}

/// The owner, or this member's opponent, cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Absence {
    pub who: MemberId,
    /// Seconds until the round can be claimed, and until the room can be carried on.
    pub claim_in: Option<u64>,
    pub carry_on_in: Option<u64>,
}

/// One of a room's tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Online {
    pub room: Rc<Room>,
    pub table: TableId,
    pub seats: BySeat<Option<MemberId>>,
    pub is_bout: bool,
    pub is_watching: bool,
    pub may_take_seat: bool,
    /// Who is not ready, being still at the welcome or the last result.
    pub reading: BySeat<bool>,
    /// Seconds for which they are still waited for, if there is a limit.
    pub hold: Option<u64>,
    /// The next round has been dealt behind this result.
    pub next_is_dealt: bool,
    /// A press on Again is on its way.
    pub is_dismissing: bool,
    pub is_verified: bool,
}

impl Room {
    /// Whether what this member does gets to the room.
    pub fn is_reached(&self) -> bool {
        self.is_owner || matches!(self.link, Link::Up(_))
    }

    pub fn race(&self) -> Option<&Race> {
        if let Lineup::Race(race) = &self.contest.as_ref()?.lineup { Some(race) } else { None }
    }

    pub fn bracket(&self) -> Option<&Bracket> {
        if let Lineup::Knockout(bracket) = &self.contest.as_ref()?.lineup { Some(bracket) } else { None }
    }

    /// This member's opponent in a duel.
    pub fn opponent(&self) -> Option<MemberId> {
        let contest = self.contest.as_ref()?;
        Some(contest.duel()?[contest.seat_at(0, self.me).map(Seat::other)?])
    }

    /// Whether there are more than a pair.
    pub fn is_group(&self) -> bool {
        self.roster.remaining().count() > 2
    }
}

/// A room that this browser is not inside just now.
#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    /// A visitor learns them from the owner.
    pub terms: Option<Terms>,
    pub invitation: Invitation,
    pub link: Link,
    pub state: LobbyState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyState {
    Connecting,
    WaitingForOwner,
    /// Long enough has passed to say that nobody is there. The link is for the browser that owns the room.
    OwnerAway {
        owners_link: Option<String>,
    },
    Swapping(Swap),
    NoServer(Swap),
    ServerBusy,
    Barred(Barred),
    Replaced,
    Left,
    /// Host's address, opened in a browser that did not make the room.
    Elsewhere {
        invite: String,
    },
    /// The other page speaks a newer protocol, so this one must fetch the newest release and reload.
    Updating,
    /// That has been tried, or would lose the room.
    Outdated,
    OtherIsOutdated,
}

/// Connecting by codes carried through a messenger.
#[derive(Clone, Debug, PartialEq)]
pub struct Swap {
    pub is_owner: bool,
    pub started: bool,
    /// The owner's invite or a friend's reply.
    pub code: Option<(String, Reach)>,
    pub connecting: bool,
    pub problem: Option<SwapProblem>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SwapProblem {
    Code(BadCode),
    /// An invite was pasted where a reply belongs, or the reverse.
    WrongKind,
    /// It answers another room or an older invite.
    WrongRoom,
    Direct(DirectFailure),
    NoConnection,
}
