use std::num::NonZeroU8;

use hanpan_core::online::{self, End, Link, MAX_MESSAGE, NetEvent, Path, Peer};
use hanpan_core::{Act, BySeat, Key, Millis, Refusal, Rules, Scene, Seat};

use super::{Chance, GUEST_KEY, Guest, Host, ROOM, START, Seats, key_dealing};

const LATENCY: Millis = 5;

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

enum Page {
    Host(Box<online::Host>),
    Guest(Box<online::Guest>),
}

pub struct Tab {
    page: Page,
    seat: Seat,
    pub life: Life,
    /// How far this browser's clock is ahead.
    skew: i64,
    wake_at: Millis,
    revision: Option<u64>,
    /// Written only when the revision changes, as the page does.
    pub stored: Vec<u8>,
}

impl Tab {
    pub fn end(&self) -> &dyn End {
        match &self.page {
            Page::Host(host) => host.as_ref(),
            Page::Guest(guest) => guest.as_ref(),
        }
    }

    /// In postcard, which damage is likelier to leave readable than JSON.
    fn record(&self) -> Vec<u8> {
        match &self.page {
            Page::Host(host) => postcard::to_allocvec(&host.record()).unwrap(),
            Page::Guest(guest) => postcard::to_allocvec(&guest.record()).unwrap(),
        }
    }

    fn end_mut(&mut self) -> &mut dyn End {
        match &mut self.page {
            Page::Host(host) => host.as_mut(),
            Page::Guest(guest) => guest.as_mut(),
        }
    }
}

/// Tabs that trade real bytes on simulated time. A tab's index is its address.
pub struct Room {
    pub tabs: Vec<Tab>,
    /// The tab that each player is looking at.
    pub front: BySeat<usize>,
    pub weather: Weather,
    /// Whether a tab that opens is told that it reaches a server.
    pub has_server: bool,
    /// Paths on which everything that this seat sends is silently lost.
    pub cuts: Vec<(Seat, Path)>,
    /// Every message sent, with its sender's seat.
    pub wire: Vec<(Seat, Vec<u8>)>,
    flights: Vec<(Millis, usize, NetEvent)>,
    chance: Chance,
    now: Millis,
}

impl Room {
    /// Host alone.
    pub fn empty(rules: Rules, key: Key) -> Self {
        Self::hosted_by(online::Host::new(rules, ROOM, key, START), key)
    }

    fn hosted_by(host: online::Host, key: Key) -> Self {
        let mut room = Self {
            tabs: Vec::new(),
            front: BySeat::default(),
            weather: Weather::default(),
            has_server: true,
            cuts: Vec::new(),
            wire: Vec::new(),
            flights: Vec::new(),
            chance: Chance::new(key.0[0].into()),
            now: START,
        };
        room.open(Page::Host(host.into()), 0);
        room
    }

    /// Guest has joined and read the rules, and the first Classic secret is 386.
    pub fn new(rules: Rules) -> Self {
        Self::played_to(rules, None)
    }

    pub fn played_to(rules: Rules, wins: Option<NonZeroU8>) -> Self {
        let key = key_dealing("386");
        let mut room = Self::hosted_by(online::Host::new(rules, ROOM, key, START).played_to(wins), key);
        room.visit(GUEST_KEY, false, 0);
        room.wait(100);
        room.dismiss(Guest, 0);
        room
    }

    /// Opens the invite in another browser, which comes to the front.
    pub fn visit(&mut self, key: Key, seated: bool, skew: i64) -> usize {
        let guest = online::Guest::new(ROOM, key, seated, self.now.saturating_add_signed(skew));
        self.open(Page::Guest(guest.into()), skew)
    }

    /// Opens a second tab on what the front one has stored.
    pub fn duplicate(&mut self, seat: Seat) -> usize {
        let Tab { stored, skew, .. } = &self.tabs[self.front[seat]];
        let now = self.now.saturating_add_signed(*skew);
        let page = match seat {
            Host => Page::Host(online::Host::resume(postcard::from_bytes(stored).unwrap(), now).unwrap().into()),
            Guest => Page::Guest(online::Guest::resume(postcard::from_bytes(stored).unwrap(), now).into()),
        };
        self.open(page, *skew)
    }

    pub fn reload(&mut self, seat: Seat) {
        self.close(self.front[seat]);
        self.duplicate(seat);
    }

    pub fn close(&mut self, tab: usize) {
        self.tabs[tab].life = Life::Closed;
        for other in 0..self.tabs.len() {
            self.tell(other, NetEvent::Left(peer(Path::Relay, tab)));
        }
    }

    pub fn set_life(&mut self, seat: Seat, life: Life) {
        self.tabs[self.front[seat]].life = life;
    }

