//! A result as a message to send.

use hanpan_app::screen::{Feat, GameState, Match};
use hanpan_core::BySeat;

use crate::platform::location::page_url;
use crate::text::Lang;
use crate::ui::games;

/// Its words never hold a digit of a guess or of the secret.
pub fn share_text(lang: Lang, table: &Match) -> String {
    let wins = table.score.wins;
    // Whoever reads it is not the "you" of the page.
    let names = lang.player_names(table);
    let names = BySeat::from_fn(|seat| if names[seat] == lang.you() { lang.myself() } else { &names[seat] });
    let score = format!("{} {} : {} {}", names.guest, wins.guest, wins.host, names.host);
    let (standing, body) = match (table.daily(), &table.game, table.match_winner.zip(table.to)) {
        (.., Some((winner, to))) => (lang.length_name(to), format!("🏆 {}\n{score}\n", names[winner])),
        (Some(daily), ..) => (lang.daily_name(daily.day), games::picture(table)),
        (_, GameState::Baseball(game), _) if table.challenge_link().is_some() => {
            let tries = game.board.has_hit(table.seat).then(|| game.board.tries_used(table.seat) as u32);
            let dare = lang.dare(sender(lang, &table.nicknames.guest), Feat::of(tries, table.hinted), false);
            (lang.challenge().to_owned(), dare + "\n")
        }
        _ => (score, games::picture(table)),
    };
    let mut title = vec![lang.site(), games::title(lang, table.game.kind()), &standing];
    title.extend((table.hinted && table.challenge_link().is_none()).then(|| lang.hinted()));
    format!("{}\n{body}{}", title.join(" · "), table.challenge_link().map(str::to_owned).unwrap_or_else(page_url))
}

/// What a message calls whoever sends it.
pub fn sender(lang: Lang, nickname: &str) -> &str {
    if nickname.is_empty() { lang.first_person() } else { nickname }
}
