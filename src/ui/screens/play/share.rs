//! A result as a message to send.

use hanpan_app::route::Mode;
use hanpan_app::screen::{Match, ModeState};
use hanpan_core::BySeat;

use crate::platform::clock::date_of;
use crate::platform::location::page_url;
use crate::text::Lang;
use crate::ui::games;

/// It never holds a digit of a guess or of the secret.
pub fn share_text(lang: Lang, table: &Match) -> String {
    let (game, wins) = (table.game.kind(), table.score.wins);
    // Whoever reads it is not the "you" of the page.
    let names = lang.player_names(table);
    let names = BySeat::from_fn(|seat| if names[seat] == lang.you() { lang.myself() } else { &names[seat] });
    let score = format!("{} {} : {} {}", names.guest, wins.guest, wins.host, names.host);
    let (standing, body) = match (&table.mode, table.match_winner.zip(table.to)) {
        (_, Some((winner, to))) => (lang.length_name(to), format!("🏆 {}\n{score}\n", names[winner])),
        (ModeState::Daily(daily), _) => ([lang.play_daily(), &date_of(daily.day)].join(" "), games::picture(table)),
        (ModeState::Solo, _) => (lang.play_solo().to_owned(), games::picture(table)),
        _ => (score, games::picture(table)),
    };
    let link = if table.mode.mode() == Mode::Daily { game.link(Mode::Daily, &[]) } else { String::new() };
    let mut title = vec![lang.site(), games::title(lang, game), &standing];
    title.extend(table.hinted.then(|| lang.hinted()));
    format!("{}\n{body}{}{link}", title.join(" · "), page_url())
}
