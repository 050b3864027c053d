//! Everything kept in the browser: see docs/storage.md.

pub mod backup;
mod keyed;
pub mod records;
mod settings;
mod slot;
pub mod stats;

pub use keyed::{Area, Trouble, trouble};
pub use settings::{Ice, Settings, Theme};
pub use slot::Slot;

/// The version of every stored format, and of the exported file.
const VERSION: u8 = 1;
