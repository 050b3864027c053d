//! The solver's Web Worker.

use gloo_worker::Registrable;

fn main() {
    hanpan::SolverWorker::registrar().register();
}
