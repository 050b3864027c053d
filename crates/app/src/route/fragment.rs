//! Reads a fragment through whatever a messenger or a sentence has done to it.

use percent_encoding::percent_decode_str;

/// A fragment's path, and its options in order.
pub(super) struct Fragment {
    pub path: String,
    pub options: Vec<(String, String)>,
}

impl Fragment {
    pub fn read(text: &str) -> Self {
        let text = percent_decode_str(text).decode_utf8_lossy().replace("&amp;", "&");
        // Some apps add a fragment of their own, and a query with no regard for one that is there.
        let ours = text.trim_start_matches('#').split('#').next().unwrap_or_default();
        let mut parts = ours.split(['?', '&']);
        let path = parts.next().unwrap_or_default().trim_matches('/').to_owned();
        let option = |part: &str| {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            (name.to_owned(), Some(before_sentence(value)).filter(|word| !word.is_empty()).unwrap_or(value).to_owned())
        };
        Self { path, options: parts.filter(|part| !part.is_empty()).map(option).collect() }
    }

    pub fn write(&self) -> String {
        let mut link = ["#/", &self.path].concat();
        for (index, (name, value)) in self.options.iter().enumerate() {
            link += &[if index == 0 { "?" } else { "&" }, name, "=", value].concat();
        }
        link
    }
}

/// Messengers take the punctuation or the Korean particle after a link for part of it.
pub(super) fn before_sentence(text: &str) -> &str {
    let word = text.split(|letter: char| !letter.is_ascii_graphic()).next().unwrap_or_default();
    word.trim_end_matches(|letter: char| letter.is_ascii_punctuation())
}
