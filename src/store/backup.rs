//! The file that moves progress to another device.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::keyed::STAND_IN;
use super::records::Record;
use super::slot::unpack;
use super::{Area, Settings, VERSION};
use crate::json::Json;

const FORMAT: &str = "hanpan";
const DAILY: &str = "daily.";
/// Room for all that a browser will store, generously re-indented and in UTF-16.
pub const MAX_MEGABYTES: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    Empty,
    NotJson,
    NotHanpan,
    Newer,
    /// The path of the first bad value.
    Damaged(String),
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
}

pub fn export() -> String {
    let results: Array = Record::all().iter().map(|record| record.to_json().0).collect();
    let daily = |name: &String| {
        let save = Area::Browser.get(name).filter(|save| unpack(save).is_some())?;
        let day: u32 = name.strip_prefix(DAILY)?.trim_end_matches(STAND_IN).parse().ok()?;
        Some(Json::object(&[("day", day.into()), ("save", save.into())]).0)
    };
    let daily_rounds: Array = Area::Browser.names(DAILY).iter().filter_map(daily).collect();
    let file = Json::object(&[
        ("format", FORMAT.into()),
        ("version", VERSION.into()),
        ("settings", Settings::load().to_json().0),
        ("results", JsValue::from(results)),
        ("daily_rounds", JsValue::from(daily_rounds)),
    ]);
    file.write(1) + "\n"
}

/// Adds what the file has and this browser lacks. Nothing is written unless all of it is good.
pub fn import(bytes: &[u8]) -> Result<Imported, BadFile> {
    let text = decode(bytes);
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{FEFF}');
    if text.is_empty() {
        return Err(BadFile::Empty);
    }
    let file = Json::parse(text).ok_or(BadFile::NotJson)?;
    file.text("format").filter(|format| format == FORMAT).ok_or(BadFile::NotHanpan)?;
    let damaged = |path: &str| BadFile::Damaged(path.to_owned());
    if file.whole("version").filter(|&version| version > 0).ok_or_else(|| damaged("version"))? > VERSION.into() {
        return Err(BadFile::Newer);
    }
    let settings = Settings::from_json(&file.get("settings")).ok_or_else(|| damaged("settings"))?;
    let mut records = Vec::new();
    for (index, json) in file.list("results").ok_or_else(|| damaged("results"))?.iter().enumerate() {
        records.push(Record::from_json(json).map_err(|field| damaged(&format!("results[{index}].{field}")))?);
    }
    let mut daily_rounds = Vec::new();
    for json in file.list("daily_rounds").ok_or_else(|| damaged("daily_rounds"))? {
        let round = json.whole("day").zip(json.text("save").filter(|save| unpack(save).is_some()));
        daily_rounds.push(round.ok_or_else(|| damaged("daily_rounds"))?);
    }

    let mut added = 0;
    for record in records.iter().filter(|record| !Record::exists(&record.id)) {
        record.save().then_some(()).ok_or(BadFile::NoRoom)?;
        added += 1;
    }
    for (day, save) in daily_rounds {
        if let (name, None) = Area::Browser.open(&format!("{DAILY}{day}"), &|save| unpack(save).is_some()) {
            Area::Browser.set(&name, &save).then_some(()).ok_or(BadFile::NoRoom)?;
        }
    }
    Settings::load().filled_from(settings).save().then_some(()).ok_or(BadFile::NoRoom)?;
    Ok(Imported { added, known: records.len() - added })
}

impl Settings {
    /// What was chosen on this device stays.
    fn filled_from(self, other: Self) -> Self {
        fn chosen<T: Default + PartialEq>(here: T, there: T) -> T {
            if here == T::default() { there } else { here }
        }
        Self {
            lang: chosen(self.lang, other.lang),
            theme: chosen(self.theme, other.theme),
            muted: self.muted || other.muted,
            no_clock: self.no_clock || other.no_clock,
            nickname: chosen(self.nickname, other.nickname),
            friend: chosen(self.friend, other.friend),
            ice: chosen(self.ice, other.ice),
        }
    }
}

/// UTF-8, or the UTF-16 that Windows editors call Unicode.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xFF, 0xFE, ..] | [b'{', 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, b'{', ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}
