//! Where journals are stored: in a file while that works, and otherwise in memory.

mod database;
mod file;

use std::mem;
use std::net::SocketAddr;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use tracing::{error, info, warn};

use crate::options::JournalOptions;
pub use database::{Database, Header, JournalHash};
use file::DataFile;

pub struct Storage {
    pub database: Database,
    /// The lock is kept after a failure, so that no other server takes this one's file.
    file: Option<DataFile>,
    is_on_disk: bool,
    max_disk_bytes: u64,
    max_memory_bytes: u64,
}

impl Storage {
    /// `memory_bytes` is for the pages that SQLite holds: the file's cache, or the whole database.
    pub fn open(options: &JournalOptions, listen: SocketAddr, memory_bytes: u64) -> Result<Self> {
        let mut storage = Self {
            database: Database::in_memory()?,
            file: None,
            is_on_disk: false,
            max_disk_bytes: options.max_data_bytes(),
            max_memory_bytes: memory_bytes,
        };
        if let Err(error) = storage.move_to_disk(options.data_folder().as_deref(), listen) {
            storage.give_up_file(&error);
        }
        Ok(storage)
    }

    fn move_to_disk(&mut self, folder: Option<&Path>, listen: SocketAddr) -> Result<()> {
        let file = self.file.insert(DataFile::claim(folder, listen)?);
        let mut database = Database::in_file(&file.path, self.max_memory_bytes)?;
        if !file.is_up_to_date() && database.journal_count() > 0 {
            database.check()?;
            warn!("{} may lack the latest appends, so its leased journals are dropped", file.path.display());
            database.delete_leased()?;
        }
        file.mark_running()?;
        info!("journals are kept in {}", file.path.display());
        self.database = database;
        self.is_on_disk = true;
        Ok(())
    }

    pub fn is_on_disk(&self) -> bool {
        self.is_on_disk
    }

    pub fn max_bytes(&self) -> u64 {
        if self.is_on_disk { self.max_disk_bytes } else { self.max_disk_bytes.min(self.max_memory_bytes) }
    }

    /// Replaces a database that has failed with an empty one in memory.
    pub fn start_over(&mut self, error: &anyhow::Error) {
        match Database::in_memory() {
            Ok(database) => self.database = database,
            // The failed database must not be served, and there is no memory left for another.
            Err(error) => {
                error!("cannot keep journals even in memory: {error}");
                std::process::exit(1);
            }
        }
        if mem::take(&mut self.is_on_disk) {
            self.give_up_file(error);
        } else {
            error!("the journals in memory are lost: {error}");
        }
    }

    fn give_up_file(&mut self, error: &anyhow::Error) {
        let Some(file) = &mut self.file else {
            error!("journals are kept in memory, and a restart loses them (see --data): {error:#}");
            return;
        };
        let marked = file.mark_outdated();
        let fate = if database::is_damage(error)
            && let Ok(aside) = file.set_aside(now_ms())
        {
            format!("it is damaged, and was renamed to {}", aside.display())
        } else if marked.is_ok() {
            "it is left in place".to_owned()
        } else {
            "it will be out of date, so delete it before the next start".to_owned()
        };
        error!("journals are kept in memory until a restart: cannot use {}: {error}; {fate}", file.path.display());
    }

    pub fn close(self) -> Result<()> {
        if self.is_on_disk
            && let Some(mut file) = self.file
        {
            self.database.close()?;
            file.mark_stopped()?;
        }
        Ok(())
    }
}

/// The wall clock, in milliseconds since 1970.
pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
