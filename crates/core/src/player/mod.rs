//! A seat's agent, the same whether a person, the computer or a remote peer sits there.

mod audit;
mod metronome;
mod record;
mod scene;

use serde::{Deserialize, Serialize};

use audit::{Auditor, RESIGN};
use metronome::Metronome;
pub(crate) use record::{PlayerRecord, RequestRecord};
pub use scene::{Scene, Timer};

use crate::game::{GameView, Refusal};
use crate::table::{Action, Entry, Request, RoundView, Snapshot};
use crate::{Ending, Intent, Key, Line, Millis, Outcome, Seat, Signer, Stamp};

/// A deadline that moves less than this is network jitter, and would only make the bar jump.
const JITTER: Millis = 250;

/// Something a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// A move in the turn that the player was looking at.
    Play {
        intent: Intent,
        turn: u32,
    },
    Talk(String),
    Resign,
    Quit,
    /// Dismisses this round's result, or with round 0 the welcome.
    Dismiss {
        round: u32,
    },
    Claim,
}

/// Holds a seat's key, seals its moves, answers for it, and checks what it is shown.
///
/// It makes requests and leaves their delivery to its caller, who tells it which are still `on_their_way`.
#[derive(Clone, Debug)]
pub struct Player {
    seat: Seat,
    key: Key,
    room: Key,
    /// Only a table in another browser is checked.
    auditor: Option<Auditor>,
    /// It is shown this seat's snapshots, and has no part in play.
    is_watching: bool,
    seen: Option<Snapshot>,
    /// The next snapshot is the first from another authority.
    has_new_authority: bool,
    timer: Option<Timer>,
    hold_ends: Option<Millis>,
    metronome: Metronome,
}

impl Player {
    pub fn new(seat: Seat, key: Key, room: Option<Key>) -> Self {
        Self {
            seat,
            key,
            room: room.unwrap_or_default(),
            auditor: room.map(|_| Auditor::default()),
            is_watching: false,
            seen: None,
            has_new_authority: false,
            timer: None,
            hold_ends: None,
            metronome: Metronome::default(),
        }
    }

    pub(crate) fn watching() -> Self {
        Self { is_watching: true, ..Self::new(Seat::Guest, Key::default(), None) }
    }

