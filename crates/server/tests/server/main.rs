//! Runs the real `hanpan-server` on loopback.

mod configuration;
mod harness;
mod lifecycle;
mod limits;
mod signalling;
mod site;
