CREATE TABLE journals (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    leased INTEGER NOT NULL,
    -- The journal has every entry from first to last, and bytes is their total length.
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    -- Both are milliseconds since 1970.
    appended_ms INTEGER NOT NULL,
    expires_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX journals_by_append ON journals (appended_ms);
CREATE INDEX journals_by_expiry ON journals (expires_ms);

-- Rows lie in the order of their arrival, so that appends to many journals share a page.
CREATE TABLE entries (
    journal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX entries_by_number ON entries (journal, number);

PRAGMA user_version = 1;
