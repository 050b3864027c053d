//! Finished rounds. Each has an entry of its own, so two tabs never write over each other.

use hanpan_core::Millis;

use super::keyed::{STAND_IN, report};
use super::{Area, Trouble, VERSION};
use crate::json::Json;
use crate::named::{Named, names};
use crate::route::{Game, Mode};

const START: &str = "result.";
const LONGEST_ID: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Win,
    Loss,
    Draw,
    /// Not a result, but the end of a streak.
    Left,
}

names! {
    Finish { "win" => Self::Win, "loss" => Self::Loss, "draw" => Self::Draw, "left" => Self::Left }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The same round has the same id on every device, so nothing counts twice.
    pub id: String,
    pub game: Game,
    pub mode: Mode,
    /// In hot-seat, Guest's.
    pub finish: Finish,
    /// The tries or throws that a win took.
    pub tries: Option<u32>,
    /// Daily's calendar day, counted from 1970-01-01.
    pub day: Option<u32>,
    pub at: Millis,
}

impl Record {
    pub fn all() -> Vec<Self> {
        let read = |name: &String| {
            let record = Self::parse(&Area::Browser.get(name)?);
            if record.is_none() {
                report(Trouble::Unreadable);
            }
            record
        };
        Area::Browser.names(START).iter().filter_map(read).collect()
    }

    pub fn exists(id: &str) -> bool {
        Self::open(id).1.is_some()
    }

    pub fn save(&self) -> bool {
        Area::Browser.set(&Self::open(&self.id).0, &self.to_json().write(0))
    }

    pub fn remove(id: &str) {
        Area::Browser.remove(&Self::open(id).0);
    }

    fn open(id: &str) -> (String, Option<String>) {
        Area::Browser.open(&[START, id].concat(), &|value| Self::parse(value).is_some())
    }

    fn parse(value: &str) -> Option<Self> {
        Self::from_json(&Json::parse(value)?).ok()
    }

    /// The error names the field at fault.
    pub(super) fn from_json(json: &Json) -> Result<Self, &'static str> {
        let name = |field| json.text(field).unwrap_or_default();
        let optional = |field| match json.whole(field).map(u32::try_from) {
            Some(Ok(number)) => Ok(Some(number)),
            _ if json.get(field).is_absent() => Ok(None),
            _ => Err(field),
        };
        json.whole("version").filter(|&version| version == u64::from(VERSION)).ok_or("version")?;
        let game = Game::from_name(&name("game")).ok_or("game")?;
        let mode = Mode::from_name(&name("mode")).filter(|mode| game.modes().contains(mode)).ok_or("mode")?;
        Ok(Self {
            id: json
                .text("id")
                .filter(|id| (1..=LONGEST_ID).contains(&id.len()) && !id.contains(STAND_IN))
                .ok_or("id")?,
            game,
            mode,
            finish: Finish::from_name(&name("finish")).ok_or("finish")?,
            tries: optional("tries")?,
            day: Some(optional("day")?).filter(|day| day.is_some() == (mode == Mode::Daily)).ok_or("day")?,
            at: json.whole("at").ok_or("at")?,
        })
    }

    pub(super) fn to_json(&self) -> Json {
        Json::object(&[
            ("version", VERSION.into()),
            ("id", self.id.as_str().into()),
            ("game", self.game.name().into()),
            ("mode", self.mode.name().into()),
            ("finish", self.finish.name().into()),
            ("tries", self.tries.into()),
            ("day", self.day.into()),
            ("at", (self.at as f64).into()),
        ])
    }
}
