//! Reads a small text file: bytes in UTF-8, or in UTF-16 with a byte order mark, in; text, or the cause and its
//! cure, out.

use std::io::Read;

use anyhow::{bail, ensure};

const NOT_UTF8: &str = "is not UTF-8 text, perhaps because it was saved as ANSI (Windows-1252) or as UTF-16 \
    with no byte order mark; save it again with the encoding UTF-8";

/// The whole text, with `\n` line ends.
pub fn read(source: impl Read, max_bytes: u64) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_bytes, "it is larger than the limit of {} MiB", max_bytes >> 20);
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // Joined files carry marks in the middle, and DOS tools end a file with Ctrl-Z.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "");
    let is_faulty =
        |line: &str| line.contains('\0') || (is_malformed && line.contains(char::REPLACEMENT_CHARACTER));
    match text.lines().position(is_faulty) {
        Some(index) => bail!("line {} {NOT_UTF8}", index + 1),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_encoding_that_names_itself_reads_the_same() {
        let marked = "\u{feff}{\r\"é\"}";
        for bytes in [
            "{\r\n\"é\"}".into(),
            marked.into(),
            utf16(marked, u16::to_le_bytes),
            utf16(marked, u16::to_be_bytes),
        ] {
            assert_eq!(read(&bytes[..], 100).unwrap(), "{\n\"é\"}");
        }
        assert!(read(&[b' '; 101][..], 100).is_err());
    }

    #[test]
    fn any_other_is_refused_with_its_line_and_the_cure() {
        for (bytes, line) in [(b"{\r\n\"\xc9cole\"}".to_vec(), 2), (utf16("{}", u16::to_le_bytes), 1)] {
            assert_eq!(read(&bytes[..], 100).unwrap_err().to_string(), format!("line {line} {NOT_UTF8}"));
        }
    }
}
