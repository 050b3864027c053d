//! `saves.jsonl` was written by version 1's own core: see tests/stored/README.md.

use hanpan_core::Seat;
use hanpan_core::room::RemarkKind;
use serde_json::{Value, json};

use crate::screen::DigitNote;
use crate::store::{SavedMatch, SavedRoom, v1};

fn samples() -> impl Iterator<Item = Value> {
    include_str!("saves.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

/// The scene and the notes that a save opens with, and the save as it is written again.
fn open(kind: &str, text: &str, now: u64) -> Option<(Value, String)> {
    let (scene, notes, rewritten) = if kind == "match" {
        let saved = SavedMatch::read(text)?;
        assert_eq!(saved.memory.throws.len(), 1);
        (saved.local.scene(Seat::Guest), saved.notes, saved.write())
    } else {
        let saved = SavedRoom::read(text, if kind == "host" { Seat::Host } else { Seat::Guest }, now)?;
        (saved.end.attendee().scene(), saved.notes, saved.write())
    };
    assert_eq!(notes.digits.guest[..3], [DigitNote::Unmarked, DigitNote::Out, DigitNote::In]);
    Some((json!(scene), rewritten))
}

/// A room's clock now waits for a reader without limit, and its talk is the room's rather than the table's.
fn lasting(kind: &str, mut scene: Value) -> Value {
    if let Some(scene) = scene.as_object_mut().filter(|_| kind != "match") {
        scene.retain(|field, _| !["timer", "hold_ends"].contains(&field.as_str()));
        scene["lines"].as_array_mut().unwrap().retain(|line| line["entry"].get("Talk").is_none());
    }
    scene
}

#[test]
fn a_rooms_talk_opens_with_its_authors() {
    let mut lines = 0;
    for sample in samples().filter(|sample| sample["kind"] == "host") {
        let saved =
            SavedRoom::read(sample["save"].as_str().unwrap(), Seat::Host, sample["now"].as_u64().unwrap()).unwrap();
        let talk = saved.end.attendee().talk().map(|(remark, _)| match &remark.kind {
            RemarkKind::Said { text, .. } => json!([if remark.by.0 == 0 { "Host" } else { "Guest" }, text]),
            other => panic!("{other:?}"),
        });
        let shown =
            sample["scene"]["lines"].as_array().unwrap().iter().filter_map(|line| line["entry"].get("Talk").cloned());
        let shown = Vec::from_iter(shown);
        lines += shown.len();
        assert_eq!(Vec::from_iter(talk), shown);
    }
    assert!(lines > 0);
}

#[test]
fn every_kind_of_save_opens_to_the_scene_that_version_1_showed() {
    for mut sample in samples() {
        // A claim that was waiting for Host is now final.
        if v1::saved_guest(sample["save"].as_str().unwrap())
            .is_some_and(|saved| saved.to_string().contains("\"claim\""))
        {
            let scene = &mut sample["scene"];
            scene["outcome"] = json!({ "winner": "Guest", "ending": "Claimed" });
            scene["score"]["wins"]["guest"] = json!(scene["score"]["wins"]["guest"].as_u64().unwrap() + 1);
        }
        let (kind, now) = (sample["kind"].as_str().unwrap(), sample["now"].as_u64().unwrap());
        let (scene, rewritten) = open(kind, sample["save"].as_str().unwrap(), now).expect("it opens");
        // Host's resignation no longer waits for the secret of a Guest who is not there.
        let pending = &sample["scene"]["view"]["Baseball"]["phase"]["Revealing"]["outcome"];
        if kind == "host" && pending["winner"] == "Guest" && pending["ending"].get("Resigned").is_some() {
            assert_eq!(&scene["outcome"], pending);
            continue;
        }
        assert_eq!(lasting(kind, scene.clone()), lasting(kind, sample["scene"].clone()));
        assert_eq!(lasting(kind, open(kind, &rewritten, now).expect("it opens again").0), lasting(kind, scene));
    }
}

#[test]
fn a_save_with_a_wrong_checksum_is_not_converted() {
    for sample in samples() {
        let damaged = sample["save"].as_str().unwrap().to_owned() + "00";
        assert!(open(sample["kind"].as_str().unwrap(), &damaged, 0).is_none());
    }
}
