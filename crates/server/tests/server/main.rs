//! Runs the real `hanpan-server` on loopback.

mod configuration;
mod frames;
mod harness;
mod lifecycle;
mod limits;
mod memory;
mod signalling;
mod site;
