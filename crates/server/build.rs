//! With the `embed-site` feature, builds the site and lists its files for `include!`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "embed-site")]
    if let Err(error) = embed::site() {
        eprintln!("{error:#}");
        std::process::exit(1);
    }
}

#[cfg(feature = "embed-site")]
mod embed {
    use std::error::Error;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use hanpan_site::{PUBLIC_URL_VARIABLE, Tree};

    /// The absolute path of a site that is built already, to embed instead of building one.
    const BUILT_SITE_VARIABLE: &str = "HANPAN_BUILT_SITE";

    pub fn site() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-env-changed={BUILT_SITE_VARIABLE}");
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let site = match env::var_os(BUILT_SITE_VARIABLE) {
            Some(site) => watched(site.into()),
            None => build_into(&out)?,
        };
        if !site.is_absolute() || !site.join("index.html").is_file() {
            let problem = format!("{BUILT_SITE_VARIABLE} must be the absolute path of a built site");
            return Err(problem.into());
        }
        let entries: String = (Tree::read(&site)?.0.keys())
            .map(|name| format!("({name:?}, include_bytes!({:?})),\n", site.join(name)))
            .collect();
        Ok(fs::write(out.join("site.rs"), format!("&[\n{entries}]"))?)
    }

    fn build_into(out: &Path) -> Result<PathBuf, Box<dyn Error>> {
        println!("cargo::rerun-if-env-changed={PUBLIC_URL_VARIABLE}");
        let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
        let checkout = package.ancestors().nth(2).ok_or("not in a checkout")?;
        for source in hanpan_site::sources(checkout)? {
            watched(source);
        }
        // A target folder of its own: the Cargo that runs this script holds the lock on the usual one.
        let site = out.join("site");
        hanpan_site::build(checkout, &out.join("target"), &site)?;
        Ok(site)
    }

    fn watched(path: PathBuf) -> PathBuf {
        println!("cargo::rerun-if-changed={}", path.display());
        path
    }
}
