//! What the server tells a socket about a journal.

use matchbox_protocol::PeerId;
use serde::Serialize;
use serde_json::json;

use crate::signal::request::Slot;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Holder { peer: Option<PeerId>, change: u64 },
    Renewed,
    Entry { number: u64, text: &'a str },
    Current { last: u64, idle_ms: u64 },
    Appended { number: u64 },
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Lease,
    Order,
    Size,
    Rate,
    Address,
    Total,
    Storage,
}

impl Event<'_> {
    pub fn to_json(self, slot: Slot) -> String {
        let slot = slot.index();
        match self {
            Self::Holder { peer, change } => {
                json!({ "Holder": { "slot": slot, "peer": peer, "change": change } }).to_string()
            }
            Self::Renewed => json!({ "Renewed": { "slot": slot } }).to_string(),
            // The text still has the escapes that it came with.
            Self::Entry { number, text } => {
                format!(r#"{{"Entry":{{"slot":{slot},"number":{number},"entry":"{text}"}}}}"#)
            }
            Self::Current { last, idle_ms } => {
                json!({ "Current": { "slot": slot, "last": last, "idle_ms": idle_ms } }).to_string()
            }
            Self::Appended { number } => json!({ "Appended": { "slot": slot, "number": number } }).to_string(),
            Self::Refused(reason) => json!({ "Refused": { "slot": slot, "reason": reason } }).to_string(),
        }
    }
}
