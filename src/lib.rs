//! The Hanpan page. See docs/architecture.md for how the modules fit together.
//!
//! This library exists only so that the page and the modules it fetches later can share code.

mod browser;
mod json;
mod named;
mod net;
mod play;
mod route;
mod store;
mod text;
#[doc(hidden)]
pub mod transfer;
mod ui;

#[doc(hidden)]
pub use play::room::RoomHandle;

/// Mounts the page on the element `#app`.
pub fn run() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        // The first paint is plain HTML, and gives way here.
        root.set_text_content(None);
        yew::Renderer::<ui::App>::with_root(root).render();
        browser::enable_offline();
    }
}
