//! Bytes as a short word that is safe in a command line and in a link.

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

pub fn pack(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish());
    BASE64_URL_SAFE_NO_PAD.encode(packed.expect("memory can be written to"))
}

/// `None` if the word is damaged, or holds more than `limit` bytes.
pub fn unpack(word: &str, limit: usize) -> Option<Vec<u8>> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(word).ok()?;
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(limit as u64 + 1);
    let length = unpacker.read_to_end(&mut bytes).ok()?;
    (length <= limit).then_some(bytes)
}
