//! The lines that are commands in a room, and nowhere else.

use crate::typed::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedCommand {
    Start,
    Switch,
    Leave,
}

impl TypedCommand {
    pub fn read(line: &str) -> Option<Self> {
        match plain(line).strip_prefix('/')? {
            "start" | "시작" => Some(Self::Start),
            "switch" | "바꾸기" => Some(Self::Switch),
            "leave" | "나가기" => Some(Self::Leave),
            _ => None,
        }
    }
}
