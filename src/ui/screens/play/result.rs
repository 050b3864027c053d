use std::rc::Rc;

use hanpan_app::route::{Game, Language, Mode};
use hanpan_app::screen::{Daily, Match, ModeState, Online};
use hanpan_core::{Ending, Mismatch, Outcome, Seat};
use yew::prelude::*;

use crate::platform::clock::date_of;
use crate::platform::location::page_url;
use crate::text::Lang;
use crate::ui::games::{self, Reveal};
use crate::ui::screens::streak_tip::StreakTip;
use crate::ui::widgets::{ShareButton, use_lang};

const CONFETTI: usize = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub outcome: Outcome,
    pub on_again: Callback<MouseEvent>,
    pub on_review: Callback<MouseEvent>,
}

#[component]
pub fn ResultPanel(&Props { ref table, outcome, ref on_again, ref on_review }: &Props) -> Html {
    let lang = use_lang();
    let is_win = outcome.winner.is_some_and(|winner| table.own_seat().is_none_or(|seat| seat == winner));
    let call = match outcome.winner {
        _ if table.is_alone() || !outcome.is_scored() => None,
        Some(Seat::Host) => Some(lang.host_won()),
        Some(Seat::Guest) => Some(lang.guest_won()),
        None => Some(lang.drawn()),
    };
    let (again, share_class, streak) = match table.mode {
        ModeState::Daily(daily) => {
            ((daily.next_in == Some(0)).then(|| lang.new_daily()), "button primary", daily.streak)
        }
        _ => (Some(lang.again()), "button", 0),
    };
    html! {
        <section
            class={classes!("result", is_win.then_some("won"))}
            tabindex="-1"
            aria-label={lang.result()}
            data-testid="result"
        >
            <div class="headline">
                <h2>
                    if outcome.winner.is_some() && table.own_seat().is_none() {
                        for seat in Seat::BOTH {
                            <span><small>{ &lang.player_names(table)[seat] }</small><Word {outcome} {seat} /></span>
                        }
                    } else {
                        <Word {outcome} seat={table.seat} />
                    }
                </h2>
                <Reveal {table} />
            </div>
            if let Some(call) = call { <p class="call">{ call }</p> }
            <p class="muted facts">for fact in facts(lang, table, outcome) { <span>{ fact }{ " " }</span> }</p>
            if let ModeState::Online(online) = &table.mode { <p class="call">{ next_round(lang, online) }</p> }
            <StreakTip {streak} />
            <div class="actions">
                if let Some(again) = again {
                    <button type="button" class="button primary" onclick={on_again}>{ again }</button>
                }
                if table.game.kind() == Game::Baseball {
                    <button type="button" class="button" onclick={on_review}>{ lang.review() }</button>
                }
                if outcome.is_scored() {
                    <ShareButton class={share_class} label={lang.share()} message={share_text(lang, table, outcome)} />
                }
            </div>
            if is_win { <div class="confetti" aria-hidden="true">for _ in 0..CONFETTI { <i /> }</div> }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct WordProps {
    outcome: Outcome,
    seat: Seat,
}

/// The scoreboard's English word, with the Korean beside it.
#[component]
fn Word(&WordProps { outcome, seat }: &WordProps) -> Html {
    let (lang, english) = (use_lang(), Lang(Language::English));
    html! {
        <span class={classes!("word", (outcome.winner == Some(seat)).then_some("win"))}>
            { word(lang, outcome, seat) }{ " " }
            if lang != english && outcome.is_scored() { <i lang="en">{ word(english, outcome, seat) }</i> }
        </span>
    }
}

fn word(lang: Lang, outcome: Outcome, seat: Seat) -> &'static str {
    match outcome.winner {
        _ if outcome.ending == Ending::Void => lang.void(),
        _ if outcome.ending == Ending::Quit => lang.game_over(),
        Some(winner) if winner == seat => lang.win(),
        Some(_) => lang.lose(),
        None => lang.draw(),
    }
}

fn facts(lang: Lang, table: &Match, outcome: Outcome) -> Vec<String> {
    let mut facts = Vec::from_iter(games::epilogue(lang, table, outcome));
    facts.extend(reason(lang, table, outcome));
    facts.extend(table.hinted.then(|| lang.hinted().to_owned()));
    match &table.mode {
        &ModeState::Daily(Daily { streak, next_in, .. }) => {
            facts.extend((streak > 0).then(|| lang.day_streak(&streak)));
            let time = |left: u64| format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
            facts.extend(next_in.filter(|&left| left > 0).map(|left| lang.next_daily(&time(left))));
        }
        ModeState::Online(online) if !matches!(outcome.ending, Ending::Cheated(_)) => {
            facts.push(if online.is_verified { lang.verified() } else { lang.unverified() }.to_owned());
        }
        _ => {}
    }
    facts
}

/// For a player who is still reading after the other has moved on.
fn next_round(lang: Lang, online: &Online) -> Option<String> {
    online.next_is_dealt.then(|| match online.hold.filter(|_| online.is_timed) {
        Some(seconds) => lang.clock_starts_in(&seconds),
        None => lang.next_round_running().to_owned(),
    })
}

fn reason(lang: Lang, table: &Match, outcome: Outcome) -> Option<String> {
    let names = lang.player_names(table);
    Some(match (outcome.ending, outcome.winner.map(|winner| &names[winner.other()])) {
        (Ending::Foul, Some(loser)) => lang.lost_by_foul(loser),
        (Ending::Timeout, Some(loser)) => lang.no_hand(loser),
        (Ending::Timeout, None) => lang.no_hands().to_owned(),
        (Ending::Resigned(_), Some(loser)) if !table.is_alone() => lang.resigned(loser),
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
fn share_text(lang: Lang, table: &Match, outcome: Outcome) -> String {
    let (game, names, wins) = (table.game.kind(), lang.player_names(table), table.score.wins);
    let (standing, link) = match table.mode {
        ModeState::Daily(daily) => ([lang.play_daily(), &date_of(daily.day)].join(" "), game.link(Mode::Daily, &[])),
        ModeState::Solo => (word(lang, outcome, table.seat).to_owned(), String::new()),
        _ => (format!("{} {} : {} {}", names.guest, wins.guest, wins.host, names.host), String::new()),
    };
    let mut title = vec![lang.site(), games::title(lang, game), &standing];
    title.extend(table.hinted.then(|| lang.hinted()));
    format!("{}\n{}{}{link}", title.join(" · "), games::picture(table), page_url())
}
