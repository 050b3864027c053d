//! Converts what version 1 stored into the JSON of version 2. **This module is frozen.**
//!
//! A version 1 save was a postcard dump, so [`types`] repeats the layout of every type that was in
//! one. Nothing here uses a live type: whatever changes around it, it goes on writing the same JSON.
//! Each function returns `None` for anything that is not intact version 1.

#[cfg(test)]
mod tests;
mod types;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use types::{Guest, Host, MatchOptions, Papers, Rules, SavedMatch, SavedRoom};

pub fn saved_match(text: &str) -> Option<Value> {
    let (saved_on, saved): (u32, SavedMatch) = unpack(text)?;
    let players = &saved.players;
    let record = json!({
        "version": 2,
        "saved_on": saved_on,
        "play": { "keys": { "host": players.host.key, "guest": players.guest.key }, "table": saved.table.record() },
        "notes": notes(&saved.papers),
        "computer": saved.memory,
        "counted": saved.recorded,
    });
    Some(record)
}

pub fn saved_host(text: &str) -> Option<Value> {
    saved_room(text, |end| {
        let host: Host = postcard::from_bytes(end).ok()?;
        Some(json!({ "host": {
            "key": host.player.key,
            "table": host.table.record(),
            "token": host.token,
            "epoch": host.epoch,
            "guest_epoch": host.guest_epoch,
            "awake_at": host.awake_at,
        }}))
    })
}

pub fn saved_guest(text: &str) -> Option<Value> {
    saved_room(text, |end| {
        let guest: Guest = postcard::from_bytes(end).ok()?;
        Some(json!({ "guest": { "player": guest.player.record(), "seated": guest.seated, "epoch": guest.epoch } }))
    })
}

fn saved_room(text: &str, seat: fn(&[u8]) -> Option<Value>) -> Option<Value> {
    let (saved_on, saved): (u32, SavedRoom) = unpack(text)?;
    let record = json!({
        "version": 2,
        "saved_on": saved_on,
        "at": saved.at,
        "seat": seat(&saved.end)?,
        "notes": notes(&saved.papers),
        "counted": { "id": saved.id, "line": 0, "rounds": [] },
    });
    Some(record)
}

/// Version 1 could not tell a default from a choice, so a default counts as never chosen.
pub fn settings(text: &str) -> Option<String> {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(text) else {
        return None;
    };
    (fields.insert("version".to_owned(), 2.into())? == 1).then_some(())?;
    for (name, value) in &mut fields {
        if *value == false || *value == "" || (name == "theme" && *value == "system") {
            value.take();
        }
    }
    Some(Value::Object(fields).to_string())
}

/// The new name of an entry that was called `match.MODE.HEX`.
pub fn match_name(old: &str) -> Option<String> {
    let (mode, options) = old.strip_prefix("match.")?.split_once('.')?;
    let digits = options.trim_end_matches('~');
    let MatchOptions { rules, level, seed } = postcard::from_bytes(&hex::decode(digits).ok()?).ok()?;
    let word = |value: Value| value.as_str().map_or_else(|| value.to_string().replace("null", "off"), str::to_owned);
    let (game, mut values) = match rules {
        Rules::Baseball(rules) => {
            let zero = if rules.zero { "on" } else { "off" };
            let values = json!([rules.digits, zero, rules.tries, rules.turn, rules.secrets, rules.foul, rules.first]);
            ("baseball", values.as_array()?.clone())
        }
        Rules::Mukjjippa(rules) => ("mukjjippa", vec![json!(rules.turn)]),
    };
    values.extend([json!(level), json!(seed)]);
    let values = Vec::from_iter(values.into_iter().map(word)).join("-");
    Some(format!("match.{game}-{mode}-{values}{}", &options[digits.len()..]))
}

/// Reads `1:DAY:CHECKSUM:HEX`.
fn unpack<T: DeserializeOwned>(text: &str) -> Option<(u32, T)> {
    let (day, rest) = text.strip_prefix("1:")?.split_once(':')?;
    let (checksum, digits) = rest.split_once(':')?;
    let mut sha = Sha256::new();
    for part in [digits.as_bytes(), &[0; 16]] {
        sha.update((part.len() as u32).to_le_bytes());
        sha.update(part);
    }
    (checksum == hex::encode(&sha.finalize()[..16])).then_some(())?;
    day.parse().ok().zip(postcard::from_bytes(&hex::decode(digits).ok()?).ok())
}

fn notes(papers: &Papers) -> Value {
    let marks = |notes: [u8; 10]| String::from_iter(notes.map(|note| ['.', 'x', 'o'][usize::from(note.min(2))]));
    let digits = json!({ "host": marks(papers.notes.host), "guest": marks(papers.notes.guest) });
    json!({ "round": papers.round, "digits": digits, "hinted": papers.hinted })
}
