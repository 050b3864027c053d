//! The Hanpan page. See docs/architecture.md for how the modules fit together.

mod browser;
mod json;
mod net;
mod play;
mod route;
mod store;
mod text;
mod ui;

fn main() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        // The first paint is plain HTML, and gives way here.
        root.set_text_content(None);
        yew::Renderer::<ui::App>::with_root(root).render();
        browser::enable_offline();
    }
}
