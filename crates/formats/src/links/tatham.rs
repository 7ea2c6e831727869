//! The game IDs of Simon Tatham's Mines, `WxH:X,Y,mHEX`, alone or after the `#` of a link. A layout out.

use minesweeper_core::Cell;
use sha1::{Digest, Sha1};

use super::WRAPPING;
use crate::{
    Content,
    error::{Error, Result, damaged},
    field,
};

pub(crate) fn read(text: &str) -> Result<Content> {
    let text = text.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    let ids = text.split_whitespace().map(|word| word.trim_matches(WRAPPING));
    let mut ids = ids
        .map(|word| word.split_once('#').filter(|(link, _)| link.contains('/')).map_or(word, |(_, id)| id));
    let (columns, rows, description) = ids.find_map(split).ok_or(Error::Foreign)?;
    if description.starts_with(['#', 'r']) {
        return Err(Error::Lacking(
            "This game ID has no mines yet. Open a cell in Mines, and then copy its specific ID.",
        ));
    }
    let grid = field::grid(columns, rows)?;
    let (start, hex) = match description.split(',').collect::<Vec<&str>>()[..] {
        [hex] => (None, hex),
        [x, y, hex] => match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => (Some(Cell::new(x, y)), hex),
            _ => return damaged("its start is not a cell"),
        },
        _ => return Err(Error::CutShort),
    };
    let (is_masked, cells) = (hex.starts_with('m'), usize::from(grid.cell_count()));
    let digits = hex.trim_start_matches(['m', 'u']).chars().map(|c| Some(c.to_digit(16)? as u8));
    let Some(digits) = digits.collect::<Option<Vec<u8>>>() else {
        return damaged("its mines are not hexadecimal");
    };
    if digits.len() < cells.div_ceil(4) {
        return Err(Error::CutShort);
    } else if digits.len() > cells.div_ceil(4) {
        return damaged("it has more cells than its board");
    }
    let mut bitmap: Vec<u8> = digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if is_masked {
        unmask(&mut bitmap, cells);
    }
    Ok(Content::Layout(field::from_bits(grid, field::unpack(&bitmap, 8))?.with_start(start)?))
}

/// The size, and what follows the colon. A seed keeps its `#`.
fn split(id: &str) -> Option<(u32, u32, &str)> {
    let (options, description) = id.split_at(id.find([':', '#'])?);
    let (columns, rest) = options.split_once('x')?;
    let rows = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    let description = description.strip_prefix(':').unwrap_or(description);
    Some((columns.parse().ok()?, rows.parse().ok()?, description)).filter(|_| !description.is_empty())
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
