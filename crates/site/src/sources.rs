//! What the site is made from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::Tree;

/// Listing what is not a source errs towards a needless build rather than a stale site.
const NOT_SOURCES: [&str; 9] =
    ["crates", "crates/server", "dist", "docs", "node_modules", "packages", "scripts", "target", "tests"];

/// The files and folders in `checkout` that can affect the site.
pub fn sources(checkout: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(checkout)?.chain(fs::read_dir(checkout.join("crates"))?) {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let irrelevant = NOT_SOURCES.iter().any(|other| path == checkout.join(other))
            || (name.starts_with('.') && name != ".cargo")
            || name.ends_with(".md")
            // A target folder under another name.
            || path.join("CACHEDIR.TAG").exists();
        if !irrelevant && path.exists() {
            sources.push(path);
        }
    }
    Ok(sources)
}

pub fn digest(checkout: &Path) -> Result<String> {
    let mut tree = Tree::default();
    for source in sources(checkout)? {
        tree.add(checkout, &source)?;
    }
    Ok(tree.digest())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_can_affect_the_site_changes_the_digest() {
        let checkout = tempfile::tempdir().unwrap();
        fs::create_dir(checkout.path().join("crates")).unwrap();
        for (name, matters) in [
            ("index.html", true),
            ("crates/core/src/lib.rs", true),
            ("some/new/folder.css", true),
            (".cargo/config.toml", true),
            ("crates/server/src/main.rs", false),
            ("dist/index.html", false),
            ("README.md", false),
            (".git/HEAD", false),
            ("out/CACHEDIR.TAG", false),
        ] {
            let before = digest(checkout.path()).unwrap();
            let file = checkout.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "text").unwrap();
            assert_eq!(digest(checkout.path()).unwrap() != before, matters, "{name}");
        }
    }
}
