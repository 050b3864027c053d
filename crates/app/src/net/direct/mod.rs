//! The direct channel. Its WebRTC is in a wasm module of its own, fetched on first use: matchbox
//! weighs as much as Yew, and no first move needs it.

mod description;
mod report;

use hanpan_core::online::{Handshake, NetEvent, Path, Peer};

pub use description::Description;
pub use report::{Reach, Report};

use super::News;
use crate::ports::{Ice, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectFailure {
    /// The module did not load, or this browser has no WebRTC.
    Unavailable,
    BadIceServers,
    BadDescription,
}

/// A step that needs the module.
pub(super) enum Step {
    Offer(u32),
    Answer(Handshake),
}

#[derive(Default, PartialEq)]
enum Module {
    #[default]
    Absent,
    Loading,
    Loaded,
}

#[derive(Default)]
pub(super) struct Direct {
    ice: Option<Ice>,
    module: Module,
    queued: Option<Step>,
    /// The attempt whose channel opened last, until it closes.
    open: Option<u32>,
    pub failure: Option<DirectFailure>,
}

impl Direct {
    pub fn configure(&mut self, ice: Ice, network: &mut dyn Network) {
        self.ice = Some(ice);
        self.run_queued(network);
    }

    pub fn has_ice_servers(&self) -> bool {
        self.ice.as_ref().is_some_and(|ice| !ice.urls.trim().is_empty())
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn load(&mut self, network: &mut dyn Network) {
        if let Some(ice) = self.ice.as_ref().filter(|_| self.module == Module::Absent) {
            self.module = Module::Loading;
            network.load_direct(ice);
        }
    }

    pub fn run(&mut self, step: Step, network: &mut dyn Network) {
        self.queued = Some(step);
        self.run_queued(network);
    }

    fn run_queued(&mut self, network: &mut dyn Network) {
        match self.queued.take_if(|_| self.module == Module::Loaded) {
            Some(Step::Offer(attempt)) => network.offer(attempt),
            Some(Step::Answer(offer)) => network.answer(offer),
            None if self.queued.is_some() => self.load(network),
            None => {}
        }
    }

    /// After a failure, the next offer or answer tries again.
    pub fn loaded(&mut self, result: Result<(), DirectFailure>, network: &mut dyn Network) {
        self.failure = result.err();
        self.module = if result.is_ok() { Module::Loaded } else { Module::Absent };
        self.queued.take_if(|_| result.is_err());
        self.run_queued(network);
    }

    pub fn hear(&mut self, attempt: u32, report: Report) -> Option<News> {
        let peer = Peer { path: Path::Direct, id: attempt };
        self.failure = matches!(report, Report::Refused).then_some(DirectFailure::BadDescription);
        Some(match report {
            Report::Described(description, reach) => News::Described(Handshake { attempt, description }, reach),
            Report::Refused => return None,
            Report::Open => {
                self.open = Some(attempt);
                News::Link(NetEvent::Joined(peer))
            }
            Report::Closed => {
                self.open.take_if(|open| *open == attempt);
                News::Link(NetEvent::Left(peer))
            }
            Report::Message(bytes) => News::Link(NetEvent::Message(peer, bytes)),
        })
    }
}
