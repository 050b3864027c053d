//! What an invite says for itself, so that a visitor knows it before the owner answers.

use data_encoding::BASE32_DNSSEC;
use hanpan_core::record::Named;
use hanpan_core::typed::nickname;

use super::with_option;
use crate::game::Game;

/// Both are hints. The room opens whatever has happened to them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    /// Empty if there is none.
    pub by: String,
    pub game: Option<Game>,
}

impl Invitation {
    pub(super) fn read(by: Option<&str>, game: Option<&str>) -> Self {
        let by = by.and_then(|by| String::from_utf8(BASE32_DNSSEC.decode(by.as_bytes()).ok()?).ok());
        Self { by: nickname(&by.unwrap_or_default()), game: game.and_then(Game::from_name) }
    }

    /// The name is in base 32, which no messenger escapes or takes for the end of the link.
    pub(crate) fn added_to(&self, link: &str) -> String {
        let by = (!self.by.is_empty()).then(|| BASE32_DNSSEC.encode(self.by.as_bytes()));
        with_option(&with_option(link, "by", by.as_deref()), "game", self.game.map(Game::name))
    }
}
