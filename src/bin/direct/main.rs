//! The WebRTC module: matchbox behind a small interface that the page imports on first use.

#[cfg(target_arch = "wasm32")]
mod signaller;
#[cfg(target_arch = "wasm32")]
mod socket;

fn main() {}
