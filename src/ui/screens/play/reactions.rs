//! What follows a match without being markup: the tab's title, sound and the focus.

use std::rc::Rc;

use hanpan_app::screen::{Match, ModeState, Screen};
use hanpan_core::table::Entry;
use yew::prelude::*;

use crate::platform::dom::{document, find};
use crate::platform::sound::{self, Chant, Cue};
use crate::ui::games;
use crate::ui::widgets::{use_change, use_lang, use_listener};

/// A hidden tab's title calls its player when it is their turn.
#[hook]
pub fn use_title(screen: Option<Screen>) {
    let lang = use_lang();
    let game = screen.as_ref().and_then(Screen::game).map_or(lang.play_friend(), |game| games::title(lang, game));
    let is_due = match &screen {
        Some(Screen::Match(table)) => {
            table.is_my_turn()
                || matches!(&table.mode, ModeState::Online(online) if online.next_is_dealt && !online.is_watching)
        }
        _ => false,
    };
    let show = move || {
        document().set_title(&match is_due && document().hidden() {
            true => format!("● {} · {game}", lang.your_turn()),
            false => format!("{game} · {}", lang.site()),
        });
    };
    // Not in an effect, which may wait for a timer that a hidden tab has slowed.
    use_memo((lang, game, is_due), move |_| show());
    use_listener(|| document().into(), "visibilitychange", Callback::from(move |_| show()));
}

#[hook]
pub fn use_reactions(table: Rc<Match>, is_muted: bool) {
    use_effect_with(is_muted, |&is_muted| {
        if !is_muted {
            sound::warm_up();
        }
    });
    // Only a touch starts the audio early, since that is slow and only phones need it.
    let unless_muted = |wake: fn()| if is_muted { Callback::noop() } else { Callback::from(move |_| wake()) };
    use_listener(|| document().into(), "touchend", unless_muted(sound::start));
    use_listener(|| document().into(), "click", unless_muted(sound::resume));

    use_effect_with(games::beats(&table).filter(|_| !is_muted), |beats| {
        let chant = beats.and_then(Chant::at);
        move || drop(chant)
    });
    let latest_move = table.lines.iter().rfind(|line| matches!(line.entry, Entry::Game(_))).map(|line| line.id);
    use_change((table.round, latest_move, table.outcome.is_some()), move |_| {
        if let Some(cue) = cue(&table).filter(|_| !is_muted) {
            sound::play(cue);
        }
        // The control that had the focus has just been replaced, or would take a result's Enter.
        if find(if table.outcome.is_some() { "input:focus, dialog" } else { ":focus:not(main)" }).is_none()
            && let Some(next) = find(".result").or_else(|| find("main"))
        {
            let _ = next.focus();
        }
    });
}

fn cue(table: &Match) -> Option<Cue> {
    match table.outcome.map(|outcome| outcome.winner) {
        Some(Some(winner)) if table.own_seat().is_none_or(|seat| seat == winner) || table.is_watching() => {
            Some(Cue::Win)
        }
        Some(Some(_)) => Some(Cue::Lose),
        Some(None) => Some(Cue::Draw),
        None => games::cue(table),
    }
}
