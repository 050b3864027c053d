use hanpan_core::baseball::{self, Digits, First, FoulCost, Secrets};
use hanpan_core::{Key, Rules, mukjjippa};
use hanpan_solver::Level;

use super::{BadLink, Game, LocalStart, Mode, Start};
use crate::text::Lang;

const MAX_TURN: u16 = 600;
const ONLINE_THROW_SECONDS: u16 = 30;
const BASEBALL_SETTINGS: [&str; 7] = [
    "preset", "digits", "zero", "tries", "secrets", "foul", "first",
];
const OTHER_OPTIONS: [&str; 6] = ["turn", "level", "seed", "room", "seat", "lang"];

pub const PRESETS: &[(&str, baseball::Rules)] = &[
    ("classic", baseball::Rules::CLASSIC),
    ("innings", baseball::Rules::INNINGS),
    ("bulls", baseball::Rules::BULLS),
];

/// A value with a fixed name in links and in storage.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|named| named.0 == name)
            .map(|named| named.1)
    }

    fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|named| named.1 == self)
            .map_or("", |named| named.0)
    }

    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|named| named.0).collect()
    }
}

macro_rules! names {
    ($($kind:ty { $($name:literal => $value:expr),+ })+) => {
        $(impl Named for $kind {
            const NAMES: &[(&str, Self)] = &[$(($name, $value)),+];
        })+
    };
}

names! {
    Game { "baseball" => Self::Baseball, "mukjjippa" => Self::Mukjjippa }
    Mode { "host" => Self::Online, "computer" => Self::Computer, "hotseat" => Self::HotSeat, "solo" => Self::Solo, "daily" => Self::Daily }
    Lang { "ko" => Self::Korean, "en" => Self::English }
    Level { "easy" => Self::Easy, "normal" => Self::Normal, "best" => Self::Best }
    Digits { "3" => Self::Three, "4" => Self::Four }
    bool { "off" => false, "on" => true }
    Secrets { "shared" => Self::Shared, "own" => Self::Own }
    FoulCost { "out" => Self::Out, "try" => Self::Try, "retry" => Self::Retry }
    First { "guest" => Self::Guest, "alternate" => Self::Alternate }
}

impl Named for baseball::Rules {
    const NAMES: &[(&str, Self)] = PRESETS;
}

