//! Puts each of a room's rounds into the history once, however often the room is reopened.

use hanpan_core::online::End;
use hanpan_core::record::Text;
use hanpan_core::room::{Fared, Lineup, Played, TableId};
use hanpan_core::{Ending, Key, Millis, Outcome, Scene, Seat};

use crate::history::{Finish, History, RoundResult};
use crate::route::{Game, Mode};
use crate::store::{Counted, CountedRound};

/// More than the room keeps for a member, and the round on screen.
const ROUNDS_KEPT: usize = 6;

impl Counted {
    /// A member who moves to another browser keeps their ids, so merged histories count a round once.
    pub fn of(key: Key) -> Self {
        Self { id: Text(key.derive("results")), rounds: Vec::new() }
    }

    pub fn follow(&mut self, end: &End, history: &History, now: Millis) {
        let Some(sight) = end.attendee().sight() else { return };
        let on_screen = own_round(end).map(|(table, seat, scene)| {
            let played = scene.outcome.and_then(|outcome| Played::of(table, scene.round, &scene.view, outcome, seat));
            self.count(table, scene.round, played, !end.is_owner(), history, now);
            (table, scene.round)
        });
        // A round can end while its player is away, or while another one is on screen.
        for played in sight.roster.member(sight.me).into_iter().flat_map(|me| &me.results) {
            let is_witnessed =
                self.find(played.table, played.round).is_some_and(|known| known.is_witnessed && known.finish.is_some());
            if on_screen != Some((played.table, played.round)) && !is_witnessed {
                self.count(played.table, played.round, Some(played.clone()), false, history, now);
            }
        }
    }

    /// The room will not get to tell a leaver that they have lost.
    pub fn forfeit(&mut self, end: &End, history: &History, now: Millis) {
        if let Some((table, seat, scene)) = own_round(end).filter(|_| end.attendee().is_playing()) {
            let played = Played::of(table, scene.round, &scene.view, Outcome::lost_by(seat, Ending::Claimed), seat);
            self.count(table, scene.round, played, false, history, now);
        }
    }

    fn find(&self, table: TableId, round: u32) -> Option<CountedRound> {
        self.rounds
            .iter()
            .find(|known| (known.contest, known.slot, known.round) == (table.contest, table.slot, round))
            .copied()
    }

    fn count(
        &mut self,
        table: TableId,
        round: u32,
        played: Option<Played>,
        is_witnessed: bool,
        history: &History,
        now: Millis,
    ) {
        let known = self.find(table, round);
        let at = known.map_or(now, |known| known.at);
        let TableId { contest, slot } = table;
        // A room from an earlier release had one table, and named its rounds without it.
        let id = if contest == 0 {
            format!("{}-{round}", self.id.0)
        } else {
            format!("{}-{contest:x}-{slot}-{round}", self.id.0)
        };
        let result = played.map(|Played { rules, fared, tries, .. }| {
            let finish = match fared {
                Fared::Won => Finish::Win,
                Fared::Lost => Finish::Loss,
                Fared::Drew => Finish::Draw,
            };
            RoundResult { id: id.clone(), game: Game::of(&rules), mode: Mode::Online, finish, tries, day: None, at }
        });
        let finish = result.as_ref().map(|result| Text(result.finish));
        match (known, result) {
            _ if known.and_then(|known| known.finish) == finish => return,
            (None, Some(result)) => history.add(result),
            (_, result) => history.correct(id, result),
        }
        self.rounds.retain(|counted| Some(*counted) != known);
        self.rounds.push(CountedRound { contest, slot, round, finish, is_witnessed, at });
        self.rounds.drain(..self.rounds.len().saturating_sub(ROUNDS_KEPT));
    }
}

/// The round on screen, if this member plays in it. A race counts only as a whole.
fn own_round(end: &End) -> Option<(TableId, Seat, Scene)> {
    let (contest, (table, seat)) = (end.attendee().sight()?.contest.as_ref()?, end.attendee().table()?);
    (!matches!(contest.lineup, Lineup::Race(_))).then_some(())?;
    Some((table, seat?, end.attendee().scene()?))
}
