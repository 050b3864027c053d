//! Encryption for what passes through the server or is kept there.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};

use crate::Key;
use crate::seal::hash;

const NONCE: usize = 12;

impl Key {
    /// The nonce is derived from the writer's key and the message, so no loss of state can reuse one.
    pub fn encrypt(self, plain: &[u8], writer: Key) -> Vec<u8> {
        let nonce = hash::<NONCE>("nonce", &[&writer.0, plain]);
        [&nonce[..], &self.cipher().encrypt(&nonce.into(), plain).unwrap_or_default()].concat()
    }

    /// `None` unless it was encrypted under this key, and is unaltered.
    pub fn decrypt(self, bytes: &[u8]) -> Option<Vec<u8>> {
        let (nonce, encrypted) = bytes.split_first_chunk::<NONCE>()?;
        self.cipher().decrypt(&(*nonce).into(), encrypted).ok()
    }

    fn cipher(self) -> ChaCha20Poly1305 {
        ChaCha20Poly1305::new(&hash::<32>("cipher", &[&self.0]).into())
    }
}
