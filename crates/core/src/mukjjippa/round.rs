use serde::{Deserialize, Serialize};

use super::{Event, Hand, Move, Rules, Step, StepKind, View};
use crate::game::{Game, GameView, Played, Progress, Refusal, Status};
use crate::{BySeat, Ending, Key, Mismatch, Opening, Outcome, Seat, Stamp};

/// A round has no longest length, so the view keeps only its end.
pub(super) const STEPS_KEPT: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(super) view: View,
    /// The hand opened first, until the other is.
    pub(super) opened: Option<Opening<Hand>>,
    /// Whether that hand came with the offer of a draw.
    pub(super) is_draw_offered: bool,
}

impl Round {
    fn step(&mut self, kind: StepKind, at: Stamp) -> Step {
        let view = &mut self.view;
        let step = Step { turn: at.turn, attacker: view.attacker, kind };
        if view.steps.len() == STEPS_KEPT {
            view.steps.remove(0);
        }
        view.steps.push(step);
        view.attacker = step.next_attacker();
        view.outcome =
            step.throw().and_then(|throw| throw.round_winner()).map(|seat| Outcome::won_by(seat, Ending::Played));
        view.seals = BySeat::default();
        view.opened = BySeat::default();
        step
    }

    fn open(
        &mut self,
        seat: Seat,
        hand: Opening<Hand>,
        offers_draw: bool,
        at: Stamp,
    ) -> Result<Played<Event>, Refusal> {
        if !self.view.both_sealed() || !self.status().awaits(seat) {
            return Err(Refusal::Invalid);
        }
        if !self.view.seals[seat].is_some_and(|seal| hand.opens(seal, at, seat)) {
            self.end(Outcome::lost_by(seat, Ending::Cheated(Mismatch::Seal)));
            return Ok(Progress::SameClock.silently());
        }
        let Some(other) = self.opened.take() else {
            self.opened = Some(hand);
            self.is_draw_offered = offers_draw;
            self.view.opened[seat] = true;
            return Ok(Progress::SameClock.silently());
        };
        let hands = BySeat::from_fn(|owner| if owner == seat { hand } else { other });
        let step = self.step(StepKind::Threw(hands), at);
        if std::mem::take(&mut self.is_draw_offered) && offers_draw && self.view.is_rally() {
            self.end(Outcome::nobody(Ending::Timeout));
        }
        Ok(Played { progress: Progress::NewTurn, event: step.throw().map(Event::Threw) })
    }
}

impl Game for Round {
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View = View;

    fn start(rules: &Rules, _: Stamp, _: Key) -> Self {
        let view = View {
            rules: *rules,
            attacker: None,
            seals: BySeat::default(),
            opened: BySeat::default(),
            steps: Vec::new(),
            outcome: None,
        };
        Self { view, opened: None, is_draw_offered: false }
    }

    fn play(&mut self, seat: Seat, mv: Move, at: Stamp) -> Result<Played<Event>, Refusal> {
        match mv {
            Move::Seal(seal) => {
                self.view.may_choose(seat)?;
                self.view.seals[seat] = Some(seal);
                Ok(if self.view.both_sealed() { Progress::NewClock } else { Progress::SameClock }.silently())
            }
            Move::Fumble(mark) => {
                self.view.may_choose(seat)?;
                let lost_attack = self.view.attacker == Some(seat);
                let event = Event::Fumbled { seat, lost_attack };
                if !lost_attack {
                    return Ok(Progress::SameClock.telling(event));
                }
                self.step(StepKind::Fumbled(mark), at);
                Ok(Progress::NewTurn.telling(event))
            }
            Move::Open(hand) => self.open(seat, hand, false, at),
            Move::OpenAndOfferDraw(hand) => self.open(seat, hand, true, at),
        }
    }

    fn time_out(&mut self, _: Stamp) -> Played<Event> {
        self.end(self.view.outcome_at_time());
        Progress::SameClock.silently()
    }

    fn end(&mut self, outcome: Outcome) {
        self.view.outcome = Some(outcome);
    }

    fn view(&self) -> View {
        self.view.clone()
    }

    fn status(&self) -> Status {
        self.view.status()
    }
}
