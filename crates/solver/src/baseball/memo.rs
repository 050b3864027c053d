//! What the searches remember, and how much work they may do.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Results by [`key`](super::symmetry::key).
pub type Memo<T> = HashMap<u64, T, BuildHasherDefault<KeyHasher>>;

/// Keys are hashes already.
#[derive(Default)]
pub struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// What is known of the value of a set.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    /// The value is at least this.
    pub floor: i32,
    /// The value is no more, either.
    pub exact: bool,
}

impl Bound {
    pub fn exactly(floor: i32) -> Self {
        Self { floor, exact: true }
    }

    pub fn at_least(floor: i32) -> Self {
        Self { floor, exact: false }
    }

    /// Whether this is enough for a caller that needs the exact value only if it is below `limit`.
    pub fn settles(self, limit: i32) -> bool {
        self.exact || self.floor >= limit
    }
}

/// Beyond any value, with room left for sums.
pub const INFINITE: i32 = 1 << 24;

/// The work that a search may still do. A unit is about one guess sieved through 64 secrets.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub u64);

#[derive(Debug)]
pub struct OutOfWork;

pub type Searched<T> = Result<T, OutOfWork>;

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);

    pub fn spend(&mut self, work: usize) -> Searched<()> {
        self.0 = self.0.saturating_sub(work as u64);
        if self.0 == 0 { Err(OutOfWork) } else { Ok(()) }
    }

    /// Sets a quarter aside, for a last step that must not be starved by those before it.
    pub fn reserve(&mut self) -> u64 {
        let quarter = self.0 / 4;
        self.0 -= quarter;
        quarter
    }

    /// Pays for gathering a set and finding its key.
    pub fn spend_on_set(&mut self, size: usize) -> Searched<()> {
        self.spend(16 + size)
    }
}

/// Runs a search that has no budget to run out of.
pub fn unlimited<T>(search: impl FnOnce(&mut Budget) -> Searched<T>) -> T {
    search(&mut { Budget::UNLIMITED }).expect("the budget is unlimited")
}
