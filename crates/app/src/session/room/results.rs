//! Puts each of a room's rounds into the history once, however often the room is reopened.

use hanpan_core::online::End;
use hanpan_core::record::Text;
use hanpan_core::replay::Replay;
use hanpan_core::room::{Fared, Lineup, Played, Sight, TableId};
use hanpan_core::{BySeat, Ending, Key, Millis, Outcome, Scene, Seat};

use crate::history::{Finish, History, Recording, RoundResult};
use crate::route::{Game, Mode};
use crate::store::{Counted, CountedRound};

/// More than the room keeps for a member, and the round on screen.
const ROUNDS_KEPT: usize = 6;

/// A round or a race, with as much of it as this member has seen.
struct Ended {
    played: Played,
    opponent: String,
    recording: Option<Recording>,
}

impl Ended {
    fn at_table(sight: &Sight, table: TableId, seat: Seat, scene: &Scene, outcome: Outcome) -> Option<Self> {
        let played = Played::of(table, scene.round, &scene.view, outcome, seat)?;
        Some(Self {
            played,
            opponent: opponent(sight, table),
            recording: recording(sight, table, seat, scene, outcome),
        })
    }
}

impl Counted {
    /// A member who moves to another browser keeps their ids, so merged histories count a round once.
    pub fn of(key: Key) -> Self {
        Self { id: Text(key.derive("results")), rounds: Vec::new() }
    }

    /// `race_board` keeps this member's finished board until their race is over.
    pub fn follow(&mut self, end: &End, race_board: &mut Option<(u64, Recording)>, history: &History, now: Millis) {
        let Some(sight) = end.attendee().sight() else { return };
        let mut on_screen = None;
        match own_round(end) {
            Some((table, seat, scene)) if is_race(sight) => {
                let board = scene.outcome.and_then(|outcome| recording(sight, table, seat, &scene, outcome));
                *race_board = board.map(|board| (table.contest, board));
            }
            Some((table, seat, scene)) => {
                on_screen = Some((table, scene.round));
                let ended = scene.outcome.and_then(|outcome| Ended::at_table(sight, table, seat, &scene, outcome));
                self.count(table, scene.round, ended, !end.is_owner(), history, now);
            }
            None => {}
        }
        // A round can end while its player is away, or while another one is on screen.
        for played in sight.roster.member(sight.me).into_iter().flat_map(|me| &me.results) {
            let is_witnessed =
                self.find(played.table, played.round).is_some_and(|known| known.is_witnessed && known.finish.is_some());
            if on_screen != Some((played.table, played.round)) && !is_witnessed {
                let board = race_board.as_ref().filter(|(contest, _)| *contest == played.table.contest);
                let recording = board.map(|(_, board)| board.clone());
                let ended = Ended { played: played.clone(), opponent: opponent(sight, played.table), recording };
                self.count(played.table, played.round, Some(ended), false, history, now);
            }
        }
    }

    /// The room will not get to tell a leaver that they have lost.
    pub fn forfeit(&mut self, end: &End, history: &History, now: Millis) {
        let sight = end.attendee().sight().filter(|sight| end.attendee().is_playing() && !is_race(sight));
        if let Some((sight, (table, seat, scene))) = sight.zip(own_round(end)) {
            let ended = Ended::at_table(sight, table, seat, &scene, Outcome::lost_by(seat, Ending::Claimed));
            self.count(table, scene.round, ended, false, history, now);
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
        ended: Option<Ended>,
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
        let result = ended.map(|Ended { played: Played { rules, fared, tries, .. }, opponent, recording }| {
            let finish = match fared {
                Fared::Won => Finish::Win,
                Fared::Lost => Finish::Loss,
                Fared::Drew => Finish::Draw,
            };
            RoundResult {
                tries,
                opponent,
                recording,
                ..RoundResult::bare(id.clone(), Game::of(&rules), Mode::Online, finish, at)
            }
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

/// The round on screen, if this member plays in it.
fn own_round(end: &End) -> Option<(TableId, Seat, Scene)> {
    let (table, seat) = end.attendee().table()?;
    Some((table, seat?, end.attendee().scene()?))
}

/// A race counts only as a whole.
fn is_race(sight: &Sight) -> bool {
    sight.contest.as_ref().is_some_and(|contest| matches!(contest.lineup, Lineup::Race(_)))
}

fn opponent(sight: &Sight, table: TableId) -> String {
    let contest = sight.contest.as_ref().filter(|contest| contest.id == table.contest);
    let opponent =
        contest.and_then(|contest| contest.seats(table.slot)[contest.seat_at(table.slot, sight.me)?.other()]);
    opponent.map(|id| sight.roster.name(id)).unwrap_or_default()
}

fn recording(sight: &Sight, table: TableId, seat: Seat, scene: &Scene, outcome: Outcome) -> Option<Recording> {
    let name = |at: Seat| if at == seat { sight.roster.name(sight.me) } else { opponent(sight, table) };
    Some(Recording { replay: Replay::of(scene, outcome)?, names: BySeat::from_fn(name), computer: None, seat })
}
