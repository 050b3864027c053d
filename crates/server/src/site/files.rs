//! Where the site's files come from.

use std::path::PathBuf;
use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::Mutex;

use super::shared::SharedCopies;

/// Each file's path and contents.
type Table = &'static [(&'static str, &'static [u8])];

#[cfg(feature = "embed-site")]
const EMBEDDED: Table = include!(concat!(env!("OUT_DIR"), "/site.rs"));
#[cfg(not(feature = "embed-site"))]
const EMBEDDED: Table = &[];

pub enum Files {
    /// Read on every request, so that a rebuilt site needs no restart.
    Folder(PathBuf, Arc<Mutex<SharedCopies>>),
    Embedded(Table),
}

impl Files {
    pub fn embedded() -> Option<Self> {
        (!EMBEDDED.is_empty()).then_some(Self::Embedded(EMBEDDED))
    }

    pub async fn read(&self, path: &str) -> Option<Bytes> {
        if !path.split('/').all(is_plain_name) {
            return None;
        }
        match self {
            Self::Folder(folder, copies) => {
                // One read at a time: each takes a thread, and a copy of the file until it is shared.
                let copies = copies.clone().lock_owned().await;
                let file = folder.join(path);
                let read = move || Some(copies.share(&std::fs::read(file).ok()?));
                tokio::task::spawn_blocking(read).await.ok()?
            }
            Self::Embedded(table) => {
                (table.iter()).find(|(name, _)| *name == path).map(|(_, contents)| Bytes::from_static(contents))
            }
        }
    }
}

/// Rules out hidden files and every way of leaving the folder.
fn is_plain_name(name: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
    !name.is_empty() && !name.starts_with('.') && name.bytes().all(allowed)
}
