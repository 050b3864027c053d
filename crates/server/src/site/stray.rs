//! Links whose `#` an app has escaped or dropped, so that their route comes as a path.

use axum::http::Uri;

use super::IMMUTABLE_FOLDER;

/// Where such a link was meant to go, or `None` for a file that is simply missing. The address is
/// relative, since a proxy may have put the site in a folder.
pub fn meant_address(uri: &Uri) -> Option<String> {
    let path = uri.path().strip_prefix('/')?;
    let has_extension = |(_, ending): (&str, &str)| ending.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let route = match path.split_once("%23") {
        Some((_, route)) => route.trim_start_matches('/'),
        None if path.is_empty() || path.starts_with(IMMUTABLE_FOLDER) => return None,
        None if path.rsplit_once('.').is_some_and(has_extension) => return None,
        None => path,
    };
    let query = uri.query().map(|query| ["?", query].concat()).unwrap_or_default();
    Some(format!("./{}#/{route}{query}", "../".repeat(path.matches('/').count())))
}
