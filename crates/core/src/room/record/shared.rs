//! The stored forms of what the owner and the members both keep. Members are named by their ids.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::baseball::{Code, Verdict};
use crate::games::RulesRecord;
use crate::mukjjippa::Pace;
use crate::record::{OutcomeRecord, Spelling, Text};
use crate::room::{
    Bout, Bracket, Contest, Fared, Format, Goal, Lineup, Member, MemberId, Plan, Played, Presence, PublicKey, Race,
    Racer, Remark, RemarkKind, Roster, Run, TableId,
};
use crate::{BySeat, Millis, Seat, names};

names! {
    Format { "duel" => Self::Duel, "race" => Self::Race, "knockout" => Self::Knockout }
    Goal { "champion" => Self::Champion, "payer" => Self::Payer }
    Fared { "won" => Self::Won, "lost" => Self::Lost, "drew" => Self::Drew }
    Presence { "here" => Self::Here, "hidden" => Self::Hidden, "away" => Self::Away, "left" => Self::Left, "removed" => Self::Removed }
}

impl Spelling for PublicKey {
    fn spell(&self) -> String {
        hex::encode(self.0)
    }

    fn read(text: &str) -> Option<Self> {
        crate::seal::unhex(text).map(Self)
    }
}

pub fn convert<From: Into<To>, To>(list: Vec<From>) -> Vec<To> {
    list.into_iter().map(Into::into).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterRecord {
    term: u32,
    owner: u16,
    members: Vec<MemberRecord>,
    next_id: u16,
    is_locked: bool,
    rules: RulesRecord,
    to: Option<NonZeroU8>,
    pace: Option<Text<Pace>>,
    format: Text<Format>,
    goal: Text<Goal>,
    stake: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct MemberRecord {
    id: u16,
    key: Text<PublicKey>,
    name: String,
    presence: Text<Presence>,
    sits_out: bool,
    wins: u32,
    results: Vec<PlayedRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PlayedRecord {
    table: TableIdRecord,
    round: u32,
    rules: RulesRecord,
    fared: Text<Fared>,
    tries: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableIdRecord {
    contest: u64,
    slot: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestRecord {
    id: u64,
    lineup: LineupRecord,
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LineupRecord {
    Duel { seats: BySeat<u16>, awarded_round: Option<u32>, award: Option<OutcomeRecord> },
    Race { racers: Vec<RacerRecord>, secret: Option<Text<Code>> },
    Knockout { goal: Text<Goal>, entrants: Vec<u16>, bouts: Vec<BoutRecord> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RacerRecord {
    member: u16,
    lamps: Vec<Option<Text<Verdict>>>,
    found_after: Option<Millis>,
    is_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct BoutRecord {
    is_live: bool,
    wins: BySeat<u32>,
    winner: Option<Text<Seat>>,
    is_by_lot: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemarkRecord {
    id: u32,
    by: u16,
    what: RemarkKindRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RemarkKindRecord {
    Said { number: u32, text: String },
    Joined,
    Left,
    Removed,
    TookOver,
}

impl From<Roster> for RosterRecord {
    fn from(Roster { term, owner, members, plan, is_locked, next_id }: Roster) -> Self {
        let Plan { rules, to, pace, format, goal, stake } = plan;
        let pace = Some(Text(pace));
        let (members, rules, format, goal) = (convert(members), rules.into(), Text(format), Text(goal));
        Self { term, owner: owner.0, members, next_id: next_id.0, is_locked, rules, to, pace, format, goal, stake }
    }
}

impl From<RosterRecord> for Roster {
    fn from(
        RosterRecord { term, owner, members, next_id, is_locked, rules, to, pace, format, goal, stake }: RosterRecord,
    ) -> Self {
        let pace = pace.map_or(Pace::Turns, |Text(pace)| pace);
        let plan = Plan { rules: rules.into(), to, pace, format: format.0, goal: goal.0, stake };
        Self { term, owner: MemberId(owner), members: convert(members), plan, is_locked, next_id: MemberId(next_id) }
            .within_limits()
    }
}

impl From<Member> for MemberRecord {
    fn from(Member { id, key, name, presence, sits_out, wins, results }: Member) -> Self {
        Self { id: id.0, key: Text(key), name, presence: Text(presence), sits_out, wins, results: convert(results) }
    }
}

impl From<MemberRecord> for Member {
    fn from(MemberRecord { id, key, name, presence, sits_out, wins, results }: MemberRecord) -> Self {
        Self { id: MemberId(id), key: key.0, name, presence: presence.0, sits_out, wins, results: convert(results) }
    }
}

impl From<Played> for PlayedRecord {
    fn from(Played { table, round, rules, fared, tries }: Played) -> Self {
        Self { table: table.into(), round, rules: rules.into(), fared: Text(fared), tries }
    }
}

impl From<PlayedRecord> for Played {
    fn from(PlayedRecord { table, round, rules, fared, tries }: PlayedRecord) -> Self {
        Self { table: table.into(), round, rules: rules.into(), fared: fared.0, tries }
    }
}

impl From<TableId> for TableIdRecord {
    fn from(TableId { contest, slot }: TableId) -> Self {
        Self { contest, slot }
    }
}

impl From<TableIdRecord> for TableId {
    fn from(TableIdRecord { contest, slot }: TableIdRecord) -> Self {
        Self { contest, slot }
    }
}

impl From<Contest> for ContestRecord {
    fn from(Contest { id, lineup, is_over }: Contest) -> Self {
        let lineup = match lineup {
            Lineup::Duel { seats, award } => {
                let (awarded_round, award) = award.map(|(round, outcome)| (round, outcome.into())).unzip();
                LineupRecord::Duel { seats: seats.map(|id| id.0), awarded_round, award }
            }
            Lineup::Race(Race { racers, secret }) => {
                LineupRecord::Race { racers: convert(racers), secret: secret.map(Text) }
            }
            Lineup::Knockout(Bracket { goal, entrants, bouts }) => LineupRecord::Knockout {
                goal: Text(goal),
                entrants: entrants.into_iter().map(|id| id.0).collect(),
                bouts: convert(bouts),
            },
        };
        Self { id, lineup, is_over }
    }
}

impl From<ContestRecord> for Contest {
    fn from(ContestRecord { id, lineup, is_over }: ContestRecord) -> Self {
        let lineup = match lineup {
            LineupRecord::Duel { seats, awarded_round, award } => {
                Lineup::Duel { seats: seats.map(MemberId), award: awarded_round.zip(award.map(Into::into)) }
            }
            LineupRecord::Race { racers, secret } => {
                Lineup::Race(Race { racers: convert(racers), secret: secret.map(|Text(code)| code) })
            }
            LineupRecord::Knockout { goal: Text(goal), entrants, bouts } => Lineup::Knockout(Bracket {
                goal,
                entrants: entrants.into_iter().map(MemberId).collect(),
                bouts: convert(bouts),
            }),
        };
        Self { id, lineup, is_over }
    }
}

impl From<Racer> for RacerRecord {
    fn from(Racer { member, lamps, run }: Racer) -> Self {
        let found_after = if let Run::Found { time, .. } = run { Some(time) } else { None };
        Self {
            member: member.0,
            lamps: lamps.into_iter().map(|lamps| lamps.map(Text)).collect(),
            found_after,
            is_out: run == Run::Out,
        }
    }
}

impl From<RacerRecord> for Racer {
    fn from(RacerRecord { member, lamps, found_after, is_out }: RacerRecord) -> Self {
        let run = match found_after {
            Some(time) => Run::Found { tries: lamps.len() as u8, time },
            None if is_out => Run::Out,
            None => Run::Going,
        };
        Self {
            member: MemberId(member),
            lamps: lamps.into_iter().map(|lamps| lamps.map(|Text(verdict)| verdict)).collect(),
            run,
        }
    }
}

impl From<Bout> for BoutRecord {
    fn from(Bout { is_live, wins, winner, is_by_lot }: Bout) -> Self {
        Self { is_live, wins, winner: winner.map(Text), is_by_lot }
    }
}

impl From<BoutRecord> for Bout {
    fn from(BoutRecord { is_live, wins, winner, is_by_lot }: BoutRecord) -> Self {
        Self { is_live, wins, winner: winner.map(|Text(seat)| seat), is_by_lot }
    }
}

impl From<Remark> for RemarkRecord {
    fn from(Remark { id, by, kind }: Remark) -> Self {
        let what = match kind {
            RemarkKind::Said { number, text } => RemarkKindRecord::Said { number, text },
            RemarkKind::Joined => RemarkKindRecord::Joined,
            RemarkKind::Left => RemarkKindRecord::Left,
            RemarkKind::Removed => RemarkKindRecord::Removed,
            RemarkKind::TookOver => RemarkKindRecord::TookOver,
        };
        Self { id, by: by.0, what }
    }
}

impl From<RemarkRecord> for Remark {
    fn from(RemarkRecord { id, by, what }: RemarkRecord) -> Self {
        let kind = match what {
            RemarkKindRecord::Said { number, text } => RemarkKind::Said { number, text },
            RemarkKindRecord::Joined => RemarkKind::Joined,
            RemarkKindRecord::Left => RemarkKind::Left,
            RemarkKindRecord::Removed => RemarkKind::Removed,
            RemarkKindRecord::TookOver => RemarkKind::TookOver,
        };
        Self { id, by: MemberId(by), kind }
    }
}
