//! The frames waiting for one socket. Senders never wait, so a slow reader holds nobody up.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Control, Data, OpCode};

use super::block::{BLOCK_BYTES, Block};
use crate::memory::Claim;

/// Of an unmasked frame that fits a block.
const MAX_HEADER_BYTES: usize = 4;

pub struct Outbox {
    queue: Mutex<Queue>,
    claim: Arc<Claim>,
    max_bytes: usize,
    arrived: Notify,
    overflowed: Notify,
    shrunk: Notify,
}

/// A block holds whole frames, so a close frame can follow any block.
#[derive(Default)]
struct Queue {
    blocks: VecDeque<Block>,
    bytes: usize,
    is_closed: bool,
}

impl Outbox {
    pub fn new(claim: Arc<Claim>, max_bytes: usize) -> Self {
        let (arrived, overflowed, shrunk) = Default::default();
        Self { queue: Mutex::default(), claim, max_bytes, arrived, overflowed, shrunk }
    }

    /// A message that is longer than a block goes in fragments.
    pub fn push_text(&self, text: &str) {
        let Some(mut queue) = self.queue_with_space(text.len()) else { return };
        let mut fragments = text.as_bytes().chunks(BLOCK_BYTES - MAX_HEADER_BYTES).peekable();
        let mut kind = Data::Text;
        while let Some(fragment) = fragments.next() {
            self.append(&mut queue, OpCode::Data(kind), fragments.peek().is_none(), fragment);
            kind = Data::Continue;
        }
    }

    pub fn push_control(&self, control: Control, payload: &[u8]) {
        if let Some(mut queue) = self.queue_with_space(payload.len()) {
            self.append(&mut queue, OpCode::Control(control), true, payload);
        }
    }

    /// Cancel-safe.
    pub async fn next(&self) -> Block {
        loop {
            if let Some(block) = self.pop() {
                return block;
            }
            self.arrived.notified().await;
        }
    }

    /// Completes once a message did not fit.
    pub async fn overflow(&self) {
        self.overflowed.notified().await;
    }

    /// Completes once at most an eighth of the queue is taken.
    pub async fn nearly_empty(&self) {
        while self.queue().bytes > self.max_bytes / 8 {
            self.shrunk.notified().await;
        }
    }

    /// Frees what is waiting, and drops whatever comes later.
    pub fn close(&self) {
        *self.queue() = Queue { is_closed: true, ..Queue::default() };
        self.shrunk.notify_one();
    }

    fn queue_with_space(&self, bytes: usize) -> Option<MutexGuard<'_, Queue>> {
        let mut queue = self.queue();
        if queue.is_closed {
            return None;
        }
        if queue.bytes.saturating_add(bytes) <= self.max_bytes {
            return Some(queue);
        }
        // It is closed for good, so that nothing is delivered from beyond the gap.
        *queue = Queue { is_closed: true, ..Queue::default() };
        self.overflowed.notify_one();
        None
    }

    fn append(&self, queue: &mut Queue, opcode: OpCode, is_final: bool, payload: &[u8]) {
        let fits = queue.blocks.back().is_some_and(|last| last.space() >= MAX_HEADER_BYTES + payload.len());
        let last = if fits { queue.blocks.pop_back() } else { None };
        let mut block = last.unwrap_or_else(|| Block::new(&self.claim));
        let before = block.bytes.len();
        write_frame(&mut block.bytes, opcode, is_final, payload);
        queue.bytes += block.bytes.len() - before;
        queue.blocks.push_back(block);
        self.arrived.notify_one();
    }

    fn pop(&self) -> Option<Block> {
        let mut queue = self.queue();
        let block = queue.blocks.pop_front()?;
        queue.bytes -= block.bytes.len();
        // Only the blocks still here pay for the list.
        let waiting = queue.blocks.len();
        queue.blocks.shrink_to(2 * waiting);
        self.shrunk.notify_one();
        Some(block)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn write_frame(output: &mut Vec<u8>, opcode: OpCode, is_final: bool, payload: &[u8]) {
    // Writing to a vector cannot fail.
    let _ = FrameHeader { is_final, opcode, ..FrameHeader::default() }.format(payload.len() as u64, output);
    output.extend_from_slice(payload);
}
