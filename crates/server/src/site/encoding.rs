//! The compressed forms that the build leaves beside each file.

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// Smallest first.
    pub fn accepted_by(request: &HeaderMap) -> Vec<Self> {
        let offers = (request.get_all(ACCEPT_ENCODING).iter())
            .filter_map(|list| list.to_str().ok())
            .flat_map(|list| list.split(','));
        let names: Vec<&str> = offers.filter_map(name_unless_refused).collect();
        [Self::Brotli, Self::Gzip]
            .into_iter()
            .filter(|encoding| names.iter().any(|name| name.eq_ignore_ascii_case(encoding.name())))
            .collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    pub fn file_for(self, path: &str) -> String {
        match self {
            Self::Brotli => format!("{path}.br"),
            Self::Gzip => format!("{path}.gz"),
        }
    }
}

/// An offer such as `br;q=0` is a refusal.
fn name_unless_refused(offer: &str) -> Option<&str> {
    let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
    let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
    (weight != Some(0.0)).then(|| name.trim())
}
