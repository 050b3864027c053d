use std::collections::{BTreeMap, VecDeque};
use std::num::NonZeroU8;

use hanpan_core::baseball::{self, Shape};
use hanpan_core::online::wire::{Frame, Letter, pair_key, public_key};
use hanpan_core::online::{End, EndRecord, Link, MAX_MESSAGE, NetEvent, Path, Peer};
use hanpan_core::room::{Format, MemberId, Order, Plan, RemarkKind, Sight};
use hanpan_core::{Act, BySeat, Intent, Key, Millis, Refusal, Rules, Scene, Seat};

use super::{Chance, GUEST_KEY, Guest, ROOM, START, Seats, code};

const LATENCY: Millis = 5;
/// How often a page probes the server, and how long it takes to miss it.
const PROBE: Millis = 3_000;
const SERVER_MISSED: Millis = 6_000;
/// How many of its last writes a browser can lose.
const WRITES_KEPT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Awake,
    /// Timers fire once a minute; messages are handled at once.
    Throttled,
    /// Messages queue up.
    Frozen,
    Closed,
}

/// What happens to messages: percentages, and the longest extra delay.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub loss: u64,
    pub repeats: u64,
    pub delay: Millis,
}

pub struct Tab {
    pub end: End,
    pub life: Life,
    /// Since when its network has been down, which it is not told.
    offline_since: Option<Millis>,
    /// How far this browser's clock is ahead.
    skew: i64,
    wake_at: Millis,
    probe_at: Millis,
    revision: Option<u64>,
    /// Written only when the revision changes, as the page does. The latest is last.
    pub stored: VecDeque<EndRecord>,
    backlog: Vec<NetEvent>,
}

/// Tabs that trade real bytes on simulated time. A tab's index is its address.
pub struct Room {
    pub tabs: Vec<Tab>,
    /// The tabs of the pair that most tests are about.
    pub front: BySeat<usize>,
    pub weather: Weather,
    /// How long every message between tabs takes, before the weather.
    pub latency: Millis,
    pub has_server: bool,
    /// Paths on which all that a tab sends is lost, though the server still answers it.
    pub cuts: Vec<(usize, Path)>,
    /// Every message sent, with its sender, unless this is `None`.
    pub wire: Option<Vec<(usize, Vec<u8>)>>,
    flights: BTreeMap<(Millis, u64), (usize, NetEvent)>,
    flights_sent: u64,
    chance: Chance,
    now: Millis,
}

/// The key of the nth member to come, after the owner.
pub fn key_of(number: usize) -> Key {
    if number == 1 { GUEST_KEY } else { Key::from_seed(number as i128).derive("member") }
}

impl Room {
    /// The owner alone.
    pub fn planned(plan: Plan, key: Key) -> Self {
        let mut room = Self {
            tabs: Vec::new(),
            front: BySeat::default(),
            weather: Weather::default(),
            latency: LATENCY,
            has_server: true,
            cuts: Vec::new(),
            wire: Some(Vec::new()),
            flights: BTreeMap::new(),
            flights_sent: 0,
            chance: Chance::new(key.0[0].into()),
            now: START,
        };
        room.open(End::make_room(ROOM, key, plan, START), 0);
        room
    }

    /// The owner alone. The secret of the first duel or race of three digits is 386.
    pub fn empty(rules: Rules, to: Option<NonZeroU8>, format: Format) -> Self {
        let dealer = format!("dealer {} 0", (START << 10) + 1);
        let deals = |key: &Key| Shape::CLASSIC.draw(&mut key.derive(&dealer).rng(1)) == code("386");
        Self::planned(Plan::new(rules, to, format), (0..).map(Key::from_seed).find(deals).unwrap())
    }

    /// A duel in which both are ready.
    pub fn new(rules: Rules) -> Self {
        Self::played_to(rules, None)
    }

    pub fn played_to(rules: Rules, wins: Option<NonZeroU8>) -> Self {
        let mut room = Self::empty(rules, wins, Format::Duel).with_people(2);
        room.dismiss(Guest, 0);
        room
    }

    /// Each one's tab and id is their number.
    pub fn with_people(mut self, people: usize) -> Self {
        for number in self.tabs.len()..people {
            self.visit(key_of(number), 0);
            self.wait(100);
        }
        self.front.guest = 1;
        self
    }

    /// Opens the invite in another browser.
    pub fn visit(&mut self, key: Key, skew: i64) -> usize {
        self.open(End::join(ROOM, key, self.now.saturating_add_signed(skew)), skew)
    }

    /// Opens a second tab on what one has stored, less its last writes.
    pub fn reopen(&mut self, tab: usize, writes_lost: usize) -> usize {
        let Tab { stored, skew, .. } = &self.tabs[tab];
        let record = stored[stored.len().saturating_sub(1 + writes_lost)].clone();
        let reopened = self.open(End::resume(record, self.now.saturating_add_signed(*skew)).unwrap(), *skew);
        self.front = self.front.map(|front| if front == tab { reopened } else { front });
        reopened
    }

