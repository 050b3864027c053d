//! How much each client address may append, store and read. Addresses are only ever in memory.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Instant;

use crate::options::JournalOptions;
use crate::signal::rate::RateLimit;

/// An address and its `Share`, in a tree whose nodes may be half empty.
const SHARE_BYTES: usize = 500;
const BURST_SECONDS: f64 = 10.0;
const DAY_SECONDS: f64 = 86_400.0;
/// An address may read this many times as fast as it may append.
const READING_FACTOR: u64 = 8;

pub struct Share {
    pub append_rate: RateLimit,
    pub reading_rate: RateLimit,
    pub new_journals: RateLimit,
    pub new_bytes: RateLimit,
}

impl Share {
    /// How much of the day's allowance is used, from 0 to 1.
    fn used(&self, now: Instant) -> f64 {
        self.new_journals.used(now).max(self.new_bytes.used(now))
    }
}

pub struct Shares {
    by_network: BTreeMap<IpAddr, Share>,
    max_networks: usize,
    bytes_per_second: u64,
    journals_per_day: u64,
    bytes_per_day: u64,
}

impl Shares {
    pub fn new(options: &JournalOptions, memory_bytes: usize) -> Self {
        Self {
            by_network: BTreeMap::new(),
            max_networks: memory_bytes / SHARE_BYTES,
            bytes_per_second: options.max_address_rate,
            journals_per_day: options.max_address_journals,
            bytes_per_day: options.max_address_bytes(),
        }
    }

    /// Starts every address anew, for an empty database that is too small for one address's usual share.
    pub fn fit_into(&mut self, total_bytes: u64) {
        self.by_network.clear();
        self.bytes_per_day = self.bytes_per_day.min(total_bytes / 4);
    }

    pub fn of(&mut self, address: IpAddr, now: Instant) -> &mut Share {
        let network = network(address);
        if self.by_network.len() >= self.max_networks && !self.by_network.contains_key(&network) {
            self.forget_lightest_half(now);
        }
        self.by_network.entry(network).or_insert_with(|| Share {
            append_rate: per_second(self.bytes_per_second, now),
            reading_rate: per_second(self.bytes_per_second * READING_FACTOR, now),
            new_journals: per_day(self.journals_per_day, now),
            new_bytes: per_day(self.bytes_per_day, now),
        })
    }

    /// A crowd of new addresses thus cannot make the server forget one that has used its share.
    fn forget_lightest_half(&mut self, now: Instant) {
        let mut by_use: Vec<_> = self.by_network.iter().map(|(network, share)| (share.used(now), *network)).collect();
        by_use.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (_, network) in by_use.iter().take(by_use.len().div_ceil(2)) {
            self.by_network.remove(network);
        }
    }
}

pub fn per_second(amount: u64, now: Instant) -> RateLimit {
    RateLimit::new(amount as f64, amount as f64 * BURST_SECONDS, now)
}

fn per_day(amount: u64, now: Instant) -> RateLimit {
    RateLimit::new(amount as f64 / DAY_SECONDS, amount as f64, now)
}

/// One IPv6 customer may be given a whole /48, and what is stored outlasts the socket that stored it.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 80 << 80).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;
    use clap::Parser;

    #[test]
    fn a_crowd_of_addresses_neither_grows_the_table_nor_frees_a_heavy_one() {
        let options = Options::parse_from(["hanpan-server", "--max-address-journals=10"]);
        let mut shares = Shares::new(&options.journals, 8 * SHARE_BYTES);
        let (heavy, now) = (IpAddr::from([192, 0, 2, 1]), Instant::now());
        shares.of(heavy, now).new_journals.spend(10.0, now);
        for host in 2..=255 {
            shares.of(IpAddr::from([192, 0, 2, host]), now).new_journals.spend(1.0, now);
            assert!(shares.by_network.len() <= 8);
        }
        assert!(!shares.of(heavy, now).new_journals.allows(1.0, now));
    }
}
