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
        yew::Renderer::<ui::Root>::with_root_and_props(root, ui::RootProps { app: platform::start_app() }).render();
        platform::offline::enable();
    }
}
