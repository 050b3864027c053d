//! A round of Number Baseball as it is stored.

use serde::{Deserialize, Serialize};

use super::{Code, Digits, First, Foul, FoulCost, Move, Phase, Round, Row, Rules, Secrets, Shape, Swing, Try};
use super::{Moves, Verdict, View};
use crate::record::{Held, OutcomeRecord, Text, read_held, write_held};
use crate::{BySeat, Ending, Game, Key, Mark, Opening, Outcome, Seal, Seat, Stamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    rules: RulesRecord,
    first: Text<Seat>,
    sealed: Held<Seal>,
    moves: Vec<RowRecord>,
    /// A drawn secret is here only once the round is over; until then the dealer's key holds it.
    opened: Held<Opening<Code>>,
    awaits: Awaited,
    /// A secret that was chosen for this round, which the dealer's key does not give.
    posed: Option<Text<Code>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RulesRecord {
    digits: Text<Digits>,
    zero: bool,
    tries: Option<u8>,
    turn: Option<u16>,
    secrets: Text<Secrets>,
    foul: Text<FoulCost>,
    first: Text<First>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RowRecord {
    turn: u32,
    mark: Text<Mark>,
    seat: Text<Seat>,
    swing: SwingRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SwingRecord {
    Guess { code: Text<Code>, verdict: Text<Verdict> },
    Foul { typed: String, cause: Text<Foul> },
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Awaited {
    Picks,
    OverduePicks,
    Guess(Text<Seat>),
    Verdict { seat: Text<Seat>, code: Text<Code>, mark: Text<Mark> },
    Openings { outcome: OutcomeRecord, opened: BySeat<bool> },
    Nothing(OutcomeRecord),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventRecord {
    seat: Text<Seat>,
    swing: SwingRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveRecord {
    Guess { typed: String, mark: Text<Mark> },
    Seal(Text<Seal>),
    Answer(Text<Verdict>),
    Reveal(Text<Opening<Code>>),
}

impl Round {
    pub(crate) fn record(&self) -> GameRecord {
        let mut record = GameRecord::from(self.view());
        if self.board.rules.secrets == Secrets::Own {
            record.opened = write_held(self.secrets);
        }
        record.posed = self.secrets.host.filter(|_| self.is_posed).map(|secret| Text(secret.value));
        record
    }

    /// A round that has got as far as these moves, and the turn after them.
    pub(crate) fn resume(moves: &Moves, mut at: Stamp, dealer: Key) -> Option<(Self, Stamp)> {
        let mut round = Self::posed(&moves.rules, moves.first, moves.secrets.host?, at, dealer)?;
        for row in &moves.board().rows {
            round.replay_row(row, at)?;
            at.turn += 1;
        }
        Some((round, at))
    }

    /// Plays the record's moves. The caller compares the result with the record.
    pub(crate) fn replay(record: &GameRecord, at: Stamp, dealer: Key) -> Option<Self> {
        let shown = View::from(record.clone());
        let mut round = match record.posed {
            Some(Text(secret)) => Self::posed(&shown.rules, shown.first, secret, at, dealer)?,
            None => Self::start(&shown.rules, at, dealer),
        };
        let own = |seat: &Seat| shown.rules.secrets == Secrets::Own && shown.seals[*seat].is_some();
        for seat in Seat::BOTH.into_iter().filter(own) {
            round.play(seat, Move::Seal(shown.seals[seat]?), at).ok()?;
        }
        for row in &shown.rows {
            round.replay_row(row, at.at_turn(row.turn))?;
        }
        for seat in Seat::BOTH.into_iter().filter(own) {
            if let Some(Text(secret)) = record.opened[seat] {
                round.reveal(seat, secret, at).ok()?;
            }
        }
        match shown.phase {
            Phase::Picking | Phase::Guessing(_) => {}
            Phase::Overdue => drop(round.time_out(at)),
            Phase::Answering { seat, code, mark } => {
                round.play(seat, Move::Guess { typed: code.to_string(), mark }, at).ok()?;
            }
            Phase::Revealing { outcome, .. } => round.replay_ending(outcome),
            Phase::Over { outcome, .. } => {
                round.replay_ending(outcome);
                outcome.winner.into_iter().for_each(|winner| round.excuse(winner));
            }
        }
        Some(round)
    }

    fn replay_row(&mut self, row: &Row, at: Stamp) -> Option<()> {
        let Try { seat, swing } = &row.attempt;
        let typed = match swing {
            Swing::Guess { code, .. } => code.to_string(),
            Swing::Foul { typed, .. } => typed.clone(),
            Swing::Timeout => return self.time_out(at).event.map(drop),
        };
        self.play(*seat, Move::Guess { typed, mark: row.mark }, at).ok()?;
        if matches!(self.board.phase, Phase::Answering { .. }) {
            self.play(seat.other(), Move::Answer(swing.verdict()), at).ok()?;
        }
        Some(())
    }

    fn replay_ending(&mut self, outcome: Outcome) {
        match (outcome.ending, self.board.phase) {
            // Only the moves can decide these.
            (Ending::Played | Ending::Foul, Phase::Revealing { outcome: decided, .. }) => self.end(decided),
            (Ending::Played | Ending::Foul, _) => {}
            (Ending::Silent | Ending::Cheated(_), _) => self.finish(outcome),
            _ => self.end(outcome),
        }
    }
}

impl From<View> for GameRecord {
    fn from(view: View) -> Self {
        let mut opened = BySeat::default();
        let awaits = match view.phase {
            Phase::Picking => Awaited::Picks,
            Phase::Overdue => Awaited::OverduePicks,
            Phase::Guessing(seat) => Awaited::Guess(Text(seat)),
            Phase::Answering { seat, code, mark } => {
                Awaited::Verdict { seat: Text(seat), code: Text(code), mark: Text(mark) }
            }
            Phase::Revealing { outcome, opened } => Awaited::Openings { outcome: outcome.into(), opened },
            Phase::Over { outcome, secrets } => {
                opened = write_held(secrets);
                Awaited::Nothing(outcome.into())
            }
        };
        let moves = view.rows.into_iter().map(|Row { turn, mark, attempt }| {
            let EventRecord { seat, swing } = attempt.into();
            RowRecord { turn, mark: Text(mark), seat, swing }
        });
        let (rules, first, sealed) = (view.rules.into(), Text(view.first), write_held(view.seals));
        Self { rules, first, sealed, moves: moves.collect(), opened, awaits, posed: None }
    }
}

impl From<GameRecord> for View {
    fn from(record: GameRecord) -> Self {
        let phase = match record.awaits {
            Awaited::Picks => Phase::Picking,
            Awaited::OverduePicks => Phase::Overdue,
            Awaited::Guess(Text(seat)) => Phase::Guessing(seat),
            Awaited::Verdict { seat, code, mark } => Phase::Answering { seat: seat.0, code: code.0, mark: mark.0 },
            Awaited::Openings { outcome, opened } => Phase::Revealing { outcome: outcome.into(), opened },
            Awaited::Nothing(outcome) => Phase::Over { outcome: outcome.into(), secrets: read_held(record.opened) },
        };
        let rows = record.moves.into_iter().map(|RowRecord { turn, mark: Text(mark), seat, swing }| Row {
            turn,
            mark,
            attempt: EventRecord { seat, swing }.into(),
        });
        let (rules, first, seals) = (record.rules.into(), record.first.0, read_held(record.sealed));
        Self { rules, first, phase, rows: rows.collect(), seals }
    }
}

impl From<Rules> for RulesRecord {
    fn from(Rules { shape: Shape { digits, zero }, tries, turn, secrets, foul, first }: Rules) -> Self {
        Self { digits: Text(digits), zero, tries, turn, secrets: Text(secrets), foul: Text(foul), first: Text(first) }
    }
}

impl From<RulesRecord> for Rules {
    fn from(RulesRecord { digits, zero, tries, turn, secrets, foul, first }: RulesRecord) -> Self {
        Self { shape: Shape { digits: digits.0, zero }, tries, turn, secrets: secrets.0, foul: foul.0, first: first.0 }
    }
}

impl From<Try> for EventRecord {
    fn from(attempt: Try) -> Self {
        let swing = match attempt.swing {
            Swing::Guess { code, verdict } => SwingRecord::Guess { code: Text(code), verdict: Text(verdict) },
            Swing::Foul { typed, cause } => SwingRecord::Foul { typed, cause: Text(cause) },
            Swing::Timeout => SwingRecord::Timeout,
        };
        Self { seat: Text(attempt.seat), swing }
    }
}

impl From<EventRecord> for Try {
    fn from(record: EventRecord) -> Self {
        let swing = match record.swing {
            SwingRecord::Guess { code: Text(code), verdict: Text(verdict) } => Swing::Guess { code, verdict },
            SwingRecord::Foul { typed, cause: Text(cause) } => Swing::Foul { typed, cause },
            SwingRecord::Timeout => Swing::Timeout,
        };
        Self { seat: record.seat.0, swing }
    }
}

impl From<Move> for MoveRecord {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Guess { typed, mark } => Self::Guess { typed, mark: Text(mark) },
            Move::Seal(seal) => Self::Seal(Text(seal)),
            Move::Answer(verdict) => Self::Answer(Text(verdict)),
            Move::Reveal(secret) => Self::Reveal(Text(secret)),
        }
    }
}

impl From<MoveRecord> for Move {
    fn from(record: MoveRecord) -> Self {
        match record {
            MoveRecord::Guess { typed, mark: Text(mark) } => Self::Guess { typed, mark },
            MoveRecord::Seal(Text(seal)) => Self::Seal(seal),
            MoveRecord::Answer(Text(verdict)) => Self::Answer(verdict),
            MoveRecord::Reveal(Text(secret)) => Self::Reveal(secret),
        }
    }
}
