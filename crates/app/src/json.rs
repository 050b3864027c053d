//! Records as JSON text.

use serde::{Deserialize, Serialize};

pub(crate) fn to_json(record: &impl Serialize) -> String {
    // Records hold only strings, numbers and lists, which always serialise.
    serde_json::to_string(record).unwrap_or_default()
}

/// The error is the field at fault, or empty if there is no one such field.
pub(crate) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| error.path().iter().next().map(ToString::to_string).unwrap_or_default())
}
