//! Connecting with no server: the authority's invite code goes one way and a friend's reply code the other.

use hanpan_core::online::{Handshake, SwapCode};
use hanpan_core::{Key, Millis};

use crate::net::{Links, Reach};
use crate::route::join_link;
use crate::screen::{Swap, SwapProblem};

/// How long after the reply was pasted a channel may take to open.
const PATIENCE: Millis = 15_000;

pub(super) struct Swapper {
    room: Key,
    /// This tab is the authority, so it makes the invite and is sent the reply.
    is_inviting: bool,
    attempt: Option<u32>,
    code: Option<(String, Reach)>,
    replied_at: Option<Millis>,
    problem: Option<SwapProblem>,
}

impl Swapper {
    pub fn new(room: Key, is_inviting: bool) -> Self {
        Self { room, is_inviting, attempt: None, code: None, replied_at: None, problem: None }
    }

    pub fn is_started(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.room, self.is_inviting);
    }

    /// The authority can move.
    pub fn follow(&mut self, is_inviting: bool) {
        if self.is_inviting != is_inviting {
            *self = Self::new(self.room, is_inviting);
        }
    }

    pub fn invite(&mut self, links: &mut Links) {
        self.reset();
        self.attempt = Some(links.offer());
    }

    pub fn paste(&mut self, text: &str, links: &mut Links, now: Millis) {
        match SwapCode::find(text) {
            Ok(code) => self.take(code, links, now),
            Err(cause) => self.problem = Some(SwapProblem::Code(cause)),
        }
    }

    pub fn take(&mut self, code: SwapCode, links: &mut Links, now: Millis) {
        let is_current = self.attempt == Some(code.handshake.attempt);
        self.problem = None;
        match self.is_inviting {
            _ if code.is_reply != self.is_inviting => {
                return self.problem = Some(SwapProblem::WrongKind);
            }
            true if code.room == self.room && is_current => self.replied_at = Some(now),
            false if code.room == self.room && is_current => return,
            false if code.room == self.room => (self.attempt, self.code) = (Some(code.handshake.attempt), None),
            _ => return self.problem = Some(SwapProblem::WrongRoom),
        }
        links.take_handshake(code.handshake, self.is_inviting, now);
    }

    /// Keeps this side's description if it belongs to the swap, and gives it back if not.
    pub fn described(&mut self, handshake: Handshake, reach: Reach, links: &Links) -> Option<Handshake> {
        if self.attempt != Some(handshake.attempt) {
            return Some(handshake);
        }
        let code = SwapCode { is_reply: !self.is_inviting, room: self.room, handshake }.write();
        // As a link, the invite needs no pasting.
        self.code = Some((if self.is_inviting { links.site_url() + &join_link(&code, None) } else { code }, reach));
        None
    }

    pub fn show(&self, links: &Links, now: Millis) -> Swap {
        let overdue = self.replied_at.is_some_and(|at| now.saturating_sub(at) > PATIENCE);
        let failure = links.direct_failure().map(SwapProblem::Direct);
        Swap {
            is_inviting: self.is_inviting,
            started: self.is_started(),
            code: self.code.clone(),
            connecting: self.replied_at.is_some() && !overdue,
            problem: self.problem.or(failure).or(overdue.then_some(SwapProblem::NoConnection)),
        }
    }
}
