//! The messages waiting for one socket. Senders never wait, so a slow reader holds nobody up.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

pub struct Outbox {
    queue: Mutex<Queue>,
    max_bytes: usize,
    arrived: Notify,
    overflowed: Notify,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Utf8Bytes>,
    bytes: usize,
}

impl Outbox {
    pub fn new(max_bytes: usize) -> Self {
        Self { queue: Mutex::default(), max_bytes, arrived: Notify::new(), overflowed: Notify::new() }
    }

    pub fn push(&self, message: Utf8Bytes) {
        let mut queue = self.queue();

        queue.bytes = queue.bytes.saturating_add(message.len());
        if queue.bytes > self.max_bytes {
            // Full for good, so that nothing is delivered from beyond the gap.
            queue.bytes = usize::MAX;
            queue.messages.clear();
            self.overflowed.notify_one();
        } else {
            queue.messages.push_back(message);
            self.arrived.notify_one();
        }
    }

    /// Cancel-safe.
    pub async fn next(&self) -> Utf8Bytes {
        loop {
            if let Some(message) = self.pop() {
                return message;
            }
            self.arrived.notified().await;
        }
    }

    /// Completes once a message did not fit.
    pub async fn overflow(&self) {
        self.overflowed.notified().await;
    }

    fn pop(&self) -> Option<Utf8Bytes> {
        let mut queue = self.queue();
        let message = queue.messages.pop_front()?;
        queue.bytes -= message.len();
        Some(message)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
