//! The URL fragment, which is public interface: see docs/links.md.

mod options;
mod picks;

use hanpan_core::online::{BadCode, SwapCode};
use hanpan_core::record::Named;
use hanpan_core::{Key, Rules};
use hanpan_solver::Level;

pub use options::{PRESETS, baseball_options};
pub use picks::{PickedRules, Picks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Korean,
    English,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Baseball,
    Mukjjippa,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Online,
    Computer,
    HotSeat,
    Solo,
    Daily,
}

impl Game {
    pub fn of(rules: &Rules) -> Self {
        match rules {
            Rules::Baseball(_) => Self::Baseball,
            Rules::Mukjjippa(_) => Self::Mukjjippa,
        }
    }

    pub fn modes(self) -> &'static [Mode] {
        match self {
            Self::Baseball => &[Mode::Online, Mode::Computer, Mode::HotSeat, Mode::Solo, Mode::Daily],
            Self::Mukjjippa => &[Mode::Online, Mode::Computer, Mode::HotSeat],
        }
    }

    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Baseball => &[Level::Easy, Level::Normal, Level::Best],
            Self::Mukjjippa => &[Level::Easy, Level::Best],
        }
    }

    pub fn link(self, mode: Mode, options: &[(&str, String)]) -> String {
        let path = ["#/", self.name(), "/", mode.name()].concat();
        options.iter().fold(path, |link, (name, value)| with_option(&link, name, Some(value)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    EnterCode,
    Play(Start),
    Bad(BadLink),
}

/// How a match begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Local(LocalStart),
    Room(RoomStart),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomStart {
    /// `room` is in Host's own URL once the room is made.
    Host { rules: Rules, room: Option<Key> },
    /// `seat` is in Guest's own URL once they are seated.
    Join { room: Key, seat: Option<Key>, code: Option<SwapCode> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalStart {
    pub mode: Mode,
    pub rules: Rules,
    pub level: Level,
    pub seed: Option<Key>,
}

impl LocalStart {
    /// Tells this match from one with any other options. It is part of a stored key, so a new option
    /// may add to it only where that option is used.
    pub(crate) fn name(&self) -> String {
        let settings = match self.rules {
            Rules::Baseball(rules) => baseball_options(rules).map(|(_, value)| value).join("-"),
            Rules::Mukjjippa(rules) => options::or_off(rules.turn),
        };
        let (game, seed) = (Game::of(&self.rules), options::or_off(self.seed));
        [game.name(), self.mode.name(), &settings, self.level.name(), &seed].join("-")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    Page(String),
    Room,
    Code(BadCode),
    /// A reply code belongs in Host's page, not in a link.
    Reply,
    Unknown {
        option: String,
    },
    Value {
        option: String,
        value: String,
        allowed: String,
    },
    NotHere {
        option: String,
    },
}

/// The route, and the language that it asks for.
pub fn parse(fragment: &str) -> (Route, Option<Language>) {
    let (path, query) = split(fragment);
    let mut options = options::Options::new(query);
    let lang = options.named("lang");
    let route = read_path(path.trim_matches(['#', '/']), &mut options).unwrap_or_else(Route::Bad);
    (options.fault.map_or(route, Route::Bad), lang)
}

fn read_path(path: &str, options: &mut options::Options) -> Result<Route, BadLink> {
    let (first, second) = path.split_once('/').unwrap_or((path, ""));
    if let Some((game, mode)) = Game::from_name(first).zip(Mode::from_name(second))
        && game.modes().contains(&mode)
    {
        return Ok(Route::Play(options.start(game, mode)));
    }
    let route = match (first, second) {
        ("", _) => Route::Home,
        ("join", "") => Route::EnterCode,
        ("join", code) => Route::Play(Start::Room(read_invite(code, options.key("seat"))?)),
        _ => return Err(BadLink::Page(path.to_owned())),
    };
    options.allow(&["seat"]);
    Ok(route)
}

fn read_invite(text: &str, seat: Option<Key>) -> Result<RoomStart, BadLink> {
    let (room, code) = match SwapCode::find(text) {
        Ok(code) if code.is_reply => return Err(BadLink::Reply),
        Ok(code) => (code.room, Some(code)),
        Err(BadCode::Missing) => (leading_key(text).ok_or(BadLink::Room)?, None),
        Err(cause) => return Err(BadLink::Code(cause)),
    };
    Ok(RoomStart::Join { room, seat, code })
}

/// Messengers take the punctuation or the Korean particle after a link for part of it.
fn leading_key(text: &str) -> Option<Key> {
    Key::parse(text.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?)
}

/// The fragment for a pasted invite: a link, a room code or an invite code, amid any other text.
pub fn invite_in(pasted: &str) -> Result<String, BadLink> {
    let after_path = pasted.split("#/join/").last().unwrap_or_default().trim();
    let seat = after_path.split_once("seat=").and_then(|(_, key)| leading_key(key));
    Ok(match read_invite(after_path, seat)? {
        RoomStart::Join { code: Some(code), .. } => join_link(&code.write(), None),
        _ => join_link(&leading_key(after_path).ok_or(BadLink::Room)?.to_string(), seat),
    })
}

pub fn join_link(code: &str, seat: Option<Key>) -> String {
    with_option(&["#/join/", code].concat(), "seat", seat.map(|key| key.to_string()).as_deref())
}

/// Sets or removes one option.
pub fn with_option(fragment: &str, name: &str, value: Option<&str>) -> String {
    let (path, query) = split(fragment);
    let mut link = path.to_owned();
    let kept = options::pairs(query).filter(|pair| pair.0 != name);
    for (index, (name, value)) in kept.chain(value.map(|value| (name, value))).enumerate() {
        link += &[if index == 0 { "?" } else { "&" }, name, "=", value].concat();
    }
    link
}

fn split(fragment: &str) -> (&str, &str) {
    fragment.split_once('?').unwrap_or((fragment, ""))
}
