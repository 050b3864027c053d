use std::rc::Rc;

use hanpan_app::game::Mode;
use hanpan_app::route::{Language, NEW_CHALLENGE, replay_link};
use hanpan_app::screen::{Daily, Match, ModeState, Online};
use hanpan_core::record::Named;
use hanpan_core::room::{Format, Presence};
use hanpan_core::{Ending, Mismatch, Outcome, Seat};
use yew::prelude::*;

use super::puzzle::{NextSteps, Standings, comparison};
use super::replay::look_back_title;
use super::session::Commands;
use super::share::share_text;
use crate::text::Lang;
use crate::ui::games::{self, Reveal};
use crate::ui::screens::shell::use_shell;
use crate::ui::screens::streak_tip::StreakTip;
use crate::ui::widgets::{Icon, Picture, Sentence, ShareButton, use_lang};

const CONFETTI: usize = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Rc<Match>,
    pub outcome: Outcome,
    pub on_again: Callback<MouseEvent>,
    pub on_review: Callback<MouseEvent>,
    pub on_sign: Callback<MouseEvent>,
    pub send: Commands,
}

#[component]
pub fn ResultPanel(&Props { ref table, outcome, ref on_again, ref on_review, ref on_sign, ref send }: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let is_win = outcome.winner.is_some_and(|winner| table.own_seat().is_none() || table.is_mine(winner));
    // A race or a knockout moves on by itself, and has one card to share at its end.
    let is_duelling = table.terms().format == Format::Duel && !table.is_watching();
    let call = match outcome.winner {
        _ if !games::has_announcer(table) || !outcome.is_scored() => None,
        Some(Seat::Host) => Some(lang.host_won()),
        Some(Seat::Guest) => Some(lang.guest_won()),
        None => Some(lang.drawn()),
    };
    let again = match &table.mode {
        ModeState::Puzzle(state) => state.daily.filter(|daily| daily.next_in == Some(0)).map(|_| lang.new_daily()),
        ModeState::Online(online) if !is_duelling => {
            let is_asked = if online.is_watching {
                online.room.is_owner && online.room.contest.as_ref().is_some_and(|duel| duel.is_over)
            } else {
                online.next_is_dealt
            };
            is_asked.then(|| lang.next_round())
        }
        _ if table.is_retry() => Some(lang.retry()),
        _ if table.match_winner.is_some() => Some(lang.rematch()),
        _ if table.to.is_some() => Some(lang.next_round()),
        _ => Some(lang.again()),
    };
    let share_label = match table.mode.mode() {
        Mode::Solo => lang.send_challenge(),
        Mode::Challenge => lang.send_result(),
        _ => lang.share(),
    };
    let standings = table.puzzle().filter(|state| state.rival().is_some() || state.dare.is_some());
    html! {
        <section
            class={classes!("result", is_win.then_some("won"))}
            tabindex="-1"
            aria-label={lang.result()}
            data-testid="result"
        >
            if let Some(winner) = table.match_winner { <MatchCard {table} {winner} /> }
            <div class="headline">
                <div>
                    if table.match_winner.is_none() { <h2><Sentence text={headline(lang, table, outcome)} /></h2> }
                    if outcome.is_scored() && table.race().is_none() && standings.is_none() { <Words {table} {outcome} /> }
                </div>
                <Reveal {table} />
            </div>
            if let Some(call) = call { <p class="announcer">{ call }</p> }
            <p class="muted facts">for text in facts(lang, table, outcome) { <Sentence {text} />{ " " } }</p>
            if table.challenge_link().is_some() && table.nicknames.guest.is_empty() {
                <button type="button" class="sign" onclick={on_sign}><Icon picture={Picture::Pencil} />{ lang.sign() }</button>
            }
            if let ModeState::Online(online) = &table.mode { <p class="waiting">{ what_next(lang, online) }</p> }
            if let Some(computer) = table.computer().filter(|computer| !computer.tells.is_empty()) {
                <p class="tip" data-testid="tells">
                    <b>{ lang.computer_noticed() }</b>
                    for &tell in &computer.tells { { " " }<Sentence text={games::tell(lang, tell)} /> }
                </p>
            }
            if let Some(state) = standings { <Standings {state} {send} /> }
            <StreakTip streak={table.daily().map_or(0, |daily| daily.streak)} />
            <div class="actions">
                if let Some(again) = again {
                    <button type="button" class="button primary" onclick={on_again}>{ again }</button>
                }
                if let Some(replayed) = table.replayed.as_ref().filter(|_| is_duelling) {
                    <button
                        type="button"
                        class="button"
                        onclick={on_review}
                        data-testid="replay"
                        data-url={shell.app.address_of(&replay_link(&replayed.recording))}
                    >
                        { look_back_title(lang, table.game.kind()) }
                    </button>
                }
                if table.mode.mode() == Mode::Challenge { <a class="button" href={NEW_CHALLENGE}>{ lang.new_challenge() }</a> }
                if outcome.is_scored() && is_duelling && !table.is_retry() {
                    <ShareButton
                        class={if again.is_some() { "button" } else { "button primary" }}
                        label={share_label}
                        message={share_text(lang, table)}
                        link={table.challenge_link().map(str::to_owned).map(|url| ("challenge", url))}
                    />
                }
            </div>
            if let Some(daily) = table.daily() { <NextSteps {daily} /> }
            if is_win { <div class="confetti" aria-hidden="true">for _ in 0..CONFETTI { <i /> }</div> }
        </section>
    }
}

