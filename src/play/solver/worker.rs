//! The solver's module. In a Web Worker it answers questions; imported by the page it starts that
//! worker, which keeps gloo-worker out of the first load. The browser fetches it once for both.

mod questions;

use gloo_worker::{HandlerId, Registrable, Spawnable, Worker, WorkerBridge, WorkerScope};
use hanpan_core::Seat;
use hanpan_solver::Solver;
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use questions::{Answer, Question};

struct SolverWorker(Solver);

impl SolverWorker {
    fn answer(&mut self, question: Question) -> Answer {
        match question {
            Question::Guess { position, seat, level, seed } => {
                Answer::Guess(self.0.guess(&position, seat, level, seed))
            }
            Question::Throw { history, attacker, level, seed } => {
                Answer::Throw(hanpan_solver::throw(&history, Seat::Host, attacker, level, seed))
            }
            Question::Review(position) => Answer::Review(self.0.review(&position)),
        }
    }
}

impl Worker for SolverWorker {
    type Message = ();
    /// A ticket and a [`Question`], in postcard.
    type Input = Vec<u8>;
    /// The same ticket and an [`Answer`].
    type Output = Vec<u8>;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self(Solver::default())
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, input: Vec<u8>, asker: HandlerId) {
        if let Ok((ticket, question)) = postcard::from_bytes::<(u32, Question)>(&input)
            && let Ok(output) = postcard::to_extend(&(ticket, self.answer(question)), Vec::new())
        {
            scope.respond(asker, output);
        }
    }
}

#[wasm_bindgen]
pub struct Bridge(WorkerBridge<SolverWorker>);

/// Throws where workers are forbidden.
#[wasm_bindgen]
pub fn connect(loader_url: &str, on_answer: Function) -> Result<Bridge, JsValue> {
    // gloo-worker would panic instead.
    web_sys::Worker::new(loader_url)?.terminate();
    let deliver = move |output: Vec<u8>| drop(on_answer.call1(&JsValue::NULL, &Uint8Array::from(&output[..])));
    Ok(Bridge(SolverWorker::spawner().callback(deliver).with_loader(true).spawn(loader_url)))
}

#[wasm_bindgen]
impl Bridge {
    pub fn send(&self, input: Vec<u8>) {
        self.0.send(input);
    }
}

fn main() {
    if web_sys::window().is_none() {
        SolverWorker::registrar().register();
    }
}
