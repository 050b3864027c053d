//! One member's side of a room: what they have been shown, and what they have yet to get across.

use super::referee::stamp;
use super::talk::Talk;
use super::{
    Call, Contest, Cursor, Edition, Keepsake, Lineup, MemberId, PublicKey, Remark, Roster, TableId, TableUpdate, Update,
};
use crate::table::Snapshot;
use crate::typed::MAX_TALK;
use crate::{Act, BySeat, Key, Millis, Player, Refusal, Scene, Seat};

/// Lines that a member may have on their way. At their longest, they still fit in one message.
const MAX_UNSAID: usize = 6;

#[derive(Debug)]
pub struct Attendee {
    pub(super) code: Key,
    pub(super) key: Key,
    pub(super) public_key: PublicKey,
    pub(super) sight: Option<Sight>,
    pub(super) place: Option<Place>,
    pub(super) talk: Talk,
    /// For each remark, by its id, the last line of this table's log that came before it.
    pub(super) said_after: Vec<(u32, u32)>,
    /// It has all but the table's requests, which the player keeps.
    pub(super) call: Call,
    said: u32,
    /// The next page of talk takes the place of what is here, since the room has restarted.
    is_talk_stale: bool,
}

/// The room as a member last saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub me: MemberId,
    pub roster: Roster,
    pub contest: Option<Contest>,
    pub(super) edition: Edition,
}

#[derive(Debug)]
pub(super) struct Place {
    pub id: TableId,
    pub player: Player,
    pub vouch: Key,
    pub claim_at: Option<Millis>,
}

impl Attendee {
    pub(crate) fn new(code: Key, key: Key, public_key: PublicKey) -> Self {
        Self {
            code,
            key,
            public_key,
            sight: None,
            place: None,
            talk: Talk::default(),
            said_after: Vec::new(),
            call: Call { is_looking: true, ..Call::default() },
            said: 0,
            is_talk_stale: true,
        }
    }

    pub fn sight(&self) -> Option<&Sight> {
        self.sight.as_ref()
    }

    /// Each remark, and the last line of the table's log that came before it.
    pub fn talk(&self) -> impl Iterator<Item = (&Remark, u32)> {
        let after =
            |remark: &Remark| self.said_after.iter().find(|after| after.0 == remark.id).map_or(0, |after| after.1);
        self.talk.remarks.iter().map(move |remark| (remark, after(remark)))
    }

    /// The table on screen, and the seat in which this member plays at it.
    pub fn table(&self) -> Option<(TableId, Option<Seat>)> {
        self.place.as_ref().map(|place| (place.id, Some(place.player.seat()).filter(|_| !place.player.is_watching())))
    }

    pub(super) fn seen(&self) -> Option<(TableId, &Snapshot)> {
        self.place.as_ref().and_then(|place| Some((place.id, place.player.seen()?)))
    }

    /// Whether leaving now would lose a round.
    pub fn is_playing(&self) -> bool {
        let is_seated = self.table().is_some_and(|(_, seat)| seat.is_some());
        is_seated
            && self.seen().is_some_and(|(_, seen)| seen.is_under_way())
            && self.scene().is_some_and(|scene| scene.outcome.is_none())
    }

    pub(crate) fn is_at_welcome(&self) -> bool {
        let is_reading =
            |seat: Seat| self.seen().is_some_and(|(_, seen)| seen.previous.is_none() && seen.reading[seat]);
        self.table().and_then(|(_, seat)| seat).is_some_and(is_reading)
    }

    /// Whether a press on Again is on its way.
    pub fn is_dismissing(&self, round: u32) -> bool {
        self.place.as_ref().is_some_and(|place| place.player.is_dismissing(round))
    }

    /// Whether this watcher could have the seat of a player who is not ready.
    pub fn may_take_seat(&self) -> bool {
        let Some((sight, (_, seen))) = self.sight.as_ref().zip(self.seen()) else { return false };
        let seats = sight.contest.as_ref().filter(|contest| !contest.includes(sight.me)).and_then(Contest::duel);
        let is_free = |seats: BySeat<MemberId>| {
            Seat::BOTH.iter().any(|&seat| seen.reading[seat] && seats[seat] != sight.roster.owner)
        };
        seats.is_some_and(is_free) && sight.roster.is_open_to(sight.me)
    }

