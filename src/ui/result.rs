use hanpan_core::{Act, Ending, Mismatch, Outcome, Seat};
use yew::prelude::*;

use super::boards::Stage;
use super::share::share_button;
use super::widgets::{Click, button, group, text, when};
use crate::browser::page_url;
use crate::play::Daily;
use crate::route::{Game, Mode};
use crate::text::Lang;

const CONFETTI: usize = 16;

pub fn panel(stage: &Stage, outcome: Outcome, open_review: Click) -> Html {
    let (lang, scene, screen) = (stage.lang, stage.scene, stage.screen);
    let is_hot_seat = screen.mode == Mode::HotSeat;
    let is_win = outcome.winner.is_some_and(|winner| is_hot_seat || winner == scene.seat);
    let heading = match outcome.winner {
        Some(_) if is_hot_seat => Seat::BOTH
            .map(|seat| group("span", "", [text("small", "", &stage.names[seat]), word(lang, outcome, seat)]))
            .into(),
        _ => vec![word(lang, outcome, scene.seat)],
    };
    let call = match outcome.winner {
        _ if stage.is_alone() || !outcome.is_scored() => "",
        Some(Seat::Host) => lang.host_won(),
        Some(Seat::Guest) => lang.guest_won(),
        None => lang.drawn(),
    };
    let again = |label| button("button primary", label, stage.act(scene.seat, Act::Dismiss { round: scene.round }));
    let again = match screen.daily {
        Some(Daily { next_in: Some(0), .. }) => again(lang.new_daily()),
        Some(_) => Html::default(),
        None => again(lang.again()),
    };
    let share_class = if screen.daily.is_some() { "button primary" } else { "button" };
    let actions = group(
        "div",
        "actions",
        [
            again,
            when(stage.game() == Game::Baseball, || button("button", lang.review(), open_review)),
            when(outcome.is_scored(), || share_button(lang, share_class, lang.share(), share_text(stage, outcome))),
        ],
    );
    html! {
        <section class={classes!("result", is_win.then_some("won"))} tabindex="-1" aria-label={lang.result()} data-testid="result">
            { group("div", "headline", [group("h2", "", heading), stage.board().reveal(stage)]) }
            { text("p", "call", call) }
            { group("p", "muted facts", facts(stage, outcome).iter().map(|fact| text("span", "", &[fact, " "].concat())).collect::<Vec<_>>()) }
            { text("p", "call", &next_round(stage).unwrap_or_default()) }
            { actions }
            { when(is_win, || html! { <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(|_| text("i", "", "")) }</div> }) }
        </section>
    }
}

fn verdict_word(lang: Lang, outcome: Outcome, seat: Seat) -> &'static str {
    match outcome.winner {
        _ if outcome.ending == Ending::Void => lang.void(),
        _ if outcome.ending == Ending::Quit => lang.game_over(),
        Some(winner) if winner == seat => lang.win(),
        Some(_) => lang.lose(),
        None => lang.draw(),
    }
}

/// The scoreboard's English word, with the Korean beside it.
fn word(lang: Lang, outcome: Outcome, seat: Seat) -> Html {
    let class = if outcome.winner == Some(seat) { "word win" } else { "word" };
    let own = verdict_word(lang, outcome, seat);
    let english = when(
        lang != Lang::English && outcome.is_scored(),
        || html! { <i lang="en">{ verdict_word(Lang::English, outcome, seat) }</i> },
    );
    group("span", class, [own.into(), " ".into(), english])
}

fn facts(stage: &Stage, outcome: Outcome) -> Vec<String> {
    let (lang, screen) = (stage.lang, stage.screen);
    let mut facts: Vec<String> =
        [stage.board().epilogue(stage, outcome), reason(stage, outcome)].into_iter().flatten().collect();
    if screen.hinted {
        facts.push(lang.hinted().to_owned());
    }
    if let Some(Daily { streak, next_in, .. }) = screen.daily {
        facts.extend((streak > 0).then(|| lang.day_streak(&streak)));
        let time = |left: u64| format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
        facts.extend(next_in.filter(|&left| left > 0).map(|left| lang.next_daily(&time(left))));
    }
    if screen.room.is_some() && !matches!(outcome.ending, Ending::Cheated(_)) {
        facts.push(if stage.scene.is_verified() { lang.verified() } else { lang.unverified() }.to_owned());
    }
    facts
}

/// For a player who is still reading after the other has moved on.
fn next_round(stage: &Stage) -> Option<String> {
    let hold = stage.screen.room.as_ref().filter(|_| stage.scene.next_is_dealt)?.hold;
    let hold = hold.filter(|_| stage.scene.timer.is_some());
    Some(
        hold.map_or_else(|| stage.lang.next_round_running().to_owned(), |seconds| stage.lang.clock_starts_in(&seconds)),
    )
}

fn reason(stage: &Stage, outcome: Outcome) -> Option<String> {
    let lang = stage.lang;
    let loser = outcome.winner.map(|winner| &stage.names[winner.other()]);
    Some(match (outcome.ending, loser) {
        (Ending::Foul, Some(loser)) => lang.lost_by_foul(loser),
        (Ending::Timeout, Some(loser)) => lang.no_hand(loser),
        (Ending::Timeout, None) => lang.no_hands().to_owned(),
        (Ending::Resigned(_), Some(loser)) if !stage.is_alone() => lang.resigned(loser),
        (Ending::Silent, Some(loser)) => lang.silent(loser),
        (Ending::Silent, None) => lang.both_silent().to_owned(),
        (Ending::Cheated(mismatch), Some(loser)) => lang.forfeited(loser, &finding(lang, mismatch)),
        (Ending::Claimed, Some(loser)) => lang.claimed(loser),
        (Ending::Void, _) => lang.void_help().to_owned(),
        (Ending::Quit, _) => lang.nobody_scores().to_owned(),
        _ => return None,
    })
}

fn finding(lang: Lang, mismatch: Mismatch) -> String {
    match mismatch {
        Mismatch::Verdict { guess, given, actual } => return lang.bad_verdict(&guess, &given, &actual),
        Mismatch::Seal => lang.bad_seal(),
        Mismatch::Move => lang.bad_move(),
        Mismatch::History => lang.bad_history(),
        Mismatch::Outcome => lang.bad_outcome(),
    }
    .to_owned()
}

/// It never holds a digit of a guess or of the secret.
fn share_text(stage: &Stage, outcome: Outcome) -> String {
    let (lang, scene, screen) = (stage.lang, stage.scene, stage.screen);
    let wins = scene.score.wins;
    let standing = match screen.daily {
        Some(daily) => [lang.play_daily(), &crate::play::clock::date_of(daily.day)].join(" "),
        None if stage.is_alone() => verdict_word(lang, outcome, scene.seat).to_owned(),
        None => format!("{} {} : {} {}", stage.names.guest, wins.guest, wins.host, stage.names.host),
    };
    let hinted = if screen.hinted { lang.hinted() } else { "" };
    let title = [lang.site(), stage.board().title(lang), &standing, hinted];
    let title: Vec<&str> = title.into_iter().filter(|part| !part.is_empty()).collect();
    let link = screen.daily.map(|_| stage.game().link(Mode::Daily, &[])).unwrap_or_default();
    [&title.join(" · "), "\n", &stage.board().picture(stage), &page_url(), &link].concat()
}
