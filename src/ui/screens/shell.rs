use std::rc::Rc;

use hanpan_app::App;
use hanpan_app::route::Game;
use hanpan_app::store::Settings;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

/// A sheet that can open over any screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Help(Game),
    Settings,
    Statistics,
}

/// What the root gives every screen.
#[derive(PartialEq)]
pub struct Shell {
    pub app: App,
    pub settings: Rc<Settings>,
    pub save_settings: Callback<Settings>,
    pub switch_language: Callback<()>,
    pub show: Callback<Overlay>,
    /// Opens whatever the address now says, afresh.
    pub reopen: Callback<()>,
}

impl Shell {
    pub fn on_show<IN: 'static>(&self, overlay: Overlay) -> Callback<IN> {
        self.show.reform(move |_| overlay)
    }
}

#[hook]
pub fn use_shell() -> Rc<Shell> {
    use_context().unwrap_throw()
}
