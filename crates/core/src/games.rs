//! The list of games. The table, the players and the wire handle them all through these enums.

use serde::{Deserialize, Serialize};

use crate::game::{Game, GameView, Played, Refusal, Status};
use crate::{Key, Mismatch, Outcome, Seat, Signer, Stamp};

macro_rules! games {
    ($($variant:ident => $module:ident),+) => {
        games!(@enums [$($variant => $module),+] Rules Round View Move Event Intent Held);
        games!(@record RulesRecord Rules [$($variant => $module),+]);
        games!(@record GameRecord View [$($variant => $module),+]);
        games!(@record EventRecord Event [$($variant => $module),+]);
        games!(@record MoveRecord Move [$($variant => $module),+]);

        impl Round {
            pub(crate) fn record(&self) -> GameRecord {
                match self { $(Self::$variant(round) => GameRecord::$variant(round.record()),)+ }
            }

            pub(crate) fn replay(record: &GameRecord, at: Stamp, dealer: Key) -> Option<Self> {
                match record {
                    $(GameRecord::$variant(record) => {
                        crate::$module::Round::replay(record, at, dealer).map(Self::$variant)
                    })+
                }
            }
        }

        impl Game for Round {
            type Rules = Rules;
            type Move = Move;
            type Event = Event;
            type View = View;

            fn start(rules: &Rules, at: Stamp, dealer: Key) -> Self {
                match rules {
                    $(Rules::$variant(rules) => Self::$variant(Game::start(rules, at, dealer)),)+
                }
            }

            fn play(&mut self, seat: Seat, mv: Move, at: Stamp) -> Result<Played<Event>, Refusal> {
                match (self, mv) {
                    $((Self::$variant(round), Move::$variant(mv)) => {
                        let Played { progress, event } = round.play(seat, mv, at)?;
                        Ok(Played { progress, event: event.map(Event::$variant) })
                    })+
                    _ => Err(Refusal::Invalid),
                }
            }

            fn time_out(&mut self, at: Stamp) -> Played<Event> {
                match self {
                    $(Self::$variant(round) => {
                        let Played { progress, event } = round.time_out(at);
                        Played { progress, event: event.map(Event::$variant) }
                    })+
                }
            }

            fn end(&mut self, outcome: Outcome) {
                match self { $(Self::$variant(round) => round.end(outcome),)+ }
            }

            fn excuse(&mut self, absent: Seat) {
                match self { $(Self::$variant(round) => round.excuse(absent),)+ }
            }

            fn view(&self) -> View {
                match self { $(Self::$variant(round) => View::$variant(round.view()),)+ }
            }

            fn status(&self) -> Status {
                match self { $(Self::$variant(round) => round.status(),)+ }
            }
        }

        impl View {
            pub fn rules(&self) -> Rules {
                match self { $(Self::$variant(view) => Rules::$variant(view.rules),)+ }
            }
        }

        impl GameView for View {
            type Intent = Intent;
            type Move = Move;
            type Held = Held;

            fn status(&self) -> Status {
                match self { $(Self::$variant(view) => view.status(),)+ }
            }

            fn turn_seconds(&self) -> Option<u16> {
                match self { $(Self::$variant(view) => view.turn_seconds(),)+ }
            }

            fn prepare(&self, intent: Intent, me: Signer) -> Result<Move, Refusal> {
                match (self, intent) {
                    $((Self::$variant(view), Intent::$variant(intent)) => {
                        view.prepare(intent, me).map(Move::$variant)
                    })+
                    _ => Err(Refusal::Invalid),
                }
            }

            fn reply(&self, me: Signer) -> Option<Move> {
                match self { $(Self::$variant(view) => view.reply(me).map(Move::$variant),)+ }
            }

            fn held(&self, me: Signer) -> Option<Held> {
                match self { $(Self::$variant(view) => view.held(me).map(Held::$variant),)+ }
            }

            fn is_laid_open(&self) -> bool {
                match self { $(Self::$variant(view) => view.is_laid_open(),)+ }
            }

            fn audit(&self, earlier: Option<(&Self, u32)>, me: Signer) -> Result<(), Mismatch> {
                match (self, earlier) {
                    $((Self::$variant(view), None) => view.audit(None, me),
                    (Self::$variant(view), Some((Self::$variant(earlier), turn))) => {
                        view.audit(Some((earlier, turn)), me)
                    })+
                    _ => Err(Mismatch::History),
                }
            }
        }
    };
    (@record $record:ident $live:ident [$($variant:ident => $module:ident),+]) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub(crate) enum $record {
            $($variant(crate::$module::record::$record),)+
        }

        impl From<$live> for $record {
            fn from(live: $live) -> Self {
                match live { $($live::$variant(live) => Self::$variant(live.into()),)+ }
            }
        }

        impl From<$record> for $live {
            fn from(record: $record) -> Self {
                match record { $($record::$variant(record) => Self::$variant(record.into()),)+ }
            }
        }
    };
    (@enums $list:tt $($name:ident)+) => { $(games!(@enum $name $list);)+ };
    (@enum $name:ident [$($variant:ident => $module:ident),+]) => {
        #[doc = concat!("The `", stringify!($name), "` of any game.")]
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            $($variant(crate::$module::$name),)+
        }
    };
}

impl View {
    /// The tries that this seat has used, or the turns of Muk-jji-ppa that are kept.
    pub fn length_for(&self, seat: Seat) -> u32 {
        match self {
            Self::Baseball(board) => board.tries_used(seat) as u32,
            Self::Mukjjippa(hands) => hands.steps.len() as u32,
        }
    }
}

// The order is part of the wire and the names are part of records: add new games at the end.
games!(Baseball => baseball, Mukjjippa => mukjjippa);
