use hanpan_core::baseball::{self, Secrets};
use hanpan_core::record::Named;
use hanpan_core::{Key, Rules, mukjjippa, names};
use hanpan_solver::Level;

use super::{BadLink, Game, Language, LocalStart, Mode, RoomStart, Start};

const MAX_TURN: u16 = 600;
const ONLINE_THROW_SECONDS: u16 = 30;
const BASEBALL_SETTINGS: [&str; 7] = ["preset", "digits", "zero", "tries", "secrets", "foul", "first"];
const OTHER_OPTIONS: [&str; 6] = ["turn", "level", "seed", "room", "seat", "lang"];

names! {
    Game { "baseball" => Self::Baseball, "mukjjippa" => Self::Mukjjippa }
    Mode { "host" => Self::Online, "computer" => Self::Computer, "hotseat" => Self::HotSeat, "solo" => Self::Solo, "daily" => Self::Daily }
    Language { "ko" => Self::Korean, "en" => Self::English }
}

pub const PRESETS: &[baseball::Rules] = baseball::Rules::VALUES;

pub(super) fn pairs(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

/// Every setting of these rules, as link options.
pub fn baseball_options(rules: baseball::Rules) -> [(&'static str, String); 7] {
    [
        ("digits", rules.shape.digits.name().to_owned()),
        ("zero", rules.shape.zero.name().to_owned()),
        ("tries", or_off(rules.tries)),
        ("turn", or_off(rules.turn)),
        ("secrets", rules.secrets.name().to_owned()),
        ("foul", rules.foul.name().to_owned()),
        ("first", rules.first.name().to_owned()),
    ]
}

pub(super) fn or_off(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "off".to_owned(), |value| value.to_string())
}

/// A bad option reads as absent, and the first one is kept as the link's fault.
pub(super) struct Options<'a> {
    query: &'a str,
    pub fault: Option<BadLink>,
}

impl<'a> Options<'a> {
    pub fn new(query: &'a str) -> Self {
        Self { query, fault: None }
    }

    fn get(&self, option: &str) -> Option<&'a str> {
        pairs(self.query).filter(|pair| pair.0 == option).last().map(|pair| pair.1)
    }

    /// Blames the option if it is given but `is_good` is false.
    fn check(&mut self, option: &str, is_good: bool, allowed: &[&str]) {
        if let Some(value) = self.get(option).filter(|_| !is_good) {
            self.fault.get_or_insert(BadLink::Value {
                option: option.to_owned(),
                value: value.to_owned(),
                allowed: allowed.join(", "),
            });
        }
    }

    fn refuse(&mut self, name: &str) {
        let (option, known) = (name.to_owned(), BASEBALL_SETTINGS.contains(&name) || OTHER_OPTIONS.contains(&name));
        self.fault.get_or_insert(if known { BadLink::NotHere { option } } else { BadLink::Unknown { option } });
    }

    fn read<T>(&mut self, option: &str, allowed: &[&str], parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = self.get(option).and_then(parse);
        self.check(option, value.is_some(), allowed);
        value
    }

    pub fn named<T: Named>(&mut self, option: &str) -> Option<T> {
        self.read(option, T::NAMES, T::from_name)
    }

    pub fn key(&mut self, option: &str) -> Option<Key> {
        self.read(option, &["0–9, a–f × 32"], super::leading_key)
    }

    /// Refuses every option but these and `lang`.
    pub fn allow(&mut self, allowed: &[&str]) {
        for (name, _) in pairs(self.query) {
            // Messengers add trackers to links; those are not the player's mistake.
            let is_tracker = name.starts_with("utm_") || name.ends_with("clid");
            if !(is_tracker || name == "lang" || allowed.contains(&name)) {
                self.refuse(name);
            }
        }
    }

    pub fn start(&mut self, game: Game, mode: Mode) -> Start {
        let of_game: &[&str] = if game == Game::Baseball { &BASEBALL_SETTINGS } else { &[] };
        let of_mode: &[&str] = match mode {
            Mode::Online => &["room"],
            Mode::Computer => &["seed", "level"],
            Mode::HotSeat | Mode::Solo => &["seed"],
            Mode::Daily => &[],
        };
        self.allow(&[of_game, of_mode, &["turn"]].concat());
        let level = self.named("level");
        let turn = self.read("turn", &["1–600", "off"], |turn| {
            if turn == "off" { Some(None) } else { up_to(turn, MAX_TURN).map(Some) }
        });
        let (rules, usual_level) = match game {
            Game::Baseball => (Rules::Baseball(self.baseball(mode, turn)), Level::Normal),
            Game::Mukjjippa => {
                self.check("level", level != Some(Level::Normal), &["easy", "best"]);
                let turn = turn.unwrap_or((mode == Mode::Online).then_some(ONLINE_THROW_SECONDS));
                (Rules::Mukjjippa(mukjjippa::Rules { turn }), Level::Easy)
            }
        };
        if mode == Mode::Online {
            return Start::Room(RoomStart::Host { rules, room: self.key("room") });
        }
        let seed = self.read("seed", &["…, -1, 0, 1, 2, …"], |seed| seed.parse().ok().map(Key::from_seed));
        Start::Local(LocalStart { mode, rules, level: level.unwrap_or(usual_level), seed })
    }

    fn baseball(&mut self, mode: Mode, turn: Option<Option<u16>>) -> baseball::Rules {
        let preset = self.named("preset");
        let mut rules = preset.unwrap_or(baseball::Rules::CLASSIC);
        rules.shape.digits = self.named("digits").unwrap_or(rules.shape.digits);
        rules.shape.zero = self.named("zero").unwrap_or(rules.shape.zero);
        let tries = self.read("tries", &["1–12"], |tries| up_to(tries, baseball::Rules::MAX_TRIES.into()));
        rules.tries = tries.map(|tries| tries as u8).or(rules.tries);
        rules.turn = turn.unwrap_or(rules.turn);
        // Solo is a mode, not a setting.
        let for_two = |name: &str| Secrets::from_name(name).filter(|&secrets| secrets != Secrets::Solo);
        rules.secrets = self.read("secrets", &["shared", "own"], for_two).unwrap_or(rules.secrets);
        rules.foul = self.named("foul").unwrap_or(rules.foul);
        rules.first = self.named("first").unwrap_or(rules.first);
        let fixed = match mode {
            Mode::Solo => baseball::Rules { shape: rules.shape, ..baseball::Rules::SOLO },
            Mode::Daily => baseball::Rules::DAILY,
            _ => return rules,
        };
        if mode == Mode::Daily && preset.is_some() {
            self.refuse("preset");
        }
        for (option, value) in &baseball_options(fixed) {
            if self.get(option).is_some_and(|given| given != value) {
                self.refuse(option);
            }
        }
        fixed
    }
}

fn up_to(text: &str, most: u16) -> Option<u16> {
    text.parse().ok().filter(|number| (1..=most).contains(number))
}
