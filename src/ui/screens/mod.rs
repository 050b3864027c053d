//! Whole screens, and the sheets that open over them.

mod backup;
mod frame;
mod home;
mod links;
mod names;
mod options;
mod play;
mod resume;
mod settings;
mod setup;
mod shell;
mod statistics;
mod streak_tip;

#[cfg(not(target_arch = "wasm32"))]
pub use home::FirstPaint;
pub use home::Home;
pub use links::{BadLinkScreen, EnterCode};
pub use play::Play;
pub use settings::SettingsForm;
pub use setup::Setup;
pub use shell::{Overlay, Shell};
pub use statistics::Statistics;
