//! Which database file is this server's, and whether that file is up to date.
//!
//! Beside each database is a lock file. A running server holds its lock, and its text says whether the database
//! has every append that was acknowledged: it has if the text is `stopped`, or the id of the machine's present boot.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const STOPPED: &str = "stopped";

pub struct DataFile {
    pub path: PathBuf,
    lock: File,
}

impl DataFile {
    /// A server that is alone in a folder of its own has `journals.sqlite`. Any other has a file named after the
    /// address that it listens on, which it finds again in whatever order the servers start.
    pub fn claim(given_folder: Option<&Path>, listen: SocketAddr) -> Result<Self> {
        let folder = match given_folder {
            Some(folder) => folder.to_owned(),
            None => dirs::data_local_dir().context("this user has no data folder")?.join("hanpan"),
        };
        let unwritable = || format!("cannot write to {}", folder.display());
        fs::create_dir_all(&folder).with_context(unwritable)?;

        let by_address = folder.join(format!("journals-{}-{}.sqlite", listen.ip(), listen.port()).replace(':', "_"));
        if given_folder.is_some()
            && !lock_path(&by_address).exists()
            && let Some(file) = Self::lock(folder.join("journals.sqlite")).with_context(unwritable)?
        {
            return Ok(file);
        }
        let file = Self::lock(by_address.clone()).with_context(unwritable)?;
        file.with_context(|| format!("another server is using {}", by_address.display()))
    }

    /// Returns `None` if another server has the lock.
    fn lock(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options().read(true).write(true).create(true).truncate(false).open(lock_path(&path))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// A killed server's writes are safe with the kernel, but a power cut loses the latest.
    pub fn is_up_to_date(&mut self) -> bool {
        let mut text = String::new();
        self.lock.read_to_string(&mut text).is_ok() && (text == STOPPED || text == boot_id())
    }

    pub fn mark_running(&mut self) -> io::Result<()> {
        self.mark(&boot_id())
    }

    pub fn mark_stopped(&mut self) -> io::Result<()> {
        // SQLite skips its flush if it has nothing left to write, even after writes that it did not flush.
        File::options().write(true).open(&self.path)?.sync_all()?;
        self.mark(STOPPED)
    }

    /// The mark is an empty file, because even a full disk allows that.
    pub fn mark_outdated(&mut self) -> io::Result<()> {
        self.mark("")
    }

    fn mark(&mut self, text: &str) -> io::Result<()> {
        self.lock.set_len(0)?;
        self.lock.rewind()?;
        self.lock.write_all(text.as_bytes())?;
        self.lock.sync_all()
    }

    /// Renames the database and its write-ahead log, and returns the database's new path.
    pub fn set_aside(&self, now_ms: u64) -> io::Result<PathBuf> {
        let aside = self.path.with_extension(format!("damaged-{now_ms}.sqlite"));
        let log = self.path.with_extension("sqlite-wal");
        if log.exists() {
            fs::rename(log, aside.with_extension("sqlite-wal"))?;
        }
        fs::rename(&self.path, &aside)?;
        Ok(aside)
    }
}

fn lock_path(database: &Path) -> PathBuf {
    database.with_extension("lock")
}

/// Only Linux has one. Elsewhere a power cut looks like a killed server.
fn boot_id() -> String {
    fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_else(|_| "running".to_owned())
}
