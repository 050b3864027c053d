//! Journals: numbered lists of entries that the server keeps in order and cannot read. See docs/journals.md.
//!
//! One thread, the keeper, owns the database, the leases and the followers. A socket hands it one action and waits
//! until that is done, so everything that happens to journals happens in a single order.

mod action;
mod appending;
mod client;
mod event;
mod followers;
mod keeper;
mod shares;

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::Result;
use tokio::sync::Semaphore;

use super::rooms::Rooms;
use crate::Shutdown;
use crate::memory::Pool;
use crate::options::Options;
use crate::storage::Storage;
pub use action::Action;
use action::Command;
pub use client::JournalClient;
use keeper::Keeper;

/// The way to the keeper, which closes the database once this is dropped.
pub struct Journals {
    commands: mpsc::Sender<Command>,
    /// Has a permit for each byte that may wait for the keeper.
    queue_space: Arc<Semaphore>,
    queue_bytes: u32,
    is_on_disk: Arc<AtomicBool>,
}

impl Journals {
    pub fn start(
        options: &Options,
        listen: SocketAddr,
        rooms: &Arc<Rooms>,
        pool: &Arc<Pool>,
        shutdown: &Shutdown,
    ) -> Result<Self> {
        let budget = options.limits.budget();
        let storage = Storage::open(&options.journals, listen, budget.database_bytes as u64)?;
        let is_on_disk = Arc::new(AtomicBool::new(storage.is_on_disk()));
        let keeper = Keeper::new(options, storage, is_on_disk.clone(), rooms.clone(), pool.clone());
        let (commands, queue) = mpsc::channel();
        let running = shutdown.tasks.token();
        thread::Builder::new().name("journals".to_owned()).spawn(move || {
            keeper.run(&queue);
            drop(running);
        })?;
        let queue_bytes = budget.journal_queue_bytes.min(Semaphore::MAX_PERMITS).try_into().unwrap_or(u32::MAX);
        Ok(Self { commands, queue_space: Arc::new(Semaphore::new(queue_bytes as usize)), queue_bytes, is_on_disk })
    }

    /// Where journals are kept, as `/health` says it.
    pub fn place(&self) -> &'static str {
        if self.is_on_disk.load(Ordering::Relaxed) { "disk" } else { "memory" }
    }
}
