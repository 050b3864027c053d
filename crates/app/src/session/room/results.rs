//! Puts each of a room's rounds into the history once, however often the room is reopened.

use hanpan_core::record::Text;
use hanpan_core::table::Entry;
use hanpan_core::{Key, Millis, Outcome, Scene};

use crate::history::{Finish, History, RoundResult};
use crate::route::Mode;
use crate::store::{Counted, CountedRound};

/// A claim reaches back one round.
const ROUNDS_KEPT: usize = 2;

impl Counted {
    pub fn new(id: Key) -> Self {
        Self { id: Text(id), line: 0, rounds: Vec::new() }
    }

    /// A seat that is carried to another browser keeps its ids, so merged histories count it once.
    pub fn of_guest(key: Key) -> Self {
        Self::new(key.derive("results"))
    }

    pub fn follow(&mut self, scene: &Scene, history: &History, now: Millis) {
        if let Some(outcome) = scene.outcome {
            self.count(scene, scene.round, outcome, history, now);
        }
        // A round can end, or be changed by a claim, while another one is on screen.
        let searched = self.line;
        for line in scene.lines.iter().filter(|line| line.id > searched) {
            if let Entry::RoundOver { round, outcome } = line.entry
                && round != scene.round
            {
                let known = self.rounds.iter().find(|counted| counted.round == round);
                match (known, self.result(scene, round, outcome, now)) {
                    (None, Some(result)) => history.add(result),
                    (None, None) => history.correct(self.id_of(round), None),
                    // The log is the table's word, so it changes only what a claim can.
                    (Some(known), Some(_)) if known.finish != Some(Text(Finish::Draw)) => {}
                    (Some(_), _) => self.count(scene, round, outcome, history, now),
                }
            }
        }
        // After a reload the log starts again from its first page.
        self.line = self.line.max(scene.lines.last().map_or(0, |line| line.id));
    }

    fn count(&mut self, scene: &Scene, round: u32, outcome: Outcome, history: &History, now: Millis) {
        let known = self.rounds.iter().find(|counted| counted.round == round).copied();
        let at = known.map_or(now, |known| known.at);
        let result = self.result(scene, round, outcome, at);
        let counted = CountedRound { round, finish: result.as_ref().map(|result| Text(result.finish)), at };
        match (known, result) {
            (Some(known), _) if known == counted => return,
            (None, Some(result)) => history.add(result),
            (_, result) => history.correct(self.id_of(round), result),
        }
        self.rounds.retain(|counted| counted.round != round);
        self.rounds.insert(self.rounds.partition_point(|earlier| earlier.round < round), counted);
        self.rounds.drain(..self.rounds.len().saturating_sub(ROUNDS_KEPT));
    }

    fn result(&self, scene: &Scene, round: u32, outcome: Outcome, at: Millis) -> Option<RoundResult> {
        RoundResult::of(scene, round, outcome, Mode::Online, self.id_of(round), at)
    }

    fn id_of(&self, round: u32) -> String {
        format!("{}-{round}", self.id.0)
    }
}
