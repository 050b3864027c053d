use hanpan_core::table::{Action, Request, Snapshot};
use hanpan_core::{Act, BySeat, Key, Millis, Move, Player, Refusal, Rules, Scene, Seat, Signer, Stamp, Table};

use super::{GUEST_KEY, Guest, Host, ROOM, START, Seats, key_dealing};

/// An online table and its players with no network between them, so a test can step in anywhere.
#[derive(Clone)]
pub struct Desk {
    pub table: Table,
    pub players: BySeat<Player>,
    pub now: Millis,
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
            muted: None,
            shown: BySeat::default(),
            sent: BySeat::default(),
        };
        desk.table.seat_guest(START);
        desk.settle();
        desk
    }

    pub fn snapshot(&self, seat: Seat) -> Snapshot {
        self.table.snapshot(seat, self.players[seat].heard())
    }

    pub fn signer(&self, seat: Seat) -> Signer {
        let current = self.snapshot(seat).current;
        Signer {
            key: self.players[seat].key(),
            seat,
            at: Stamp { room: ROOM, round: current.round, turn: current.turn },
        }
    }

    /// The seat's next request, in the current turn.
    pub fn request(&self, seat: Seat, action: Action) -> Request {
        let snapshot = self.snapshot(seat);
        Request { seq: snapshot.taken + 1, round: snapshot.current.round, turn: snapshot.current.turn, action }
    }

    /// Goes to the table past the seat's own checks.
    pub fn submit(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let result = self.table.request(seat, self.request(seat, action), self.now);
        self.settle();
        result
    }

    pub fn submit_move(&mut self, seat: Seat, mv: Move) -> Result<(), Refusal> {
        self.submit(seat, Action::Play(mv))
    }

    pub fn deliver(&mut self, seat: Seat) {
        for request in self.players[seat].pending() {
            self.sent[seat].push(request.clone());
            let _ = self.table.request(seat, request.clone(), self.now);
        }
    }

    pub fn show(&mut self, seat: Seat) {
        let snapshot = self.snapshot(seat);
        self.shown[seat].push(snapshot.clone());
        self.players[seat].receive(snapshot, self.now);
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
        self.players[seat].act(act)?;
        self.settle();
        Ok(())
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.players[seat].scene().unwrap()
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
