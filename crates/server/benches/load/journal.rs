//! A client of the journals.

use anyhow::{Result, ensure};
use matchbox_protocol::PeerEvent;
use serde_json::{Value, json};

use crate::peer::{Peer, next_event, next_text};

const ENTRY_CHARACTERS: usize = 300;

/// Leaves the first peer as the holder of a journal that both have open, with the second as its audience.
pub async fn share_journal([holder, member]: &mut [Peer; 2]) -> Result<()> {
    for peer in [&mut *holder, &mut *member] {
        peer.send(open(0, true)).await?;
        expect(peer, "Holder").await?;
    }
    holder.send(json!({ "Audience": [member.id] })).await?;
    holder.send(json!({ "Lease": { "slot": 0 } })).await?;
    expect(holder, "Holder").await?;
    expect(holder, "Current").await?;
    expect(member, "Holder").await
}

/// Returns once the member has the update. The holder's answer is left for `expect`.
pub async fn append_and_broadcast([holder, member]: &mut [Peer; 2], size: usize) -> Result<()> {
    let data = "a".repeat(size);
    holder.send(append(0, ENTRY_CHARACTERS)).await?;
    holder.send(json!({ "Broadcast": data })).await?;
    let event = next_event(&mut member.socket).await?;
    ensure!(event == PeerEvent::Signal { sender: holder.id, data }, "unexpected {event:?}");
    Ok(())
}

pub fn open(slot: usize, leased: bool) -> Value {
    json!({ "Open": { "slot": slot, "token": format!("{slot:032}"), "leased": leased } })
}

pub fn append(slot: usize, characters: usize) -> Value {
    json!({ "Append": { "slot": slot, "entry": "a".repeat(characters) } })
}

pub async fn expect(peer: &mut Peer, kind: &str) -> Result<()> {
    let event: Value = serde_json::from_str(&next_text(&mut peer.socket).await?)?;
    ensure!(event.get(kind).is_some(), "expected {kind}, not {event}");
    Ok(())
}
