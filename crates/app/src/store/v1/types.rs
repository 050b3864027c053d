//! The layout of version 1's saves. postcard reads fields and variants by their order alone, which
//! leaves their names free to be those of version 2: most of these convert by being serialised.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

/// Declares types that are read from postcard and written as JSON.
macro_rules! converted {
    ($($item:item)+) => {
        $(#[derive(Deserialize, Serialize)] #[serde(rename_all = "snake_case")] $item)+
    };
}

/// Declares types that version 2 writes as one string.
macro_rules! spelt {
    ($($item:item $kind:ty: |$value:ident| $text:expr;)+) => {
        $(#[derive(Deserialize)] $item
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                serializer.serialize_str(&$text)
            }
        })+
    };
}

spelt! {
    pub struct Key([u8; 16]);
    Key: |key| hex::encode(key.0);
    struct Mark([u8; 8]);
    Mark: |mark| hex::encode(mark.0);
    struct Seal([u8; 32], [u8; 4]);
    Seal: |seal| format!("{}:{}", hex::encode(seal.0), hex::encode(seal.1));
    struct Code([u8; 4]);
    Code: |code| code.digits();
    struct Verdict(u8, u8);
    Verdict: |verdict| format!("{}S{}B", verdict.0, verdict.1);
    struct OpenedCode(Code, Key);
    OpenedCode: |opened| format!("{}:{}", opened.0.digits(), hex::encode(opened.1.0));
    enum Hand { Rock, Paper, Scissors }
    Hand: |hand| hand.name();
    struct OpenedHand(Hand, Key);
    OpenedHand: |opened| format!("{}:{}", opened.0.name(), hex::encode(opened.1.0));
}

impl Code {
    /// A three-digit code ends in 255.
    fn digits(&self) -> String {
        self.0.iter().filter_map(|&digit| char::from_digit(digit.into(), 10)).collect()
    }
}

impl Hand {
    fn name(&self) -> &'static str {
        match self {
            Self::Rock => "rock",
            Self::Paper => "paper",
            Self::Scissors => "scissors",
        }
    }
}