    pub fn duplicate(&mut self, seat: Seat) -> usize {
        self.reopen(self.front[seat], 0)
    }

    pub fn reload(&mut self, seat: Seat) {
        self.close(self.front[seat]);
        self.duplicate(seat);
    }

    pub fn close(&mut self, tab: usize) {
        self.tabs[tab].life = Life::Closed;
        if self.tabs[tab].offline_since.is_none() {
            self.tell_others(tab, NetEvent::Left);
        }
    }

    pub fn leave(&mut self, tab: usize) {
        self.drive(tab, End::leave);
        self.wait(LATENCY);
        self.close(tab);
        self.wait(100);
    }

    pub fn set_life(&mut self, tab: usize, life: Life) {
        self.tabs[tab].life = life;
        for event in std::mem::take(&mut self.tabs[tab].backlog) {
            self.tell(tab, event);
        }
    }

    pub fn go_offline(&mut self, tab: usize) {
        self.tabs[tab].offline_since.get_or_insert(self.now);
    }

    /// It finds that its socket is dead, and opens another.
    pub fn go_online(&mut self, tab: usize) {
        if self.tabs[tab].offline_since.take().is_some() {
            self.tell(tab, NetEvent::Server(false));
            (0..self.tabs.len()).for_each(|other| self.tell(tab, NetEvent::Left(peer(Path::Relay, other))));
            self.tell_others(tab, NetEvent::Left);
            self.tell(tab, NetEvent::Server(true));
            self.tell_others(tab, NetEvent::Joined);
        }
    }

    fn tell_others(&mut self, tab: usize, event: fn(Peer) -> NetEvent) {
        for other in (0..self.tabs.len()).filter(|&other| other != tab) {
            if self.tabs[other].offline_since.is_none() && self.tabs[other].life != Life::Closed {
                self.tell(other, event(peer(Path::Relay, tab)));
                self.tell(other, NetEvent::Server(self.has_server));
            }
        }
    }

    /// Reports the pair's direct channel as opened or closed.
    pub fn direct(&mut self, event: fn(Peer) -> NetEvent) {
        for seat in Seat::BOTH {
            self.tell(self.front[seat], event(peer(Path::Direct, self.front[seat.other()])));
        }
    }