pub(super) fn pairs(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query
        .split('&')
        .filter(|pair| !pair.is_empty())
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

/// Every setting of these rules, as link options.
pub fn baseball_options(rules: baseball::Rules) -> [(&'static str, String); 7] {
    let count =
        |count: Option<u16>| count.map_or_else(|| "off".to_owned(), |count| count.to_string());
    [
        ("digits", rules.shape.digits.name().to_owned()),
        ("zero", rules.shape.zero.name().to_owned()),
        ("tries", count(rules.tries.map(u16::from))),
        ("turn", count(rules.turn)),
        ("secrets", rules.secrets.name().to_owned()),
        ("foul", rules.foul.name().to_owned()),
        ("first", rules.first.name().to_owned()),
    ]
}

pub(super) struct Options<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Options<'a> {
    pub fn new(query: &'a str) -> Self {
        // Messengers add trackers to links; those are not the player's mistake.
        let is_tracker = |name: &str| name.starts_with("utm_") || name.ends_with("clid");
        Self(pairs(query).filter(|pair| !is_tracker(pair.0)).collect())
    }

    fn get(&self, option: &str) -> Option<&'a str> {
        self.0
            .iter()
            .rfind(|pair| pair.0 == option)
            .map(|pair| pair.1)
    }

    fn bad(&self, option: &str, allowed: &str) -> BadLink {
        let value = self.get(option).unwrap_or_default().to_owned();
        BadLink::Value {
            option: option.to_owned(),
            value,
            allowed: allowed.to_owned(),
        }
    }

    fn read<T>(
        &self,
        option: &str,
        allowed: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, BadLink> {
        self.get(option)
            .map(|value| parse(value).ok_or_else(|| self.bad(option, allowed)))
            .transpose()
    }

    pub fn named<T: Named>(&self, option: &str) -> Result<Option<T>, BadLink> {
        self.read(option, &T::names().join(", "), T::from_name)
    }

    pub fn key(&self, option: &str) -> Result<Option<Key>, BadLink> {
        self.read(option, "0–9, a–f × 32", super::leading_key)
    }

    /// Refuses every option but these and `lang`.
    pub fn allow(&self, allowed: &[&str]) -> Result<(), BadLink> {
        let Some((name, _)) = self
            .0
            .iter()
            .find(|pair| pair.0 != "lang" && !allowed.contains(&pair.0))
        else {
            return Ok(());
        };
        let (option, known) = (
            (*name).to_owned(),
            BASEBALL_SETTINGS.contains(name) || OTHER_OPTIONS.contains(name),
        );
        Err(if known {
            BadLink::NotHere { option }
        } else {
            BadLink::Unknown { option }
        })
    }

    pub fn start(&self, game: Game, mode: Mode) -> Result<Start, BadLink> {
        let of_game: &[&str] = if game == Game::Baseball {
            &BASEBALL_SETTINGS
        } else {
            &[]
        };
        let of_mode: &[&str] = match mode {
            Mode::Online => &["room"],
            Mode::Computer => &["seed", "level"],
            Mode::HotSeat | Mode::Solo => &["seed"],
            Mode::Daily => &[],
        };
        self.allow(&[of_game, of_mode, &["turn"]].concat())?;
        let level = self.named("level")?;
        let (rules, level) = match game {
            Game::Baseball => (
                Rules::Baseball(self.baseball(mode)?),
                level.unwrap_or(Level::Normal),
            ),
            Game::Mukjjippa if level == Some(Level::Normal) => {
                return Err(self.bad("level", "easy, best"));
            }
            Game::Mukjjippa => {
                let turn = self
                    .turn()?
                    .unwrap_or((mode == Mode::Online).then_some(ONLINE_THROW_SECONDS));
                (
                    Rules::Mukjjippa(mukjjippa::Rules { turn }),
                    level.unwrap_or(Level::Easy),
                )
            }
        };
        if mode == Mode::Online {
            return Ok(Start::Host {
                rules,
                room: self.key("room")?,
            });
        }
        let seed = self.read("seed", "…, -1, 0, 1, 2, …", |seed| {
            seed.parse().ok().map(Key::from_seed)
        })?;
        Ok(Start::Local(LocalStart {
            mode,
            rules,
            level,
            seed,
        }))
    }

    fn turn(&self) -> Result<Option<Option<u16>>, BadLink> {
        self.read("turn", "1–600, off", |turn| {
            if turn == "off" {
                Some(None)
            } else {
                up_to(turn, MAX_TURN).map(Some)
            }
        })
    }

    fn baseball(&self, mode: Mode) -> Result<baseball::Rules, BadLink> {
        let preset = self.named("preset")?;
        let mut rules = preset.unwrap_or(if mode == Mode::Daily {
            baseball::Rules::DAILY
        } else {
            baseball::Rules::CLASSIC
        });
        rules.shape.digits = self.named("digits")?.unwrap_or(rules.shape.digits);
        rules.shape.zero = self.named("zero")?.unwrap_or(rules.shape.zero);
        let tries = self.read("tries", "1–12", |tries| {
            up_to(tries, baseball::Rules::MAX_TRIES.into())
        })?;
        rules.tries = tries.map(|tries| tries as u8).or(rules.tries);
        rules.turn = self.turn()?.unwrap_or(rules.turn);
        rules.secrets = self.named("secrets")?.unwrap_or(rules.secrets);
        rules.foul = self.named("foul")?.unwrap_or(rules.foul);
        rules.first = self.named("first")?.unwrap_or(rules.first);
        let fixed = match mode {
            Mode::Solo => baseball::Rules {
                shape: rules.shape,
                ..baseball::Rules::SOLO
            },
            Mode::Daily if preset.is_some() => {
                return Err(BadLink::NotHere {
                    option: "preset".to_owned(),
                });
            }
            Mode::Daily => baseball::Rules::DAILY,
            _ => return Ok(rules),
        };
        match baseball_options(fixed)
            .iter()
            .find(|(option, value)| self.get(option).is_some_and(|given| given != value))
        {
            Some((option, _)) => Err(BadLink::NotHere {
                option: (*option).to_owned(),
            }),
            None => Ok(fixed),
        }
    }
}

fn up_to(text: &str, most: u16) -> Option<u16> {
    text.parse()
        .ok()
        .filter(|number| (1..=most).contains(number))
}