converted! {
    pub struct BySeat<T> { pub host: T, pub guest: T }
    enum Seat { Host, Guest }
    pub enum Level { Easy, Normal, Best }
    struct Score { wins: BySeat<u32>, draws: u32 }
    struct Outcome { winner: Option<Seat>, ending: Ending }
    enum Ending { Played, Foul, Timeout, Resigned(Mark), Silent, Cheated(Mismatch), Claimed, Void, Quit }
    enum Mismatch { Seal, Verdict { guess: Code, given: Verdict, actual: Verdict }, Move, History, Outcome }
    struct Refused { request: u32, because: Refusal }
    enum Refusal {
        NotYourTurn, Stale, RoundOver, AlreadyChosen, SecretsFirst, NoOpponent, TalkTooLong, Busy, Offline, Invalid,
    }

    pub struct BaseballRules {
        pub digits: Digits,
        pub zero: bool,
        pub tries: Option<u8>,
        pub turn: Option<u16>,
        pub secrets: Secrets,
        pub foul: FoulCost,
        pub first: First,
    }
    pub enum Digits { #[serde(rename = "3")] Three, #[serde(rename = "4")] Four }
    pub enum Secrets { Shared, Own, Solo }
    pub enum FoulCost { Out, Try, Retry }
    pub enum First { Guest, Alternate }
    struct Row { turn: u32, mark: Mark, seat: Seat, swing: Swing }
    enum Swing { Guess { code: Code, verdict: Verdict }, Foul { typed: String, cause: Foul }, Timeout }
    enum Foul { NonDigit, Length, Zero, Repeat }
    enum Phase {
        Picks,
        OverduePicks,
        Guess(Seat),
        Verdict { seat: Seat, code: Code, mark: Mark },
        Openings { outcome: Outcome, opened: BySeat<bool> },
        Over(Outcome, BySeat<Option<OpenedCode>>),
    }
    enum BaseballMove { Guess { typed: String, mark: Mark }, Seal(Seal), Answer(Verdict), Reveal(OpenedCode) }

    pub struct MukjjippaRules { pub turn: Option<u16> }
    struct Hands {
        rules: MukjjippaRules,
        #[serde(skip_serializing)]
        _attacker: Option<Seat>,
        sealed: BySeat<Option<Seal>>,
        opened: BySeat<bool>,
        moves: Vec<Step>,
        outcome: Option<Outcome>,
    }
    struct Step { turn: u32, attacker: Option<Seat>, did: Deed }
    enum Deed { Throw(BySeat<OpenedHand>), Fumble(Mark) }
    struct Throw { attacker: Option<Seat>, hands: BySeat<Hand> }
    enum MukjjippaEvent { Throw(Throw), Fumble { seat: Seat, lost_attack: bool } }
    enum MukjjippaMove { Seal(Seal), Open(OpenedHand), Fumble(Mark) }

    struct Line { id: u32, entry: Entry }
    enum Entry { Talk { seat: Seat, text: String }, Move(Event), RoundOver { round: u32, outcome: Outcome } }
    enum Event { Baseball { seat: Seat, swing: Swing }, Mukjjippa(MukjjippaEvent) }
    struct Request { number: u32, round: u32, turn: u32, action: Action }
    enum Action { Play(Move), Talk(String), Name(String), Resign(Mark), Quit, Dismiss, Claim }
    enum Move { Baseball(BaseballMove), Mukjjippa(MukjjippaMove) }
    struct Forfeit { round: u32, mismatch: Mismatch, reported: Option<Outcome> }
    pub struct Memory { key: Key, throws: Vec<Throw>, last_turn: u32 }
}

#[derive(Deserialize)]
pub enum Rules {
    Baseball(BaseballRules),
    Mukjjippa(MukjjippaRules),
}

#[derive(Deserialize)]
pub struct MatchOptions {
    pub rules: Rules,
    pub level: Level,
    pub seed: Option<Key>,
}

#[derive(Deserialize)]
pub struct SavedMatch {
    pub table: Table,
    pub players: BySeat<Player>,
    pub papers: Papers,
    pub memory: Memory,
    pub recorded: u32,
}

#[derive(Deserialize)]
pub struct SavedRoom {
    pub id: Key,
    pub at: u64,
    _rules: Option<Rules>,
    pub papers: Papers,
    pub end: Vec<u8>,
}

#[derive(Deserialize)]
pub struct Papers {
    pub round: u32,
    pub notes: BySeat<[u8; 10]>,
    pub hinted: bool,
}

#[derive(Deserialize)]
pub struct Host {
    _room: Key,
    pub table: Table,
    pub player: Player,
    pub token: Option<Key>,
    pub epoch: u64,
    pub guest_epoch: u64,
    pub awake_at: u64,
}

#[derive(Deserialize)]
pub struct Guest {
    pub player: Player,
    pub seated: bool,
    pub epoch: u64,
}

#[derive(Deserialize)]
struct Board {
    rules: BaseballRules,
    first: Seat,
    phase: Phase,
    rows: Vec<Row>,
    seals: BySeat<Option<Seal>>,
}

impl Board {
    fn record(&self, own_secrets: Option<&BySeat<Option<OpenedCode>>>) -> Value {
        let (awaits, opened) = match &self.phase {
            Phase::Over(outcome, secrets) => (json!({ "nothing": outcome }), Some(secrets)),
            phase => (json!(phase), own_secrets),
        };
        json!({ "baseball": {
            "rules": self.rules,
            "first": self.first,
            "sealed": self.seals,
            "moves": self.rows,
            "opened": opened.unwrap_or(&BySeat { host: None, guest: None }),
            "awaits": awaits,
        }})
    }
}

#[derive(Deserialize)]
enum Round {
    Baseball(Board, BySeat<Option<OpenedCode>>),
    Mukjjippa(Hands, Option<OpenedHand>),
}

#[derive(Deserialize)]
struct Dealt {
    room: Key,
    round: u32,
    turn: u32,
    game: Round,
}

impl Dealt {
    fn record(&self) -> Value {
        let game = match &self.game {
            Round::Baseball(board, secrets) => {
                board.record(matches!(board.rules.secrets, Secrets::Own).then_some(secrets))
            }
            Round::Mukjjippa(hands, waiting) => {
                let mut game = json!({ "mukjjippa": hands });
                game["mukjjippa"]["waiting_hand"] = json!(waiting);
                game
            }
        };
        json!({ "round": self.round, "turn": self.turn, "game": game })
    }
}

#[derive(Deserialize)]
pub struct Table {
    _rules: Rules,
    dealer: Key,
    online: bool,
    has_guest: bool,
    current: Dealt,
    previous: Option<Dealt>,
    settled: Score,
    reading: BySeat<bool>,
    names: BySeat<String>,
    countdown: Option<(u64, u64)>,
    hold: u64,
    absent: Option<Seat>,
    absent_for: u64,
    paused_for: BySeat<u64>,
    claim_window: u64,
    now: u64,
    lines: Vec<Line>,
    _last_line: u32,
    taken: BySeat<u32>,
    refused: BySeat<Option<Refused>>,
    changes: u32,
}

impl Table {
    pub fn record(&self) -> Value {
        let (left, total) = self.countdown.unzip();
        json!({
            "dealer": self.dealer,
            "room": self.online.then_some(&self.current.room),
            "names": self.names,
            "has_guest": self.has_guest,
            "current": self.current.record(),
            "previous": self.previous.as_ref().map(Dealt::record),
            "earlier": self.settled,
            "reading": self.reading,
            "clock": {
                "left": left,
                "total": total,
                "hold": self.hold,
                "absent": self.absent,
                "absent_for": self.absent_for,
                "paused_for": self.paused_for,
                "claim_window": self.claim_window,
            },
            "at": self.now,
            "log": self.lines,
            "taken": self.taken,
            "refused": self.refused,
            "changes": self.changes,
        })
    }
}

#[derive(Deserialize)]
enum View {
    Baseball(Board),
    Mukjjippa(Hands),
}

#[derive(Deserialize)]
struct RoundView {
    round: u32,
    turn: u32,
    view: View,
}

impl RoundView {
    fn record(&self) -> Value {
        let game = match &self.view {
            View::Baseball(board) => board.record(None),
            View::Mukjjippa(hands) => json!({ "mukjjippa": hands }),
        };
        json!({ "round": self.round, "turn": self.turn, "game": game })
    }
}

#[derive(Deserialize)]
struct Snapshot {
    number: u32,
    current: RoundView,
    previous: Option<RoundView>,
    score: Score,
    names: BySeat<String>,
    has_guest: bool,
    reading: BySeat<bool>,
    _countdown: Option<(u64, u64)>,
    _running: bool,
    _hold: u64,
    taken: u32,
    refused: Option<Refused>,
    _lines: Vec<Line>,
}

#[derive(Deserialize)]
pub struct Player {
    _seat: Seat,
    pub key: Key,
    room: Key,
    forfeits: Option<Vec<Forfeit>>,
    seen: Option<Snapshot>,
    pending: Vec<Request>,
}

impl Player {
    pub fn record(&self) -> Value {
        let seen = self.seen.as_ref().map(|seen| {
            json!({
                "number": seen.number,
                "names": seen.names,
                "has_guest": seen.has_guest,
                "current": seen.current.record(),
                "previous": seen.previous.as_ref().map(RoundView::record),
                "score": seen.score,
                "reading": seen.reading,
                "taken": seen.taken,
                "refused": seen.refused,
            })
        });
        let forfeits = self.forfeits.as_deref().unwrap_or_default();
        json!({ "room": self.room, "key": self.key, "seen": seen, "pending": self.pending, "forfeits": forfeits })
    }
}
