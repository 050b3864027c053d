//! The Hanpan page. It only draws and listens: see docs/architecture.md.

mod platform;
mod text;
mod ui;

pub use platform::solver::SolverWorker;

/// Mounts the page on the element `#app`.
pub fn run() {
    if let Some(root) = platform::dom::document().get_element_by_id("app") {
        // The first paint is plain HTML, and gives way here.
        root.set_text_content(None);
        platform::history::start();
        platform::clock::start();
        yew::Renderer::<ui::Root>::with_root_and_props(root, ui::RootProps { app: platform::start_app() }).render();
        platform::offline::enable();
    }
}

/// The home screen in each language, as it looks to a newcomer.
#[cfg(not(target_arch = "wasm32"))]
pub fn first_paint() -> String {
    futures::executor::block_on(yew::LocalServerRenderer::<ui::FirstPaint>::new().hydratable(false).render())
}
