//! Whole screens, and the sheets that open over them.

mod backup;
mod frame;
mod home;
mod links;
mod play;
mod settings;
mod shell;
mod statistics;
mod streak_tip;

pub use home::Home;
pub use links::{BadLinkScreen, EnterCode};
pub use play::Play;
pub use settings::SettingsForm;
pub use shell::{Overlay, Shell};
pub use statistics::Statistics;
