//! What a session shows. Each mode and each game has its own type, with only what it can have.

use std::num::NonZeroU8;
use std::rc::Rc;

use hanpan_core::baseball::{self, Code, Phase};
use hanpan_core::mukjjippa::{self, Hand};
use hanpan_core::online::{BadCode, Link};
use hanpan_core::table::Line;
use hanpan_core::{BySeat, Millis, Outcome, Refusal, Rules, Score, Seat, Timer};
use hanpan_solver::{Level, Note};

use crate::history::RoundResult;
use crate::net::{DirectFailure, Reach, Server};
use crate::route::{Game, Mode};
use crate::store::Trouble;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Match(Rc<Match>),
    Lobby(Rc<Lobby>),
    /// The day's puzzle has a result from another device, and no round here to go with it.
    DailyPlayed(Rc<RoundResult>),
}

/// What is being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub rules: Rules,
    pub mode: Mode,
    pub to: Option<NonZeroU8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub mode: ModeState,
    pub game: GameState,
    /// The seat that results are told for: Guest in every local mode.
    pub seat: Seat,
    /// As they were chosen; empty where there is none.
    pub nicknames: BySeat<String>,
    pub round: u32,
    pub turn: u32,
    /// Who has a decision to make.
    pub asked: BySeat<bool>,
    pub outcome: Option<Outcome>,
    pub score: Score,
    /// The wins that take the match, if it ends.
    pub to: Option<NonZeroU8>,
    /// Who has taken the match with the result on screen.
    pub match_winner: Option<Seat>,
    /// The clock, if it is one that this player should see.
    pub timer: Option<Timer>,
    /// The last request refused, by its number.
    pub refused: Option<(u32, Refusal)>,
    pub lines: Rc<[Line]>,
    pub hinted: bool,
    pub storage: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ModeState {
    HotSeat,
    Computer {
        level: Level,
        /// It is making do without the solver.
        solver_failed: bool,
    },
    Solo,
    Daily(Daily),
    Online(Rc<Online>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daily {
    pub day: u32,
    /// Zero until the history has answered.
    pub streak: u32,
    /// Seconds until there is a newer puzzle; known once this one is over.
    pub next_in: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Online {
    pub role: Role,
    pub link: Link,
    pub server: Server,
    /// Seconds until the round can be claimed.
    pub claim_in: Option<u64>,
    /// Who is still reading the rules or the last result.
    pub reading: BySeat<bool>,
    /// Seconds for which the clock still waits for them.
    pub hold: Option<u64>,
    /// Whether that wait holds back a clock.
    pub is_timed: bool,
    /// The next round has been dealt behind this result.
    pub next_is_dealt: bool,
    pub is_verified: bool,
    pub swap: Swap,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Host {
        invite: String,
    },
    /// The link carries the seat to another browser.
    Guest {
        seat_link: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameState {
    Baseball(Rc<Baseball>),
    Mukjjippa(Rc<Mukjjippa>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Baseball {
    pub board: baseball::View,
    /// Never on a shared screen.
    pub own_secret: Option<Code>,
    pub notes: BySeat<[DigitNote; 10]>,
    /// `None` where hints are not offered.
    pub hint: Option<Advice<Code>>,
    pub review: Advice<Vec<Note>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mukjjippa {
    pub hands: mukjjippa::View,
    /// Never on a shared screen.
    pub own_hand: Option<Hand>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DigitNote {
    #[default]
    Unmarked,
    Out,
    In,
}

/// Something asked of the solver.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice<T> {
    #[default]
    Unasked,
    Thinking,
    Given(T),
    Failed,
}

/// A room in which nobody can play just now.
#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    /// Guest learns them from Host.
    pub terms: Option<Terms>,
    pub link: Link,
    pub state: LobbyState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyState {
    Connecting,
    Inviting {
        invite: String,
    },
    WaitingForHost,
    /// Long enough has passed to say that nobody is there. The link is for the browser that made the room.
    HostAway {
        host_link: Option<String>,
    },
    Swapping(Swap),
    NoServer(Swap),
    ServerBusy,
    Full,
    Replaced,
    Freed,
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
    pub seat: Seat,
    pub started: bool,
    /// Host's invite or Guest's reply.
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

impl Screen {
    pub fn terms(&self) -> Option<Terms> {
        match self {
            Self::Match(table) => Some(table.terms()),
            Self::Lobby(lobby) => lobby.terms.clone(),
            Self::DailyPlayed(_) => {
                Some(Terms { rules: Rules::Baseball(baseball::Rules::DAILY), mode: Mode::Daily, to: None })
            }
        }
    }

    pub fn game(&self) -> Option<Game> {
        self.terms().map(|terms| Game::of(&terms.rules))
    }
}

impl ModeState {
    pub fn mode(&self) -> Mode {
        match self {
            Self::HotSeat => Mode::HotSeat,
            Self::Computer { .. } => Mode::Computer,
            Self::Solo => Mode::Solo,
            Self::Daily(_) => Mode::Daily,
            Self::Online(_) => Mode::Online,
        }
    }
}

impl GameState {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Baseball(game) => Rules::Baseball(game.board.rules),
            Self::Mukjjippa(game) => Rules::Mukjjippa(game.hands.rules),
        }
    }

    pub fn kind(&self) -> Game {
        Game::of(&self.rules())
    }
}

impl Match {
    /// The seat of the one person at this screen; `None` if two share it.
    pub fn own_seat(&self) -> Option<Seat> {
        (!matches!(self.mode, ModeState::HotSeat)).then_some(self.seat)
    }

    /// The seat that typing is for. On a shared screen that is whoever must decide, Guest first.
    pub fn acting_seat(&self) -> Seat {
        self.own_seat().or(Seat::BOTH.into_iter().find(|&seat| self.asked[seat])).unwrap_or(self.seat)
    }

    /// Whether someone at this screen has a decision to make.
    pub fn is_my_turn(&self) -> bool {
        self.asked[self.acting_seat()]
    }

    pub fn is_alone(&self) -> bool {
        self.mode.mode().is_alone()
    }

    /// Whether there is a person to talk to.
    pub fn has_company(&self) -> bool {
        matches!(self.mode, ModeState::HotSeat | ModeState::Online(_))
    }

    pub fn terms(&self) -> Terms {
        Terms { rules: self.game.rules(), mode: self.mode.mode(), to: self.to }
    }

    pub fn is_against_computer(&self) -> bool {
        matches!(self.mode, ModeState::Computer { .. })
    }

    /// False for a Guest whose link is down.
    pub fn reaches_table(&self) -> bool {
        match &self.mode {
            ModeState::Online(online) => self.seat == Seat::Host || matches!(online.link, Link::Up(_)),
            _ => true,
        }
    }
}

impl Baseball {
    /// Whether someone at this screen must pick a secret now.
    pub fn is_picking(&self, table: &Match) -> bool {
        self.board.phase == Phase::Picking && table.is_my_turn()
    }
}

/// Rounded up, as a countdown shows them.
pub fn seconds(span: Millis) -> u64 {
    span.div_ceil(1000)
}
