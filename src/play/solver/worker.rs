//! The Web Worker in which the solver runs, off the page's thread.

mod questions;

use gloo_worker::Registrable;

fn main() {
    questions::SolverWorker::registrar()
        .encoding::<questions::Postcard>()
        .register();
}