    /// Reports a direct channel as opened or closed.
    pub fn direct(&mut self, event: fn(Peer) -> NetEvent) {
        for seat in Seat::BOTH {
            let other = peer(Path::Direct, self.front[seat.other()]);
            self.tell(self.front[seat], event(other));
        }
    }

    pub fn cut(&mut self, path: Path) {
        self.cuts.extend(Seat::BOTH.map(|seat| (seat, path)));
    }

    pub fn free_seat(&mut self, key: Key) {
        if let Page::Host(host) = &mut self.tabs[self.front.host].page {
            host.free_seat(key, self.now);
        }
    }

    pub fn link_of(&self, tab: usize) -> Link {
        let tab = &self.tabs[tab];
        tab.end().link(self.now.saturating_add_signed(tab.skew))
    }

    pub fn link(&self, seat: Seat) -> Link {
        self.link_of(self.front[seat])
    }

    pub fn end(&self, seat: Seat) -> &dyn End {
        self.tabs[self.front[seat]].end()
    }

    pub fn record(&self, seat: Seat) -> Vec<u8> {
        self.tabs[self.front[seat]].record()
    }

    pub fn tell(&mut self, tab: usize, event: NetEvent) {
        self.flights.push((self.now + LATENCY, tab, event));
    }

    /// Calls a tab with its own time, then stores and sends as the page does.
    pub fn drive<T>(&mut self, index: usize, call: impl FnOnce(&mut dyn End, Millis) -> T) -> T {
        let tab = &mut self.tabs[index];
        let local = self.now.saturating_add_signed(tab.skew);
        let result = call(tab.end_mut(), local);
        let wait = tab.end().wake_at(local) - local;
        assert!(wait > 0, "a tab that wakes at once would spin");
        tab.wake_at = match tab.life {
            Life::Throttled => (self.now + wait).next_multiple_of(60_000),
            _ => self.now + wait,
        };
        if tab.revision.replace(tab.end().revision()) != tab.revision {
            tab.stored = tab.record();
        }
        for (to, bytes) in tab.end_mut().take_outgoing() {
            self.post(index, to, bytes);
        }
        result
    }

    fn post(&mut self, from: usize, to: Peer, bytes: Vec<u8>) {
        assert!(bytes.len() <= MAX_MESSAGE);
        let seat = self.tabs[from].seat;
        let lost = self.cuts.contains(&(seat, to.path)) || self.chance.percent(self.weather.loss);
        if !lost && (to.id as usize) < self.tabs.len() {
            for _ in 0..=u8::from(self.chance.percent(self.weather.repeats)) {
                let due = self.now + LATENCY + self.chance.below(self.weather.delay + 1);
                let message = NetEvent::Message(peer(to.path, from), bytes.clone());
                self.flights.push((due, to.id as usize, message));
            }
        }
        self.wire.push((seat, bytes));
    }

    fn open(&mut self, page: Page, skew: i64) -> usize {
        let index = self.tabs.len();
        let seat = if matches!(page, Page::Host(_)) { Host } else { Guest };
        for other in 0..index {
            self.tell(other, NetEvent::Joined(peer(Path::Relay, index)));
        }
        self.tabs.push(Tab {
            page,
            seat,
            life: Life::Awake,
            skew,
            wake_at: self.now,
            revision: None,
            stored: Vec::new(),
        });
        self.front[seat] = index;
        let server = NetEvent::Server(self.has_server);
        self.drive(index, |end, now| end.handle(server, now));
        index
    }

    /// Runs the earliest message or timer that is due by `until`.
    fn step(&mut self, until: Millis) -> bool {
        let tabs = &self.tabs;
        self.flights.retain(|&(_, to, _)| tabs[to].life != Life::Closed);
        let runs = |tab: usize| matches!(tabs[tab].life, Life::Awake | Life::Throttled);
        let timers = (0..tabs.len()).map(|tab| (tabs[tab].wake_at, None, tab));
        let flights = self.flights.iter().enumerate();
        let next = flights
            .map(|(flight, &(due, to, _))| (due, Some(flight), to))
            .chain(timers)
            .filter(|&(due, _, tab)| due <= until && runs(tab))
            .min();
        let Some((due, flight, tab)) = next else {
            return false;
        };
        self.now = self.now.max(due);
        match flight.map(|flight| self.flights.remove(flight)) {
            Some((.., event)) => self.drive(tab, |end, now| end.handle(event, now)),
            None => self.drive(tab, |end, now| end.tick(now)),
        }
        true
    }
}

fn peer(path: Path, tab: usize) -> Peer {
    Peer { path, id: tab as u32 }
}

impl Seats for Room {
    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        self.drive(self.front[seat], |end, now| end.act(act, now))?;
        self.wait(10 * LATENCY);
        Ok(())
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.end(seat).scene().unwrap()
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
