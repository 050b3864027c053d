//! A backup as text that survives a messenger: the file, deflated, in base 32 between two markers.

use data_encoding::BASE32_NOPAD;
use hanpan_core::typed;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{BadBackup, MAX_BYTES};

const START: &str = "hanpan-backup-";
const END: &str = "-end";
const LEVEL: u8 = 6;

/// zlib's frame carries the checksum, and the file inside carries the version.
pub fn write(json: &str) -> String {
    let digits = BASE32_NOPAD.encode(&compress_to_vec_zlib(json.as_bytes(), LEVEL));
    [START, &digits.to_ascii_lowercase(), END].concat()
}

/// The file in the last good code, or `None` if the text has no code at all.
pub fn find(text: &str) -> Option<Result<String, BadBackup>> {
    let mut text = typed::plain(text);
    text.retain(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    let codes = Vec::from_iter(text.split(START).skip(1));
    let mut read = codes.into_iter().rev().map(read);
    let last = read.next()?;
    Some(last.or_else(|cause| read.find(Result::is_ok).unwrap_or(Err(cause))))
}

fn read(after_start: &str) -> Result<String, BadBackup> {
    let (digits, _) = after_start.split_once(END).ok_or(BadBackup::BadCode)?;
    let deflated = BASE32_NOPAD.decode(digits.to_ascii_uppercase().as_bytes()).map_err(|_| BadBackup::BadCode)?;
    let json = decompress_to_vec_zlib_with_limit(&deflated, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => BadBackup::TooLarge,
        _ => BadBackup::BadCode,
    })?;
    String::from_utf8(json).map_err(|_| BadBackup::BadCode)
}
