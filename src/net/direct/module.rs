//! The WebRTC module: matchbox behind a small interface that the page imports on first use.

#[cfg(any(target_arch = "wasm32", test))]
mod description;
#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(test, allow(dead_code, reason = "only the socket, which needs a browser, sends reports"))]
mod report;
#[cfg(target_arch = "wasm32")]
mod signaller;
#[cfg(target_arch = "wasm32")]
mod socket;

fn main() {}
