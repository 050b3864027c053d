//! Seeded evenings in rooms of 2 to 30, over a network that loses, repeats and reorders, with joins,
//! leaves, removals, reloads, lost writes and changes of owner.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU8;
use std::ops::Range;

use hanpan_core::mukjjippa::Pace;
use hanpan_core::online::{End, Link, NetEvent, Path};
use hanpan_core::room::{Fared, Format, Goal, Lineup, MAX_MEMBERS, Order, Plan, Played, Presence, TableId};
use hanpan_core::{Act, BySeat, Ending, Key, Millis};

use crate::support::*;

struct Person {
    tab: usize,
    /// Their history, as the page keeps it: the room's latest word on each round.
    results: BTreeMap<(TableId, u32), Fared>,
    /// When their tab thaws, comes online or is reopened.
    back_at: Option<Millis>,
}

struct Schedule {
    room: Room,
    chance: Chance,
    people: Vec<Person>,
    arrivals: usize,
    lines_said: usize,
    /// What has happened, so that a run can show that it covered everything.
    seen: BTreeSet<&'static str>,
}

fn any_plan(chance: &mut Chance) -> Plan {
    let (rules, to) = (chance.among(&rule_sets()), NonZeroU8::new(chance.below(3) as u8));
    let plan = Plan::new(rules, to, chance.among(&[Format::Duel, Format::Duel, Format::Race, Format::Knockout]));
    Plan { goal: chance.among(&[Goal::Champion, Goal::Payer]), pace: chance.among(&[Pace::Turns, Pace::Beat]), ..plan }
}

impl Schedule {
    fn new(seed: u32) -> Self {
        let mut chance = Chance::new(seed);
        let mut room = Room::planned(any_plan(&mut chance), Key::from_seed(seed.into()));
        room.wire = None;
        let people = vec![Person { tab: 0, results: BTreeMap::new(), back_at: None }];
        let mut schedule = Self { room, chance, people, arrivals: 0, lines_said: 0, seen: BTreeSet::new() };
        // Small rooms go wrong in the most ways, and cost the least to run.
        let size = match seed % 50 {
            0 => MAX_MEMBERS,
            1..=3 => 7 + schedule.chance.below(12) as usize,
            other => 2 + other as usize % 4,
        };
        (1..size).for_each(|_| schedule.join());
        schedule.room.wait(200);
        let Self { room, chance, .. } = &mut schedule;
        room.weather =
            Weather { loss: chance.below(25), repeats: chance.below(20), delay: chance.among(&[20, 300, 1_500]) };
        schedule
    }

    fn join(&mut self) {
        self.arrivals += 1;
        let tab = self.room.visit(key_of(self.arrivals), self.chance.among(&[0, 0, -5_000, 90_000]));
        self.people.push(Person { tab, results: BTreeMap::new(), back_at: None });
    }

    /// Looks at every screen, and brings back whoever is due.
    fn wait(&mut self, duration: Millis) {
        self.room.wait(duration);
        for index in 0..self.people.len() {
            self.look(index);
            let (now, person) = (self.room.now(), &mut self.people[index]);
            if person.back_at.take_if(|at| *at <= now).is_some() {
                match self.room.tabs[person.tab].life {
                    Life::Closed => person.tab = self.room.reopen(person.tab, self.chance.among(&[0, 0, 1, 3, 12])),
                    _ => self.room.set_life(person.tab, Life::Awake),
                }
                self.room.go_online(person.tab);
            }
        }
        for barred in self
            .people
            .extract_if(.., |person| matches!(self.room.link_of(person.tab), Link::Barred(_)))
            .collect::<Vec<_>>()
        {
            self.seen.insert("someone was turned away or removed");
            self.room.close(barred.tab);
        }
    }

