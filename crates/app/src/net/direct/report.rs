//! What the WebRTC module tells the page, shared by both.

use serde::{Deserialize, Serialize};

/// From where a description can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reach {
    Nowhere,
    SameNetwork,
    Internet,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    Described(Vec<u8>, Reach),
    /// The other side's description was refused.
    Refused,
    Open,
    Closed,
    Message(Vec<u8>),
}
