//! Where the site's files come from.

use std::path::PathBuf;

use axum::body::Bytes;

/// Each file's path and contents.
type Table = &'static [(&'static str, &'static [u8])];

#[cfg(feature = "embed-site")]
const EMBEDDED: Table = include!(concat!(env!("OUT_DIR"), "/site.rs"));
#[cfg(not(feature = "embed-site"))]
const EMBEDDED: Table = &[];

pub enum Files {
    /// Read on every request, so that a rebuilt site needs no restart.
    Folder(PathBuf),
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
            Self::Folder(folder) => tokio::fs::read(folder.join(path)).await.ok().map(Bytes::from),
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
