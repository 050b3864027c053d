//! What a match shows, and what its player can ask of it.

use hanpan_core::baseball::Code;
use hanpan_core::online::{BadCode, Link};
use hanpan_core::{Act, BySeat, GameView, Key, Scene, Seat};
use hanpan_solver::{Level, Note};
use serde::{Deserialize, Serialize};

use crate::net::{DirectFailure, Reach, Server};
use crate::route::Mode;
use crate::store::Trouble;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// The seat matters only in hot-seat.
    Act(Seat, Act),
    /// Steps a digit's note to the next one.
    Note(Seat, u8),
    Hint,
    Review,
    RetrySolver,
    /// Host frees the Guest seat, or Guest lets go of one that was freed.
    FreeSeat,
    /// Makes an invite code.
    StartSwap,
    PasteCode(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DigitNote {
    #[default]
    Unmarked,
    Out,
    In,
}

/// Something asked of the solver.
#[derive(Clone, Default, PartialEq)]
pub enum Advice<T> {
    #[default]
    Unasked,
    Thinking,
    Given(T),
    Failed,
}

#[derive(Clone, PartialEq)]
pub struct Screen {
    pub mode: Mode,
    /// Guest has none until Host has answered.
    pub scene: Option<Scene>,
    pub notes: BySeat<[DigitNote; 10]>,
    pub review: Advice<Vec<Note>>,
    pub hint: Advice<Code>,
    pub hinted: bool,
    pub level: Option<Level>,
    /// The computer is making do without its worker.
    pub solver_failed: bool,
    pub daily: Option<Daily>,
    pub room: Option<Room>,
    pub unopened: Option<Unopened>,
    pub storage: Option<Trouble>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Daily {
    pub day: u32,
    pub streak: u32,
    /// Seconds until there is a newer puzzle; known once this one is over.
    pub next_in: Option<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub seat: Seat,
    pub link: Link,
    pub server: Server,
    /// Long enough has passed to say that nobody is there.
    pub is_overdue: bool,
    /// Seconds until the round can be claimed.
    pub claim_in: Option<u64>,
    /// Seconds for which the clock still waits for a reader.
    pub hold: Option<u64>,
    pub invite: String,
    pub qr: Option<Qr>,
    /// Guest's own link, which carries the seat to another browser.
    pub seat_link: Option<String>,
    /// For a Guest in the browser that made the room: the way back to being Host.
    pub host_link: Option<String>,
    pub swap: Swap,
}

/// Why an online match has no room.
#[derive(Clone, Copy, PartialEq)]
pub enum Unopened {
    Loading,
    NotLoaded,
    /// Host's room was made in another browser.
    Elsewhere(Key),
}

/// An SVG path on a square of `size` modules.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Qr {
    pub size: u32,
    pub path: String,
}

/// Connecting by codes carried through a messenger.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Swap {
    pub started: bool,
    /// Host's invite or Guest's reply.
    pub code: Option<(String, Reach)>,
    pub connecting: bool,
    pub problem: Option<SwapProblem>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SwapProblem {
    Code(BadCode),
    /// An invite was pasted where a reply belongs, or the reverse.
    WrongKind,
    /// It answers another room or an older invite.
    WrongRoom,
    Direct(DirectFailure),
    NoConnection,
}

impl Screen {
    /// The seat that typing is for. In hot-seat that is whoever must decide, Guest first.
    pub fn acting_seat(&self) -> Seat {
        let Some(scene) = &self.scene else {
            return Seat::Guest;
        };
        let asked = Seat::BOTH.into_iter().find(|&seat| scene.view.status().asks(seat));
        asked.filter(|_| self.mode == Mode::HotSeat).unwrap_or(scene.seat)
    }

    /// False for a Guest whose link is down.
    pub fn reaches_table(&self) -> bool {
        self.room.as_ref().is_none_or(|room| room.seat == Seat::Host || matches!(room.link, Link::Up(_)))
    }

    /// Whether someone at this screen has a decision to make.
    pub fn is_my_turn(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| {
            scene.has_guest && scene.outcome.is_none() && scene.view.status().asks(self.acting_seat())
        })
    }
}