    pub fn cut(&mut self, path: Path) {
        self.cuts.extend(Seat::BOTH.map(|seat| (self.front[seat], path)));
    }

    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.drive(self.front.host, |end, now| end.order(order, now))?;
        self.wait(100);
        Ok(())
    }

    pub fn act_in(&mut self, tab: usize, act: Act) -> Result<(), Refusal> {
        self.drive(tab, |end, now| end.act(act, now))?;
        self.wait(20 * LATENCY);
        Ok(())
    }

    pub fn play_in(&mut self, tab: usize, intent: Intent) -> Result<(), Refusal> {
        let turn = self.scene_in(tab).ok_or(Refusal::NoOpponent)?.turn;
        self.act_in(tab, Act::Play { intent, turn })
    }

    pub fn guess_in(&mut self, tab: usize, typed: &str) -> Result<(), Refusal> {
        self.play_in(tab, Intent::Baseball(baseball::Intent::Guess(typed.into())))
    }

    /// Every letter that one tab has written to another, as the other reads it.
    pub fn letters(&self, from: usize, to: usize) -> Vec<Letter> {
        let (writer, reader) = (public_key(self.tabs[from].end.key()), self.tabs[to].end.key());
        let pair = pair_key(reader, writer);
        self.sent().iter().filter_map(|(_, bytes)| Frame::decrypt(bytes, ROOM).ok()?.verify(writer, pair)).collect()
    }

    pub fn local_time(&self, tab: usize) -> Millis {
        self.now.saturating_add_signed(self.tabs[tab].skew)
    }

    pub fn link_of(&self, tab: usize) -> Link {
        self.tabs[tab].end.link(self.local_time(tab))
    }

    pub fn link(&self, seat: Seat) -> Link {
        self.link_of(self.front[seat])
    }

    pub fn end(&self, seat: Seat) -> &End {
        &self.tabs[self.front[seat]].end
    }

    #[track_caller]
    pub fn sight(&self, tab: usize) -> &Sight {
        self.tabs[tab].end.attendee().sight().expect("it has been let in")
    }

    pub fn scene_in(&self, tab: usize) -> Option<Scene> {
        self.tabs[tab].end.attendee().scene()
    }

    /// Each line with its author.
    pub fn talk_in(&self, tab: usize) -> Vec<(u16, String)> {
        let said = self.tabs[tab].end.attendee().talk().filter_map(|(remark, _)| match &remark.kind {
            RemarkKind::Said { text, .. } => Some((remark.by.0, text.clone())),
            _ => None,
        });
        said.collect()
    }

    /// By id.
    pub fn tally(&self, tab: usize) -> Vec<u32> {
        let roster = &self.sight(tab).roster;
        (0..roster.next_id.0).filter_map(|id| Some(roster.member(MemberId(id))?.wins)).collect()
    }

    /// In postcard, which damage is likelier to leave readable than JSON.
    pub fn record(&self, seat: Seat) -> Vec<u8> {
        postcard::to_allocvec(&self.end(seat).record()).unwrap()
    }

    pub fn sent(&self) -> &[(usize, Vec<u8>)] {
        self.wire.as_deref().unwrap_or_default()
    }

    pub fn tell(&mut self, tab: usize, event: NetEvent) {
        self.fly(self.now + LATENCY, tab, event);
    }

    fn fly(&mut self, due: Millis, tab: usize, event: NetEvent) {
        assert!(self.flights.len() < 20_000, "messages are answering each other without end");
        self.flights_sent += 1;
        self.flights.insert((due, self.flights_sent), (tab, event));
    }

    /// Calls a tab with its own time, then stores and sends as the page does.
    pub fn drive<T>(&mut self, index: usize, call: impl FnOnce(&mut End, Millis) -> T) -> T {
        let local = self.local_time(index);
        let tab = &mut self.tabs[index];
        let result = call(&mut tab.end, local);
        let wait = tab.end.wake_at(local) - local;
        assert!(wait > 0, "a tab that wakes at once would spin");
        tab.wake_at = match tab.life {
            Life::Throttled => (self.now + wait).next_multiple_of(60_000),
            _ => self.now + wait,
        };
        if tab.revision.replace(tab.end.revision()) != tab.revision {
            tab.stored.push_back(tab.end.record());
            tab.stored.drain(..tab.stored.len().saturating_sub(WRITES_KEPT));
        }
        for (to, bytes) in tab.end.take_outgoing() {
            self.post(index, to, bytes);
        }
        result
    }

    fn post(&mut self, from: usize, to: Peer, bytes: Vec<u8>) {
        assert!(bytes.len() <= MAX_MESSAGE);
        let is_online = |tab: usize| self.tabs.get(tab).is_some_and(|tab| tab.offline_since.is_none());
        let arrives = is_online(from) && is_online(to.id as usize) && !self.cuts.contains(&(from, to.path));
        if arrives && !self.chance.percent(self.weather.loss) {
            for _ in 0..=u8::from(self.chance.percent(self.weather.repeats)) {
                let due = self.now + self.latency + self.chance.below(self.weather.delay + 1);
                self.fly(due, to.id as usize, NetEvent::Message(peer(to.path, from), bytes.clone()));
            }
        }
        self.wire.iter_mut().for_each(|wire| wire.push((from, bytes.clone())));
    }

    fn open(&mut self, end: End, skew: i64) -> usize {
        let (index, now) = (self.tabs.len(), self.now);
        let (stored, backlog) = Default::default();
        self.tabs.push(Tab {
            end,
            life: Life::Awake,
            offline_since: None,
            skew,
            wake_at: now,
            probe_at: now + PROBE,
            revision: None,
            stored,
            backlog,
        });
        self.tell_others(index, NetEvent::Joined);
        let server = NetEvent::Server(self.has_server);
        self.drive(index, |end, now| end.handle(server, now));
        index
    }

    /// Runs the earliest message or timer that is due by `until`.
    fn step(&mut self, until: Millis) -> bool {
        let running = self.tabs.iter().enumerate().filter(|(_, tab)| matches!(tab.life, Life::Awake | Life::Throttled));
        let timer = running.map(|(index, tab)| (tab.wake_at, index)).min().filter(|&(due, _)| due <= until);
        let flight = self.flights.first_entry().filter(|flight| flight.key().0 <= timer.map_or(until, |(due, _)| due));
        match (flight.map(|flight| flight.remove_entry()), timer) {
            (Some(((due, _), (tab, event))), _) => {
                self.now = self.now.max(due);
                match self.tabs[tab].life {
                    Life::Closed => {}
                    Life::Frozen => self.tabs[tab].backlog.push(event),
                    _ => self.drive(tab, |end, now| end.handle(event, now)),
                }
            }
            (None, Some((due, index))) => {
                self.now = self.now.max(due);
                let tab = &mut self.tabs[index];
                let probe = (self.now >= tab.probe_at)
                    .then(|| tab.offline_since.map(|since| self.now - since >= SERVER_MISSED));
                tab.probe_at = if probe.is_some() { self.now + PROBE } else { tab.probe_at };
                match probe {
                    Some(None) => self.tell(index, NetEvent::Server(self.has_server)),
                    Some(Some(true)) => self.tell(index, NetEvent::Server(false)),
                    _ => {}
                }
                self.drive(index, End::tick);
            }
            (None, None) => return false,
        }
        true
    }
}

fn peer(path: Path, tab: usize) -> Peer {
    Peer { path, id: tab as u32 }
}

impl Seats for Room {
    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        self.act_in(self.front[seat], act)
    }

    #[track_caller]
    fn scene(&self, seat: Seat) -> Scene {
        self.scene_in(self.front[seat]).expect("a table is on screen")
    }

    fn wait(&mut self, duration: Millis) {
        let until = self.now + duration;
        while self.step(until) {}
        self.now = until;
    }

    fn now(&self) -> Millis {
        self.now
    }
}
