use hanpan_core::mukjjippa::{self, Hand};
use hanpan_core::{Act, Intent, Key, Scene, View, baseball};
use rand::Rng;
use rand::rngs::ChaCha8Rng;

/// Seeded choices.
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self(Key::default().rng(seed))
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    pub fn percent(&mut self, percent: u64) -> bool {
        self.below(100) < percent
    }

    pub fn among<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize].clone()
    }

    /// Something that the person looking at `scene` might do, in turn or not.
    pub fn act(&mut self, scene: &Scene) -> Act {
        let round = scene.round;
        match self.below(40) {
            _ if scene.outcome.is_some() => Act::Dismiss { round },
            0 => Act::Resign,
            1 => Act::Dismiss { round: round - 1 },
            _ => Act::Play { intent: self.intent(&scene.view), turn: scene.turn },
        }
    }

    fn intent(&mut self, view: &View) -> Intent {
        match view {
            View::Mukjjippa(_) if self.percent(15) => Intent::Mukjjippa(mukjjippa::Intent::Fumble),
            View::Mukjjippa(_) => Intent::Mukjjippa(mukjjippa::Intent::Throw(self.among(&Hand::ALL))),
            View::Baseball(board) => {
                // From a few codes only, so that own secrets are found.
                let few: Vec<_> = board.rules.shape.codes().take(4).collect();
                let code = self.among(&few);
                Intent::Baseball(match board.batter() {
                    None => baseball::Intent::Pick(self.percent(90).then_some(code)),
                    Some(_) if self.percent(12) => baseball::Intent::Guess("11".into()),
                    Some(_) => baseball::Intent::Guess(code.to_string()),
                })
            }
        }
    }

    /// Damages bytes, often by putting in a number at the edge of its type.
    pub fn damage(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..=self.below(2) {
            let place = self.below(bytes.len() as u64) as usize;
            let is_last = |byte: &u8| *byte < 0x80;
            let end = place + bytes[place..].iter().position(is_last).unwrap_or(0);
            let edges = [0, 1, 2, 0xFFFF, 0xFFFF_FFFE, 0xFFFF_FFFF, u64::MAX];
            if self.percent(35) {
                bytes[place] = self.below(256) as u8;
            } else {
                let number = postcard::to_allocvec(&self.among(&edges)).unwrap();
                bytes.splice(place..=end, number);
            }
        }
        bytes
    }
}
