//! A round of Muk-jji-ppa as it is stored.

use serde::{Deserialize, Serialize};

use super::round::STEPS_KEPT;
use super::{Event, Hand, Move, Round, Rules, Step, StepKind, Throw, View};
use crate::record::{Held, OutcomeRecord, Text, read_held, write_held};
use crate::{BySeat, Ending, Game, Key, Mark, Opening, Seal, Seat, Stamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    rules: RulesRecord,
    /// The latest turns; each names its attacker, so that a long round can start from any.
    moves: Vec<StepRecord>,
    sealed: Held<Seal>,
    opened: BySeat<bool>,
    /// The hand opened first, which only the table knows.
    waiting_hand: Option<Text<Opening<Hand>>>,
    #[serde(default)]
    is_draw_offered: bool,
    outcome: Option<OutcomeRecord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RulesRecord {
    turn: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct StepRecord {
    turn: u32,
    attacker: Option<Text<Seat>>,
    did: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Deed {
    Throw(BySeat<Text<Opening<Hand>>>),
    Fumble(Text<Mark>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventRecord {
    Throw { attacker: Option<Text<Seat>>, hands: BySeat<Text<Hand>> },
    Fumble { seat: Text<Seat>, lost_attack: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveRecord {
    Seal(Text<Seal>),
    Open(Text<Opening<Hand>>),
    Fumble(Text<Mark>),
    OpenAndOfferDraw(Text<Opening<Hand>>),
}

impl Round {
    pub(crate) fn record(&self) -> GameRecord {
        GameRecord { waiting_hand: self.opened.map(Text), is_draw_offered: self.is_draw_offered, ..self.view().into() }
    }

    /// Plays the record's moves. The caller compares the result with the record.
    pub(crate) fn replay(record: &GameRecord, at: Stamp, dealer: Key) -> Option<Self> {
        let shown = View::from(record.clone());
        let mut round = Self::start(&shown.rules, at, dealer);
        if shown.steps.len() == STEPS_KEPT {
            round.view.attacker = shown.steps.first()?.attacker;
        }
        let mut moves = Vec::new();
        for step in &shown.steps {
            let at = at.at_turn(step.turn);
            match step.kind {
                StepKind::Threw(hands) => {
                    moves.extend(Seat::BOTH.map(|seat| (seat, Move::Seal(hands[seat].seal(at, seat)), at)));
                    moves.extend(Seat::BOTH.map(|seat| (seat, Move::Open(hands[seat]), at)));
                }
                StepKind::Fumbled(mark) => moves.push((step.attacker?, Move::Fumble(mark), at)),
            }
        }
        moves.extend(Seat::BOTH.into_iter().filter_map(|seat| Some((seat, Move::Seal(shown.seals[seat]?), at))));
        if let Some(Text(hand)) = record.waiting_hand {
            let open = if record.is_draw_offered { Move::OpenAndOfferDraw(hand) } else { Move::Open(hand) };
            moves.push((Seat::BOTH.into_iter().find(|&seat| shown.opened[seat])?, open, at));
        }
        for (seat, mv, at) in moves {
            round.play(seat, mv, at).ok()?;
        }
        // Only the hands can decide a round that was played out.
        if let Some(outcome) = shown.outcome.filter(|outcome| outcome.ending != Ending::Played)
            && round.view.outcome.is_none()
        {
            round.end(outcome);
        }
        Some(round)
    }
}

impl From<Rules> for RulesRecord {
    fn from(Rules { turn }: Rules) -> Self {
        Self { turn }
    }
}

impl From<RulesRecord> for Rules {
    fn from(RulesRecord { turn }: RulesRecord) -> Self {
        Self { turn }
    }
}

impl From<View> for GameRecord {
    fn from(view: View) -> Self {
        let moves = view.steps.into_iter().map(|Step { turn, attacker, kind }| {
            let did = match kind {
                StepKind::Threw(hands) => Deed::Throw(hands.map(Text)),
                StepKind::Fumbled(mark) => Deed::Fumble(Text(mark)),
            };
            StepRecord { turn, attacker: attacker.map(Text), did }
        });
        Self {
            rules: view.rules.into(),
            moves: moves.collect(),
            sealed: write_held(view.seals),
            opened: view.opened,
            waiting_hand: None,
            is_draw_offered: false,
            outcome: view.outcome.map(Into::into),
        }
    }
}

impl From<GameRecord> for View {
    fn from(record: GameRecord) -> Self {
        let steps = Vec::from_iter(record.moves.into_iter().map(|StepRecord { turn, attacker, did }| {
            let kind = match did {
                Deed::Throw(hands) => StepKind::Threw(hands.map(|Text(hand)| hand)),
                Deed::Fumble(Text(mark)) => StepKind::Fumbled(mark),
            };
            Step { turn, attacker: attacker.map(|Text(seat)| seat), kind }
        }));
        Self {
            rules: record.rules.into(),
            attacker: steps.last().and_then(Step::next_attacker),
            seals: read_held(record.sealed),
            opened: record.opened,
            steps,
            outcome: record.outcome.map(Into::into),
        }
    }
}

impl From<Event> for EventRecord {
    fn from(event: Event) -> Self {
        match event {
            Event::Threw(throw) => Self::Throw { attacker: throw.attacker.map(Text), hands: throw.hands.map(Text) },
            Event::Fumbled { seat, lost_attack } => Self::Fumble { seat: Text(seat), lost_attack },
        }
    }
}

impl From<EventRecord> for Event {
    fn from(record: EventRecord) -> Self {
        match record {
            EventRecord::Throw { attacker, hands } => {
                Self::Threw(Throw { attacker: attacker.map(|Text(seat)| seat), hands: hands.map(|Text(hand)| hand) })
            }
            EventRecord::Fumble { seat: Text(seat), lost_attack } => Self::Fumbled { seat, lost_attack },
        }
    }
}

impl From<Move> for MoveRecord {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Seal(seal) => Self::Seal(Text(seal)),
            Move::Open(hand) => Self::Open(Text(hand)),
            Move::Fumble(mark) => Self::Fumble(Text(mark)),
            Move::OpenAndOfferDraw(hand) => Self::OpenAndOfferDraw(Text(hand)),
        }
    }
}

impl From<MoveRecord> for Move {
    fn from(record: MoveRecord) -> Self {
        match record {
            MoveRecord::Seal(Text(seal)) => Self::Seal(seal),
            MoveRecord::Open(Text(hand)) => Self::Open(hand),
            MoveRecord::Fumble(Text(mark)) => Self::Fumble(mark),
            MoveRecord::OpenAndOfferDraw(Text(hand)) => Self::OpenAndOfferDraw(hand),
        }
    }
}
