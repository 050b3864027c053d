//! A seat's agent, the same whether a person, the computer or a remote peer sits there.

mod audit;
mod metronome;
mod record;
mod scene;

use serde::{Deserialize, Serialize};

use audit::{Auditor, RESIGN};
use metronome::Metronome;
pub(crate) use record::{PlayerRecord, SeenRecord};
pub use scene::{Scene, Timer};

use crate::game::{GameView, Refusal};
use crate::table::{Action, Entry, Log, MAX_NAME, Request, RoundView, Snapshot, Table};
use crate::typed::{MAX_TALK, clip};
use crate::{BySeat, Ending, Intent, Key, Millis, Outcome, Seat, Signer, Stamp};

/// Requests that a player may have on their way. Full of talk, they still fit in one message.
const MAX_PENDING: usize = 6;
/// Enough to page through a full log, yet a damaged save cannot loop for ever.
const MAX_EXCHANGES: usize = 64;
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
    Name(String),
    Resign,
    Quit,
    /// Dismisses this round's result, or with round 0 the welcome.
    Dismiss {
        round: u32,
    },
    Claim,
}

/// Holds a seat's key, seals its moves, answers for it, and checks what it is shown.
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
    pending: Vec<Request>,
    log: Log,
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
            pending: Vec::new(),
            log: Log::default(),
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

    pub(crate) fn is_audited(&self) -> bool {
        self.auditor.is_some()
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

    /// The table has restarted, and sends its log afresh.
    pub(crate) fn forget_log(&mut self) {
        self.log = Log::default();
    }

    /// Takes the next snapshot even if it goes back on this one. A reply to this one may not fit that.
    pub(crate) fn forget_table(&mut self) {
        let reply = self.seen.take().and_then(|seen| seen.current.view.reply(self.signer(&seen.current)));
        let reply = reply.map(Action::Play);
        self.pending.retain(|request| Some(&request.action) != reply.as_ref());
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// The requests that the table has not taken yet.
    pub fn pending(&self) -> &[Request] {
        &self.pending
    }

    /// The last line of the log that has arrived.
    pub fn heard(&self) -> u32 {
        self.log.last_id()
    }

    pub fn act(&mut self, act: Act) -> Result<(), Refusal> {
        if self.choose(&act) {
            return Ok(());
        }
        let seen = self.seen.as_ref().ok_or(Refusal::Offline)?;
        let me = self.signer(&seen.current);
        let mut round = me.at.round;
        let action = match act {
            Act::Talk(text) if text.chars().count() > MAX_TALK => return Err(Refusal::TalkTooLong),
            Act::Talk(text) => Action::Talk(text),
            Act::Name(name) => Action::Name(clip(&name, MAX_NAME)),
            _ if self.is_watching => return Err(Refusal::NotYourTurn),
            _ if !seen.has_guest => return Err(Refusal::NoOpponent),
            Act::Dismiss { round } if self.is_dismissing(round) => return Ok(()),
            Act::Dismiss { round: dismissed } => {
                round = dismissed;
                Action::Dismiss
            }
            _ if self.outcome(&seen.current).is_some() => return Err(Refusal::RoundOver),
            Act::Play { turn, .. } if turn != me.at.turn => return Err(Refusal::Stale),
            Act::Play { .. } if self.is_moving() => return Err(Refusal::Busy),
            Act::Play { intent, .. } => Action::Play(seen.current.view.prepare(intent, me)?),
            Act::Resign if seen.reading[self.seat] && seen.previous.is_some() => return Err(Refusal::RoundOver),
            Act::Resign => Action::Resign(me.whole_round().mark(RESIGN)),
            Act::Quit => Action::Quit,
            Act::Claim => Action::Claim,
        };
        if self.pending.len() >= MAX_PENDING {
            return Err(Refusal::Busy);
        }
        self.send(round, action);
        Ok(())
    }

    /// Takes a snapshot, unless a later one has come first, and queues what the seat then owes.
    pub fn receive(&mut self, mut snapshot: Snapshot, now: Millis) {
        if self.seen.as_ref().is_some_and(|seen| snapshot.number < seen.number) {
            return;
        }
        let me = self.signer(&snapshot.current);
        if let Some(auditor) = &mut self.auditor {
            auditor.inspect(self.seen.as_ref(), &snapshot, me);
        }
        // A remote table need not have kept to the limits.
        snapshot.names = BySeat::from_fn(|seat| clip(&snapshot.names[seat], MAX_NAME));
        for mut line in std::mem::take(&mut snapshot.lines) {
            if let Entry::Talk(_, text) = &mut line.entry {
                *text = clip(text, MAX_TALK);
            }
            self.log.merge(line);
        }
        self.pending.retain(|request| request.seq > snapshot.taken);
        self.follow_clock(&snapshot, now);
        let view = &snapshot.current.view;
        let owed = match self.outcome(&snapshot.current) {
            _ if self.is_watching || view.status().outcome().is_some() => None,
            // Nothing more is opened to a cheat. Resigning only lets its table move on, and is not
            // repeated to a table that stays put.
            Some(_) => (self.seen.as_ref().map(|seen| &seen.current) != Some(&snapshot.current))
                .then(|| Action::Resign(me.whole_round().mark(RESIGN))),
            // A secret picked at the last moment may still be on its way.
            None if self.is_moving() => None,
            None => view.reply(me).map(Action::Play),
        };
        self.seen = Some(snapshot);
        if let Some(action) = owed
            && self.pending.len() <= MAX_PENDING
            && !self.pending.iter().any(|request| request.action == action)
        {
            self.reply(me.at.round, action);
        }
    }

    /// Trades requests and snapshots with a table in the same tab until nothing is owed.
    pub(crate) fn settle(players: &mut [&mut Self], table: &mut Table, now: Millis) {
        for _ in 0..MAX_EXCHANGES {
            for player in players.iter() {
                for request in &player.pending {
                    // The snapshot reports a refusal.
                    let _ = table.request(player.seat, request.clone(), now);
                }
            }
            let mut settled = true;
            for player in players.iter_mut() {
                let snapshot = table.snapshot(player.seat, player.heard());
                settled &= snapshot.lines.is_empty();
                player.receive(snapshot, now);
                settled &= player.pending.is_empty();
            }
            if settled {
                break;
            }
        }
    }

    /// Whether the dismissal of this round's result is on its way.
    pub(crate) fn is_dismissing(&self, round: u32) -> bool {
        self.pending.iter().any(|request| request.action == Action::Dismiss && request.round == round)
    }

    pub fn scene(&self) -> Option<Scene> {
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
            names: seen.names.clone(),
            has_guest: seen.has_guest,
            reading: seen.reading,
            hold_ends: self.hold_ends,
            timer: self.timer,
            beat: self.beat(seen),
            refused: seen.refused,
            lines: self.log.lines().to_vec(),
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

    fn is_moving(&self) -> bool {
        self.pending.iter().any(|request| matches!(request.action, Action::Play(_)))
    }

    fn signer(&self, round: &RoundView) -> Signer {
        Signer { key: self.key, seat: self.seat, at: Stamp { room: self.room, round: round.round, turn: round.turn } }
    }

    fn send(&mut self, round: u32, action: Action) {
        if let Some(seen) = &self.seen {
            let seq = self.pending.last().map_or(seen.taken, |last| last.seq).saturating_add(1);
            self.pending.push(Request { seq, round, turn: seen.current.turn, action });
        }
    }
}
