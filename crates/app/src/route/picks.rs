//! What is picked before a match, and the link that it makes.

use std::num::NonZeroU8;

use hanpan_core::Rules;
use hanpan_core::baseball;
use hanpan_core::record::Named;
use hanpan_solver::Level;

use super::{Game, Mode, PRESETS, RoomStart, Route, Start, baseball_options, parse};

/// One round, best of three and best of five.
pub const LENGTHS: [NonZeroU8; 3] =
    [NonZeroU8::MIN, NonZeroU8::MIN.saturating_add(1), NonZeroU8::MIN.saturating_add(2)];

/// Each field counts only in the games and modes that it applies to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picks {
    pub game: Game,
    pub mode: Mode,
    pub baseball: baseball::Rules,
    pub level: Level,
    pub to: NonZeroU8,
}

impl Picks {
    /// What a newcomer is offered.
    pub fn usual(game: Game, mode: Mode) -> Self {
        Self { game, mode, baseball: baseball::Rules::CLASSIC, level: Level::Normal, to: LENGTHS[1] }
    }

    /// With whatever the link says.
    pub(crate) fn amended_by(self, link: &str) -> Self {
        let (rules, level, to) = match parse(link).0 {
            Route::Play(Start::Local(start)) if start.mode == self.mode => (start.rules, start.level, start.to),
            Route::Play(Start::Room(RoomStart::Host { rules, to, .. })) => (rules, self.level, to),
            _ => return self,
        };
        let baseball = if let Rules::Baseball(rules) = rules { rules } else { self.baseball };
        Self { baseball, level, to: to.unwrap_or(self.to), ..self }
    }

    pub fn link(self, no_clock: bool) -> String {
        let mut options = Vec::new();
        if self.game == Game::Baseball && self.mode != Mode::Daily {
            let applies = |(name, _): &(&str, String)| self.mode != Mode::Solo || ["digits", "zero"].contains(name);
            match self.baseball {
                baseball::Rules::CLASSIC => {}
                preset if PRESETS.contains(&preset) => options.push(("preset", preset.name().to_owned())),
                custom => options.extend(baseball_options(custom).into_iter().filter(applies)),
            }
        }
        if self.mode == Mode::Computer {
            options.push(("level", self.level.name().to_owned()));
        }
        if !self.mode.is_alone() {
            options.push(("to", self.to.to_string()));
            options.extend(no_clock.then(|| ("turn", "off".to_owned())));
        }
        self.game.link(self.mode, &options)
    }
}
