//! Runs a contest's tables: their time, their absentees and their results.

use std::num::NonZeroU8;

use rand::RngExt;

use super::{
    Contest, Cursor, Fared, Lineup, MemberId, Played, Presence, Room, Run, Seating, TableId, TableUpdate, keepsake,
};
use crate::baseball::Phase;
use crate::{BySeat, GameView, Key, Millis, Seat, Table, View};

/// How long a racer, and the players of a bout, are waited for before their clock starts.
const RACE_PATIENCE: Millis = 5_000;
const BOUT_PATIENCE: Millis = 20_000;
/// How long the last result stays before a bout gives way to the next, or a race to its standings.
const BOUT_REST: Millis = 4_000;
const RACE_REST: Millis = 2_000;
/// A bout with this many drawn rounds goes to whoever leads, or to a lot.
const MAX_DRAWS: u32 = 3;

/// What a table's seals are bound to. The table of a room from an earlier release has the id 0.
pub(super) fn stamp(code: Key, id: TableId) -> Key {
    if id == TableId::default() { code } else { code.derive(&format!("table {} {}", id.contest, id.slot)) }
}

impl Room {
    /// Gives each live slot a table, and takes the others away.
    pub(super) fn lay_tables(&mut self) {
        let Some(contest) = &self.contest else { return self.tables.clear() };
        let live = Vec::from_iter(contest.live_slots().into_iter().map(|slot| contest.table(slot)));
        self.tables.retain(|id, _| live.contains(id));
        let plan = &self.roster.plan;
        for id in live {
            self.tables.entry(id).or_insert_with(|| {
                // Racers share a secret.
                let (deal, to, patience) = match contest.lineup {
                    Lineup::Duel { .. } => (0, plan.to, None),
                    Lineup::Race(_) => (0, None, Some(RACE_PATIENCE)),
                    Lineup::Knockout(_) => (id.slot, plan.to.or(Some(NonZeroU8::MIN)), Some(BOUT_PATIENCE)),
                };
                let dealer = self.key.derive(&format!("dealer {} {deal}", id.contest));
                let mut table = Table::new(plan.table_rules(), dealer, Some(stamp(self.code, id)), self.now);
                table.play_to(to);
                table.play_at(plan.pace);
                patience.into_iter().for_each(|patience| table.wait_at_most(patience));
                table.seat_guest(self.now);
                Seating { table, counted: 0, shown: 0, decided_at: None }
            });
        }
    }

    /// The owner's seat in a duel, and who has the other.
    pub fn owners_duel(&self) -> Option<(Seat, MemberId)> {
        let (seats, _) = self.duel()?;
        let seat = Seat::BOTH.into_iter().find(|&seat| seats[seat] == self.roster.owner)?;
        Some((seat, seats[seat.other()]))
    }

    /// Whether the owner is the one whose absence has stopped its duel.
    pub fn is_owner_absent(&self) -> bool {
        self.owners_duel().zip(self.duel()).is_some_and(|((seat, _), (_, table))| table.absent() == Some(seat))
    }

    /// The owner was not there when its opponent was last reached. Its duel stands still until they
    /// meet, and the time is then charged to the owner.
    pub fn blame_owner(&mut self) {
        if let Some((seat, _)) = self.owners_duel() {
            self.tables.values_mut().for_each(|Seating { table, .. }| table.set_absent(Some(seat), table.now()));
        }
    }

    pub fn set_cut_off(&mut self, is_cut_off: bool) {
        self.is_cut_off = is_cut_off;
    }

