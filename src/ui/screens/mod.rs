//! Whole screens, and the sheets that open over them.

mod backup;
mod calendar;
mod frame;
mod history;
mod home;
mod links;
mod names;
mod new_challenge;
mod offers;
mod options;
mod play;
mod recall;
mod resume;
mod settings;
mod setup;
mod shell;
mod statistics;
mod streak_tip;

pub use calendar::Calendar;
pub use history::History;
#[cfg(not(target_arch = "wasm32"))]
pub use home::FirstPaint;
pub use home::Home;
pub use links::{BadLinkScreen, EnterCode};
pub use new_challenge::NewChallenge;
pub use play::Play;
pub use settings::SettingsForm;
pub use setup::Setup;
pub use shell::{Overlay, Places, Shell};
pub use statistics::Statistics;
