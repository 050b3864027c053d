//! Why the server closes a socket. The codes are public interface: the page reads them.

use axum::extract::ws::{CloseFrame, Message, close_code};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    RoomFull,
    ServerFull,
    AddressFull,
    TooFast,
    QueueFull,
    Idle,
    TooBig,
    Shutdown,
}

impl Closing {
    pub fn frame(self) -> Message {
        let (code, reason) = match self {
            Self::RoomFull => (4001, "the room is full"),
            Self::ServerFull => (4002, "the server is full"),
            Self::AddressFull => (4003, "too many connections from this address"),
            Self::TooFast => (4004, "too many messages"),
            Self::QueueFull => (4004, "too many unread messages"),
            Self::Idle => (4005, "silent for too long"),
            Self::TooBig => (close_code::SIZE, "the message is too big"),
            Self::Shutdown => (close_code::AWAY, "the server is stopping"),
        };
        let reason = reason.into();
        Message::Close(Some(CloseFrame { code, reason }))
    }
}