    pub fn tick(&mut self, now: Millis) {
        if now == self.now && self.published.state.is_some() {
            return;
        }
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        let passed = if self.is_cut_off { 0 } else { passed };
        self.elapsed = self.elapsed.saturating_add(passed);
        for member in self.roster.members.iter().filter(|member| member.presence != Presence::Here) {
            let missing_for = &mut self.posts.entry(member.id).or_default().missing_for;
            *missing_for = missing_for.saturating_add(passed);
        }
        let (is_owners, is_owner_absent) = (self.owners_duel().is_some(), self.is_owner_absent());
        for (id, Seating { table, .. }) in &mut self.tables {
            match &self.contest {
                _ if is_owner_absent => {}
                _ if self.is_cut_off && !is_owners => table.skip_to(now),
                Some(contest) if contest.duel().is_none() => {
                    // Nobody waits for a second clock of a player who is not there.
                    let is_missing = |seat: &Seat| {
                        contest.seats(id.slot)[*seat].is_some_and(|id| self.roster.presence(id) != Presence::Here)
                    };
                    let missing = Seat::BOTH.into_iter().filter(|&seat| table.runs_out(seat, now)).find(is_missing);
                    missing.into_iter().for_each(|seat| table.concede_absent(seat));
                    table.tick(now);
                }
                _ => table.tick(now),
            }
        }
        self.settle();
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let is_running = !self.is_owner_absent();
        self.tables.values().filter_map(|seating| seating.table.wake_at()).min().filter(|_| is_running)
    }

    pub(super) fn referee(&mut self) {
        self.lay_tables();
        let Some(mut contest) = self.contest.take() else { return };
        for id in Vec::from_iter(self.tables.keys().copied()) {
            self.note_absentees(&contest, id);
            self.take_results(&mut contest, id);
        }
        let has_rested =
            |seating: &Seating, rest| seating.decided_at.is_some_and(|at| self.elapsed >= at.saturating_add(rest));
        match &mut contest.lineup {
            _ if contest.is_over => {}
            Lineup::Duel { .. } => {}
            Lineup::Race(_) => {
                if self.tables.values().all(|seating| has_rested(seating, RACE_REST)) {
                    self.finish_race(&mut contest);
                }
            }
            Lineup::Knockout(bracket) => {
                for (id, _) in self.tables.iter().filter(|(_, seating)| has_rested(seating, BOUT_REST)) {
                    bracket.bouts.get_mut(usize::from(id.slot)).into_iter().for_each(|bout| bout.is_live = false);
                }
                bracket.open_bouts();
                contest.is_over = bracket.last_one().is_some();
            }
        }
        self.contest = Some(contest);
    }

    fn note_absentees(&mut self, contest: &Contest, id: TableId) {
        let Some(Seating { table, .. }) = self.tables.get_mut(&id) else { return };
        let (seats, is_duel) = (contest.seats(id.slot), contest.duel().is_some());
        let is_away = |seat: &Seat| seats[*seat].is_none_or(|id| !self.roster.presence(id).is_connected());
        let is_gone = |seat: Seat| seats[seat].is_some_and(|id| self.roster.presence(id).is_gone());
        for seat in Seat::BOTH.into_iter().filter(is_away) {
            table.excuse(seat);
            if !is_duel && !self.is_cut_off {
                table.stop_waiting_for(seat);
            }
            if is_gone(seat) && (table.is_under_way() || !is_duel) {
                table.concede_absent(seat);
            }
        }
        // Whoever is marked absent stays so until both are there.
        let away = Seat::BOTH.into_iter().find(is_away).filter(|_| is_duel);
        let is_owners = |seat: &Seat| seats[*seat] == Some(self.roster.owner);
        let absent = away.map(|away| table.absent().filter(|seat| is_away(seat) || is_owners(seat)).unwrap_or(away));
        if absent != table.absent() {
            table.set_absent(absent, self.now);
        }
    }

    fn take_results(&mut self, contest: &mut Contest, id: TableId) {
        let Some(seating) = self.tables.get_mut(&id).filter(|seating| seating.counted != seating.table.changes())
        else {
            return;
        };
        let (snapshot, seats, slot) =
            (seating.table.snapshot(Seat::Guest, u32::MAX), contest.seats(id.slot), usize::from(id.slot));
        let is_decided = match (&mut contest.lineup, &snapshot.current.view) {
            (Lineup::Race(race), View::Baseball(board)) => race.racers.get_mut(slot).is_none_or(|racer| {
                if racer.run == Run::Going {
                    racer.follow(board, self.elapsed);
                }
                racer.run != Run::Going
            }),
            (lineup, _) => {
                for (shown, seat) in snapshot
                    .previous
                    .iter()
                    .chain([&snapshot.current])
                    .flat_map(|shown| Seat::BOTH.map(|seat| (shown, seat)))
                {
                    let played = shown
                        .view
                        .status()
                        .outcome()
                        .and_then(|outcome| Played::of(id, shown.round, &shown.view, outcome, seat));
                    if let Some((member, played)) = seats[seat].and_then(|id| self.roster.member_mut(id)).zip(played) {
                        member.credit(played);
                    }
                }
                let bout = if let Lineup::Knockout(bracket) = lineup { bracket.bouts.get_mut(slot) } else { None };
                bout.is_some_and(|bout| {
                    let lot = self.key.derive(&format!("lot {} {}", id.contest, id.slot));
                    if bout.winner.is_none() {
                        bout.wins = snapshot.score.wins;
                        (bout.winner, bout.is_by_lot) = judge_bout(&mut seating.table, self.roster.plan.to, lot);
                    }
                    bout.winner.is_some()
                })
            }
        };
        seating.decided_at = seating.decided_at.or(is_decided.then_some(self.elapsed));
        seating.counted = seating.table.changes();
    }

