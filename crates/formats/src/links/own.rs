//! Our own links: the play page's to a layout, and the analysis page's to a position, which is also written.

use minesweeper_core::{Board, Change, Layout, Position, Tile};
use minesweeper_text::{Text, text};

use super::parameter;
use crate::{
    Content,
    error::{Error, Result, damaged},
};

/// `a` to `z` are runs of so many covered cells.
const LONGEST_RUN: usize = 26;

pub(crate) fn read(text: &str) -> Result<Content> {
    let get = |name: &str| parameter(text, name);
    if get("mines").is_none() && get("position").is_none() {
        return Err(Error::Foreign);
    }
    let name = get("board").ok_or(Error::Lacking(text!("file-link-has-no-board")))?;
    let board: Board = name
        .parse()
        .map_err(|why| Error::Board(Text::name(name.chars().take(20).collect::<String>()), why))?;
    if let Some(cells) = get("position") {
        return read_position(board, &cells).map(Content::Position);
    }
    let start = get("start").map(|start| start.parse()).transpose().or(damaged(text!("file-bad-start")))?;
    let layout =
        Layout::from_bits(board, &get("mines").unwrap_or_default(), &get("hints").unwrap_or_default())?;
    Ok(Content::Layout(layout.with_start(start)?))
}

fn read_position(board: Board, text: &str) -> Result<Position> {
    let (mut position, mut cells) = (Position::covered(board), board.grid().cells());
    for letter in text.chars() {
        let (tile, count) = match letter {
            'a'..='z' => (Some(Tile::Covered), letter as u8 - b'a' + 1),
            'M' => (Some(Tile::Found), 1),
            _ => (Tile::from_symbol(letter), 1),
        };
        let Some(tile) = tile else { return damaged(text!("file-bad-position-character")) };
        for _ in 0..count {
            let Some(cell) = cells.next() else { return damaged(text!("file-too-many-cells")) };
            position.apply(Change { cell, tile });
        }
    }
    if cells.next().is_some() { Err(Error::CutShort) } else { Ok(position) }
}

/// The query, with its `?`, that opens this position on the analysis page.
pub fn position_query(position: &Position) -> String {
    let symbols: Vec<char> = position.tiles().iter().map(|(_, tile)| tile.symbol()).collect();
    let letter = |run: &[char]| match run[0] {
        '#' => char::from(b'a' + run.len() as u8 - 1),
        '*' => 'M',
        symbol => symbol,
    };
    let runs = symbols.chunk_by(|&a, &b| a == '#' && b == '#').flat_map(|run| run.chunks(LONGEST_RUN));
    format!("?board={}&position={}", position.board(), runs.map(letter).collect::<String>())
}
