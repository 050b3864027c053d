//! Converts the rooms that versions 2 and 3 stored into the JSON of version 4. **This module is frozen.**
//!
//! Neither had a journal, so an owner's copy opens as the first entry of one.

use hanpan_core::Key;
use hanpan_core::online::wire::public_key;
use serde_json::{Value, json};

/// Version 2 did not know the other player's key.
const NO_KEY: &str = "0000000000000000000000000000000000000000000000000000000000000000";
const SEATS: [&str; 2] = ["host", "guest"];

/// Anything but a room of version 2 or 3 comes back as it is. `None` if one of those is damaged.
pub fn converted(mut saved: Value) -> Option<Value> {
    let endpoint = match saved["version"].as_u64() {
        Some(2) if saved["seat"]["host"].is_object() => host_of_pair(&saved["seat"]["host"])?,
        Some(2) => guest_of_pair(&saved["seat"]["guest"]["player"])?,
        Some(3) => endpoint(&saved["end"])?,
        _ => return Some(saved),
    };
    set(&mut saved, "version", 4.into())?;
    set(&mut saved, "endpoint", endpoint)?;
    Some(saved)
}

/// Unlike indexing, this does not panic if what was stored is not an object.
fn set(object: &mut Value, field: &str, value: Value) -> Option<()> {
    object.as_object_mut()?.insert(field.to_owned(), value);
    Some(())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Version 3.
fn endpoint(end: &Value) -> Option<Value> {
    let (stored, room) = (&end["member"], &end["room"]);
    let (seen, place) = (&stored["seen"], &stored["place"]);
    let talk = list(if room.is_null() { &stored["talk"] } else { &room["talk"] });
    let shown = if seen.is_null() { Vec::new() } else { view(&seen["roster"], &seen["contest"], talk, 0, 0)? };
    let unsaid = list(&stored["unsaid"]).iter().map(|line| json!({ "request": { "say": line[1] } }));
    let mut member = member(&seen["me"], shown, place);
    member["waiting"].as_array_mut()?.extend(unsaid);
    member["dismissed"] = stored["dismissed"].clone();
    let owner = list(&seen["roster"]["members"]).iter().find(|member| member["id"] == seen["roster"]["owner"]);
    let authority = owner.map(|owner| &owner["key"]).filter(|key| *key != NO_KEY);

    let mut copy = Value::Null;
    if !room.is_null() {
        let time = room["at"].as_u64()?;
        let started_at = time.saturating_sub(room["elapsed"].as_u64()?);
        let mut tables = list(&room["tables"]).to_vec();
        // Talk and moves were numbered apart, so the moves are put after all the talk.
        let last_remark = talk.last().and_then(|remark| remark["id"].as_u64()).unwrap_or(0);
        for table in &mut tables {
            for line in table.pointer_mut("/table/log")?.as_array_mut()? {
                set(line, "id", line["id"].as_u64()?.checked_add(last_remark)?.into())?;
            }
        }
        copy = summary(view(&room["roster"], &room["contest"], talk, time, started_at)?, tables, time)?;
        copy["old_token"] = room["old_token"].clone();
    }
    Some(json!({ "code": end["code"], "key": end["key"], "member": member, "authority": authority, "room": copy }))
}

/// From a roster and a contest as version 3 had them.
fn view(roster: &Value, contest: &Value, talk: &[Value], time: u64, started_at: u64) -> Option<Vec<Value>> {
    let (mut roster, mut contest) = (roster.clone(), contest.clone());
    set(&mut roster, "has_journal", false.into())?;
    for member in roster["members"].as_array_mut()? {
        set(member, "since", time.into())?;
    }
    // A round that was awarded has no table, and its result is in the roster.
    if !contest["lineup"]["duel"]["award"].is_null() {
        contest = Value::Null;
    }
    if let Some(race) = contest.pointer_mut("/lineup/race") {
        set(race, "started_at", started_at.into())?;
        for racer in race["racers"].as_array_mut()? {
            set(racer, "is_removed", false.into())?;
        }
    }
    if let Some(knockout) = contest.pointer_mut("/lineup/knockout") {
        set(knockout, "removed", json!([]))?;
    }
    let mut changes = vec![json!({ "roster": roster }), json!({ "contest": contest })];
    changes.extend(talk.iter().map(|remark| json!({ "remark": remark })));
    Some(changes)
}

/// `place` is the table on screen, with its `id`, `seat` and `player`, or null.
fn member(me: &Value, view: Vec<Value>, place: &Value) -> Value {
    let mut waiting = Vec::new();
    for request in list(&place["player"]["pending"]) {
        let action = &request["action"];
        if action["talk"].is_string() {
            waiting.push(json!({ "request": { "say": action["talk"] } }));
        } else if action["play"].is_object() || action["resign"].is_string() || action == "dismiss" {
            waiting.push(json!({ "request": { "table": { "id": place["id"], "request": request } } }));
        }
    }
    let table = json!({ "id": place["id"], "seat": place["seat"], "player": place["player"], "log": [] });
    json!({
        "me": me.as_u64().unwrap_or(0), "view": view, "shift": 0, "number": 0, "time": 0,
        "table": place.is_object().then_some(table), "waiting": waiting, "last_request": 0,
    })
}

fn summary(view: Vec<Value>, mut tables: Vec<Value>, time: u64) -> Option<Value> {
    // A table's time stood still while its owner was away, and must not catch up now.
    for table in &mut tables {
        set(table.get_mut("table")?, "at", time.into())?;
    }
    Some(
        json!({ "is_summary": true, "shift": 0, "number": 0, "time": time, "view": view, "accounts": [], "tables": tables }),
    )
}

fn own_public_key(key: &Value) -> Option<String> {
    Some(hex::encode(public_key(Key::parse(key.as_str()?)?).0))
}

/// Version 2 had one table for two. `table` is that table, or the Guest's snapshot of it.
fn pair(table: &Value, keys: [&str; 2], wins: &Value) -> Option<(Value, Value)> {
    let (game, round) = table["current"]["game"].as_object()?.iter().next()?;
    let has_guest = table["has_guest"].as_bool()?;
    let members = (0..=usize::from(has_guest)).map(|id| {
        json!({
            "id": id, "key": keys[id], "name": table["names"][SEATS[id]], "presence": "here",
            "sits_out": false, "wins": wins[SEATS[id]], "results": [],
        })
    });
    let roster = json!({
        "owner": 0, "members": Vec::from_iter(members), "next_id": 1 + u8::from(has_guest), "is_locked": false,
        "rules": { game: round["rules"] }, "to": table["series"]["to"], "format": "duel", "goal": "champion", "stake": "",
    });
    let duel = json!({ "id": 0, "lineup": { "duel": { "seats": { "host": 0, "guest": 1 } } }, "is_over": false });
    Some((roster, if has_guest { duel } else { Value::Null }))
}

fn only_table() -> Value {
    json!({ "contest": 0, "slot": 0 })
}

fn host_of_pair(host: &Value) -> Option<Value> {
    let (table, time) = (&host["table"], host["table"]["at"].as_u64()?);
    // The room credits the table's last two rounds by itself.
    let (roster, contest) = pair(table, [&own_public_key(&host["key"])?, NO_KEY], &table["earlier"]["wins"])?;
    let mut talk = Vec::new();
    for line in list(&table["log"]) {
        let said = &line["entry"]["talk"];
        if said.is_object() {
            let by = u8::from(said["seat"] == "guest");
            talk.push(json!({ "id": line["id"], "by": by, "what": { "said": { "text": said["text"] } } }));
        }
    }
    let view = view(&roster, &contest, &talk, time, 0)?;
    let mut room = summary(view.clone(), vec![json!({ "id": only_table(), "table": table })], time)?;
    room["old_token"] = host["token"].clone();
    Some(
        json!({ "code": table["room"], "key": host["key"], "member": member(&0.into(), view, &Value::Null), "room": room }),
    )
}

fn guest_of_pair(player: &Value) -> Option<Value> {
    let (seen, mut endpoint) = (&player["seen"], json!({ "code": player["room"], "key": player["key"] }));
    if seen.is_null() {
        endpoint["member"] = member(&1.into(), Vec::new(), &Value::Null);
        return Some(endpoint);
    }
    let (mut roster, contest) = pair(seen, [NO_KEY, &own_public_key(&player["key"])?], &seen["score"]["wins"])?;
    if !list(&player["pending"]).iter().any(|request| request["action"] == "claim") {
        let place = json!({ "id": only_table(), "seat": "guest", "player": player });
        endpoint["member"] = member(&1.into(), view(&roster, &contest, &[], 0, 0)?, &place);
        return Some(endpoint);
    }
    // A claim that was waiting for Host is final, and makes the room the Guest's.
    let won =
        json!({ "table": only_table(), "round": seen["current"]["round"], "rules": roster["rules"], "fared": "won" });
    let guest = roster["members"].get_mut(1)?;
    guest["wins"] = guest["wins"].as_u64()?.checked_add(1)?.into();
    guest["results"] = json!([won]);
    roster["owner"] = 1.into();
    let view = view(&roster, &Value::Null, &[], 0, 0)?;
    endpoint["member"] = member(&1.into(), view.clone(), &Value::Null);
    endpoint["room"] = summary(view, Vec::new(), 0)?;
    Some(endpoint)
}
