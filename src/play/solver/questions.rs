//! What the page asks the solver's worker, shared by both.

use gloo_worker::{Codec, HandlerId, Worker, WorkerScope};
use hanpan_core::Seat;
use hanpan_core::baseball::Code;
use hanpan_core::mukjjippa::{Hand, Throw};
use hanpan_solver::{Level, Note, Position, Solver};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

#[derive(Clone, Serialize, Deserialize)]
pub enum Question {
    Guess {
        position: Position,
        seat: Seat,
        level: Level,
        seed: u64,
    },
    Throw {
        history: Vec<Throw>,
        attacker: Option<Seat>,
        level: Level,
        seed: u64,
    },
    Review(Position),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Guess(Code),
    Throw(Hand),
    Review(Vec<Note>),
}

pub struct SolverWorker(Solver);

impl Worker for SolverWorker {
    type Message = ();
    /// Each question has a ticket, which comes back with its answer.
    type Input = (u32, Question);
    type Output = (u32, Answer);

    fn create(_: &WorkerScope<Self>) -> Self {
        Self(Solver::default())
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(
        &mut self,
        scope: &WorkerScope<Self>,
        (ticket, question): Self::Input,
        asker: HandlerId,
    ) {
        let answer = match question {
            Question::Guess {
                position,
                seat,
                level,
                seed,
            } => Answer::Guess(self.0.guess(&position, seat, level, seed)),
            Question::Throw {
                history,
                attacker,
                level,
                seed,
            } => Answer::Throw(hanpan_solver::throw(
                &history,
                Seat::Host,
                attacker,
                level,
                seed,
            )),
            Question::Review(position) => Answer::Review(self.0.review(&position)),
        };
        scope.respond(asker, (ticket, answer));
    }
}

/// The page has postcard already; the default codec would add bincode.
pub struct Postcard;

impl Codec for Postcard {
    fn encode<I: Serialize>(input: I) -> JsValue {
        Uint8Array::from(&postcard::to_extend(&input, Vec::new()).unwrap_or_default()[..]).into()
    }

    fn decode<O: for<'de> Deserialize<'de>>(input: JsValue) -> O {
        // Both sides come from one build.
        postcard::from_bytes(&Uint8Array::from(input).to_vec())
            .ok()
            .unwrap_throw()
    }
}
