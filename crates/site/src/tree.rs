//! A folder's files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Contents by relative path, with `/` between folders.
#[derive(Default)]
pub struct Tree(pub BTreeMap<String, Vec<u8>>);

impl Tree {
    /// Hidden files are left out.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut tree = Self::default();
        tree.add(folder, folder)?;
        Ok(tree)
    }

    /// Adds a file or a whole folder, named relative to `root`.
    pub(crate) fn add(&mut self, root: &Path, path: &Path) -> Result<()> {
        let visible = WalkDir::new(path)
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for entry in visible {
            let file = entry?.into_path();
            if file.is_file() {
                let name = file.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                let contents = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
                self.0.insert(name, contents);
            }
        }
        Ok(())
    }

    pub(crate) fn replace_folder(&self, folder: &Path) -> Result<()> {
        let write = || {
            if folder.exists() {
                fs::remove_dir_all(folder)?;
            }
            self.0.iter().try_for_each(|(name, contents)| {
                let file = folder.join(name);
                fs::create_dir_all(file.parent().unwrap_or(folder))?;
                fs::write(file, contents)
            })
        };
        write().with_context(|| format!("cannot write {}", folder.display()))
    }

    /// Twelve hex digits that change with any name or content.
    pub(crate) fn digest(&self) -> String {
        let mut hash = Sha256::new();
        for (name, contents) in &self.0 {
            hash.update(Sha256::digest(name));
            hash.update(Sha256::digest(contents));
        }
        hex::encode(&hash.finalize()[..6])
    }
}
