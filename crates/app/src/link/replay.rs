//! Version 1 of a replay. Postcard goes by position, so these types and lists can only gain variants at the end.

use hanpan_core::baseball::{self, First, FoulCost, Rules, Secrets, Swing, Verdict};
use hanpan_core::mukjjippa::{self, Hand};
use hanpan_core::replay::{Cause, Conclusion, Moves, Replay};
use hanpan_core::typed::nickname;
use hanpan_core::{BySeat, Seat};
use hanpan_solver::Level;
use serde::{Deserialize, Serialize};

use super::{BadData, ShapeV1, code_of, envelope, number_of};
use crate::result::Recording;

const LABEL: &str = "hanpan replay";

/// A value that is written as its place in a list.
trait Listed: Copy + PartialEq + 'static {
    const LIST: &[Self];

    fn place(self) -> u8 {
        Self::LIST.iter().position(|&value| value == self).map_or(u8::MAX, |place| place as u8)
    }

    fn at(place: u8) -> Option<Self> {
        Self::LIST.get(usize::from(place)).copied()
    }
}

impl Listed for Seat {
    const LIST: &[Self] = &[Self::Guest, Self::Host];
}
impl Listed for Option<Seat> {
    const LIST: &[Self] = &[None, Some(Seat::Guest), Some(Seat::Host)];
}
impl Listed for Option<Level> {
    const LIST: &[Self] = &[None, Some(Level::Easy), Some(Level::Normal), Some(Level::Best)];
}
impl Listed for Cause {
    const LIST: &[Self] = &[Self::Played, Self::Foul, Self::Timeout, Self::Resigned, Self::Absent, Self::Cheated];
}
impl Listed for Secrets {
    const LIST: &[Self] = &[Self::Shared, Self::Own, Self::Solo];
}
impl Listed for FoulCost {
    const LIST: &[Self] = &[Self::Out, Self::Try, Self::Retry];
}
impl Listed for First {
    const LIST: &[Self] = &[Self::Guest, Self::Alternate];
}
impl Listed for Hand {
    const LIST: &[Self] = &[Self::Rock, Self::Paper, Self::Scissors];
}

/// Each pair is Guest's and then Host's.
#[derive(Serialize, Deserialize)]
struct ReplayV1 {
    names: [String; 2],
    computer: u8,
    seat: u8,
    winner: u8,
    cause: u8,
    moves: MovesV1,
}

#[derive(Serialize, Deserialize)]
enum MovesV1 {
    Baseball { rules: RulesV1, first: u8, secrets: [Option<u16>; 2], swings: Vec<SwingV1> },
    Mukjjippa { attacker: u8, turns: Vec<Option<[u8; 2]>> },
}

#[derive(Serialize, Deserialize)]
struct RulesV1 {
    shape: ShapeV1,
    tries: Option<u8>,
    turn: Option<u16>,
    secrets: u8,
    foul: u8,
    first: u8,
}

#[derive(Serialize, Deserialize)]
enum SwingV1 {
    Guess { code: u16, strikes: u8, balls: u8 },
    Foul(String),
    Timeout,
}

pub fn write_replay(Recording { replay, names, computer, seat, puzzle_tag }: &Recording) -> String {
    let Conclusion { winner, cause } = replay.conclusion();
    let moves = match replay.moves() {
        Moves::Baseball(moves) => write_baseball(moves),
        Moves::Mukjjippa(moves) => {
            let turns = moves.turns.iter().map(|turn| turn.map(|hands| Seat::BOTH.map(|seat| hands[seat].place())));
            MovesV1::Mukjjippa { attacker: moves.attacker.place(), turns: turns.collect() }
        }
    };
    let names = Seat::BOTH.map(|seat| nickname(&names[seat]));
    let [computer, seat, winner, cause] = [computer.place(), seat.place(), winner.place(), cause.place()];
    let replay = ReplayV1 { names, computer, seat, winner, cause, moves };
    match puzzle_tag {
        Some(tag) => envelope::wrap(LABEL, &(replay, tag.to_le_bytes())),
        None => envelope::wrap(LABEL, &replay),
    }
}

fn write_baseball(moves: &baseball::Moves) -> MovesV1 {
    let Rules { shape, tries, turn, secrets, foul, first } = moves.rules;
    let swings = moves.tries.iter().map(|attempt| match attempt.swing.clone() {
        Swing::Guess { code, verdict: Verdict { strikes, balls } } => {
            SwingV1::Guess { code: number_of(code), strikes, balls }
        }
        Swing::Foul { typed, .. } => SwingV1::Foul(typed),
        Swing::Timeout => SwingV1::Timeout,
    });
    let [secrets, foul, first] = [secrets.place(), foul.place(), first.place()];
    MovesV1::Baseball {
        rules: RulesV1 { shape: shape.into(), tries, turn, secrets, foul, first },
        first: moves.first.place(),
        secrets: Seat::BOTH.map(|seat| moves.secrets[seat].map(number_of)),
        swings: swings.collect(),
    }
}

/// The replay of a puzzle is followed by that puzzle's tag.
pub fn read_replay(data: &str) -> Result<Recording, BadData> {
    let (replay, rest) = envelope::unwrap::<ReplayV1>(LABEL, data)?;
    replay.read(rest.try_into().ok().map(u32::from_le_bytes)).ok_or(BadData::BreaksRules)
}

impl ReplayV1 {
    fn read(self, puzzle_tag: Option<u32>) -> Option<Recording> {
        let conclusion = Conclusion { winner: Listed::at(self.winner)?, cause: Listed::at(self.cause)? };
        let [guest, host] = self.names.map(|name| nickname(&name));
        Some(Recording {
            replay: Replay::new(self.moves.read()?, conclusion)?,
            names: BySeat { guest, host },
            computer: Listed::at(self.computer)?,
            seat: Listed::at(self.seat)?,
            puzzle_tag,
        })
    }
}

impl MovesV1 {
    fn read(self) -> Option<Moves> {
        match self {
            Self::Baseball { rules, first, secrets: [guest, host], swings } => {
                let rules = rules.read()?;
                let secret =
                    |number: Option<u16>| number.map_or(Some(None), |number| code_of(number, rules.shape).map(Some));
                let swings = swings.into_iter().map(|swing| match swing {
                    SwingV1::Guess { code, strikes, balls } => {
                        Some(Swing::Guess { code: code_of(code, rules.shape)?, verdict: Verdict { strikes, balls } })
                    }
                    SwingV1::Foul(typed) => Swing::foul(typed, rules.shape),
                    SwingV1::Timeout => Some(Swing::Timeout),
                });
                let secrets = BySeat { guest: secret(guest)?, host: secret(host)? };
                baseball::Moves::deal(rules, Listed::at(first)?, secrets, swings.collect::<Option<_>>()?)
                    .map(Moves::Baseball)
            }
            Self::Mukjjippa { attacker, turns } => {
                let turns = turns.into_iter().map(|turn| match turn {
                    Some([guest, host]) => Some(Some(BySeat { guest: Hand::at(guest)?, host: Hand::at(host)? })),
                    None => Some(None),
                });
                Some(Moves::Mukjjippa(mukjjippa::Moves {
                    attacker: Listed::at(attacker)?,
                    turns: turns.collect::<Option<_>>()?,
                }))
            }
        }
    }
}

impl RulesV1 {
    fn read(self) -> Option<Rules> {
        let Self { shape, tries, turn, secrets, foul, first } = self;
        let (secrets, foul, first) = (Listed::at(secrets)?, Listed::at(foul)?, Listed::at(first)?);
        Some(Rules { shape: shape.into(), tries, turn, secrets, foul, first })
    }
}