    pub(super) fn end_early(&mut self) {
        self.contest =
            self.contest.take().filter(|contest| matches!(contest.lineup, Lineup::Race(_))).map(|mut race| {
                self.finish_race(&mut race);
                race
            });
    }

    fn finish_race(&mut self, contest: &mut Contest) {
        let (table, rules) = (contest.table(0), self.roster.plan.table_rules());
        let Lineup::Race(race) = &mut contest.lineup else { return };
        race.racers.iter_mut().filter(|racer| racer.run == Run::Going).for_each(|racer| racer.run = Run::Out);
        race.secret = self.tables.values_mut().next().and_then(|Seating { table, .. }| {
            table.concede_absent(Seat::Guest);
            let View::Baseball(board) = table.snapshot(Seat::Guest, u32::MAX).current.view else { return None };
            board.secret_for(Seat::Guest)
        });
        for (place, id) in race.standings() {
            let (fared, tries) = match race.racer(id).map(|racer| racer.run) {
                Some(Run::Found { tries, .. }) if place == 1 => (Fared::Won, Some(tries.into())),
                _ if place == 1 => (Fared::Drew, None),
                _ => (Fared::Lost, None),
            };
            let played = Played { table, round: 0, rules: rules.clone(), fared, tries };
            self.roster.member_mut(id).into_iter().for_each(|member| member.credit(played.clone()));
        }
        contest.is_over = true;
    }

    pub(super) fn table_update(&mut self, id: TableId, member: MemberId, has: Cursor) -> Option<TableUpdate> {
        let (contest, seating) = (self.contest.as_ref()?, self.tables.get_mut(&id)?);
        let (seat, heard) =
            (contest.seat_at(id.slot, member), has.table.filter(|has| has.0 == id).map_or(0, |has| has.1));
        let mut snapshot = seating.table.snapshot(seat.unwrap_or(Seat::Guest), heard);
        // A racer who is out could pass the secret on.
        if let (Lineup::Race(_), View::Baseball(board)) = (&contest.lineup, &mut snapshot.current.view)
            && !board.has_hit(Seat::Guest)
            && let Phase::Over { secrets, .. } = &mut board.phase
        {
            *secrets = BySeat::default();
        }
        let mut vouch = Key::default();
        if seat.is_some() && member != self.roster.owner {
            (seating.shown, vouch) = (snapshot.number, keepsake::vouch_for_table(self.key, id, member, &snapshot));
        }
        Some(TableUpdate { id, seat, snapshot, vouch, claim_in: seat.and_then(|seat| seating.table.claim_in(seat)) })
    }
}

/// The bout's winner, and whether by lot. If there is none yet, play goes on.
fn judge_bout(table: &mut Table, to: Option<NonZeroU8>, lot: Key) -> (Option<Seat>, bool) {
    let Some(outcome) = table.outcome() else { return (None, false) };
    let score = table.score();
    let leader = Seat::BOTH.into_iter().find(|&seat| score.wins[seat] > score.wins[seat.other()]);
    match score.first_to(to.unwrap_or(NonZeroU8::MIN)) {
        _ if outcome.is_abandoned() => (outcome.winner, false),
        Some(winner) => (Some(winner), false),
        None if score.draws < MAX_DRAWS => {
            table.move_on();
            (None, false)
        }
        None if leader.is_some() => (leader, false),
        None => (Some(if lot.rng(0).random() { Seat::Host } else { Seat::Guest }), true),
    }
}
