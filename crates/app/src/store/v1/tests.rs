//! `saves.jsonl` was written by version 1's own core: see tests/stored/README.md.

use hanpan_core::Seat;
use serde_json::{Value, json};

use crate::screen::DigitNote;
use crate::store::{SavedMatch, SavedRoom};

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
        (saved.side.end().scene(), saved.notes, saved.write())
    };
    assert_eq!(notes.digits.guest[..3], [DigitNote::Unmarked, DigitNote::Out, DigitNote::In]);
    Some((json!(scene), rewritten))
}

#[test]
fn every_kind_of_save_opens_to_the_scene_that_version_1_showed() {
    for sample in samples() {
        let (kind, now) = (sample["kind"].as_str().unwrap(), sample["now"].as_u64().unwrap());
        let (scene, rewritten) = open(kind, sample["save"].as_str().unwrap(), now).expect("it opens");
        assert_eq!(scene, sample["scene"]);
        assert_eq!(open(kind, &rewritten, now).expect("it opens again").0, scene);
    }
}

#[test]
fn a_save_with_a_wrong_checksum_is_not_converted() {
    for sample in samples() {
        let damaged = sample["save"].as_str().unwrap().to_owned() + "00";
        assert!(open(sample["kind"].as_str().unwrap(), &damaged, 0).is_none());
    }
}