fn headline(lang: Lang, table: &Match, outcome: Outcome) -> String {
    match (outcome.winner, outcome.ending) {
        _ if table.is_alone() => games::epilogue(lang, table, outcome).unwrap_or_default(),
        (Some(winner), _) => lang.wins_round(&lang.player_names(table)[winner]),
        (None, Ending::Void) => lang.void().to_owned(),
        (None, Ending::Quit) => lang.game_over().to_owned(),
        (None, _) => lang.its_a_draw().to_owned(),
    }
}

#[derive(Properties, PartialEq)]
struct MatchProps {
    table: Rc<Match>,
    winner: Seat,
}

#[component]
fn MatchCard(&MatchProps { ref table, winner }: &MatchProps) -> Html {
    let lang = use_lang();
    let (names, wins) = (lang.player_names(table), table.score.wins);
    html! {
        <div class={classes!("final", winner.name())} data-testid="match-result">
            <Icon picture={Picture::Trophy} />
            <h2><Sentence text={lang.wins_match(&names[winner])} /></h2>
            <p>
                <bdi class="guest">{ &names.guest }</bdi>
                <b>{ format!(" {} : {} ", wins.guest, wins.host) }</b>
                <bdi class="host">{ &names.host }</bdi>
            </p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WordsProps {
    table: Rc<Match>,
    outcome: Outcome,
}

/// How it went for each person at this screen: the scoreboard's English word, with the Korean beside it.
#[component]
fn Words(&WordsProps { ref table, outcome }: &WordsProps) -> Html {
    let (lang, english) = (use_lang(), Lang(Language::English));
    let is_for_both = outcome.winner.is_some() && !table.is_mine(table.seat);
    let word = |lang: Lang, seat| match outcome.winner {
        Some(winner) if winner == seat => lang.win(),
        Some(_) => lang.lose(),
        None => lang.draw(),
    };
    html! {
        <p class="words">
            for seat in Seat::BOTH.into_iter().filter(|&seat| is_for_both || seat == table.seat) {
                <span class={classes!("word", (outcome.winner == Some(seat)).then_some("win"))}>
                    if is_for_both {
                        <bdi>{ &lang.player_names(table)[seat] }</bdi>{ " " }
                    } else if lang != english {
                        { word(lang, seat) }{ " " }
                    }
                    <b lang="en">{ word(english, seat) }</b>{ " " }
                </span>
            }
        </p>
    }
}

fn facts(lang: Lang, table: &Match, outcome: Outcome) -> Vec<String> {
    let mut facts = Vec::from_iter(games::epilogue(lang, table, outcome).filter(|_| !table.is_alone()));
    facts.extend(reason(lang, table, outcome));
    facts.extend(table.hinted.then(|| lang.hinted().to_owned()));
    if let Some(Daily { streak, next_in, is_late, .. }) = table.daily() {
        facts.extend(if is_late {
            Some(lang.late_note().to_owned())
        } else {
            (streak > 0).then(|| lang.day_streak(&streak))
        });
        let time = |left: u64| format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
        facts.extend(next_in.filter(|&left| left > 0).map(|left| lang.next_daily(&time(left))));
    }
    match &table.mode {
        ModeState::Puzzle(state) => facts.extend(comparison(lang, state)),
        ModeState::Online(online)
            if !matches!(outcome.ending, Ending::Cheated(_)) && !online.is_watching && !table.is_alone() =>
        {
            facts.push(if online.is_verified { lang.verified() } else { lang.unverified() }.to_owned());
        }
        _ => {}
    }
    facts
}

fn what_next(lang: Lang, online: &Online) -> Option<String> {
    Some(match online.hold {
        _ if online.room.race().is_some() => lang.others_racing().to_owned(),
        _ if online.is_dismissing && !online.room.is_reached => lang.again_queued().to_owned(),
        _ if !online.next_is_dealt || online.is_watching => return None,
        Some(seconds) => lang.clock_starts_in(&seconds),
        None => lang.other_is_ready().to_owned(),
    })
}

fn reason(lang: Lang, table: &Match, outcome: Outcome) -> Option<String> {
    let names = lang.player_names(table);
    let loser =
        table.online().and_then(|online| Some(online.room.roster.presence(online.seats[outcome.winner?.other()]?)));
    let has_left = loser.is_some_and(Presence::is_gone);
    Some(match (outcome.ending, outcome.winner.map(|winner| &names[winner.other()])) {
        (Ending::Timeout, Some(loser)) => lang.no_hand(loser),
        (Ending::Timeout, None) if games::epilogue(lang, table, outcome).is_none() => lang.no_hands().to_owned(),
        (Ending::Resigned(_), Some(loser)) if !table.is_alone() => lang.resigned(loser),
        (Ending::Silent, Some(loser)) => lang.silent(loser),
        (Ending::Silent, None) => lang.both_silent().to_owned(),
        (Ending::Cheated(mismatch), Some(loser)) => lang.forfeited(loser, &finding(lang, mismatch)),
        (Ending::Claimed, Some(loser)) if has_left => lang.left_room(loser),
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
