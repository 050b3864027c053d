//! A seat on the beat. Each counts on its own clock and seals its hand on its own third beat, so a tap
//! before that beat counts whatever the link does, and nobody has seen a hand that they could answer.

use super::Player;
use crate::mukjjippa::{self, Bar, Beat, Hand, IDLE_THROWS, Pace};
use crate::table::{Action, Snapshot};
use crate::{Act, BySeat, Intent, Millis, Move, Opening, View};

/// A page that wakes this long after a beat was frozen, and never showed the calls.
const MISSED: Millis = 2_000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Metronome {
    /// With the turn that it is for.
    bar: Option<(u32, Bar)>,
    last_beat: Option<Millis>,
    choice: Option<Hand>,
    /// The throws in a row for which this seat has not tapped.
    idle: u32,
}

impl Snapshot {
    /// The hands, while the beat is due to run.
    fn rally(&self) -> Option<&mukjjippa::View> {
        let View::Mukjjippa(view) = &self.current.view else { return None };
        (self.pace == Pace::Beat && view.is_rally()).then_some(view)
    }
}

impl Player {
    fn rally(&self) -> Option<&mukjjippa::View> {
        self.seen.as_ref().filter(|seen| self.outcome(&seen.current).is_none())?.rally()
    }

    /// Returns whether the act was a choice for the next beat. One that just misses a beat is for the one after.
    pub(crate) fn choose(&mut self, act: &Act) -> bool {
        let &Act::Play { intent: Intent::Mukjjippa(mukjjippa::Intent::Throw(hand)), .. } = act else { return false };
        let is_choice = self.rally().is_some() && !self.is_watching;
        self.metronome.choice = is_choice.then_some(hand);
        is_choice
    }

    /// Returns whether it has made a request.
    pub(crate) fn keep_time(&mut self, may_run: bool, now: Millis) -> bool {
        let Some((seen, view)) = self.seen.as_ref().zip(self.rally()) else {
            self.metronome = Metronome::default();
            return false;
        };
        let (turn, me, held) = (seen.current.turn, self.signer(&seen.current), view.last_throw());
        if self.thrown().is_some() {
            return self.open_early();
        }
        let bar = match self.metronome.bar {
            _ if !may_run => None,
            Some((its_turn, bar)) if its_turn == turn && (self.is_watching || now < bar.ends + MISSED) => Some(bar),
            _ => Some(Bar::after(self.metronome.last_beat, view, now)),
        };
        let metronome = &mut self.metronome;
        (metronome.bar, metronome.last_beat) = (bar.map(|bar| (turn, bar)), bar.and(metronome.last_beat));
        // After a dozen invalid inputs the view has no held hand left, and the beat waits for a tap.
        let hand = metronome.choice.or(held.map(|held| held.hands[self.seat]));
        let Some((bar, hand)) = bar.zip(hand).filter(|(bar, _)| bar.ends <= now) else { return false };
        // A watcher's next bar begins when the throw is shown.
        metronome.last_beat = Some(if self.is_watching { now } else { bar.ends });
        if self.is_watching {
            return false;
        }
        metronome.idle = if metronome.choice.take().is_some() { 0 } else { metronome.idle + 1 };
        self.send(me.at.round, Action::Play(Move::Mukjjippa(mukjjippa::Move::Seal(me.seal(hand)))));
        self.open_early();
        true
    }

    pub(crate) fn next_beat(&self, now: Millis) -> Option<Millis> {
        self.metronome.bar.map(|(_, bar)| bar.ends).filter(|&ends| ends > now)
    }

    /// The hand that this seat has sealed for this turn, whether or not the table has it yet.
    fn thrown(&self) -> Option<Opening<Hand>> {
        let (seen, view) = self.seen.as_ref().zip(self.rally()).filter(|_| !self.is_watching)?;
        let on_its_way = self
            .moves_on_their_way()
            .find_map(|mv| if let mukjjippa::Move::Seal(seal) = mv { Some(seal) } else { None });
        self.signer(&seen.current).reopen(view.seals[self.seat].or(on_its_way)?)
    }

    fn moves_on_their_way(&self) -> impl Iterator<Item = mukjjippa::Move> {
        let turn = self.seen.as_ref().map(|seen| seen.current.turn);
        self.pending.iter().filter(move |request| Some(request.turn) == turn).filter_map(|request| {
            match request.action {
                Action::Play(Move::Mukjjippa(mv)) => Some(mv),
                _ => None,
            }
        })
    }

    /// Once the other hand is sealed, there is no need to wait a round trip for the table to take this seat's seal.
    fn open_early(&mut self) -> bool {
        let is_due =
            self.rally().is_some_and(|view| view.seals[self.seat.other()].is_some() && view.seals[self.seat].is_none())
                && !self.moves_on_their_way().any(|mv| matches!(mv, mukjjippa::Move::Open(_)));
        let Some((hand, seen)) = self.thrown().zip(self.seen.as_ref()).filter(|_| is_due) else { return false };
        self.reply(seen.current.round, Action::Play(Move::Mukjjippa(mukjjippa::Move::Open(hand))));
        true
    }

    /// An idle seat offers a draw only as it opens its hand: any sooner would tell what the hand is.
    pub(super) fn reply(&mut self, round: u32, action: Action) {
        if self.metronome.idle >= IDLE_THROWS {
            self.send(round, Action::OfferDraw);
        }
        self.send(round, action);
    }

    pub(crate) fn has_chosen(&self) -> bool {
        self.metronome.choice.is_some()
    }

    pub(super) fn beat(&self, seen: &Snapshot) -> Option<Beat> {
        let bar = self.metronome.bar.filter(|&(turn, _)| turn == seen.current.turn && self.rally().is_some());
        (seen.pace == Pace::Beat).then(|| Beat {
            bar: bar.map(|(_, bar)| bar),
            choice: self.metronome.choice,
            thrown: self.thrown().map(|hand| hand.value),
            has_chosen: BySeat::from_fn(|seat| seat == self.seat && self.has_chosen()),
        })
    }
}
