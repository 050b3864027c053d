//! Connecting with no server: Host's invite code goes one way and Guest's reply code the other.

use hanpan_core::online::{Handshake, SwapCode};
use hanpan_core::{Key, Millis, Seat};

use crate::net::{Network, Reach};
use crate::play::screen::{Swap, SwapProblem};
use crate::route::join_link;

/// How long after the reply was pasted a channel may take to open.
const PATIENCE: Millis = 15_000;

pub struct Swapper {
    room: Key,
    seat: Seat,
    attempt: Option<u32>,
    code: Option<(String, Reach)>,
    replied_at: Option<Millis>,
    problem: Option<SwapProblem>,
}

impl Swapper {
    pub fn new(room: Key, seat: Seat) -> Self {
        Self { room, seat, attempt: None, code: None, replied_at: None, problem: None }
    }

    pub fn is_started(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.room, self.seat);
    }

    pub fn invite(&mut self, attempt: u32, network: &mut Network) {
        self.reset();
        self.attempt = Some(attempt);
        network.offer(attempt);
    }

    pub fn paste(&mut self, text: &str, network: &mut Network, now: Millis) {
        match SwapCode::find(text) {
            Ok(code) => self.take(code, network, now),
            Err(cause) => self.problem = Some(SwapProblem::Code(cause)),
        }
    }

    pub fn take(&mut self, code: SwapCode, network: &mut Network, now: Millis) {
        let is_current = self.attempt == Some(code.handshake.attempt);
        self.problem = None;
        match self.seat {
            _ if code.is_reply != (self.seat == Seat::Host) => {
                return self.problem = Some(SwapProblem::WrongKind);
            }
            Seat::Host if code.room == self.room && is_current => self.replied_at = Some(now),
            Seat::Guest if code.room == self.room && is_current => return,
            Seat::Guest if code.room == self.room => (self.attempt, self.code) = (Some(code.handshake.attempt), None),
            _ => return self.problem = Some(SwapProblem::WrongRoom),
        }
        network.take_handshake(code.handshake, now);
    }

    /// Keeps this side's description if it belongs to the swap, and gives it back if not.
    pub fn described(&mut self, handshake: Handshake, reach: Reach, network: &Network) -> Option<Handshake> {
        if self.attempt != Some(handshake.attempt) {
            return Some(handshake);
        }
        let code = SwapCode { is_reply: self.seat == Seat::Guest, room: self.room, handshake }.write();
        // As a link, the invite needs no pasting.
        self.code =
            Some((if self.seat == Seat::Host { network.site_url() + &join_link(&code, None) } else { code }, reach));
        None
    }

    pub fn show(&self, network: Option<&Network>, now: Millis) -> Swap {
        let overdue = self.replied_at.is_some_and(|at| now.saturating_sub(at) > PATIENCE);
        let failure = network.and_then(Network::direct_failure).map(SwapProblem::Direct);
        Swap {
            started: self.is_started(),
            code: self.code.clone(),
            connecting: self.replied_at.is_some() && !overdue,
            problem: self.problem.or(failure).or(overdue.then_some(SwapProblem::NoConnection)),
        }
    }
}
