//! A round as its players would write it down.

use serde::{Deserialize, Serialize};

use super::{Event, Hand, Throw, View};
use crate::Line;
use crate::record::Text;
use crate::replay::{Cause, Conclusion};
use crate::table::Entry;
use crate::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    /// Who attacks at the start, if the beginning of a very long round is lost.
    pub attacker: Option<Seat>,
    /// `None` where the attacker's invalid input handed the attack over.
    pub turns: Vec<Option<BySeat<Hand>>>,
}

impl From<&View> for Moves {
    fn from(view: &View) -> Self {
        let turns = view.steps.iter().map(|step| step.throw().map(|throw| throw.hands));
        Self { attacker: view.steps.first().and_then(|step| step.attacker), turns: turns.collect() }
    }
}

impl Moves {
    pub(crate) fn in_log(lines: &[Line<Entry>], round: u32) -> Option<Self> {
        let mut rounds = lines.split_inclusive(|line| matches!(line.entry, Entry::RoundOver { .. }));
        let ends_it =
            |line: &Line<Entry>| matches!(line.entry, Entry::RoundOver { round: ended, .. } if ended == round);
        let turns =
            rounds.find(|lines| lines.last().is_some_and(ends_it))?.iter().filter_map(|line| match line.entry {
                Entry::Game(crate::Event::Mukjjippa(Event::Threw(throw))) => Some((throw.attacker, Some(throw.hands))),
                Entry::Game(crate::Event::Mukjjippa(Event::Fumbled { seat, lost_attack: true })) => {
                    Some((Some(seat), None))
                }
                _ => None,
            });
        let (attackers, turns): (Vec<_>, _) = turns.unzip();
        Some(Self { attacker: attackers.first().copied().flatten(), turns })
    }

    /// What happened in each turn. It stops short at one that the rules do not allow.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.turns.iter().scan((self.attacker, false), |(attacker, is_over), &turn| match turn {
            _ if *is_over => None,
            Some(hands) => {
                let throw = Throw { attacker: *attacker, hands };
                (*attacker, *is_over) = (throw.stronger().or(*attacker), throw.round_winner().is_some());
                Some(Event::Threw(throw))
            }
            None => Some(Event::Fumbled { seat: attacker.replace((*attacker)?.other())?, lost_attack: true }),
        })
    }

    pub(crate) fn lead_to(&self, conclusion: Conclusion) -> bool {
        let winner = if let Some(Event::Threw(throw)) = self.events().last() { throw.round_winner() } else { None };
        self.events().count() == self.turns.len()
            && match conclusion.cause {
                Cause::Played => winner.is_some() && winner == conclusion.winner,
                Cause::Foul => false,
                Cause::Cheated => true,
                Cause::Timeout | Cause::Resigned | Cause::Absent => winner.is_none(),
            }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct MovesRecord {
    attacker: Option<Text<Seat>>,
    moves: Vec<Option<BySeat<Text<Hand>>>>,
}

impl From<Moves> for MovesRecord {
    fn from(Moves { attacker, turns }: Moves) -> Self {
        let moves = turns.into_iter().map(|turn| turn.map(|hands| hands.map(Text)));
        Self { attacker: attacker.map(Text), moves: moves.collect() }
    }
}

impl From<MovesRecord> for Moves {
    fn from(MovesRecord { attacker, moves }: MovesRecord) -> Self {
        let turns = moves.into_iter().map(|turn| turn.map(|hands| hands.map(|Text(hand)| hand)));
        Self { attacker: attacker.map(|Text(seat)| seat), turns: turns.collect() }
    }
}
