use hanpan_core::table::{Action, Entry, Request, Snapshot};
use hanpan_core::{Act, BySeat, Key, Line, Millis, Move, Player, Refusal, Rules, Scene, Seat, Signer, Stamp, Table};

use super::{GUEST_KEY, Guest, Host, ROOM, START, Seats, key_dealing};

/// An online table and its players with no network between them, so a test can step in anywhere.
#[derive(Clone)]
pub struct Desk {
    pub table: Table,
    pub players: BySeat<Player>,
    pub now: Millis,
    /// The requests on their way, and why the table has refused any.
    pub waiting: BySeat<Vec<Request>>,
    pub refused: Vec<Refusal>,
    log: Vec<Line<Entry>>,
    /// A seat whose page sends nothing: the test speaks for it.
    pub muted: Option<Seat>,
    /// Every snapshot and request that has passed.
    pub shown: BySeat<Vec<Snapshot>>,
    pub sent: BySeat<Vec<Request>>,
}

impl Desk {
    /// Both are ready, and the first Classic secret is 386.
    pub fn new(rules: Rules) -> Self {
        let mut desk = Self::before_rules(rules, key_dealing("386"));
        Seat::BOTH.into_iter().for_each(|seat| desk.dismiss(seat, 0));
        desk
    }

    pub fn before_rules(rules: Rules, key: Key) -> Self {
        let mut desk = Self {
            table: Table::new(rules, key.derive("dealer"), Some(ROOM), START),
            players: BySeat {
                host: Player::new(Host, key.derive("host"), Some(ROOM)),
                guest: Player::new(Guest, GUEST_KEY, Some(ROOM)),
            },
            now: START,
            waiting: BySeat::default(),
            refused: Vec::new(),
            log: Vec::new(),
            muted: None,
            shown: BySeat::default(),
            sent: BySeat::default(),
        };
        desk.settle();
        desk
    }

    pub fn snapshot(&self) -> Snapshot {
        self.table.snapshot()
    }

    pub fn signer(&self, seat: Seat) -> Signer {
        let current = self.snapshot().current;
        Signer {
            key: self.players[seat].key(),
            seat,
            at: Stamp { room: ROOM, round: current.round, turn: current.turn },
        }
    }

    /// A request in the current turn.
    pub fn request(&self, action: Action) -> Request {
        let snapshot = self.snapshot();
        Request { round: snapshot.current.round, turn: snapshot.current.turn, action }
    }

    /// Goes to the table past the seat's own checks.
    pub fn submit(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let result = self.table.request(seat, self.request(action));
        self.settle();
        result
    }

    pub fn submit_move(&mut self, seat: Seat, mv: Move) -> Result<(), Refusal> {
        self.submit(seat, Action::Play(mv))
    }

    /// Acts, and delivers nothing yet.
    pub fn queue(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        let request = self.players[seat].act(act, &self.waiting[seat])?;
        self.waiting[seat].extend(request);
        Ok(())
    }

    pub fn deliver(&mut self, seat: Seat) {
        self.table.tick(self.now);
        for request in std::mem::take(&mut self.waiting[seat]) {
            self.sent[seat].push(request.clone());
            self.refused.extend(self.table.request(seat, request).err());
        }
    }

    pub fn show(&mut self, seat: Seat) {
        for entry in self.table.take_entries() {
            self.log.push(Line { id: self.log.len() as u32 + 1, entry });
        }
        let snapshot = self.snapshot();
        self.shown[seat].push(snapshot.clone());
        let reply = self.players[seat].receive(snapshot, &self.waiting[seat], self.now);
        self.waiting[seat].extend(reply);
    }

    pub fn settle(&mut self) {
        for _ in 0..10 {
            let before = self.table.changes();
            for seat in Seat::BOTH {
                self.show(seat);
                if self.muted != Some(seat) {
                    self.deliver(seat);
                }
            }
            if self.table.changes() == before {
                return;
            }
        }
        panic!("the players and the table never come to rest");
    }
}

impl Seats for Desk {
    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        self.queue(seat, act)?;
        self.settle();
        Ok(())
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.players[seat].scene(&self.waiting[seat], &self.log).unwrap()
    }

    fn wait(&mut self, duration: Millis) {
        let end = self.now + duration;
        while self.now < end {
            self.now = self.table.wake_at().map_or(end, |at| at.min(end));
            self.table.tick(self.now);
            self.settle();
        }
    }

    fn now(&self) -> Millis {
        self.now
    }
}
