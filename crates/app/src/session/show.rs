//! Turns a seat's scene into a match to show.

use std::rc::Rc;

use hanpan_core::replay::Replay;
use hanpan_core::{BySeat, GameView, Held, Scene, Timer, View};

use super::Context;
use super::coach::Coach;
use crate::history::Recording;
use crate::screen::{Baseball, GameState, Match, ModeState, Mukjjippa, Replayed};

pub(super) fn show(scene: Scene, mode: ModeState, coach: &Coach, context: &Context) -> Match {
    let status = scene.view.status();
    let is_playing = scene.has_guest && scene.outcome.is_none();
    let is_shown = |timer: &Timer| match scene.outcome {
        // The next round's clock matters to a reader only once it runs.
        Some(_) => matches!(timer, Timer::Running { .. }),
        None => scene.view.turn_seconds().is_some() || status.asks(scene.seat),
    };
    let timer = scene.timer.filter(is_shown);
    // A bout's end is not the end of its knockout.
    let match_winner = scene.match_winner().filter(|_| !matches!(&mode, ModeState::Online(online) if online.is_bout));
    let held = scene.held.clone().filter(|_| mode != ModeState::HotSeat);
    let nicknames = match &mode {
        ModeState::Online(online) => {
            online.seats.map(|id| id.map(|id| online.room.roster.name(id)).unwrap_or_default())
        }
        mode => context.nicknames(mode.mode()),
    };
    let replayed = scene.outcome.and_then(|outcome| Replay::of(&scene, outcome)).map(|replay| {
        let computer = if let ModeState::Computer { level, .. } = mode { Some(level) } else { None };
        let recording = Recording { replay, names: nicknames.clone(), computer, seat: scene.seat };
        Rc::new(Replayed { recording, review: coach.review.clone() })
    });
    let game = match scene.view {
        View::Baseball(board) => GameState::Baseball(Rc::new(Baseball {
            board,
            own_secret: if let Some(Held::Baseball(secret)) = held { Some(secret) } else { None },
            notes: coach.notes.digits,
            hint: coach.hint.clone(),
        })),
        View::Mukjjippa(hands) => GameState::Mukjjippa(Rc::new(Mukjjippa {
            hands,
            own_hand: if let Some(Held::Mukjjippa(hand)) = held { Some(hand) } else { None },
        })),
    };
    Match {
        nicknames,
        mode,
        game,
        seat: scene.seat,
        round: scene.round,
        turn: scene.turn,
        asked: BySeat::from_fn(|seat| is_playing && status.asks(seat)),
        outcome: scene.outcome,
        score: scene.score,
        to: scene.to,
        match_winner,
        timer,
        refused: scene.refused,
        lines: scene.lines.into(),
        hinted: coach.notes.hinted,
        is_retry: false,
        replayed,
        challenge: None,
        storage: context.app.store.trouble(),
    }
}
