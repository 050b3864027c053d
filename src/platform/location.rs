//! The address bar, and the addresses of the site's files.

use hanpan_app::ports::Location;
use web_sys::Url;

use super::dom::{meta, window};
use super::history::replace_fragment;

pub struct AddressBar;

impl Location for AddressBar {
    fn fragment(&self) -> String {
        fragment()
    }

    fn replace_fragment(&self, fragment: &str) {
        replace_fragment(fragment);
    }

    fn stashed(&self) -> String {
        window().name().unwrap_or_default()
    }

    fn stash(&self, note: &str) {
        let _ = window().set_name(note);
    }

    fn resolve(&self, path: &str) -> String {
        resolve(path)
    }
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// The page's own address, without its query or fragment.
pub fn page_url() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

fn resolve(path: &str) -> String {
    Url::new_with_base(path, &page_url()).map(|url| url.href()).unwrap_or_default()
}

/// A file of the same release as this page.
pub fn asset_url(file: &str) -> String {
    resolve(&(meta("hanpan-assets").unwrap_or_default() + file))
}
