//! What a seat checks of every board that the authority shows it.

use super::round::MAX_FREE_FOULS;
use super::view::Standing;
use super::{Code, Phase, Rules, Secrets, Swing, View};
use crate::outcome::ensure;
use crate::{Ending, Mismatch, Outcome, Seat, Signer};

impl View {
    pub(super) fn check_continues(&self, earlier: &Self, turn: u32) -> Result<(), Mismatch> {
        ensure(self.rules == earlier.rules && self.first == earlier.first, Mismatch::History)?;
        for seat in Seat::BOTH {
            ensure(earlier.seals[seat].is_none_or(|seal| self.seals[seat] == Some(seal)), Mismatch::Seal)?;
        }
        let mut rows = self.counted();
        ensure(earlier.counted().all(|row| rows.next() == Some(row)), Mismatch::History)?;
        let next = rows.next();
        let continues = match earlier.phase {
            // Otherwise Host could take a guess back after reading its verdict.
            Phase::Answering { code, .. } => match next {
                Some(row) => {
                    row.turn == turn && matches!(row.attempt.swing, Swing::Guess { code: played, .. } if played == code)
                }
                None => self.phase == earlier.phase || self.ending().is_some(),
            },
            // Otherwise play could go on after a secret was opened.
            Phase::Revealing { .. } | Phase::Over { .. } => next.is_none() && self.ending().is_some(),
            _ => true,
        };
        ensure(continues, Mismatch::History)
    }

    pub(super) fn check_rows(&self, me: Signer) -> Result<(), Mismatch> {
        let most = 2 * usize::from(Rules::MAX_TRIES) + MAX_FREE_FOULS;
        ensure(self.rows.len() <= most && self.rules.secrets != Secrets::Solo, Mismatch::History)?;
        ensure(self.first == self.rules.first_in(me.at.round), Mismatch::History)?;
        let mut earliest_turn = 0;
        for (index, row) in self.rows.iter().enumerate() {
            let in_order = self.standing_after(&self.rows[..index]) == Standing::AtBat(row.attempt.seat);
            ensure(in_order && row.turn >= earliest_turn, Mismatch::History)?;
            earliest_turn = row.turn.saturating_add(self.uses_a_try(&row.attempt).into());
            let typed = match &row.attempt.swing {
                Swing::Guess { code, .. } => {
                    ensure(self.rules.shape.admits(*code), Mismatch::Move)?;
                    code.to_string()
                }
                Swing::Foul { typed, cause } => {
                    ensure(Code::parse(typed, self.rules.shape) == Err(*cause), Mismatch::Move)?;
                    typed.clone()
                }
                Swing::Timeout => {
                    ensure(self.rules.turn.is_some(), Mismatch::History)?;
                    continue;
                }
            };
            ensure(row.attempt.seat != me.seat || row.mark == me.at_turn(row.turn).mark(&typed), Mismatch::Move)?;
        }
        Ok(())
    }

    pub(super) fn check_phase(&self, me: Signer) -> Result<(), Mismatch> {
        let own = self.rules.secrets == Secrets::Own;
        if own && self.seals[me.seat].is_some() {
            self.check_verdicts(me.seat, self.own_opening(me).ok_or(Mismatch::Seal)?.value)?;
        }
        let standing = self.standing_after(&self.rows);
        if !self.rows.is_empty() || self.batter().is_some() || !own {
            let sealed = Seat::BOTH.iter().all(|&seat| self.seals[self.target(seat)].is_some());
            ensure(sealed, Mismatch::Seal)?;
        }
        let Some(outcome) = self.ending() else {
            let expected = self.batter().map_or(self.rows.is_empty(), |seat| standing == Standing::AtBat(seat));
            return ensure(expected, Mismatch::Outcome);
        };
        if let Phase::Over { secrets, .. } = self.phase {
            let excused = outcome.is_abandoned() || matches!(outcome.ending, Ending::Silent | Ending::Cheated(_));
            for owner in Seat::BOTH {
                let was_conceded_to =
                    own && matches!(outcome.ending, Ending::Resigned(_)) && outcome.winner == Some(owner);
                let excused = excused || was_conceded_to;
                match (self.seals[owner], secrets[owner]) {
                    (Some(seal), Some(secret)) => {
                        let opens = secret.opens(seal, me.at.whole_round(), owner);
                        ensure(opens && self.rules.shape.admits(secret.value), Mismatch::Seal)?;
                        self.check_verdicts(owner, secret.value)?;
                    }
                    (seal, secret) => ensure(secret.is_none() && (seal.is_none() || excused), Mismatch::Seal)?,
                }
            }
        }
        let follows = match outcome.ending {
            Ending::Played | Ending::Foul => standing == Standing::Decided(outcome),
            Ending::Timeout => false,
            Ending::Silent => own,
            _ => true,
        };
        ensure(follows, Mismatch::Outcome)
    }

    fn ending(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Revealing { outcome, .. } | Phase::Over { outcome, .. } => Some(outcome),
            _ => None,
        }
    }
}
