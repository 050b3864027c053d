//! Limits how much of the page's time any peer can take.

use hanpan_core::Millis;
use hanpan_core::online::{MAX_PEERS, Peer};

/// Messages a second from one peer, and twice that in a burst. The rest are dropped unread.
const PEER_RATE: u64 = 60;

/// For each peer, the time up to which its messages have used its allowance.
#[derive(Default)]
pub(super) struct Meter(Vec<(Peer, Millis)>);

impl Meter {
    pub fn admits(&mut self, peer: Peer, now: Millis) -> bool {
        self.0.retain(|&(_, used)| used > now && used < now + 3_000);
        let is_full = self.0.len() == MAX_PEERS;
        match self.0.iter_mut().find(|meter| meter.0 == peer) {
            Some((_, used)) if *used > now + 2_000 => return false,
            Some((_, used)) => *used += 1_000 / PEER_RATE,
            None if is_full => return false,
            None => self.0.push((peer, now + 1_000 / PEER_RATE)),
        }
        true
    }
}
