use hanpan_core::{Act, Key, Local, Millis, Refusal, Rules, Scene, Seat};

use super::{START, Seats, key_dealing};

/// Both seats in one tab.
pub struct Hotseat {
    pub local: Local,
    pub now: Millis,
}

impl Hotseat {
    /// The first Classic secret is 386.
    pub fn new(rules: Rules) -> Self {
        Self::with_key(rules, key_dealing("386"))
    }

    pub fn with_key(rules: Rules, key: Key) -> Self {
        Self { local: Local::new(rules, key, START), now: START }
    }
}

impl Seats for Hotseat {
    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        self.local.act(seat, act, self.now)
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.local.scene(seat).unwrap()
    }

    fn wait(&mut self, duration: Millis) {
        self.now += duration;
        while let Some(at) = self.local.wake_at().filter(|&at| at < self.now) {
            self.local.tick(at);
        }
        self.local.tick(self.now);
    }

    fn now(&self) -> Millis {
        self.now
    }
}
