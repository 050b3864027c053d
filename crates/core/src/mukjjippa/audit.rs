//! What a seat checks of every throw that the authority shows it.

use super::round::STEPS_KEPT;
use super::view::FUMBLE;
use super::{StepKind, View};
use crate::game::GameView;
use crate::outcome::ensure;
use crate::{Ending, Mismatch, Outcome, Seat, Signer};

impl View {
    pub(super) fn check_continues(&self, earlier: &Self, turn: u32, me: Signer) -> Result<(), Mismatch> {
        ensure(self.rules == earlier.rules, Mismatch::History)?;
        ensure(
            earlier.outcome.is_none() || (self.outcome.is_some() && self.steps == earlier.steps),
            Mismatch::History,
        )?;
        let step = self.steps.iter().find(|step| step.turn == turn);
        let Some(step) = step else {
            // The seat was played from another browser for longer than the steps reach back.
            if self.steps.len() == STEPS_KEPT && self.steps.iter().all(|step| step.turn > turn) {
                return Ok(());
            }
            let same_turn = me.at.turn == turn || self.outcome.is_some();
            ensure(same_turn && self.steps == earlier.steps, Mismatch::History)?;
            let kept = |&seat: &Seat| earlier.seals[seat].is_none_or(|seal| self.seals[seat] == Some(seal));
            return ensure(Seat::BOTH.iter().all(kept), Mismatch::Seal);
        };
        ensure(step.attacker == earlier.attacker, Mismatch::History)?;
        match step.kind {
            StepKind::Threw(hands) => Seat::BOTH.into_iter().try_for_each(|seat| {
                let opens = |seal| hands[seat].opens(seal, me.at.at_turn(turn), seat);
                ensure(earlier.seals[seat].is_none_or(opens), Mismatch::Seal)
            }),
            // Otherwise Host could drop a throw after reading Guest's hand.
            StepKind::Fumbled(_) => {
                ensure(step.attacker.is_some_and(|seat| earlier.seals[seat].is_none()), Mismatch::Seal)
            }
        }
    }

    pub(super) fn check_steps(&self, me: Signer) -> Result<(), Mismatch> {
        ensure(self.steps.len() <= STEPS_KEPT, Mismatch::History)?;
        let from_start = self.steps.len() < STEPS_KEPT;
        let mut attacker = self.steps.first().filter(|_| !from_start).and_then(|step| step.attacker);
        let mut next_turn = None;
        for (index, step) in self.steps.iter().enumerate() {
            let ends_round = step.throw().is_some_and(|throw| throw.round_winner().is_some());
            ensure(!ends_round || index + 1 == self.steps.len(), Mismatch::Outcome)?;
            ensure(step.attacker == attacker && next_turn.is_none_or(|turn| turn == step.turn), Mismatch::History)?;
            let then = me.at_turn(step.turn);
            let genuine = match step.kind {
                StepKind::Threw(hands) => hands[me.seat] == then.opening(hands[me.seat].value),
                StepKind::Fumbled(mark) => step.attacker != Some(me.seat) || mark == then.mark(FUMBLE),
            };
            ensure(genuine, Mismatch::Move)?;
            attacker = step.next_attacker();
            next_turn = Some(step.turn.saturating_add(1));
        }
        // A repeated turn id would repeat a salt that has been opened.
        ensure(self.attacker == attacker && next_turn.is_none_or(|turn| turn == me.at.turn), Mismatch::History)?;
        ensure(self.seals[me.seat].is_none() || self.held(me).is_some(), Mismatch::Seal)
    }

    pub(super) fn check_outcome(&self) -> Result<(), Mismatch> {
        let winner = self.steps.last().and_then(|step| step.throw()?.round_winner());
        let played = winner.map(|seat| Outcome::won_by(seat, Ending::Played));
        let follows = match self.outcome {
            Some(outcome) if played.is_none() => match outcome.ending {
                Ending::Played | Ending::Foul => false,
                Ending::Timeout | Ending::Silent => outcome == self.outcome_at_time(),
                _ => true,
            },
            outcome => outcome == played,
        };
        ensure(follows, Mismatch::Outcome)
    }

    pub(super) fn outcome_at_time(&self) -> Outcome {
        Outcome::against(self.awaited(), if self.both_sealed() { Ending::Silent } else { Ending::Timeout })
    }
}
