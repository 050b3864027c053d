//! Three ways to sit two players down, and the moves that tests make at any of them.

mod chance;
mod desk;
mod hotseat;
mod network;
mod room;
mod server;

pub use chance::Chance;
pub use desk::Desk;
pub use hotseat::Hotseat;
pub use network::Life;
pub use room::{Room, key_of};

pub use hanpan_core::Seat::{Guest, Host};
use hanpan_core::baseball::{self, Code, FoulCost, Shape};
pub use hanpan_core::mukjjippa::Hand::{Paper, Rock, Scissors};
use hanpan_core::mukjjippa::{self, Hand};
use hanpan_core::{Act, Ending, Intent, Key, Millis, Outcome, Refusal, Rules, Scene, Seat, Timer, View};

pub const SECOND: Millis = 1_000;
pub const START: Millis = 1_800_000_000_000;
pub const ROOM: Key = Key([0x4a, 0x9a, 0x03, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
pub const GUEST_KEY: Key = Key([0x47; 16]);

pub const CLASSIC: Rules = Rules::Baseball(baseball::Rules::CLASSIC);
pub const INNINGS: Rules = Rules::Baseball(baseball::Rules::INNINGS);
pub const MUKJJIPPA: Rules = Rules::Mukjjippa(mukjjippa::Rules { turn: Some(30) });

/// The presets, and the settings that no preset has.
pub fn rule_sets() -> [Rules; 8] {
    [
        CLASSIC,
        INNINGS,
        Rules::Baseball(baseball::Rules::BULLS),
        classic_with(|rules| (rules.foul, rules.turn) = (FoulCost::Try, Some(4))),
        classic_with(|rules| (rules.foul, rules.turn) = (FoulCost::Retry, None)),
        classic_with(|rules| (rules.secrets, rules.tries) = (baseball::Secrets::Own, Some(1))),
        MUKJJIPPA,
        Rules::Mukjjippa(mukjjippa::Rules { turn: None }),
    ]
}

pub fn classic_with(change: impl FnOnce(&mut baseball::Rules)) -> Rules {
    let mut rules = baseball::Rules::CLASSIC;
    change(&mut rules);
    Rules::Baseball(rules)
}

pub fn code(digits: &str) -> Code {
    Code::parse(digits, Shape::BULLS).or(Code::parse(digits, Shape::CLASSIC)).unwrap()
}

/// A key whose first Classic secret is this one.
pub fn key_dealing(secret: &str) -> Key {
    let deals = |key: &Key| Shape::CLASSIC.draw(&mut key.derive("dealer").rng(1)) == code(secret);
    (0..).map(Key::from_seed).find(deals).unwrap()
}

pub fn won(seat: Seat, ending: Ending) -> Option<Outcome> {
    Some(Outcome::won_by(seat, ending))
}

pub fn drawn(ending: Ending) -> Option<Outcome> {
    Some(Outcome::nobody(ending))
}

pub fn talk(text: &str) -> Act {
    Act::Talk(text.into())
}

pub trait Seats {
    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal>;
    fn scene(&self, seat: Seat) -> Scene;
    fn wait(&mut self, duration: Millis);
    fn now(&self) -> Millis;

    fn play(&mut self, seat: Seat, intent: Intent) -> Result<(), Refusal> {
        let turn = self.scene(seat).turn;
        self.act(seat, Act::Play { intent, turn })
    }

    fn guess(&mut self, seat: Seat, typed: &str) -> Result<(), Refusal> {
        self.play(seat, Intent::Baseball(baseball::Intent::Guess(typed.into())))
    }

    /// Each is made by whoever is at bat.
    fn guesses(&mut self, guesses: &[&str]) {
        for typed in guesses {
            self.guess(self.board(Host).batter().unwrap(), typed).unwrap();
        }
    }

    fn pick(&mut self, seat: Seat, secret: &str) -> Result<(), Refusal> {
        self.play(seat, Intent::Baseball(baseball::Intent::Pick(Some(code(secret)))))
    }

    fn picks(&mut self, guests: &str, hosts: &str) {
        self.pick(Guest, guests).unwrap();
        self.pick(Host, hosts).unwrap();
    }

    fn throw(&mut self, seat: Seat, hand: Hand) -> Result<(), Refusal> {
        self.play(seat, Intent::Mukjjippa(mukjjippa::Intent::Throw(hand)))
    }

    fn throws(&mut self, guests: Hand, hosts: Hand) {
        self.throw(Guest, guests).unwrap();
        self.throw(Host, hosts).unwrap();
    }

    fn fumble(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.play(seat, Intent::Mukjjippa(mukjjippa::Intent::Fumble))
    }

    fn dismiss(&mut self, seat: Seat, round: u32) {
        self.act(seat, Act::Dismiss { round }).unwrap();
    }

    fn board(&self, seat: Seat) -> baseball::View {
        match self.scene(seat).view {
            View::Baseball(board) => board,
            other => panic!("not baseball: {other:?}"),
        }
    }

    fn hands(&self, seat: Seat) -> mukjjippa::View {
        match self.scene(seat).view {
            View::Mukjjippa(hands) => hands,
            other => panic!("not muk-jji-ppa: {other:?}"),
        }
    }

    fn verdicts(&self, seat: Seat) -> Vec<String> {
        let rows = self.board(seat).rows.into_iter();
        rows.map(|row| row.attempt.swing.verdict().to_string()).collect()
    }

    /// The outcome on which both screens agree.
    #[track_caller]
    fn outcome(&self) -> Option<Outcome> {
        assert_eq!(self.scene(Host).outcome, self.scene(Guest).outcome);
        self.scene(Host).outcome
    }

    /// Guest's wins, Host's wins and the draws.
    fn score(&self, seat: Seat) -> [u32; 3] {
        let score = self.scene(seat).score;
        [score.wins.guest, score.wins.host, score.draws]
    }

    fn time_left(&self, seat: Seat) -> Option<Millis> {
        self.scene(seat).timer.map(|timer| timer.left(self.now()))
    }

    fn clock_runs(&self, seat: Seat) -> bool {
        matches!(self.scene(seat).timer, Some(Timer::Running { .. }))
    }
}
