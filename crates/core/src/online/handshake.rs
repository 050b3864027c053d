use serde::{Deserialize, Serialize};

use crate::Key;
use crate::seal::hash;
use crate::typed;

/// An offer or answer for a direct channel. Its content is the network layer's business.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handshake {
    /// Pairs an answer with its offer.
    pub attempt: u32,
    pub description: Vec<u8>,
}

/// A handshake that people carry through a messenger when there is no server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwapCode {
    pub is_reply: bool,
    pub room: Key,
    pub handshake: Handshake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadCode {
    Missing,
    Damaged,
    OtherVersion,
}

/// Apart from the wire's, since an invite that was sent must open in later releases.
const VERSION: u8 = 1;
const START: &str = "hanpan-";
const END: &str = "-end";

impl SwapCode {
    /// Only letters, digits and dashes, which no messenger takes for formatting.
    pub fn write(&self) -> String {
        let mut bytes = postcard::to_extend(self, vec![VERSION]).unwrap_or_default();
        bytes.extend(hash::<3>("code", &[&bytes]));
        [START, &hex::encode(bytes), END].concat()
    }

    /// Finds the last code in pasted text, whatever spaces, line breaks and quote marks were added.
    pub fn find(text: &str) -> Result<Self, BadCode> {
        let mut text = typed::plain(text);
        text.retain(|letter| letter != '>');
        let mut found = Err(BadCode::Missing);
        for after_start in text.split(START).skip(1) {
            found = Self::read(after_start).or_else(|cause| found.map_err(|_| cause));
        }
        found
    }

    fn read(text: &str) -> Result<Self, BadCode> {
        let bytes = text.split_once(END).and_then(|(digits, _)| hex::decode(digits).ok()).unwrap_or_default();
        match bytes.split_last_chunk::<3>() {
            Some((content, sum)) if *sum == hash::<3>("code", &[content]) => match content {
                [VERSION, code @ ..] => postcard::from_bytes(code).map_err(|_| BadCode::Damaged),
                _ => Err(BadCode::OtherVersion),
            },
            _ => Err(BadCode::Damaged),
        }
    }
}
