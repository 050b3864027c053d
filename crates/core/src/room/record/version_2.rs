//! Makes a room for two out of the table or the seat that an earlier release stored.

use crate::player::PlayerRecord;
use crate::room::attendee::Place;
use crate::room::{
    Attendee, Contest, Edition, Format, Lineup, Member, MemberId, Plan, Presence, PublicKey, RemarkKind, Room, Roster,
    Seating, Sight, TableId,
};
use crate::table::Snapshot;
use crate::{BySeat, Key, Player, Seat, Table};

const SEATS: BySeat<MemberId> = BySeat { host: MemberId(0), guest: MemberId(1) };

fn pair(keys: BySeat<PublicKey>, seen: &Snapshot) -> (Roster, Option<Contest>) {
    let plan = Plan::new(seen.current.view.rules(), seen.series.map(|series| series.to), Format::Duel);
    let mut roster = Roster::new(keys.host, plan);
    if seen.has_guest {
        roster.members.push(Member { presence: Presence::Here, ..Member::new(SEATS.guest, keys.guest) });
        roster.next_id = MemberId(2);
    }
    for (member, seat) in roster.members.iter_mut().zip([Seat::Host, Seat::Guest]) {
        // The last two rounds are credited from the table.
        let mut earlier = seen.last_match.unwrap_or(seen.score);
        let rounds = seen.previous.iter().chain(seen.last_match.is_none().then_some(&seen.current));
        rounds.for_each(|shown| earlier.count(crate::GameView::status(&shown.view).outcome(), -1));
        (member.name, member.wins) = (seen.names[seat].clone(), earlier.wins[seat]);
    }
    let duel = Contest { id: 0, lineup: Lineup::Duel { seats: SEATS, award: None }, is_over: false };
    (roster, seen.has_guest.then_some(duel))
}

impl Room {
    pub fn of_table(mut table: Table, token: Option<Key>, attendee: &mut Attendee, epoch: u64) -> Self {
        let seen = table.snapshot(Seat::Host, u32::MAX);
        let (roster, contest) = pair(BySeat { host: attendee.public_key, guest: PublicKey::default() }, &seen);
        let mut room = Self::with(attendee.code, attendee.key, roster, epoch, table.now());
        for (seat, text, line) in table.take_talk() {
            room.talk.push(SEATS[seat], RemarkKind::Said { number: 0, text });
            attendee.said_after.push((room.talk.last_id(), line));
        }
        attendee.call.name = seen.names.host;
        room.tables.insert(TableId::default(), Seating { table, counted: 0, shown: 0, decided_at: None });
        (room.contest, room.old_token, room.is_cut_off) = (contest, token, true);
        room.await_everyone();
        room
    }
}

impl Attendee {
    pub(crate) fn of_guest(record: PlayerRecord, public_key: PublicKey) -> Self {
        let (code, key) = record.keys();
        let (mut attendee, player) = (Self::new(code, key, public_key), Player::resume(Some(Seat::Guest), record));
        if let Some(seen) = player.seen() {
            let (roster, contest) = pair(BySeat { host: PublicKey::default(), guest: public_key }, seen);
            attendee.call.name.clone_from(&seen.names.guest);
            attendee.sight = Some(Sight { me: SEATS.guest, roster, contest, edition: Edition::default() });
            let unsaid = player.pending().iter().filter_map(|request| match &request.action {
                crate::table::Action::Talk(text) => Some(text.clone()),
                _ => None,
            });
            attendee.call.said = (1..).zip(unsaid).collect();
            attendee.place = Some(Place { id: TableId::default(), player, vouch: Key::default(), claim_at: None });
        }
        attendee
    }
}
