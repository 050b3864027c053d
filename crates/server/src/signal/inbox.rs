//! Gathers a client's frames into messages.
//!
//! tungstenite only parses the headers. Its own socket would keep buffers as large as the largest
//! message, and tells nobody their size.

use std::io::{self, Cursor};
use std::mem;
use std::sync::Arc;

use tokio::io::{AsyncRead, AsyncReadExt};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Control, Data, OpCode};

use super::block::Block;
use super::closing::Closing;
use crate::memory::Claim;

const MAX_CONTROL_BYTES: u64 = 125;

pub enum Received {
    Text(String),
    Ping(Vec<u8>),
    /// A pong or a binary message.
    Other,
}

pub struct Inbox<R> {
    input: R,
    claim: Arc<Claim>,
    max_bytes: usize,
    /// The kind of the message whose last frame is yet to come.
    unfinished: Option<Data>,
    blocks: Vec<Block>,
    bytes: usize,
}

impl<R: AsyncRead + Unpin> Inbox<R> {
    pub fn new(input: R, claim: Arc<Claim>, max_bytes: usize) -> Self {
        Self { input, claim, max_bytes, unfinished: None, blocks: Vec::new(), bytes: 0 }
    }

    /// Not cancel-safe, and not to be called again after an error.
    pub async fn next(&mut self) -> Result<Received, Closing> {
        loop {
            let (header, length) = self.header().await?;
            let mask = header.mask.filter(|_| !(header.rsv1 || header.rsv2 || header.rsv3));
            let mask = mask.ok_or(Closing::Malformed)?;
            let kind = match (header.opcode, self.unfinished.take()) {
                (OpCode::Control(control), unfinished) if header.is_final && length <= MAX_CONTROL_BYTES => {
                    self.unfinished = unfinished;
                    return self.control(control, length as usize, mask).await;
                }
                (OpCode::Data(kind @ (Data::Text | Data::Binary)), None) => kind,
                (OpCode::Data(Data::Continue), Some(kind)) => kind,
                _ => return Err(Closing::Malformed),
            };
            if length > (self.max_bytes - self.bytes) as u64 {
                return Err(Closing::TooBig);
            }
            self.append(length as usize, mask).await?;
            if header.is_final {
                return self.finish(kind);
            }
            self.unfinished = Some(kind);
        }
    }

    async fn header(&mut self) -> Result<(FrameHeader, u64), Closing> {
        let mut bytes = Vec::new();
        loop {
            bytes.push(self.input.read_u8().await?);
            if let Some(header) = FrameHeader::parse(&mut Cursor::new(&bytes)).or(Err(Closing::Malformed))? {
                return Ok(header);
            }
        }
    }

    async fn control(&mut self, control: Control, length: usize, mask: [u8; 4]) -> Result<Received, Closing> {
        let mut payload = vec![0; length];
        read_masked(&mut self.input, &mut payload, mask).await?;
        match control {
            Control::Close => Err(Closing::Left),
            Control::Ping => Ok(Received::Ping(payload)),
            _ => Ok(Received::Other),
        }
    }

    /// Takes a block only when the last is full, whatever length the header promised.
    async fn append(&mut self, mut length: usize, mut mask: [u8; 4]) -> io::Result<()> {
        self.bytes += length;
        while length > 0 {
            let Some(block) = self.blocks.last_mut().filter(|block| block.space() > 0) else {
                self.claim.pool().room().await;
                self.blocks.push(Block::new(&self.claim));
                continue;
            };
            let (start, count) = (block.bytes.len(), length.min(block.space()));
            block.bytes.resize(start + count, 0);
            read_masked(&mut self.input, &mut block.bytes[start..], mask).await?;
            mask.rotate_left(count % 4);
            length -= count;
        }
        Ok(())
    }

    fn finish(&mut self, kind: Data) -> Result<Received, Closing> {
        let mut message = Vec::with_capacity(mem::take(&mut self.bytes));
        for block in mem::take(&mut self.blocks) {
            message.extend_from_slice(&block.bytes);
        }
        match kind {
            Data::Text => String::from_utf8(message).map(Received::Text).or(Err(Closing::Malformed)),
            _ => Ok(Received::Other),
        }
    }
}

async fn read_masked(input: &mut (impl AsyncRead + Unpin), bytes: &mut [u8], mask: [u8; 4]) -> io::Result<()> {
    input.read_exact(bytes).await?;
    let (words, rest) = bytes.as_chunks_mut();
    for word in words {
        *word = (u32::from_ne_bytes(*word) ^ u32::from_ne_bytes(mask)).to_ne_bytes();
    }
    for (byte, mask) in rest.iter_mut().zip(mask) {
        *byte ^= mask;
    }
    Ok(())
}
