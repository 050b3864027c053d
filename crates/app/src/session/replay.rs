//! A finished round, with the coach's review of it.

use std::rc::Rc;

use hanpan_core::{Millis, Refusal};

use super::coach::Coach;
use super::{Command, Context, Input};
use crate::result::Recording;
use crate::screen::{Replayed, Screen};
use crate::store::Notes;

pub(super) struct ReplaySession {
    recording: Recording,
    coach: Coach,
}

impl ReplaySession {
    pub fn open(recording: Recording, context: &Context) -> Self {
        let mut session = Self { recording, coach: Coach::new(Notes::default(), false) };
        session.ask(context);
        session
    }

    pub fn command(&mut self, command: &Command, context: &Context) -> Result<(), Refusal> {
        (*command == Command::Review).then(|| self.ask(context)).ok_or(Refusal::RoundOver)
    }

    fn ask(&mut self, context: &Context) {
        if let Some(moves) = self.recording.replay.baseball() {
            self.coach.ask_review(&moves.board(), context);
        }
    }

    pub fn handle(&mut self, input: &Input, context: &Context) {
        if let Input::Answer(ticket, answer) = input {
            self.coach.hear(*ticket, answer, true);
        }
        self.coach.give_up_by(context.now());
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.coach.wake_at()
    }

    pub fn screen(&self) -> Screen {
        Screen::Replay(Rc::new(Replayed { recording: self.recording.clone(), review: self.coach.review.clone() }))
    }
}
