//! Who is in a room, and what it is set to play. Every member has all of it.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::TableId;
use crate::baseball::{self, First, Secrets};
use crate::typed::{label, nickname};
use crate::{Ending, Millis, Outcome, Rules, Seat, View, mukjjippa};

pub const MAX_MEMBERS: usize = 30;
/// The longest stake, in characters.
pub const MAX_STAKE: usize = 20;
/// With those who have gone, whose names the talk and the standings still need.
pub(super) const MAX_LISTED: usize = 45;
/// A table holds its last two rounds, and so does each of its players.
const RESULTS_KEPT: usize = 2;
/// Seconds for a turn where the rules set none, but others are waiting.
const CROWD_TURN: u16 = 60;

/// Counts a room's arrivals from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u16);

/// An X25519 key. It is all zeros for a player from an earlier release who has not been met again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub owner: MemberId,
    /// In the order in which they are seated for a duel.
    pub members: Vec<Member>,
    pub plan: Plan,
    pub is_locked: bool,
    pub next_id: MemberId,
    /// Whether a server keeps the room's journal. Without one nobody can claim a round or take the owner's role.
    pub has_journal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub key: PublicKey,
    /// Empty if none was given.
    pub name: String,
    pub presence: Presence,
    /// The room's time when their presence last changed.
    pub since: Millis,
    pub sits_out: bool,
    /// Rounds and races won in this room.
    pub wins: u32,
    /// The latest, so that one which ended while they were away still reaches them.
    pub results: Vec<MemberResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// Connected, with the page out of sight.
    Hidden,
    Away,
    Left,
    Removed,
}

/// One member's part in a finished round or race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberResult {
    pub table: TableId,
    pub round: u32,
    pub rules: Rules,
    pub fared: Fared,
    /// The tries or throws that a win by play took.
    pub tries: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fared {
    Won,
    Lost,
    Drew,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub rules: Rules,
    /// The wins that take a duel or a bout. Without it a duel goes on, and a bout takes one.
    pub to: Option<NonZeroU8>,
    /// Only Muk-jji-ppa heeds it.
    pub pace: mukjjippa::Pace,
    pub format: Format,
    /// Who goes on in a knockout.
    pub goal: Goal,
    /// What a knockout is played for.
    pub stake: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Duel,
    Race,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Winners go on to a champion.
    Champion,
    /// Losers go on to find who pays.
    Payer,
}

impl Presence {
    pub fn is_connected(self) -> bool {
        matches!(self, Self::Here | Self::Hidden)
    }

    pub fn is_gone(self) -> bool {
        matches!(self, Self::Left | Self::Removed)
    }
}

impl Plan {
    pub fn new(rules: Rules, to: Option<NonZeroU8>, format: Format) -> Self {
        Self { rules, to, pace: mukjjippa::Pace::Turns, format, goal: Goal::Champion, stake: String::new() }
            .made_playable()
    }

    /// Only Number Baseball can be raced.
    pub fn made_playable(self) -> Self {
        let cannot_race = self.format == Format::Race && !matches!(self.rules, Rules::Baseball(_));
        let format = if cannot_race { Format::Knockout } else { self.format };
        Self { format, stake: label(&self.stake, MAX_STAKE), ..self }
    }

    /// The rules of each table. In a crowd every turn is timed.
    pub fn table_rules(&self) -> Rules {
        let timed = |turn: Option<u16>| turn.or(Some(CROWD_TURN));
        match (self.format, self.rules.clone()) {
            (Format::Duel, rules) => rules,
            (Format::Race, Rules::Baseball(rules)) => Rules::Baseball(baseball::Rules {
                secrets: Secrets::Solo,
                first: First::Guest,
                turn: timed(rules.turn),
                ..rules
            }),
            (_, Rules::Baseball(rules)) => Rules::Baseball(baseball::Rules { turn: timed(rules.turn), ..rules }),
            (_, Rules::Mukjjippa(rules)) => Rules::Mukjjippa(mukjjippa::Rules { turn: timed(rules.turn) }),
        }
    }
}

impl MemberResult {
    /// `None` for a round that counts for nobody.
    pub fn of(table: TableId, round: u32, view: &View, outcome: Outcome, seat: Seat) -> Option<Self> {
        let fared = match outcome.winner {
            _ if !outcome.is_scored() => return None,
            Some(winner) if winner == seat => Fared::Won,
            Some(_) => Fared::Lost,
            None => Fared::Drew,
        };
        let tries = (outcome == Outcome::won_by(seat, Ending::Played)).then(|| view.length_for(seat));
        Some(Self { table, round, rules: view.rules(), fared, tries })
    }
}

impl Member {
    pub(super) fn new(id: MemberId, key: PublicKey, since: Millis) -> Self {
        let (name, results) = (String::new(), Vec::new());
        Self { id, key, name, presence: Presence::Away, since, sits_out: false, wins: 0, results }
    }

    /// A round counts once, however often it is credited.
    pub(super) fn credit(&mut self, result: MemberResult) {
        if self.results.iter().any(|known| known.table == result.table && known.round >= result.round) {
            return;
        }
        if result.fared == Fared::Won {
            self.wins = self.wins.saturating_add(1);
        }
        self.results.push(result);
        self.results.drain(..self.results.len().saturating_sub(RESULTS_KEPT));
    }

    pub(super) fn within_limits(mut self) -> Self {
        self.name = nickname(&self.name);
        self.results.truncate(RESULTS_KEPT);
        self
    }
}

impl Roster {
    pub(super) fn new(owner: PublicKey, plan: Plan) -> Self {
        let members = vec![Member::new(MemberId(0), owner, 0)];
        Self { owner: MemberId(0), members, plan, is_locked: false, next_id: MemberId(1), has_journal: false }
    }

    /// As it was chosen; empty if there is none.
    pub fn name(&self, id: MemberId) -> String {
        self.member(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn presence(&self, id: MemberId) -> Presence {
        self.member(id).map_or(Presence::Left, |member| member.presence)
    }

    /// Those who have not left, whether or not they are connected.
    pub fn remaining(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.presence.is_gone())
    }

    /// Those who would play if a contest began now, in their order.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.presence.is_connected() && !member.sits_out)
    }

    /// Whether no round has been finished in the room yet.
    pub(super) fn is_unplayed(&self) -> bool {
        self.members.iter().all(|member| member.results.is_empty())
    }

    /// Until a round has been played, a seat goes to whoever is ready first.
    pub(super) fn is_open_to(&self, id: MemberId) -> bool {
        self.is_unplayed() && self.players().any(|member| member.id == id)
    }

    /// Whether the two have the same members in the same order, and the same settings.
    pub(super) fn differs_only_in_members(&self, other: &Self) -> bool {
        let Self { owner, members, plan, is_locked, next_id, has_journal } = self;
        (owner, plan, is_locked, next_id, has_journal)
            == (&other.owner, &other.plan, &other.is_locked, &other.next_id, &other.has_journal)
            && members.iter().map(|member| member.id).eq(other.members.iter().map(|member| member.id))
    }

    /// An authority in another browser need not have kept to the limits.
    pub(super) fn within_limits(self) -> Self {
        let members = self.members.into_iter().take(MAX_LISTED).map(Member::within_limits).collect();
        Self { members, plan: self.plan.made_playable(), ..self }
    }
}