    /// Whether this member is in a duel with the owner.
    pub(crate) fn faces_owner(&self) -> bool {
        let Some(Sight { me, roster, contest: Some(contest), .. }) = &self.sight else { return false };
        *me != roster.owner && contest.duel().is_some() && contest.includes(*me) && contest.includes(roster.owner)
    }

    pub(crate) fn claim_at(&self) -> Option<Millis> {
        self.place.as_ref()?.claim_at
    }

    /// The table on screen, with its players' names.
    pub fn scene(&self) -> Option<Scene> {
        let (sight, place) = (self.sight.as_ref()?, self.place.as_ref()?);
        let contest =
            sight.contest.as_ref().filter(|contest| !contest.is_over || self.call.dismissed != Some(contest.id))?;
        let mut scene = place.player.scene()?;
        let name = |id: Option<MemberId>| Some(sight.roster.member(id?)?.name.clone());
        scene.names = contest.seats(place.id.slot).map(|id| name(id).unwrap_or_default());
        if let Lineup::Duel { award: Some((round, outcome)), .. } = contest.lineup {
            (scene.round == round).then_some(())?;
            scene.score.count(scene.outcome.replace(outcome), -1);
            scene.score.count(scene.outcome, 1);
            scene.timer = None;
        }
        Some(scene)
    }

    pub(crate) fn introduce(&mut self, name: &str, is_looking: bool, is_owners_twin: bool) {
        (self.call.name, self.call.is_looking, self.call.is_owners_twin) =
            (name.to_owned(), is_looking, is_owners_twin);
    }

    pub(crate) fn watch(&mut self, table: Option<TableId>) {
        self.call.watches = table;
    }

    pub(crate) fn ask_for_seat(&mut self) {
        self.call.wants_seat = self.table().map(|(id, _)| id.contest);
    }

    pub(crate) fn act(&mut self, act: Act) -> Result<(), Refusal> {
        let contest = self.sight.as_ref().ok_or(Refusal::Offline)?.contest.as_ref();
        match (act, contest) {
            (Act::Talk(text), _) if text.chars().count() > MAX_TALK => return Err(Refusal::TalkTooLong),
            (Act::Talk(_), _) if self.call.said.len() >= MAX_UNSAID => return Err(Refusal::Busy),
            (Act::Talk(text), _) => {
                let number = self.call.said.last().map_or(self.said, |last| last.0).saturating_add(1);
                self.call.said.push((number, text));
            }
            (Act::Name(name), _) => self.call.name = name,
            (Act::Dismiss { .. }, Some(contest)) if contest.is_over => self.call.dismissed = Some(contest.id),
            (_, Some(contest)) if contest.is_over => return Err(Refusal::RoundOver),
            (act, _) => self.place.as_mut().ok_or(Refusal::NoOpponent)?.player.act(act)?,
        }
        Ok(())
    }

    pub(crate) fn call(&self) -> Call {
        let mut call = self.call.clone();
        call.name = crate::typed::clip(&call.name, crate::table::MAX_NAME);
        call.has.remark = if self.is_talk_stale { 0 } else { self.talk.last_id() };
        if let Some(Place { id, player, .. }) = &self.place {
            (call.has.table, call.requests) = (Some((*id, player.heard())), player.pending().to_vec());
        }
        call
    }

    /// Whether the room has yet to show that it has taken something.
    pub(crate) fn is_owed_an_answer(&self) -> bool {
        !self.call.said.is_empty() || self.place.as_ref().is_some_and(|place| !place.player.pending().is_empty())
    }

    pub(crate) fn keepsake(&self) -> Option<Keepsake> {
        let Sight { roster, contest, edition, .. } = self.sight.clone()?;
        let table = self.place.as_ref().filter(|place| !place.player.is_watching());
        let table = table.and_then(|place| Some((place.id, place.player.seen()?.clone(), place.vouch)));
        Some(Keepsake { edition, roster, contest, table })
    }

    /// What is here may be ahead of a room that has restarted, or on another branch of its history.
    pub(crate) fn start_afresh(&mut self) {
        (self.call.has, self.is_talk_stale) = (Cursor::default(), true);
        self.place.iter_mut().for_each(|place| place.player.forget_log());
    }

    pub(crate) fn choose(&mut self, act: &Act) -> bool {
        self.place.as_mut().is_some_and(|place| place.player.choose(act))
    }

    /// Returns whether there is a new request to send.
    pub(crate) fn keep_time(&mut self, may_run: bool, now: Millis) -> bool {
        let is_live =
            self.sight.as_ref().and_then(|sight| sight.contest.as_ref()).is_some_and(|contest| !contest.is_over);
        self.place.as_mut().is_some_and(|place| place.player.keep_time(may_run && is_live && self.call.is_looking, now))
    }