    fn look(&mut self, index: usize) {
        let person = &mut self.people[index];
        let attendee = self.room.tabs[person.tab].end.attendee();
        let Some(sight) = attendee.sight() else { return };
        for played in sight.roster.member(sight.me).into_iter().flat_map(|me| &me.results) {
            person.results.insert((played.table, played.round), played.fared);
        }
        self.seen.extend((sight.roster.term > 0).then_some("the room changed hands"));
        let Some(contest) = &sight.contest else { return };
        self.seen.extend(contest.is_over.then_some(match contest.lineup {
            Lineup::Duel { .. } => "a duel was cut short",
            Lineup::Race(_) => "a race was finished",
            Lineup::Knockout(_) => "a knockout was finished",
        }));
        let Some((scene, (table, Some(seat)))) = attendee.scene().zip(attendee.table()) else { return };
        assert!(
            !scene.outcome.is_some_and(|outcome| matches!(outcome.ending, Ending::Cheated(_))),
            "an honest page was accused: {scene:#?}"
        );
        self.seen
            .extend(scene.outcome.filter(|outcome| outcome.ending == Ending::Played).map(|_| "a round was played out"));
        self.seen.extend(scene.beat.and_then(|beat| beat.thrown).map(|_| "a hand was thrown on the beat"));
        match scene.outcome.and_then(|outcome| Played::of(table, scene.round, &scene.view, outcome, seat)) {
            _ if matches!(contest.lineup, Lineup::Race(_)) => {}
            Some(played) => drop(person.results.insert((table, scene.round), played.fared)),
            None => drop(person.results.remove(&(table, scene.round))),
        }
    }

    fn act(&mut self, tab: usize) {
        let Self { room, chance, .. } = self;
        let act = match room.scene_in(tab) {
            Some(scene) if chance.percent(90) => chance.act(&scene),
            _ => {
                self.lines_said += 1;
                Act::Talk(self.lines_said.to_string())
            }
        };
        let is_impatient = chance.percent(60);
        room.drive(tab, |end, now| {
            let _ = end.act(act, now);
            let _ = end.order(Order::Start, now).is_ok()
                || (is_impatient && (end.act(Act::Claim, now).is_ok() || end.carry_on(now).is_ok()));
        });
    }

    fn upset(&mut self, index: usize) {
        let Self { room, chance, people, .. } = self;
        let (tab, owner) = (people[index].tab, people.iter().position(|person| room.tabs[person.tab].end.is_owner()));
        let owner = owner.filter(|&owner| room.tabs[people[owner].tab].life == Life::Awake);
        let back_at = Some(room.now() + chance.among(&[0, 0, 3, 12, 75]) * SECOND);
        match (chance.below(14), owner) {
            (0..=2, _) => {
                room.close(tab);
                people[index].back_at = back_at;
            }
            (3 | 4, _) => {
                room.set_life(tab, Life::Frozen);
                people[index].back_at = back_at;
            }
            (5, _) => {
                room.go_offline(tab);
                people[index].back_at = back_at;
            }
            (6, _) if people.len() > 2 => {
                if chance.percent(50) {
                    room.leave(tab)
                } else {
                    room.close(tab)
                }
                people.remove(index);
            }
            (7, _) => self.join(),
            (8, Some(owner)) if owner != index => {
                room.front = BySeat { host: people[owner].tab, guest: tab };
                room.direct(chance.among(&[NetEvent::Joined, NetEvent::Joined, NetEvent::Left]));
                room.cuts = Vec::from_iter(chance.percent(30).then_some((tab, Path::Direct)));
            }
            (9..=12, Some(owner)) => {
                let id = room.tabs[tab].end.attendee().sight().map(|sight| sight.me).unwrap_or_default();
                let orders = [
                    Order::Plan(any_plan(chance)),
                    Order::Plan(any_plan(chance)),
                    Order::Plays(id, chance.percent(60)),
                    Order::Remove(id),
                    Order::End,
                ];
                let order = chance.among(&orders);
                let _ = room.drive(people[owner].tab, |end, now| end.order(order, now));
            }
            (13, _) => self.wait(65 * SECOND),
            _ => {}
        }
    }

    fn run(&mut self) {
        for _ in 0..50 {
            // The first to come is the first owner, whose troubles matter most.
            let index = if self.chance.percent(20) { 0 } else { self.chance.below(self.people.len() as u64) as usize };
            if self.chance.percent(25) && self.people[index].back_at.is_none() {
                self.upset(index);
            }
            for tab in Vec::from_iter(self.people.iter().map(|person| person.tab)) {
                if self.room.tabs[tab].life == Life::Awake && self.chance.percent(60) {
                    self.act(tab);
                }
            }
            let pause = self.chance.below(1_000);
            self.wait(pause);
            if self.people.is_empty() {
                return;
            }
        }
    }

