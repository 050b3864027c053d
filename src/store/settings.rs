use hanpan_core::table::MAX_NAME;
use hanpan_core::typed;

use super::{Area, VERSION};
use crate::json::Json;
use crate::named::{Named, names};
use crate::text::Lang;

const NAME: &str = "settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Contrast,
}

names! {
    Theme { "system" => Self::System, "light" => Self::Light, "dark" => Self::Dark, "contrast" => Self::Contrast }
}

/// STUN and TURN servers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ice {
    /// Separated by spaces or commas.
    pub urls: String,
    pub username: String,
    pub credential: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub muted: bool,
    pub no_clock: bool,
    pub nickname: String,
    /// The second player's, in hot-seat.
    pub friend: String,
    pub ice: Ice,
}

impl Settings {
    pub fn load() -> Self {
        Self::open().1.unwrap_or_default()
    }

    pub fn save(&self) -> bool {
        Area::Browser.set(&Self::open().0, &self.to_json().write(0))
    }

    fn open() -> (String, Option<Self>) {
        let read = |value: &str| Self::from_json(&Json::parse(value)?);
        let (name, value) = Area::Browser.open(NAME, &|value| read(value).is_some());
        (name, value.and_then(|value| read(&value)))
    }

    pub fn tidy_name(name: &str) -> String {
        typed::clip(name, MAX_NAME)
    }

    pub(super) fn from_json(json: &Json) -> Option<Self> {
        json.whole("version").filter(|&version| version == u64::from(VERSION))?;
        Some(Self {
            lang: json.text("lang").and_then(|lang| Lang::from_name(&lang)),
            theme: Theme::from_name(&json.text("theme")?)?,
            muted: json.flag("muted")?,
            no_clock: json.flag("no_clock")?,
            nickname: Self::tidy_name(&json.text("nickname")?),
            friend: Self::tidy_name(&json.text("friend")?),
            ice: Ice {
                urls: json.text("ice_urls")?,
                username: json.text("ice_username")?,
                credential: json.text("ice_credential")?,
            },
        })
    }

    pub(super) fn to_json(&self) -> Json {
        Json::object(&[
            ("version", VERSION.into()),
            ("lang", self.lang.map(Named::name).into()),
            ("theme", self.theme.name().into()),
            ("muted", self.muted.into()),
            ("no_clock", self.no_clock.into()),
            ("nickname", self.nickname.as_str().into()),
            ("friend", self.friend.as_str().into()),
            ("ice_urls", self.ice.urls.as_str().into()),
            ("ice_username", self.ice.username.as_str().into()),
            ("ice_credential", self.ice.credential.as_str().into()),
        ])
    }
}
