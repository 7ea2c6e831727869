//! Splits input into lines without holding more than one: bytes in; each line, or word that it is too long, out.
//! A line ends in LF, CRLF or CR.

use std::io::{self, BufRead};

use minesweeper_text::{Text, text};

/// Far above the largest board, which is 11 KB.
pub const LONGEST_LINE_MIB: usize = 1;
pub const LONGEST_LINE: usize = LONGEST_LINE_MIB << 20;
/// Past this, a line is taken to have no end.
const MOST_SKIPPED: usize = 256 << 20;

#[derive(Debug, PartialEq)]
pub struct TooLong;

/// Why no more can be read.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum ReadError {
    Io(#[from] io::Error),
    Endless,
}

impl ReadError {
    pub fn text(&self) -> Text {
        match self {
            Self::Io(error) => Text::verbatim(error),
            Self::Endless => text!("command-endless-line", mebibytes = MOST_SKIPPED >> 20),
        }
    }
}

pub type Line = Result<Vec<u8>, TooLong>;

pub struct LineReader<R> {
    source: R,
    is_after_cr: bool,
    /// The rest of a line that was too long comes next.
    must_skip: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(source: R) -> Self {
        Self { source, is_after_cr: false, must_skip: false }
    }

    /// Passes the rest of the line to `take`, in pieces. It gives their length, and stops early past `most`. At
    /// the end of the input it gives `None`.
    fn read_line(&mut self, most: usize, mut take: impl FnMut(&[u8])) -> io::Result<Option<usize>> {
        if std::mem::take(&mut self.is_after_cr) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut length = 0;
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok((length > 0).then_some(length));
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &bytes[..end.unwrap_or(bytes.len())];
            if length + piece.len() > most {
                return Ok(Some(length + piece.len()));
            }
            take(piece);
            length += piece.len();
            self.is_after_cr = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() {
                return Ok(Some(length));
            }
        }
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, ReadError> {
        if self.must_skip && self.read_line(MOST_SKIPPED, |_| ())? > Some(MOST_SKIPPED) {
            return Err(ReadError::Endless);
        }
        let mut line = Vec::new();
        let length = self.read_line(LONGEST_LINE, |piece| line.extend_from_slice(piece))?;
        self.must_skip = length > Some(LONGEST_LINE);
        Ok(length.map(|_| if self.must_skip { Err(TooLong) } else { Ok(line) }))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    fn lines(source: impl Read, buffer: usize) -> Vec<Result<String, TooLong>> {
        let mut reader = LineReader::new(BufReader::with_capacity(buffer, source));
        let lines = std::iter::from_fn(|| reader.next_line().unwrap());
        lines.map(|line| line.map(|bytes| String::from_utf8(bytes).unwrap())).collect()
    }

    #[test]
    fn every_line_end_counts_once_wherever_a_read_stops() {
        for buffer in 1..12 {
            assert_eq!(
                lines(&b"a\r\n\r\nbc\rd\n\ne"[..], buffer),
                ["a", "", "bc", "d", "", "e"].map(|line| Ok(line.into()))
            );
        }
    }

    #[test]
    fn a_line_past_the_limit_is_refused_and_the_next_is_read() {
        let fitting = "x".repeat(LONGEST_LINE);
        let text = format!("{fitting}\n{fitting}x\r\nnext\n{fitting}{fitting}");
        assert!(lines(text.as_bytes(), 8192) == [Ok(fitting), Err(TooLong), Ok("next".into()), Err(TooLong)]);
    }

    #[test]
    fn a_line_with_no_end_is_refused_before_it_is_skipped() {
        let mut reader = LineReader::new(BufReader::new(io::repeat(b'x')));
        assert_eq!(reader.next_line().unwrap(), Some(Err(TooLong)));
    }
}
