//! Number Baseball's aids, in every mode: digit notes, hints and the review.

use std::rc::Rc;

use hanpan_core::baseball::{self, Code};
use hanpan_core::{Millis, Scene, Seat, View};
use hanpan_solver::{Comment, Level};

use super::{Command, Context};
use crate::questions::{Answer, PATIENCE, Question, position};
use crate::screen::Advice;
use crate::store::{DigitNote, Notes};

pub(super) struct Coach {
    pub notes: Notes,
    /// `None` where hints are not offered.
    pub hint: Option<Advice<Code>>,
    pub review: Advice<Rc<[Comment]>>,
    turn: u32,
    /// The latest question's ticket, and when it is given up on.
    asked: Option<(u32, Millis)>,
}

impl Coach {
    pub fn new(notes: Notes, gives_hints: bool) -> Self {
        Self { notes, hint: gives_hints.then_some(Advice::Unasked), review: Advice::Unasked, turn: 0, asked: None }
    }

    /// Clears away what belonged to an earlier turn or round.
    pub fn follow(&mut self, scene: &Scene, now: Millis) {
        if self.notes.round != scene.round {
            self.notes = Notes { round: scene.round, ..Notes::default() };
        }
        if self.turn != scene.turn {
            *self = Self { turn: scene.turn, ..Self::new(self.notes, self.hint.is_some()) };
        }
        self.give_up_by(now);
    }

    /// A result shows its player's grade, so that review is made unasked.
    pub fn grade(&mut self, scene: &Scene, context: &Context) {
        if let (View::Baseball(board), Some(_), Advice::Unasked) = (&scene.view, scene.outcome, &self.review) {
            self.ask_review(board, context);
        }
    }

    pub fn give_up_by(&mut self, now: Millis) {
        if self.wake_at().is_some_and(|deadline| deadline <= now) {
            if self.hint == Some(Advice::Thinking) {
                self.hint = Some(Advice::Failed);
            }
            if self.review == Advice::Thinking {
                self.review = Advice::Failed;
            }
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let is_thinking = self.hint == Some(Advice::Thinking) || self.review == Advice::Thinking;
        self.asked.filter(|_| is_thinking).map(|(_, deadline)| deadline)
    }

    pub fn obey(&mut self, command: &Command, scene: &Scene, context: &Context) {
        let View::Baseball(view) = &scene.view else {
            return;
        };
        match *command {
            Command::Note(seat, digit) => {
                if let Some(note) = self.notes.digits[seat].get_mut(usize::from(digit)) {
                    *note = match note {
                        DigitNote::Unmarked => DigitNote::Out,
                        DigitNote::Out => DigitNote::In,
                        DigitNote::In => DigitNote::Unmarked,
                    };
                }
            }
            Command::Hint if self.hint.is_some() && view.batter() == Some(Seat::Guest) => {
                let (position, seed) = (position(view), scene.turn.into());
                self.ask(Question::Guess { position, seat: Seat::Guest, level: Level::Best, seed }, context);
                self.hint = Some(Advice::Thinking);
            }
            Command::Review if scene.outcome.is_some() => self.ask_review(view, context),
            _ => {}
        }
    }

    pub fn ask_review(&mut self, board: &baseball::View, context: &Context) {
        if !matches!(self.review, Advice::Given(_)) {
            self.ask(Question::Review(position(board)), context);
            self.review = Advice::Thinking;
        }
    }

    pub fn hear(&mut self, ticket: u32, answer: &Answer, is_over: bool) {
        match answer {
            _ if self.asked.is_none_or(|(asked, _)| asked != ticket) => {}
            Answer::Guess(code) if !is_over => {
                (self.hint, self.notes.hinted) = (Some(Advice::Given(*code)), true);
            }
            Answer::Review(comments) => self.review = Advice::Given(comments.as_slice().into()),
            _ => {}
        }
    }

    fn ask(&mut self, question: Question, context: &Context) {
        if self.hint == Some(Advice::Failed) || self.review == Advice::Failed {
            context.solver.discard();
        }
        self.asked = Some((context.solver.ask(question), context.now() + PATIENCE));
    }
}
