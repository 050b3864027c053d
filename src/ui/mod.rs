//! The components. Props go down and callbacks come up; no rule is decided here.

mod app;
mod boards;
mod chat;
mod feedback;
mod home;
mod keypad;
mod links;
mod lobby;
mod log;
mod match_menu;
mod names;
mod play;
mod reactions;
mod result;
mod review;
mod scoreboard;
mod settings;
mod share;
mod sheet;
mod statistics;
mod status;
mod swap;
mod timer;
mod widgets;

pub use app::App;
