//! A checksum, then a version and a payload that the checksum scrambles, all in base 32.

use data_encoding::BASE32_DNSSEC;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::BadData;

/// In characters. The longest round that is kept takes less.
pub const MAX_DATA: usize = 8_000;
const VERSION: u8 = 1;
const CHECKSUM: usize = 6;

/// The label keeps one kind of link from passing for another.
pub fn wrap(label: &str, payload: &impl Serialize) -> String {
    // Payloads hold only numbers, strings and lists, which always serialise.
    let body = postcard::to_extend(payload, vec![VERSION]).unwrap_or_default();
    let checksum = checksum(label, &body);
    BASE32_DNSSEC.encode(&[&checksum[..], &scramble(&body, &checksum)].concat())
}

/// Ignores the sentence that the link may have run into. Also returns the bytes that follow the payload.
pub fn unwrap<T: DeserializeOwned>(label: &str, text: &str) -> Result<(T, Vec<u8>), BadData> {
    let digits = text.bytes().take_while(u8::is_ascii_alphanumeric).take(MAX_DATA + 1).collect::<Vec<_>>();
    if digits.len() > MAX_DATA {
        return Err(BadData::TooLong);
    }
    let bytes = BASE32_DNSSEC.decode(&digits).map_err(|_| BadData::Damaged)?;
    let (given, scrambled) = bytes.split_first_chunk().ok_or(BadData::Damaged)?;
    let body = scramble(scrambled, given);
    match body.split_first() {
        _ if checksum(label, &body) != *given => Err(BadData::Damaged),
        Some((&VERSION, payload)) => {
            let (payload, rest) = postcard::take_from_bytes(payload).map_err(|_| BadData::BreaksRules)?;
            Ok((payload, rest.to_vec()))
        }
        _ => Err(BadData::Newer),
    }
}

fn checksum(label: &str, body: &[u8]) -> [u8; CHECKSUM] {
    let digest = Sha256::new_with_prefix(label).chain_update(body).finalize();
    std::array::from_fn(|index| digest[index])
}

/// So that two links with one secret have nothing in common to the eye. It hides nothing from a program.
fn scramble(bytes: &[u8], checksum: &[u8; CHECKSUM]) -> Vec<u8> {
    let block = |number: u32| Sha256::new_with_prefix(checksum).chain_update(number.to_le_bytes()).finalize();
    bytes.iter().zip((0..).flat_map(block)).map(|(byte, mask)| byte ^ mask).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_link_of_another_version_is_called_newer() {
        let (body, sum) = ([VERSION + 1, 7], checksum("kind", &[VERSION + 1, 7]));
        let text = BASE32_DNSSEC.encode(&[&sum[..], &scramble(&body, &sum)].concat());
        assert_eq!(unwrap::<u8>("kind", &text), Err(BadData::Newer));
    }
}
