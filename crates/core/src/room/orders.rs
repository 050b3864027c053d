//! What is played and by whom: the owner's orders, and the duels that arrange themselves.

use rand::seq::SliceRandom;

use super::{Bracket, Call, Contest, Format, Lineup, MemberId, Plan, Presence, Race, RemarkKind, Room};
use crate::{BySeat, Ending, Millis, Refusal, Seat, Table};

/// An absence that gives up a seat in a duel which has not begun. A reload takes less.
const NO_SHOW: Millis = 5_000;

/// What only the owner can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Plan(Plan),
    Start,
    /// Finishes a race as it stands, or drops a knockout or a duel.
    End,
    /// Seats a member first in the next duel, or has them sit out.
    Plays(MemberId, bool),
    Lock(bool),
    Remove(MemberId),
}

impl Room {
    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        let is_duel = self.roster.plan.format == Format::Duel;
        let is_crowd_playing = !is_duel && !self.is_between_rounds();
        match order {
            Order::Lock(is_locked) => self.roster.is_locked = is_locked,
            Order::Remove(id) if id == self.roster.owner => return Err(Refusal::Invalid),
            Order::Remove(id) => {
                // Removing one's own opponent wins nothing.
                let owner = self.roster.owner;
                self.contest
                    .take_if(|contest| contest.duel().is_some() && contest.includes(id) && contest.includes(owner));
                self.see_off(id, Presence::Removed, RemarkKind::Removed);
            }
            Order::End if is_crowd_playing => self.end_early(),
            Order::Plays(id, plays) if !is_duel => self.queue(id, plays),
            _ if !self.is_between_rounds() => return Err(Refusal::Stale),
            Order::Plays(id, plays) => {
                self.queue(id, plays);
                self.contest.take_if(|contest| contest.includes(id) != plays);
            }
            Order::Plan(plan) => (self.roster.plan, self.contest) = (plan.made_playable(), None),
            Order::End => self.contest = None,
            Order::Start => self.start()?,
        }
        self.settle();
        Ok(())
    }

    /// Whether the contest can be dropped without taking a round from anyone who is there.
    pub fn is_between_rounds(&self) -> bool {
        let is_played = |(seats, table): (BySeat<MemberId>, &Table)| {
            let are_there = Seat::BOTH.iter().all(|&seat| self.roster.presence(seats[seat]).is_connected());
            are_there && table.is_under_way() && table.has_moves()
        };
        let is_running = |contest: &Contest| contest.duel().is_none() && !contest.is_over;
        !self.duel().is_some_and(is_played) && !self.contest.as_ref().is_some_and(is_running)
    }

    pub(super) fn duel(&self) -> Option<(BySeat<MemberId>, &Table)> {
        let contest = self.contest.as_ref()?;
        Some((contest.duel()?, &self.tables.get(&contest.table(0))?.table))
    }

    fn queue(&mut self, id: MemberId, plays: bool) {
        self.roster.member_mut(id).into_iter().for_each(|member| member.sits_out = !plays);
        self.roster.members.sort_by_key(|member| plays && member.id != id);
    }

    fn start(&mut self) -> Result<(), Refusal> {
        let mut players = Vec::from_iter(self.roster.players().map(|member| member.id));
        let (id, owner) = (self.last_contest.wrapping_add(1), self.roster.owner);
        let lineup = match (self.roster.plan.format, players.as_slice()) {
            (_, [] | [_]) => return Err(Refusal::NoOpponent),
            (Format::Duel, &[first, second, ..]) => {
                let (host, guest) = if second == owner { (second, first) } else { (first, second) };
                Lineup::Duel { seats: BySeat { host, guest }, award: None }
            }
            (Format::Race, _) => Lineup::Race(Race::new(players)),
            (Format::Knockout, _) => {
                players.shuffle(&mut self.key.derive(&format!("draw {id}")).rng(0));
                let mut bracket = Bracket::new(self.roster.plan.goal, players);
                bracket.open_bouts();
                Lineup::Knockout(bracket)
            }
        };
        (self.contest, self.last_contest, self.elapsed) = (Some(Contest { id, lineup, is_over: false }), id, 0);
        self.lay_tables();
        Ok(())
    }

    /// Ends a duel that has lost a player, and starts one as soon as there are two.
    pub(super) fn arrange_duel(&mut self) {
        if let Some((seats, table)) = self.duel() {
            let presence = seats.map(|id| self.roster.presence(id));
            let is_one_gone = presence.host.is_gone() || presence.guest.is_gone();
            let claimed_from = table
                .outcome()
                .filter(|outcome| outcome.ending == Ending::Claimed)
                .and_then(|outcome| outcome.winner)
                .map(Seat::other);
            let is_over = (is_one_gone && table.outcome().is_some())
                || claimed_from.is_some_and(|loser| !presence[loser].is_connected());
            let is_spent = is_one_gone && table.outcome().is_none() && !table.is_under_way();
            let no_show = Seat::BOTH.map(|seat| seats[seat]).into_iter().find(|&id| {
                id != self.roster.owner && (self.post(id).missing_for >= NO_SHOW || self.post(id).is_owners_twin)
            });
            let stand_in = self
                .roster
                .players()
                .find(|member| member.presence == Presence::Here && ![seats.host, seats.guest].contains(&member.id));
            if let Some((no_show, stand_in)) = no_show.zip(stand_in.map(|member| member.id)) {
                self.replace(no_show, stand_in);
            }
            self.contest.take_if(|_| is_spent);
            self.contest.iter_mut().for_each(|contest| contest.is_over = is_over);
        }
        let has_owner = !self.roster.presence(self.roster.owner).is_gone();
        if self.contest.is_none() && self.roster.plan.format == Format::Duel && has_owner {
            let _ = self.start();
        }
    }

    /// Gives away the seat of a member who has never been ready in it.
    fn replace(&mut self, seated: MemberId, stand_in: MemberId) {
        let Some((seats, table)) = self.duel().filter(|(_, table)| table.round() == 1 && seated != self.roster.owner)
        else {
            return;
        };
        let Some(seat) = Seat::BOTH.into_iter().find(|&seat| seats[seat] == seated) else { return };
        let has_gone_unplayed =
            !self.roster.presence(seated).is_connected() && table.outcome().is_none() && !table.has_moves();
        if table.is_waiting_for(seat) || has_gone_unplayed {
            self.queue(stand_in, true);
            self.queue(seats[seat.other()], true);
            self.contest = None;
        }
    }

    pub(super) fn answer_wishes(&mut self, id: MemberId, call: &Call) {
        let Some((contest, seats)) = self.contest.as_ref().and_then(|contest| Some((contest, contest.duel()?))) else {
            return;
        };
        let is_seated = contest.includes(id);
        if call.dismissed == Some(contest.id) && contest.is_over && (is_seated || id == self.roster.owner) {
            self.contest = None;
        } else if call.wants_seat == Some(contest.id) && !is_seated && self.roster.is_open_to(id) {
            Seat::BOTH.into_iter().for_each(|seat| self.replace(seats[seat], id));
        }
    }
}
