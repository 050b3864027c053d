//! Seeded schedules of play over a link that loses, repeats and reorders.

use std::ops::Range;

use hanpan_core::baseball::{self, Swing, Try};
use hanpan_core::online::{Link, NetEvent, Path};
use hanpan_core::table::Entry;
use hanpan_core::{Act, BySeat, Ending, Event, Intent, Key, Scene, Seat};

use crate::support::*;

struct Schedule {
    room: Room,
    chance: Chance,
    /// The talk and guesses that each page accepted, in order.
    said: BySeat<Vec<String>>,
    guessed: BySeat<Vec<String>>,
    /// Requests still on their way stay behind when Guest moves to another tab.
    carried: bool,
}

impl Schedule {
    fn new(seed: u32) -> Self {
        let mut chance = Chance::new(seed);
        let rules = rule_sets()[seed as usize % 8].clone();
        let mut room = Room::empty(rules, Key::from_seed(seed.into()));
        room.visit(GUEST_KEY, false, chance.among(&[0, -5_000, 90_000]));
        room.wait(20);
        room.weather =
            Weather { loss: chance.below(40), repeats: chance.below(30), delay: chance.among(&[20, 300, 3_000]) };
        Self { room, chance, said: BySeat::default(), guessed: BySeat::default(), carried: false }
    }

    fn act(&mut self, seat: Seat) {
        let Some(scene) = self.room.end(seat).scene() else {
            return;
        };
        let accused = scene.outcome.is_some_and(|outcome| matches!(outcome.ending, Ending::Cheated(_)));
        assert!(!accused, "{scene:#?}");
        let act = match self.chance.percent(15) {
            true => Act::Talk(self.said[seat].len().to_string()),
            false => self.chance.act(&scene),
        };
        match (self.room.act(seat, act.clone()), act) {
            (Ok(()), Act::Talk(text)) => self.said[seat].push(text),
            (Ok(()), Act::Play { intent: Intent::Baseball(baseball::Intent::Guess(typed)), .. }) => {
                self.guessed[seat].push(typed);
            }
            _ => {}
        }
    }

    fn upset(&mut self, seat: Seat) {
        let Self { room, chance, .. } = self;
        match chance.below(12) {
            0..=2 => room.reload(seat),
            3 => {
                room.duplicate(Guest);
                self.carried = true;
            }
            4 => {
                room.visit(GUEST_KEY, true, chance.among(&[0, -3_600_000, 3_600_000]));
                self.carried = true;
            }
            5 | 6 => room.direct(NetEvent::Joined),
            7 => room.direct(NetEvent::Left),
            8 => room.cuts = vec![(seat, Path::Direct)],
            9 => room.tell(room.front.host, NetEvent::Server(chance.percent(50))),
            10 => {
                room.set_life(seat, Life::Frozen);
                self.outage(&[seat.other()]);
                self.room.set_life(seat, Life::Awake);
            }
            _ => {
                room.cut(Path::Relay);
                room.cut(Path::Direct);
                self.outage(&Seat::BOTH);
                self.room.cuts.clear();
            }
        }
    }

    fn outage(&mut self, awake: &[Seat]) {
        self.room.wait(self.chance.among(&[3, 12, 75, 170]) * SECOND);
        for &seat in awake {
            if self.chance.percent(50) {
                let _ = self.room.act(seat, Act::Claim);
            }
            self.act(seat);
        }
    }

    /// Of two tabs that both reach Host for the first time, the older may get the seat.
    fn take_seat_back(&mut self) {
        if self.room.link(Guest) == Link::Replaced {
            assert!(self.carried, "replaced with no other tab open");
            self.room.reload(Guest);
        }
    }

    fn run(&mut self) {
        for _ in 0..60 {
            let seat = self.chance.among(&Seat::BOTH);
            if self.chance.percent(12) {
                self.upset(seat);
            } else {
                self.act(seat);
            }
            self.room.wait(self.chance.below(1_200));
            self.take_seat_back();
        }
        self.room.weather = Weather::default();
        self.room.cuts.clear();
        self.room.wait(6 * SECOND);
        self.take_seat_back();
        self.room.wait(6 * SECOND);
        for seat in Seat::BOTH {
            let scene = self.room.scene(seat);
            if scene.next_is_dealt {
                self.room.dismiss(seat, scene.round);
            }
        }
    }

    /// The two screens at a moment when nothing is on its way.
    fn scenes_at_rest(&mut self) -> [Scene; 2] {
        loop {
            let before = self.room.scene(Host).lines;
            self.room.wait(100);
            if self.room.scene(Host).lines == before {
                return Seat::BOTH.map(|seat| self.room.scene(seat));
            }
        }
    }

    fn check(&mut self) -> Vec<Ending> {
        let [guest, host] = self.scenes_at_rest();
        let agreed = |scene: &Scene| {
            let Scene { round, turn, view, outcome, score, lines, .. } = scene.clone();
            (round, turn, view, outcome, score, lines)
        };
        assert_eq!(agreed(&guest), agreed(&host));
        let (mut said, mut guessed) = <(BySeat<Vec<_>>, BySeat<Vec<_>>)>::default();
        let mut endings = Vec::new();
        for line in host.lines {
            match line.entry {
                Entry::Talk(seat, text) => said[seat].push(text),
                Entry::Game(Event::Baseball(Try { seat, swing })) => match swing {
                    Swing::Guess { code, .. } => guessed[seat].push(code.to_string()),
                    Swing::Foul { typed, .. } => guessed[seat].push(typed),
                    Swing::Timeout => {}
                },
                Entry::Game(_) => {}
                Entry::RoundOver { outcome, .. } => endings.push(outcome.ending),
                Entry::Overdue(_) => {}
            }
        }
        for seat in Seat::BOTH {
            assert!(matches!(self.room.link(seat), Link::Up(_)));
            assert!(is_drawn_from(&guessed[seat], &self.guessed[seat]), "a guess counted twice");
            assert!(is_drawn_from(&said[seat], &self.said[seat]), "talk came twice");
            assert!(self.carried || said[seat] == self.said[seat], "talk was lost");
        }
        assert!(!endings.iter().any(|ending| matches!(ending, Ending::Cheated(_))));
        endings
    }
}

/// Whether `part` is `whole` with some items left out.
fn is_drawn_from(part: &[String], whole: &[String]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|item| whole.any(|candidate| candidate == item))
}

fn both_agree_and_nothing_counts_twice(seeds: Range<u32>) {
    let mut endings = Vec::new();
    for seed in seeds {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut schedule = Schedule::new(seed);
        schedule.run();
        endings.extend(schedule.check());
    }
    for ending in [Ending::Played, Ending::Foul, Ending::Timeout, Ending::Claimed, Ending::Void] {
        assert!(endings.contains(&ending), "no round ended in {ending:?}");
    }
}

#[test]
fn both_agree_after_the_first_500_schedules() {
    both_agree_and_nothing_counts_twice(0..500);
}

#[test]
fn both_agree_after_the_second_500_schedules() {
    both_agree_and_nothing_counts_twice(500..1_000);
}
