//! What lies beside the table in every mode: the notes pad, the coach and the record book.

use hanpan_core::baseball::Code;
use hanpan_core::{BySeat, Ending, Millis, Outcome, Scene, Seat, View};
use hanpan_solver::{Level, Note};
use serde::{Deserialize, Serialize};

use super::screen::{Advice, Command, DigitNote, Screen};
use super::solver::{self, Answer, Asked, PATIENCE, Question};
use super::{Inbox, Input};
use crate::route::{Game, Mode};
use crate::store::records::{Finish, Record};

/// The part that is saved with the match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Papers {
    round: u32,
    notes: BySeat<[DigitNote; 10]>,
    pub hinted: bool,
}

pub struct Desk {
    pub papers: Papers,
    inbox: Inbox,
    turn: u32,
    hint: Advice<Code>,
    review: Advice<Vec<Note>>,
    asked: Option<Asked>,
}

impl Desk {
    pub fn new(papers: Papers, inbox: Inbox) -> Self {
        Self { papers, inbox, turn: 0, hint: Advice::Unasked, review: Advice::Unasked, asked: None }
    }

    /// Clears away what belonged to an earlier turn or round.
    pub fn follow(&mut self, scene: &Scene, now: Millis) {
        if self.papers.round != scene.round {
            self.papers = Papers { round: scene.round, ..Papers::default() };
        }
        if self.turn != scene.turn {
            (self.turn, self.hint, self.review, self.asked) = (scene.turn, Advice::Unasked, Advice::Unasked, None);
        }
        if self.wake_at().is_some_and(|deadline| deadline <= now) {
            if self.hint == Advice::Thinking {
                self.hint = Advice::Failed;
            }
            if self.review == Advice::Thinking {
                self.review = Advice::Failed;
            }
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let thinking = self.hint == Advice::Thinking || self.review == Advice::Thinking;
        self.asked.filter(|_| thinking).map(|asked| asked.at + PATIENCE)
    }

    pub fn handle(&mut self, input: &Input, scene: &Scene, mode: Mode, now: Millis) {
        let View::Baseball(view) = &scene.view else {
            return;
        };
        match input {
            Input::Command(Command::Note(seat, digit)) => {
                if let Some(note) = self.papers.notes[*seat].get_mut(usize::from(*digit)) {
                    *note = match note {
                        DigitNote::Unmarked => DigitNote::Out,
                        DigitNote::Out => DigitNote::In,
                        DigitNote::In => DigitNote::Unmarked,
                    };
                }
            }
            Input::Command(Command::Hint)
                if matches!(mode, Mode::Solo | Mode::Computer) && view.batter() == Some(Seat::Guest) =>
            {
                let (position, seed) = (solver::position(view), scene.turn.into());
                self.ask(Question::Guess { position, seat: Seat::Guest, level: Level::Best, seed }, now);
                self.hint = Advice::Thinking;
            }
            Input::Command(Command::Review) if scene.outcome.is_some() && !matches!(self.review, Advice::Given(_)) => {
                self.ask(Question::Review(solver::position(view)), now);
                self.review = Advice::Thinking;
            }
            Input::Answer(ticket, answer) if self.asked.is_some_and(|asked| asked.ticket == *ticket) => match answer {
                Answer::Guess(code) if scene.outcome.is_none() => {
                    (self.hint, self.papers.hinted) = (Advice::Given(*code), true)
                }
                Answer::Review(notes) => self.review = Advice::Given(notes.clone()),
                _ => {}
            },
            _ => {}
        }
    }

    fn ask(&mut self, question: Question, now: Millis) {
        if self.hint == Advice::Failed || self.review == Advice::Failed {
            solver::discard();
        }
        self.asked = Some(solver::ask(question, &self.inbox, now));
    }

    pub fn screen(&self, mode: Mode, scene: Option<Scene>) -> Screen {
        Screen {
            mode,
            scene,
            notes: self.papers.notes,
            review: self.review.clone(),
            hint: self.hint.clone(),
            hinted: self.papers.hinted,
            level: None,
            solver_failed: false,
            daily: None,
            room: None,
            unopened: None,
            storage: crate::store::trouble(),
        }
    }
}

/// The record of a finished round, if it counts for anything.
pub fn record(scene: &Scene, outcome: Outcome, mode: Mode, id: String, now: Millis) -> Option<Record> {
    let finish = match (outcome.winner, &scene.view) {
        (None, View::Mukjjippa(view)) if outcome.ending == Ending::Quit && view.attacker.is_some() => Finish::Left,
        _ if !outcome.is_scored() => return None,
        (None, _) => Finish::Draw,
        (Some(winner), _) if winner == scene.seat => Finish::Win,
        (Some(_), _) => Finish::Loss,
    };
    let earned = outcome.ending == Ending::Played && finish == Finish::Win;
    let tries = outcome.winner.filter(|_| earned).map(|winner| match &scene.view {
        View::Baseball(view) => view.tries_used(winner) as u32,
        View::Mukjjippa(view) => view.steps.len() as u32,
    });
    Some(Record { id, game: Game::of(&scene.view.rules()), mode, finish, tries, day: None, at: now })
}
