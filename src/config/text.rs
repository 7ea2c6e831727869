//! Reads a text file as editors really save it: UTF-8 or UTF-16, with or without a byte order mark.

use std::io::Read;

use anyhow::ensure;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// The whole text, with `\n` line ends. Bytes that are not text become U+FFFD.
pub fn read(source: impl Read, max_bytes: u64) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_bytes, "it is larger than the limit of {} MiB", max_bytes >> 20);
    // JSON begins with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    let guess = match bytes[..] {
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    // Joined files carry marks in the middle, and DOS tools end a file with Ctrl-Z.
    Ok(guess.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_the_same() {
        for text in ["{\r\n\"é\"}", "\u{feff}{\r\"é\"}"] {
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
            for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                assert_eq!(read(&bytes[..], 100).unwrap(), "{\n\"é\"}");
            }
        }
        assert!(read(&[b' '; 101][..], 100).is_err());
    }
}
