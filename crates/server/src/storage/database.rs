//! The journals' tables in SQLite. The first write begins a transaction, which lasts until `commit`.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, ffi, params};

const SCHEMA_VERSION: i64 = 1;
const PAGE_BYTES: u64 = 4096;
/// With more appends a second than this, an ordinary disk would keep players waiting for its flushes.
const MAX_FLUSHED_APPENDS: u64 = 200;
/// Every append waits while a checkpoint writes to the disk, so checkpoints are a fifth of SQLite's usual size.
const CHECKPOINT_PAGES: u64 = 200;

/// All that the server knows of a journal's name.
pub type JournalHash = [u8; 32];

/// What is stored about a journal, apart from its entries.
#[derive(Clone, Copy)]
pub struct Header {
    pub leased: bool,
    pub first: u64,
    pub last: u64,
    pub bytes: u64,
    pub appended_ms: u64,
    pub expires_ms: u64,
}

pub struct Database {
    connection: Connection,
    journal_count: u64,
    is_flushing: bool,
    second_began: Instant,
    appends_this_second: u64,
}

impl Database {
    pub fn in_file(path: &Path, cache_bytes: u64) -> Result<Self> {
        let connection = Connection::open(path)?;
        // A file that turns out to be damaged or newer is then closed without being written to.
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        let version = schema_version(&connection)?;
        ensure!(version <= SCHEMA_VERSION, "a newer release wrote it (schema version {version})");
        connection.execute_batch(&format!(
            "PRAGMA page_size = {PAGE_BYTES};
             PRAGMA journal_mode = WAL;
             PRAGMA synchronous = NORMAL;
             PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES};
             PRAGMA journal_size_limit = 8000000;
             PRAGMA cache_size = {};",
            cache_bytes / PAGE_BYTES
        ))?;
        Self::with_tables(connection)
    }

    pub fn in_memory() -> Result<Self> {
        let connection = Connection::open_in_memory()?;
        // Nothing is ever rolled back: a database that fails is replaced.
        connection.execute_batch(&format!("PRAGMA page_size = {PAGE_BYTES}; PRAGMA journal_mode = OFF;"))?;
        Self::with_tables(connection)
    }

    fn with_tables(connection: Connection) -> Result<Self> {
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        if schema_version(&connection)? == 0 {
            connection.execute_batch(concat!("BEGIN;", include_str!("schema.sql"), "COMMIT;"))?;
        }
        let journal_count = connection.query_row("SELECT count(*) FROM journals", [], |row| row.get(0))?;
        Ok(Self { connection, journal_count, is_flushing: true, second_began: Instant::now(), appends_this_second: 0 })
    }

    /// Reads the whole file.
    pub fn check(&self) -> Result<()> {
        let finding: String = self.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if finding == "ok" { Ok(()) } else { Err(damage("it fails SQLite's check")) }
    }

    pub fn journal_count(&self) -> u64 {
        self.journal_count
    }

    /// The size of the pages in use. Freed pages are used again before the database grows.
    pub fn used_bytes(&self) -> Result<u64> {
        let count = |pragma| self.connection.prepare_cached(pragma)?.query_row([], |row| row.get::<_, u64>(0));
        Ok(count("PRAGMA page_count")?.saturating_sub(count("PRAGMA freelist_count")?) * PAGE_BYTES)
    }

    pub fn header(&self, journal: &JournalHash) -> Result<Option<Header>> {
        let sql = "SELECT leased, first, last, bytes, appended_ms, expires_ms FROM journals WHERE hash = ?";
        let header = self.connection.prepare_cached(sql)?.query_row([journal], |row| {
            let (leased, first, last, bytes, appended_ms, expires_ms) = row.try_into()?;
            Ok(Header { leased, first, last, bytes, appended_ms, expires_ms })
        });
        Ok(header.optional()?)
    }

    /// The numbers and texts of the entries above `after`, in order.
    pub fn entries(&self, journal: &JournalHash, header: &Header, after: u64) -> Result<Vec<(u64, String)>> {
        let after = after.min(header.last);
        let mut statement = self.connection.prepare_cached(
            "SELECT number, text FROM entries
             WHERE journal = (SELECT id FROM journals WHERE hash = ?) AND number > ? ORDER BY number",
        )?;
        let rows = statement.query_map(params![journal, after], |row| row.try_into())?;
        let entries: Vec<(u64, String)> = rows.collect::<Result<_, _>>()?;
        let expected_numbers = header.first.max(after + 1)..=header.last;
        if !entries.iter().map(|(number, _)| *number).eq(expected_numbers) {
            return Err(damage("a journal has lost entries"));
        }
        Ok(entries)
    }

    pub fn bytes_below(&self, journal: &JournalHash, number: u64) -> Result<u64> {
        let sql = "SELECT coalesce(sum(octet_length(text)), 0) FROM entries
                   WHERE journal = (SELECT id FROM journals WHERE hash = ?) AND number < ?";
        Ok(self.connection.prepare_cached(sql)?.query_row(params![journal, number], |row| row.get(0))?)
    }

    /// Stores `text` as the entry `header.last`, and removes those below `header.first`.
    pub fn append(&mut self, journal: &JournalHash, header: &Header, text: &str) -> Result<()> {
        let Header { leased, first, last, bytes, appended_ms, expires_ms } = *header;
        self.write(
            "INSERT INTO journals (hash, leased, first, last, bytes, appended_ms, expires_ms)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT (hash) DO UPDATE SET first = ?3, last = ?4, bytes = ?5, appended_ms = ?6, expires_ms = ?7",
            params![journal, leased, first, last, bytes, appended_ms, expires_ms],
        )?;
        self.appends_this_second += 1;
        if last == 1 {
            self.journal_count += 1;
        }
        self.write(
            "DELETE FROM entries WHERE journal = (SELECT id FROM journals WHERE hash = ?) AND number < ?",
            params![journal, first],
        )?;
        self.write(
            "INSERT INTO entries VALUES ((SELECT id FROM journals WHERE hash = ?), ?, ?)",
            params![journal, last, text],
        )?;
        Ok(())
    }

    /// The journal must exist.
    pub fn delete(&mut self, journal: &JournalHash) -> Result<()> {
        self.write("DELETE FROM entries WHERE journal = (SELECT id FROM journals WHERE hash = ?)", [journal])?;
        if self.write("DELETE FROM journals WHERE hash = ?", [journal])? == 0 {
            return Err(damage("an index names a journal that is not there"));
        }
        self.journal_count = self.journal_count.saturating_sub(1);
        Ok(())
    }

    /// Commits as it goes, so that neither memory nor the write-ahead log grows with the database.
    pub fn delete_leased(&mut self) -> Result<()> {
        let sql = "SELECT id, hash FROM journals WHERE leased AND id > ? ORDER BY id LIMIT 1";
        let mut previous_id = 0_i64;
        while let Some((id, journal)) =
            self.connection.query_row(sql, [previous_id], |row| row.try_into()).optional()?
        {
            self.delete(&journal)?;
            self.commit()?;
            previous_id = id;
        }
        Ok(())
    }

    pub fn first_expired(&self, now_ms: u64) -> Result<Option<JournalHash>> {
        let sql = "SELECT hash FROM journals WHERE expires_ms <= ? ORDER BY expires_ms LIMIT 1";
        Ok(self.connection.prepare_cached(sql)?.query_row([now_ms], |row| row.get(0)).optional()?)
    }

    /// The first that `may_go` accepts, among the journals that have gone longest without an append.
    pub fn longest_idle(&self, may_go: impl Fn(&JournalHash) -> bool) -> Result<Option<JournalHash>> {
        let sql = "SELECT hash FROM journals ORDER BY appended_ms LIMIT 1000";
        let mut statement = self.connection.prepare_cached(sql)?;
        for journal in statement.query_map([], |row| row.get(0))? {
            let journal = journal?;
            if may_go(&journal) {
                return Ok(Some(journal));
            }
        }
        Ok(None)
    }

    pub fn commit(&mut self) -> Result<()> {
        if !self.connection.is_autocommit() {
            self.connection.prepare_cached("COMMIT")?.execute([])?;
            self.flush_unless_busy()?;
        }
        Ok(())
    }

    /// Flushes protect the file from a power cut, and a killed server needs none. Browsers can refill a lost
    /// file, so a busy server leaves the writing to the kernel.
    fn flush_unless_busy(&mut self) -> Result<()> {
        let is_busy = self.appends_this_second > MAX_FLUSHED_APPENDS;
        let has_second_ended = self.second_began.elapsed() >= Duration::from_secs(1);
        if has_second_ended {
            self.second_began = Instant::now();
            self.appends_this_second = 0;
        }
        let should_flush = !is_busy && (self.is_flushing || has_second_ended);
        if should_flush != self.is_flushing {
            self.connection.pragma_update(None, "synchronous", if should_flush { "NORMAL" } else { "OFF" })?;
            self.is_flushing = should_flush;
        }
        Ok(())
    }

    /// Moves everything from the write-ahead log into the main file.
    pub fn close(self) -> Result<()> {
        self.connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA wal_checkpoint(TRUNCATE);")?;
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(())
    }

    /// Returns the number of rows changed.
    fn write(&mut self, sql: &str, parameters: impl Params) -> Result<u64> {
        if self.connection.is_autocommit() {
            self.connection.prepare_cached("BEGIN")?.execute([])?;
        }
        Ok(self.connection.prepare_cached(sql)?.execute(parameters)? as u64)
    }
}

fn schema_version(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

fn damage(reason: &str) -> anyhow::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(reason.to_owned())).into()
}

/// Whether the fault is in the file's contents, and would come back after a restart.
pub fn is_damage(error: &anyhow::Error) -> bool {
    let Some(error) = error.downcast_ref::<rusqlite::Error>() else { return false };
    !matches!(
        error.sqlite_error_code(),
        Some(
            ErrorCode::DiskFull
                | ErrorCode::SystemIoFailure
                | ErrorCode::ReadOnly
                | ErrorCode::CannotOpen
                | ErrorCode::PermissionDenied
                | ErrorCode::DatabaseBusy
                | ErrorCode::OutOfMemory
        )
    )
}
