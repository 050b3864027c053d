//! What is picked on the home screen, and the links that it makes.

use hanpan_core::baseball::Rules;
use hanpan_core::record::Named;
use hanpan_solver::Level;

use super::{Game, Mode, PRESETS, baseball_options};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picks {
    pub baseball: PickedRules,
    pub baseball_level: Level,
    pub mukjjippa_level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PickedRules {
    pub rules: Rules,
    /// The settings are unfolded, even if they add up to a preset.
    pub is_custom: bool,
}

impl Default for Picks {
    fn default() -> Self {
        let baseball = PickedRules { rules: Rules::CLASSIC, is_custom: false };
        Self { baseball, baseball_level: Level::Normal, mukjjippa_level: Level::Best }
    }
}

impl Picks {
    pub fn level(self, game: Game) -> Level {
        match game {
            Game::Baseball => self.baseball_level,
            Game::Mukjjippa => self.mukjjippa_level,
        }
    }

    pub fn with_level(self, game: Game, level: Level) -> Self {
        match game {
            Game::Baseball => Self { baseball_level: level, ..self },
            Game::Mukjjippa => Self { mukjjippa_level: level, ..self },
        }
    }

    pub fn link(self, game: Game, mode: Mode, no_clock: bool) -> String {
        let mut options = Vec::new();
        if game == Game::Baseball && mode != Mode::Daily {
            let applies = |(name, _): &(&str, String)| mode != Mode::Solo || ["digits", "zero"].contains(name);
            match self.baseball.rules {
                Rules::CLASSIC => {}
                preset if PRESETS.contains(&preset) => options.push(("preset", preset.name().to_owned())),
                custom => options.extend(baseball_options(custom).into_iter().filter(applies)),
            }
        }
        if mode == Mode::Computer {
            options.push(("level", self.level(game).name().to_owned()));
        }
        if no_clock {
            options.push(("turn", "off".to_owned()));
        }
        game.link(mode, &options)
    }
}