    pub(crate) fn next_beat(&self, now: Millis) -> Option<Millis> {
        self.place.as_ref()?.player.next_beat(now)
    }

    pub(crate) fn stop_timer(&mut self, now: Millis) {
        self.place.iter_mut().for_each(|place| place.player.stop_timer(now));
    }

    /// `None` if the update makes no sense.
    pub(crate) fn receive(&mut self, update: Update, now: Millis) -> Option<()> {
        let Update { you, edition, roster_number, roster, contest, table, remarks_after, remarks, said } = update;
        let is_known = roster.is_some() || (self.sight.is_some() && self.call.has.roster == Some(roster_number));
        (is_known && contest.as_ref().is_none_or(Contest::is_within_limits)).then_some(())?;
        let last = self.sight.take();
        let has_restarted = last.as_ref().is_some_and(|last| last.edition.epoch != edition.epoch);
        let roster = roster.map(Roster::within_limits).or(last.map(|last| last.roster))?;
        self.call.has.roster = Some(roster_number);
        let sight = self.sight.insert(Sight { me: you, roster, contest, edition });

        // An awarded round's table is gone, but its result is still to be read.
        let is_awarded = |contest: &Contest| matches!(contest.lineup, Lineup::Duel { award: Some(_), .. });
        let kept = sight.contest.as_ref().filter(|contest| is_awarded(contest)).map(|contest| contest.table(0));
        if self.place.take_if(|place| Some(place.id) != table.as_ref().map(|table| table.id).or(kept)).is_some() {
            self.said_after.clear();
        }
        self.place.iter_mut().for_each(|place| place.claim_at = None);
        if let Some(table) = table {
            self.sit_at(table, has_restarted, now);
        }
        if remarks_after == 0 || !self.is_talk_stale {
            self.hear(remarks);
        }
        self.said = said;
        self.call.said.retain(|line| line.0 > said);
        Some(())
    }

    fn sit_at(
        &mut self,
        TableUpdate { id, seat, snapshot, vouch, claim_in }: TableUpdate,
        has_restarted: bool,
        now: Millis,
    ) {
        let faces_owner = self.faces_owner();
        let Some(Sight { me, roster, contest: Some(contest), .. }) = &self.sight else { return };
        let place = self.place.get_or_insert_with(|| {
            let player =
                seat.map_or_else(Player::watching, |seat| Player::new(seat, self.key, Some(stamp(self.code, id))));
            let is_audited = *me != roster.owner && !matches!(contest.lineup, Lineup::Race(_));
            Place { id, player: if is_audited { player } else { player.unaudited() }, vouch, claim_at: None }
        });
        // Only an owner who is the opponent is sure to have caught up, or could gain by not having.
        if has_restarted && !faces_owner {
            place.player.forget_table();
        }
        if place.player.seen().is_none_or(|seen| seen.number <= snapshot.number) {
            place.vouch = vouch;
        }
        place.player.receive(snapshot, now);
        place.claim_at = claim_in.map(|wait| now.saturating_add(wait));
    }

    fn hear(&mut self, remarks: Vec<Remark>) {
        if std::mem::take(&mut self.is_talk_stale) {
            self.talk = Talk::default();
        }
        let line = self.place.as_ref().map_or(0, |place| place.player.heard());
        for remark in remarks {
            if self.said_after.last().is_none_or(|last| last.0 < remark.id) {
                self.said_after.push((remark.id, line));
            }
            self.talk.merge(remark);
        }
        let first = self.talk.remarks.first().map_or(0, |remark| remark.id);
        self.said_after.retain(|after| after.0 >= first);
    }

    /// Differs whenever something that is worth storing does. The lamps of other racers are not.
    pub(crate) fn revision(&self) -> u64 {
        let Call { has, said, requests, dismissed, .. } = self.call();
        let edition = self
            .sight
            .as_ref()
            .map(|sight| (sight.edition.epoch, sight.contest.as_ref().map(|contest| (contest.id, contest.is_over))));
        let seen = self.seen().map(|(id, seen)| (id, seen.number));
        let numbers = (said.last().map(|line| line.0), requests.last().map(|request| request.seq));
        u64::from_le_bytes(crate::seal::hash(
            "revision",
            &[&crate::seal::encode(&(has, dismissed, edition, seen, numbers))],
        ))
    }
}
