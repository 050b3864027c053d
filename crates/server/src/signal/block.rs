//! Where a socket keeps bytes. Blocks are all one size, so that any freed block can serve as the next.

use std::sync::Arc;

use crate::memory::Claim;

pub const BLOCK_BYTES: usize = 4096;
/// With the allocator's header, and a place in a list that may be half empty.
const CHARGE: usize = BLOCK_BYTES + 16 + 2 * size_of::<Block>();

/// Counts against its socket's claim for as long as it exists.
pub struct Block {
    /// Never filled beyond `BLOCK_BYTES`.
    pub bytes: Vec<u8>,
    claim: Arc<Claim>,
}

impl Block {
    pub fn new(claim: &Arc<Claim>) -> Self {
        claim.grow(CHARGE);
        Self { bytes: Vec::with_capacity(BLOCK_BYTES), claim: claim.clone() }
    }

    pub fn space(&self) -> usize {
        BLOCK_BYTES - self.bytes.len()
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        self.claim.shrink(CHARGE);
    }
}
