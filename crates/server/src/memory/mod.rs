//! The memory budget. After the program's own part it is cut in three: a third for the fixed cost of
//! sockets in rooms, a third for the [`Pool`] that holds all else, and a third for the allocator's gaps.

mod pool;

pub use pool::{Claim, Pool};

const MEGABYTE: usize = 1_000_000;
/// Code, stacks, and one copy of a release's files.
const PROGRAM_BYTES: usize = 16 * MEGABYTE;
pub const SMALLEST_BUDGET_MB: u64 = 20;

// These two are the most that was measured, 3.2 and 60 kB, with a margin.

/// A WebSocket with no message on its way, and its room.
pub const SOCKET_BYTES: usize = 4000;
/// An HTTP connection whose buffers have grown as far as they can.
pub const HTTP_CONNECTION_BYTES: usize = 96_000;

#[derive(Clone, Copy)]
pub struct Budget {
    pub sockets: usize,
    pub pool_bytes: usize,
}

impl Budget {
    pub fn of_megabytes(megabytes: usize) -> Self {
        let third = megabytes.saturating_mul(MEGABYTE).saturating_sub(PROGRAM_BYTES) / 3;
        Self { sockets: third / SOCKET_BYTES, pool_bytes: third }
    }
}

/// glibc gives each thread a heap, and what one frees no other can use: each could grow to the size of
/// the pool. Call this before there is a second thread.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: mallopt takes no pointers, and no other thread is allocating.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
