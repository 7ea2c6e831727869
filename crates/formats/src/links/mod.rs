//! One file for each kind of link. Each takes a whole address, or just the part that matters.

pub mod analysis;
pub mod own;
pub mod pttacg;
pub mod tatham;

/// What chat programs and prose put around a link.
const WRAPPING: [char; 12] = ['<', '>', '"', '\'', '“', '”', '(', ')', '`', '.', ',', ';'];

/// The value that the first link in a text gives a name.
fn parameter(text: &str, name: &str) -> Option<String> {
    let link = text.split_whitespace().find(|word| word.contains('='))?.trim_matches(WRAPPING);
    let query = link.split_once('?').map_or(link, |(_, query)| query);
    let query = query.split('#').next()?.replace("&amp;", "&");
    form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1.into_owned())
}
