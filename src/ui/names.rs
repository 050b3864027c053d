//! What seats, modes, levels and refusals are called.

use hanpan_core::typed::MAX_TALK;
use hanpan_core::{BySeat, Refusal, Rules, Seat};
use hanpan_solver::Level;

use crate::play::Screen;
use crate::route::Mode;
use crate::store::Settings;
use crate::text::Lang;

pub fn seat_name(lang: Lang, seat: Seat) -> &'static str {
    match seat {
        Seat::Host => lang.host(),
        Seat::Guest => lang.guest(),
    }
}

/// For classes and test ids.
pub fn seat_id(seat: Seat) -> &'static str {
    match seat {
        Seat::Host => "host",
        Seat::Guest => "guest",
    }
}

pub fn player_names(lang: Lang, screen: &Screen, settings: &Settings) -> BySeat<String> {
    let nicknames = BySeat::from_fn(|seat| match (screen.mode, seat, &screen.scene) {
        (Mode::Online, _, Some(scene)) => scene.names[seat].clone(),
        (Mode::Computer, Seat::Host, _) => lang.computer().to_owned(),
        (_, Seat::Host, _) => settings.friend.clone(),
        (_, Seat::Guest, _) => settings.nickname.clone(),
    });
    // Nobody gets to pass for the other seat.
    let is_usable =
        |seat: Seat| ![&nicknames[seat.other()], seat_name(lang, seat.other()), ""].contains(&&*nicknames[seat]);
    BySeat::from_fn(|seat| if is_usable(seat) { &nicknames[seat] } else { seat_name(lang, seat) }.to_owned())
}

pub fn mode_name(lang: Lang, mode: Mode) -> &'static str {
    match mode {
        Mode::Online => lang.play_friend(),
        Mode::Computer => lang.play_computer(),
        Mode::HotSeat => lang.play_hotseat(),
        Mode::Solo => lang.play_solo(),
        Mode::Daily => lang.play_daily(),
    }
}

/// The computer is called perfect only where it is exact.
pub fn level_name(lang: Lang, level: Level, rules: Option<&Rules>) -> &'static str {
    match (level, rules) {
        (Level::Easy, _) => lang.easy(),
        (Level::Normal, _) => lang.normal(),
        (Level::Best, Some(Rules::Baseball(rules))) if hanpan_solver::is_exact(rules) => lang.perfect(),
        (Level::Best, _) => lang.best(),
    }
}

pub fn refusal_text(lang: Lang, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotYourTurn => lang.not_your_turn(),
        Refusal::Stale => lang.stale(),
        Refusal::RoundOver => lang.already_over(),
        Refusal::AlreadyChosen => lang.already_chosen(),
        Refusal::SecretsFirst => lang.secrets_first(),
        Refusal::NoOpponent => lang.no_opponent(),
        Refusal::TalkTooLong => return lang.talk_too_long(&MAX_TALK),
        Refusal::Busy => lang.busy(),
        Refusal::Offline => lang.offline(),
        Refusal::Invalid => lang.not_possible(),
    }
    .to_owned()
}

pub fn clock_summary(lang: Lang, turn: Option<u16>) -> String {
    turn.map_or_else(|| lang.no_clock().to_owned(), |seconds| lang.seconds(&seconds))
}
