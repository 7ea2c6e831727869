//! Finds the format by trying each reader in turn: bytes in; a replay, a layout or a position out.

use std::{borrow::Cow, iter};

use minesweeper_text::text;

use crate::{
    content::Content,
    error::{Error, Result},
    limits::LARGEST_MB,
    links, mbf,
    replays::{avf, evf, mvf, rawvf, rmv},
    rows,
};

/// A reader gives [`Error::Foreign`] for what is not in its format.
type Reader = fn(&[u8]) -> Result<Content>;
type TextReader = fn(&str) -> Result<Content>;

/// Few of these have a signature, so those that are the hardest to mistake come first.
pub(crate) const READERS: [(&str, Reader); 5] =
    [("rmv", rmv::read), ("avf", avf::read), ("mbf", mbf::read), ("evf", evf::read), ("mvf", mvf::read)];

pub(crate) const TEXT_READERS: [(&str, TextReader); 10] = [
    ("rawvf", rawvf::read),
    ("metasweeper_board", rows::metasweeper::read_board),
    ("own_link", links::own::read),
    ("pttacg", links::pttacg::read),
    ("analysis_link", links::analysis::read),
    ("tatham", links::tatham::read),
    ("mine", rows::mine::read),
    ("mbf_hex", mbf::read_hex),
    ("metasweeper_array", rows::metasweeper::read_array),
    ("own_rows", rows::own::read),
];

/// Text has to be UTF-8.
pub fn read(bytes: &[u8]) -> Result<Content> {
    match read_with(bytes, String::from_utf8_lossy) {
        Err(_) if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => {
            Err(Error::Lacking(text!("file-utf-16")))
        }
        content => content,
    }
}

/// The caller says how bytes become text, since a library that knows UTF-16 would triple the size of the page's chunk.
pub fn read_with(bytes: &[u8], decode: fn(&[u8]) -> Cow<'_, str>) -> Result<Content> {
    if bytes.len() > LARGEST_MB << 20 {
        return Err(Error::TooLarge);
    }
    let text = decode(bytes);
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
    let is_binary = text.chars().any(|c| c.is_ascii_control() && !is_space(c));
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}'], "");
    match text.trim_matches(is_space) {
        "" => Err(Error::Empty),
        // A name in a RAWVF may hold any bytes.
        text if is_binary => first_success(
            READERS.iter().map(|(_, read)| read(bytes)).chain(iter::once_with(|| rawvf::read(text))),
        ),
        // The bytes of an MBF with thousands of mines can all be those of text.
        text => first_success(
            TEXT_READERS.iter().map(|(_, read)| read(text)).chain(mbf::read(bytes).ok().map(Ok)),
        ),
    }
}

/// The first that succeeds, or else the error of the first reader that recognised its format.
fn first_success(results: impl Iterator<Item = Result<Content>>) -> Result<Content> {
    let mut first_error = Error::Foreign;
    for result in results {
        match result {
            Ok(content) => return Ok(content),
            Err(error) if first_error == Error::Foreign => first_error = error,
            Err(_) => {}
        }
    }
    Err(first_error)
}
