//! The game IDs of Simon Tatham's Mines, `WxH:X,Y,mHEX`, alone or after the `#` of a link. A layout out, if
//! its tiling is plain squares.

use minesweeper_core::Cell;
use minesweeper_text::text;
use sha1::{Digest, Sha1};

use super::WRAPPING;
use crate::{
    Content,
    error::{Error, Result, damaged},
    square_board,
};

/// As Mines names them, by the number after a `t`.
const TILINGS: [&str; 21] = [
    "Squares",
    "Squares wrapping",
    "Honeycomb",
    "Honeycomb wrapping",
    "Octagonal",
    "Triangular",
    "Triangular wrapping",
    "Snub-Square",
    "Cairo",
    "Kites",
    "Great Hexagonal",
    "Kagome",
    "Floret",
    "Dodecagonal",
    "Great-Dodecagonal",
    "Great-Great-Dodecagonal",
    "Compass-Dodecagonal",
    "Penrose Rhombs",
    "Hats",
    "Penrose Kite/Dart",
    "Spectres",
];

struct Id<'a> {
    columns: u32,
    rows: u32,
    tiling: usize,
    /// What follows the colon. A seed keeps its `#`.
    description: &'a str,
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let text = text.replace("%3A", ":").replace("%2C", ",").replace("%23", "#").replace("%2B", "+");
    let ids = text.split_whitespace().map(|word| word.trim_matches(WRAPPING));
    let mut ids = ids
        .map(|word| word.split_once('#').filter(|(link, _)| link.contains('/')).map_or(word, |(_, id)| id));
    let Id { columns, rows, tiling, description } = ids.find_map(split).ok_or(Error::Foreign)?;
    if tiling != 0 {
        let name = TILINGS.get(tiling).map(|name| format!(" ({name})")).unwrap_or_default();
        return Err(Error::Tiling(format!("t{tiling}{name}")));
    } else if description.starts_with(['#', 'r']) {
        return Err(Error::Lacking(text!("file-id-has-no-mines")));
    }
    let grid = square_board::grid(columns, rows)?;
    // A last `+2` says that two of the mines that were asked for did not fit.
    let description = match description.split_once('+') {
        None => description,
        Some((placed, unplaced)) if unplaced.parse::<u32>().is_ok() => placed,
        Some(_) => return damaged(text!("file-bad-unplaced-mines")),
    };
    let (start, hex) = match description.split(',').collect::<Vec<&str>>()[..] {
        [hex] => (None, hex),
        [x, y, hex] => match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => (Some(Cell::new(x, y)), hex),
            _ => return damaged(text!("file-bad-start")),
        },
        _ => return Err(Error::CutShort),
    };
    let (is_masked, cells) = (hex.starts_with('m'), usize::from(grid.cell_count()));
    let digits = hex.trim_start_matches(['m', 'u']).chars().map(|c| Some(c.to_digit(16)? as u8));
    let Some(digits) = digits.collect::<Option<Vec<u8>>>() else {
        return damaged(text!("file-bad-hexadecimal"));
    };
    if digits.len() < cells.div_ceil(4) {
        return Err(Error::CutShort);
    } else if digits.len() > cells.div_ceil(4) {
        return damaged(text!("file-too-many-cells"));
    }
    let mut bitmap: Vec<u8> = digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if is_masked {
        unmask(&mut bitmap, cells);
    }
    Ok(Content::Layout(square_board::from_bits(grid, square_board::unpack(&bitmap, 8))?.with_start(start)?))
}

fn split(id: &str) -> Option<Id<'_>> {
    let (options, description) = id.split_at(id.find([':', '#'])?);
    let (columns, rest) = options.split_once('x')?;
    let rows = leading_digits(rest);
    let tiling = rest[rows.len()..].strip_prefix('t').map_or("0", leading_digits);
    let description = description.strip_prefix(':').unwrap_or(description);
    if description.is_empty() {
        return None;
    }
    Some(Id {
        columns: columns.parse().ok()?,
        rows: rows.parse().ok()?,
        tiling: tiling.parse().ok()?,
        description,
    })
}

fn leading_digits(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default()
}

/// Each half is hidden under hashes of the other.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let mask = |target: &mut [u8], seed: &[u8]| {
        let hashes = (0..)
            .flat_map(|count: u32| Sha1::new().chain_update(seed).chain_update(count.to_string()).finalize());
        target.iter_mut().zip(hashes).for_each(|(byte, hash)| *byte ^= hash);
    };
    let spare = 8 * bitmap.len() - cells;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << spare;
    }
    mask(first, second);
}
