use serde::{Deserialize, Serialize};

use super::view::Standing;
use super::{Code, Event, Move, Phase, Row, Rules, Secrets, Swing, Try, View};
use crate::game::{Game, GameView, Played, Progress, Refusal, Status};
use crate::{BySeat, Ending, Key, Mark, Mismatch, Opening, Outcome, Seat, Signer, Stamp};

/// Free fouls beyond this many push the oldest off the board, which bounds a snapshot.
pub(super) const MAX_FREE_FOULS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(super) board: View,
    /// A drawn secret is here from the start, an own secret only once its owner has opened it.
    pub(super) secrets: BySeat<Option<Opening<Code>>>,
    /// The secret was chosen for this round, so the dealer's key does not give it.
    pub(super) is_posed: bool,
}

impl Round {
    /// A round at one given secret.
    pub(super) fn posed(rules: &Rules, first: Seat, secret: Code, at: Stamp, dealer: Key) -> Option<Self> {
        let mut round = Self { is_posed: true, ..Self::start(rules, at, dealer) };
        round.board.first = first;
        round.hide(secret, at, dealer);
        (rules.secrets != Secrets::Own && rules.shape.admits(secret)).then_some(round)
    }

    fn hide(&mut self, secret: Code, at: Stamp, dealer: Key) {
        let dealer = Signer { key: dealer, seat: Seat::Host, at: at.whole_round() };
        self.board.seals.host = Some(dealer.seal(secret));
        self.secrets.host = Some(dealer.opening(secret));
        self.board.phase = Phase::Guessing(self.board.first);
    }

    fn guess(&mut self, seat: Seat, typed: &str, mark: Mark, at: Stamp) -> Played<Event> {
        let typed = super::bare_digits(typed);
        let secret = self.secrets[self.board.target(seat)];
        let swing = match (Code::parse(&typed, self.board.rules.shape), secret) {
            (Err(cause), _) => Swing::Foul { typed, cause },
            (Ok(code), Some(secret)) => Swing::Guess { code, verdict: secret.value.score(code) },
            (Ok(code), None) => {
                self.board.phase = Phase::Answering { seat, code, mark };
                return Progress::NewClock.silently();
            }
        };
        self.add_row(Try { seat, swing }, mark, at)
    }

    fn add_row(&mut self, attempt: Try, mark: Mark, at: Stamp) -> Played<Event> {
        let board = &mut self.board;
        board.rows.push(Row { turn: at.turn, mark, attempt: attempt.clone() });
        if !board.uses_a_try(&attempt) {
            if board.rows.len() - board.counted().count() > MAX_FREE_FOULS
                && let Some(oldest) = board.rows.iter().position(|row| !board.uses_a_try(&row.attempt))
            {
                board.rows.remove(oldest);
            }
            return Progress::SameClock.telling(attempt);
        }
        match board.standing_after(&board.rows) {
            Standing::AtBat(seat) => board.phase = Phase::Guessing(seat),
            Standing::Decided(outcome) => self.end(outcome),
        }
        Progress::NewTurn.telling(attempt)
    }

    pub(super) fn reveal(&mut self, owner: Seat, secret: Opening<Code>, at: Stamp) -> Result<(), Mismatch> {
        let opens = self.board.seals[owner].is_some_and(|seal| secret.opens(seal, at.whole_round(), owner));
        if !opens || !self.board.rules.shape.admits(secret.value) {
            return Err(Mismatch::Seal);
        }
        self.board.check_verdicts(owner, secret.value)?;
        self.secrets[owner] = Some(secret);
        Ok(())
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        self.board.phase = Phase::Over { outcome, secrets: self.secrets };
    }
}

impl Game for Round {
    type Rules = Rules;
    type Move = Move;
    type Event = Event;
    type View = View;

    fn start(rules: &Rules, at: Stamp, dealer: Key) -> Self {
        let first = rules.first_in(at.round);
        let board = View { rules: *rules, first, phase: Phase::Picking, rows: Vec::new(), seals: BySeat::default() };
        let mut round = Self { board, secrets: BySeat::default(), is_posed: false };
        if rules.secrets != Secrets::Own {
            round.hide(rules.shape.draw(&mut dealer.rng(at.round)), at, dealer);
        }
        round
    }

    fn play(&mut self, seat: Seat, mv: Move, at: Stamp) -> Result<Played<Event>, Refusal> {
        let awaited = self.status().awaits(seat);
        match (mv, self.board.phase) {
            (Move::Guess { typed, mark }, _) => {
                self.board.may_guess(seat)?;
                Ok(self.guess(seat, &typed, mark, at))
            }
            (Move::Seal(seal), _) => {
                self.board.may_pick(seat)?;
                self.board.seals[seat] = Some(seal);
                if self.board.seals[seat.other()].is_none() {
                    // In hot-seat the second player can only begin now.
                    return Ok(Progress::NewClock.silently());
                }
                self.board.phase = Phase::Guessing(self.board.first);
                Ok(Progress::NewTurn.silently())
            }
            (Move::Answer(verdict), Phase::Answering { seat: batter, code, mark })
                if awaited && verdict.fits(self.board.rules.shape) =>
            {
                Ok(self.add_row(Try { seat: batter, swing: Swing::Guess { code, verdict } }, mark, at))
            }
            (Move::Reveal(secret), Phase::Revealing { outcome, .. }) if awaited => {
                match self.reveal(seat, secret, at) {
                    Ok(()) => self.end(outcome),
                    Err(mismatch) => self.finish(Outcome::lost_by(seat, Ending::Cheated(mismatch))),
                }
                Ok(Progress::SameClock.silently())
            }
            // A resignation overtook it.
            (Move::Answer(_), Phase::Revealing { .. }) => Err(Refusal::RoundOver),
            (Move::Answer(_) | Move::Reveal(_), _) => Err(Refusal::Invalid),
        }
    }

    fn time_out(&mut self, at: Stamp) -> Played<Event> {
        match (self.board.phase, self.status()) {
            (Phase::Guessing(seat), _) => {
                return self.add_row(Try { seat, swing: Swing::Timeout }, Mark::default(), at);
            }
            (Phase::Picking, _) => self.board.phase = Phase::Overdue,
            (_, Status::Waiting { seats, .. }) => self.finish(Outcome::against(seats, Ending::Silent)),
            (_, Status::Over(_)) => {}
        }
        Progress::NewClock.silently()
    }

    fn end(&mut self, outcome: Outcome) {
        // The first decision stands, or resigning could replace a hit while secrets are being opened.
        let outcome = match self.board.phase {
            Phase::Revealing { outcome: decided, .. } if !outcome.is_abandoned() => decided,
            _ => outcome,
        };
        let opened = BySeat::from_fn(|seat| self.secrets[seat].is_some());
        self.board.phase = Phase::Revealing { outcome, opened };
        if outcome.is_abandoned() || !Seat::BOTH.iter().any(|&seat| self.status().awaits(seat)) {
            self.finish(outcome);
        }
    }

    fn excuse(&mut self, absent: Seat) {
        let concession = self.board.concession().filter(|outcome| outcome.winner == Some(absent));
        if let Some(outcome) = concession.filter(|_| !self.status().awaits(absent.other())) {
            self.finish(outcome);
        }
    }

    fn view(&self) -> View {
        self.board.clone()
    }

    fn status(&self) -> Status {
        self.board.status()
    }
}
