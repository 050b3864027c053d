//! Builds the release site, for `scripts/build` and for the server's `embed-site` feature alike.

mod compress;
mod finish;
mod page;
mod scripts;
mod sources;
mod tree;
mod trunk;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};

use scripts::Scripts;
pub use sources::sources;
pub use tree::Tree;

/// Names the address the site will have, which link previews need.
pub const PUBLIC_URL_VARIABLE: &str = "HANPAN_PUBLIC_URL";

/// Replaces the folder `site` with the site built from `checkout`, unless it is that already.
/// Intermediate files go to Cargo's target folder `target`.
pub fn build(checkout: &Path, target: &Path, site: &Path) -> Result<()> {
    let public_url = env::var(PUBLIC_URL_VARIABLE).ok();
    let preview_image = finish::preview_image(public_url.as_deref())?;
    let trunk = trunk::Trunk::set_up(checkout, target)?;
    let tools = trunk.tool_versions()?;
    let inputs = format!("{tools}{preview_image}\n{}", sources::digest(checkout)?);
    let stamp_for = |site: &Tree| format!("{inputs}\n{}\n", site.digest());

    let stamp = target.join("site.stamp");
    if let (Ok(recorded), Ok(existing)) = (fs::read_to_string(&stamp), Tree::read(site))
        && recorded == stamp_for(&existing)
    {
        return Ok(());
    }

    let mut finished =
        finish::finish(trunk.build()?, &trunk.render_home()?, &Scripts::read(checkout)?, &preview_image)?;
    compress::add_compressed_copies(&mut finished)?;
    finished.replace_folder(site)?;
    fs::write(&stamp, stamp_for(&finished)).with_context(|| format!("cannot write {}", stamp.display()))
}
