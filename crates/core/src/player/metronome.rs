//! A seat on the beat. Each counts on its own clock and seals its hand on its own third beat, so a tap
//! before that beat counts whatever the link does, and nobody has seen a hand that they could answer.

use super::Player;
use crate::mukjjippa::{self, Bar, Beat, Hand, IDLE_THROWS, Pace};
use crate::table::{Action, Request, Snapshot};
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

    /// Counts the bar. The caller sends the request that it returns, and calls again until there is none.
    pub(crate) fn keep_time(&mut self, may_run: bool, on_their_way: &[Request], now: Millis) -> Option<Request> {
        let Some((seen, view)) = self.seen.as_ref().zip(self.rally()) else {
            self.metronome = Metronome::default();
            return None;
        };
        let (turn, me, held) = (seen.current.turn, self.signer(&seen.current), view.last_throw());
        if let Some(hand) = self.thrown(on_their_way) {
            return self.open_early(hand, on_their_way);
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
        let (bar, hand) = bar.zip(hand).filter(|(bar, _)| bar.ends <= now)?;
        // A watcher's next bar begins when the throw is shown.
        metronome.last_beat = Some(if self.is_watching { now } else { bar.ends });
        if self.is_watching {
            return None;
        }
        metronome.idle = if metronome.choice.take().is_some() { 0 } else { metronome.idle + 1 };
        self.request(Action::Play(Move::Mukjjippa(mukjjippa::Move::Seal(me.seal(hand)))))
    }

    pub(crate) fn next_beat(&self, now: Millis) -> Option<Millis> {
        self.metronome.bar.map(|(_, bar)| bar.ends).filter(|&ends| ends > now)
    }

    /// The hand that this seat has sealed for this turn, whether or not the table has it yet.
    fn thrown(&self, on_their_way: &[Request]) -> Option<Opening<Hand>> {
        let (seen, view) = self.seen.as_ref().zip(self.rally()).filter(|_| !self.is_watching)?;
        let sent = self.moves_this_turn(on_their_way).into_iter().find_map(|mv| match mv {
            mukjjippa::Move::Seal(seal) => Some(seal),
            _ => None,
        });
        self.signer(&seen.current).reopen(view.seals[self.seat].or(sent)?)
    }

    fn moves_this_turn(&self, requests: &[Request]) -> Vec<mukjjippa::Move> {
        let turn = self.seen.as_ref().map(|seen| seen.current.turn);
        let as_move = |request: &Request| match request.action {
            Action::Play(Move::Mukjjippa(mv)) if Some(request.turn) == turn => Some(mv),
            _ => None,
        };
        requests.iter().filter_map(as_move).collect()
    }

    /// Once the other hand is sealed, there is no need to wait a round trip for the table to take this seat's seal.
    fn open_early(&self, hand: Opening<Hand>, on_their_way: &[Request]) -> Option<Request> {
        let seals = self.rally()?.seals;
        let is_opening = |mv: &_| matches!(mv, mukjjippa::Move::Open(_) | mukjjippa::Move::OpenAndOfferDraw(_));
        let is_opened = self.moves_this_turn(on_their_way).iter().any(is_opening);
        if is_opened || seals[self.seat.other()].is_none() || seals[self.seat].is_some() {
            return None;
        }
        self.request(Action::Play(self.with_offer_of_draw(Move::Mukjjippa(mukjjippa::Move::Open(hand)))))
    }

    /// An idle seat offers a draw only as it opens its hand: any sooner would tell what the hand is.
    pub(super) fn with_offer_of_draw(&self, reply: Move) -> Move {
        match reply {
            Move::Mukjjippa(mukjjippa::Move::Open(hand)) if self.metronome.idle >= IDLE_THROWS => {
                Move::Mukjjippa(mukjjippa::Move::OpenAndOfferDraw(hand))
            }
            other => other,
        }
    }

    pub(crate) fn has_chosen(&self) -> bool {
        self.metronome.choice.is_some()
    }

    pub(super) fn beat(&self, seen: &Snapshot, on_their_way: &[Request]) -> Option<Beat> {
        let bar = self.metronome.bar.filter(|&(turn, _)| turn == seen.current.turn && self.rally().is_some());
        (seen.pace == Pace::Beat).then(|| Beat {
            bar: bar.map(|(_, bar)| bar),
            choice: self.metronome.choice,
            thrown: self.thrown(on_their_way).map(|hand| hand.value),
            has_chosen: BySeat::from_fn(|seat| seat == self.seat && self.has_chosen()),
        })
    }
}
