//! Looks at every screen after every input, and checks that all of them tell one history.

use std::collections::{BTreeMap, BTreeSet};

use hanpan_core::baseball::Swing;
use hanpan_core::online::Endpoint;
use hanpan_core::room::{Attendee, Fared, Lineup, MemberId, MemberResult, Remark, RoomView, TableId};
use hanpan_core::table::Entry;
use hanpan_core::{Ending, Scene, Seat, View};

/// A round at a table.
pub type Round = (TableId, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveInTime {
    pub tab: usize,
    pub round: Round,
    pub turn: u32,
    pub seat: Seat,
}

/// Everything that any screen has shown.
#[derive(Default)]
pub struct Ledger {
    /// The journal has been lost, or could not have had what was shown. From then on, something may be undone.
    pub may_undo: bool,
    pub talk: BTreeMap<u32, Remark>,
    pub moves: BTreeMap<(TableId, u32), Entry>,
    results: BTreeMap<(Round, MemberId), Fared>,
    pub wins: BTreeMap<MemberId, u32>,
    /// Made before their player's bar ran out, by a page that has had no trouble of its own since.
    pub moves_in_time: Vec<MoveInTime>,
    screens: BTreeMap<usize, Screen>,
    /// What has happened, so that a run can show that it covered everything.
    pub seen: BTreeSet<&'static str>,
}

/// How far one tab has got.
#[derive(Default)]
pub struct Screen {
    last_remark: u32,
    /// For each table: the round and the turn.
    progress: BTreeMap<TableId, (u32, u32)>,
    /// Its history, as the page keeps it: the room's latest word on each round.
    pub results: BTreeMap<Round, Fared>,
}

impl Ledger {
    /// A reopened tab has its browser's history, and may start from an earlier save.
    pub fn reopen(&mut self, closed: usize, reopened: usize) {
        let results = self.screens.remove(&closed).map(|screen| screen.results).unwrap_or_default();
        self.screens.entry(reopened).or_default().results.extend(results);
    }

    pub fn results_of(&self, tab: usize) -> impl Iterator<Item = (&Round, &Fared)> {
        self.screens.get(&tab).into_iter().flat_map(|screen| &screen.results)
    }

    pub fn look(&mut self, tab: usize, endpoint: &Endpoint) {
        let attendee = endpoint.attendee();
        let Some(view) = attendee.view() else { return };
        let mut screen = self.screens.remove(&tab).unwrap_or_default();
        self.look_at_view(&mut screen, view, attendee.me());
        if let Some(((table, _), scene)) = attendee.table().zip(attendee.scene()) {
            self.look_at_table(&mut screen, attendee, table, &scene);
        }
        self.screens.insert(tab, screen);
    }

    fn look_at_view(&mut self, screen: &mut Screen, view: &RoomView, me: MemberId) {
        let last_remark = view.talk().last().map_or(0, |line| line.id);
        assert!(self.may_undo || last_remark >= screen.last_remark, "talk was taken back");
        for line in view.talk().iter().rev().take_while(|line| line.id > screen.last_remark) {
            let known = self.talk.entry(line.id).or_insert_with(|| line.entry.clone());
            assert!(self.may_undo || *known == line.entry, "{line:?} was {known:?} on another screen");
        }
        screen.last_remark = last_remark;
        if let Some(member) = view.roster.member(me) {
            let wins = self.wins.entry(me).or_default();
            *wins = member.wins.max(*wins);
            for result in &member.results {
                self.note_result(screen, me, result);
            }
        }
        if let Some(contest) = view.contest.as_ref().filter(|contest| contest.is_over) {
            self.seen.insert(match contest.lineup {
                Lineup::Duel(_) => "a duel was cut short",
                Lineup::Race(_) => "a race was finished",
                Lineup::Knockout(_) => "a knockout was finished",
            });
        }
    }

    fn note_result(&mut self, screen: &mut Screen, me: MemberId, result: &MemberResult) {
        let round = (result.table, result.round);
        let known = *self.results.entry((round, me)).or_insert(result.fared);
        assert!(self.may_undo || known == result.fared, "{result:?} had been {known:?}");
        screen.results.insert(round, result.fared);
    }

    fn look_at_table(&mut self, screen: &mut Screen, attendee: &Attendee, table: TableId, scene: &Scene) {
        let ending = scene.outcome.map(|outcome| outcome.ending);
        assert!(!matches!(ending, Some(Ending::Cheated(_))), "an honest page was accused: {scene:?}");
        assert!(self.may_undo || !scene.was_rewound, "a round went back: {scene:?}");
        let progress = (scene.round + u32::from(scene.next_is_dealt), scene.turn);
        let before = screen.progress.insert(table, progress).unwrap_or_default();
        assert!(self.may_undo || scene.next_is_dealt || progress >= before, "{before:?} went back to {progress:?}");
        for line in scene.lines.iter().rev().take(4) {
            let known = self.moves.entry((table, line.id)).or_insert_with(|| line.entry.clone());
            assert!(self.may_undo || *known == line.entry, "{line:?} was {known:?} on another screen");
        }
        for made in self.moves_in_time.iter().filter(|made| made.round == (table, scene.round)) {
            assert!(self.may_undo || !is_timeout(scene, made), "{made:?} was made in time: {scene:?}");
        }
        self.seen.extend((ending == Some(Ending::Played)).then_some("a round was played out"));
        self.seen.extend((ending == Some(Ending::Claimed)).then_some("a round was claimed"));
        self.seen.extend(scene.beat.and_then(|beat| beat.thrown).map(|_| "a hand was thrown on the beat"));

        let is_race = attendee.view().and_then(|view| view.contest.as_ref()?.race()).is_some();
        let Some((_, Some(seat))) = attendee.table().filter(|_| !is_race) else { return };
        match scene.outcome.and_then(|outcome| MemberResult::of(table, scene.round, &scene.view, outcome, seat)) {
            Some(result) => self.note_result(screen, attendee.me(), &result),
            None => drop(screen.results.remove(&(table, scene.round))),
        }
    }
}

fn is_timeout(scene: &Scene, made: &MoveInTime) -> bool {
    match &scene.view {
        View::Baseball(board) => {
            let mut rows = board.rows.iter().filter(|row| row.turn == made.turn && row.attempt.seat == made.seat);
            rows.any(|row| row.attempt.swing == Swing::Timeout)
        }
        View::Mukjjippa(hands) => {
            let has_timed_out = scene.outcome.is_some_and(|outcome| outcome.ending == Ending::Timeout);
            has_timed_out && scene.turn == made.turn && hands.seals[made.seat].is_none()
        }
    }
}