    pub(crate) fn unaudited(self) -> Self {
        Self { auditor: None, ..self }
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.is_watching
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn seen(&self) -> Option<&Snapshot> {
        self.seen.as_ref()
    }

    /// The next snapshot is taken even if it goes back on the last.
    pub(crate) fn meet_new_authority(&mut self) {
        self.has_new_authority = true;
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// The request that this act comes to, if it needs one.
    pub fn act(&mut self, act: Act, on_their_way: &[Request]) -> Result<Option<Request>, Refusal> {
        if self.choose(&act) {
            return Ok(None);
        }
        let seen = self.seen.as_ref().ok_or(Refusal::Offline)?;
        let me = self.signer(&seen.current);
        let mut round = me.at.round;
        let action = match act {
            Act::Talk(_) => return Err(Refusal::Invalid),
            _ if self.is_watching => return Err(Refusal::NotYourTurn),
            Act::Dismiss { round } if is_dismissing(on_their_way, round) => return Ok(None),
            Act::Dismiss { round: dismissed } => {
                round = dismissed;
                Action::Dismiss
            }
            _ if self.outcome(&seen.current).is_some() => return Err(Refusal::RoundOver),
            Act::Play { turn, .. } if turn != me.at.turn => return Err(Refusal::Stale),
            Act::Play { .. } if is_moving(on_their_way) => return Err(Refusal::Busy),
            Act::Play { intent, .. } => Action::Play(seen.current.view.prepare(intent, me)?),
            Act::Resign if seen.reading[self.seat] && seen.previous.is_some() => return Err(Refusal::RoundOver),
            Act::Resign => Action::Resign(me.whole_round().mark(RESIGN)),
            Act::Quit => Action::Quit,
            Act::Claim => Action::Claim,
        };
        Ok(Some(Request { round, turn: me.at.turn, action }))
    }

    /// Takes a snapshot, unless a later one has come first. Returns what the seat then owes the table.
    pub fn receive(&mut self, snapshot: Snapshot, on_their_way: &[Request], now: Millis) -> Option<Request> {
        let is_first = std::mem::take(&mut self.has_new_authority);
        if !is_first && self.seen.as_ref().is_some_and(|seen| snapshot.number < seen.number) {
            return None;
        }
        let me = self.signer(&snapshot.current);
        match &mut self.auditor {
            Some(auditor) if is_first => auditor.inspect_first(self.seen.as_ref(), &snapshot, me),
            Some(auditor) => auditor.inspect(self.seen.as_ref(), &snapshot, me),
            None => {}
        }
        self.follow_clock(&snapshot, now);
        let has_moved_on = self.seen.as_ref().is_none_or(|seen| seen.current != snapshot.current);
        let (is_over, is_cheated) =
            (snapshot.current.view.status().outcome().is_some(), self.outcome(&snapshot.current).is_some());
        self.seen = Some(snapshot);
        if self.is_watching || is_over {
            return None;
        }
        if is_cheated {
            // Nothing more is opened to a cheat. Resigning only lets its table move on, and is not
            // repeated to a table that stays put.
            let resignation = self.request(Action::Resign(me.whole_round().mark(RESIGN)))?;
            return (has_moved_on && !on_their_way.contains(&resignation)).then_some(resignation);
        }
        // A secret picked at the last moment may still be on its way.
        if is_moving(on_their_way) {
            return None;
        }
        self.reply()
    }

    /// What the page answers by itself to the last snapshot, such as a verdict or an opening.
    pub(crate) fn reply(&self) -> Option<Request> {
        let current = &self.seen.as_ref()?.current;
        let reply = current.view.reply(self.signer(current))?;
        self.request(Action::Play(self.with_offer_of_draw(reply)))
    }

    /// The number of the snapshot whose clock has run out on this screen, if one has.
    pub(crate) fn out_of_time(&self, now: Millis) -> Option<u32> {
        match self.timer? {
            Timer::Running { ends, .. } if ends <= now => Some(self.seen.as_ref()?.number),
            _ => None,
        }
    }

    /// When the bar on this screen runs out, unless it has.
    pub(crate) fn deadline(&self, now: Millis) -> Option<Millis> {
        match self.timer? {
            Timer::Running { ends, .. } if ends > now => Some(ends),
            _ => None,
        }
    }

    pub fn scene(&self, on_their_way: &[Request], lines: &[Line<Entry>]) -> Option<Scene> {
        let seen = self.seen.as_ref()?;
        let is_reading = seen.reading[self.seat] || (self.is_watching && seen.reading[self.seat.other()]);
        let unread = seen.previous.as_ref().filter(|_| is_reading);
        let shown = unread.unwrap_or(&seen.current);
        let first_round = seen.series.map_or(0, |series| series.first_round);
        let (score, rounds) = match seen.last_match.filter(|_| unread.is_some()) {
            Some(score) => (score, shown.round..=shown.round),
            None => (seen.score, first_round..=u32::MAX),
        };
        Some(Scene {
            seat: self.seat,
            round: shown.round,
            turn: shown.turn,
            view: shown.view.clone(),
            held: shown.view.held(self.signer(shown)).filter(|_| !self.is_watching),
            outcome: self.outcome(shown),
            next_is_dealt: unread.is_some(),
            score: self.auditor.as_ref().map_or(score, |auditor| auditor.corrected(score, rounds, self.seat)),
            to: seen.series.map(|series| series.to),
            reading: seen.reading,
            hold_ends: self.hold_ends,
            timer: self.timer,
            beat: self.beat(seen, on_their_way),
            was_rewound: self.auditor.as_ref().is_some_and(|auditor| auditor.rewound_round == Some(shown.round)),
            lines: lines.to_vec(),
        })
    }

    /// Freezes the bar until the next snapshot.
    pub(crate) fn stop_timer(&mut self, now: Millis) {
        self.timer = self.timer.map(|timer| timer.stopped_at(now));
        self.hold_ends = None;
    }

    fn follow_clock(&mut self, snapshot: &Snapshot, now: Millis) {
        let steady = |old: Option<Millis>, left: Millis| {
            let new = now.saturating_add(left);
            old.filter(|old| old.abs_diff(new) < JITTER).unwrap_or(new)
        };
        let old_end = match self.timer {
            Some(Timer::Running { ends, .. }) => Some(ends),
            _ => None,
        };
        self.timer = snapshot.clock.map(|clock| match snapshot.running {
            true => Timer::Running { ends: steady(old_end, clock.left), total: clock.total },
            false => Timer::Stopped { left: clock.left, total: clock.total },
        });
        self.hold_ends = (snapshot.hold > 0).then(|| steady(self.hold_ends, snapshot.hold));
    }

    fn outcome(&self, round: &RoundView) -> Option<Outcome> {
        let finding = self.auditor.as_ref().and_then(|auditor| auditor.finding(round.round));
        finding.map(|mismatch| Outcome::won_by(self.seat, Ending::Cheated(mismatch))).or(round.view.status().outcome())
    }

    fn signer(&self, round: &RoundView) -> Signer {
        Signer { key: self.key, seat: self.seat, at: Stamp { room: self.room, round: round.round, turn: round.turn } }
    }

    /// A request in the round and turn on screen.
    fn request(&self, action: Action) -> Option<Request> {
        let current = &self.seen.as_ref()?.current;
        Some(Request { round: current.round, turn: current.turn, action })
    }
}

fn is_moving(on_their_way: &[Request]) -> bool {
    on_their_way.iter().any(|request| matches!(request.action, Action::Play(_)))
}

pub(crate) fn is_dismissing(on_their_way: &[Request], round: u32) -> bool {
    on_their_way.iter().any(|request| request.action == Action::Dismiss && request.round == round)
}