    /// The weather clears and everybody comes back. Whoever is offered the room takes it.
    fn calm_down(&mut self) {
        (self.room.weather, self.room.cuts) = Default::default();
        self.people.iter_mut().for_each(|person| person.back_at = person.back_at.map(|_| 0));
        for _ in 0..40 {
            self.wait(4 * SECOND);
            if self.is_at_rest() {
                return;
            }
            for tab in Vec::from_iter(self.people.iter().map(|person| person.tab)) {
                let _ = self.room.drive(tab, End::carry_on);
            }
        }
        let describe = |tab: usize| {
            let (end, sight) = (&self.room.tabs[tab].end, self.room.sight(tab));
            let (term, owner, lines) = (sight.roster.term, sight.roster.owner, self.room.talk_in(tab).len());
            let state =
                (sight.me, sight.roster.presence(sight.me), end.is_owner(), self.room.link_of(tab), end.absence());
            format!("tab {tab} is {state:?} under {owner:?} in term {term}, with {lines} lines")
        };
        panic!("no agreement:\n{}", Vec::from_iter(self.members().map(describe)).join("\n"));
    }

    /// Those who were ever let in.
    fn members(&self) -> impl Iterator<Item = usize> {
        self.people.iter().map(|person| person.tab).filter(|&tab| self.room.tabs[tab].end.attendee().sight().is_some())
    }

    /// One owner, and the same people, tallies, results, standings and talk on every screen.
    fn is_at_rest(&self) -> bool {
        let room = &self.room;
        let owners = Vec::from_iter(self.members().filter(|&tab| room.tabs[tab].end.is_owner()));
        let [owner] = owners[..] else { return self.members().count() == 0 };
        let state = |tab| (&room.sight(tab).roster, &room.sight(tab).contest, room.talk_in(tab));
        self.members().all(|tab| {
            state(tab) == state(owner) && room.sight(owner).roster.presence(room.sight(tab).me) == Presence::Here
        })
    }

    fn check(&self) {
        let mut rounds = BTreeMap::<_, Vec<Fared>>::new();
        for (round, fared) in self.people.iter().flat_map(|person| &person.results) {
            rounds.entry(round).or_default().push(*fared);
        }
        for ((table, round), fared) in rounds {
            let count = |kind| fared.iter().filter(|&&fared| fared == kind).count();
            assert!(count(Fared::Won) <= 1, "round {round} of {table:?} was won twice");
            // A race is round 0, and has many losers.
            let agrees = (*round == 0 || count(Fared::Lost) <= 1) && [0, fared.len()].contains(&count(Fared::Drew));
            assert!(agrees, "round {round} of {table:?} ended in {fared:?}");
        }
        if let Some(tab) = self.members().next() {
            let talk = self.room.talk_in(tab);
            assert_eq!(BTreeSet::from_iter(&talk).len(), talk.len(), "talk came twice");
        }
    }
}

fn everyone_agrees_and_no_round_is_won_twice(seeds: Range<u32>) {
    let run = |seed| {
        let mut schedule = Schedule::new(seed);
        schedule.run();
        schedule.calm_down();
        schedule.check();
        schedule.seen
    };
    let (mut seen, mut failed) = (BTreeSet::new(), Vec::new());
    for seed in seeds {
        std::panic::catch_unwind(|| run(seed)).map_or_else(|_| failed.push(seed), |happened| seen.extend(happened));
    }
    assert_eq!(failed, [0; 0], "these seeds failed");
    assert_eq!(seen.len(), 7, "only this happened: {seen:?}");
}

#[test]
fn everyone_agrees_after_the_first_500_schedules() {
    everyone_agrees_and_no_round_is_won_twice(0..500);
}

#[test]
fn everyone_agrees_after_the_second_500_schedules() {
    everyone_agrees_and_no_round_is_won_twice(500..1_000);
}

#[test]
#[ignore = "takes long: see docs/protocol.md"]
fn everyone_agrees_after_the_schedules_in_the_environment() {
    let seeds = std::env::var("SEEDS").expect("SEEDS is a range, such as 0..100000");
    let (first, end) = seeds.split_once("..").expect("SEEDS is a range");
    everyone_agrees_and_no_round_is_won_twice(first.parse().unwrap()..end.parse().unwrap());
}
