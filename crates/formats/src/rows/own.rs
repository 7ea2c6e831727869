//! Our own rows as people paste them: a line of JSON, the terminal game's board, or the bare rows with any quotes,
//! commas, brackets, spaces and code fences. A layout or a position out.

use minesweeper_core::{Board, Cell, Grid, Layout, Position, Shape};
use minesweeper_text::text;
use serde::Deserialize;

use crate::{
    Content,
    error::{Error, Result, damaged},
    square_board,
};

const SYMBOLS: &str = ".*+-#Ff012345678";
const PUNCTUATION: &str = "\"'“”‘’[]()`>";
const SEVERAL: Error = Error::Lacking(text!("file-several-boards"));
pub(super) const NO_TOTAL: Error = Error::Lacking(text!("file-no-total"));

#[derive(Default, Deserialize)]
struct PastedBoard {
    shape: Option<Shape>,
    mines: Option<u32>,
    rows: Vec<String>,
    start: Option<Cell>,
    /// The size, if a line gives it.
    #[serde(skip)]
    grid: Option<Grid>,
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let PastedBoard { shape, mines, rows, start, grid } =
        match text.find('{').filter(|_| text.contains("\"rows\"")) {
            Some(brace) => read_json(&text[brace..])?,
            None => read_bare(text)?,
        };
    let all = rows.concat();
    let shape = shape.unwrap_or(if all.starts_with('-') { Shape::Hex } else { Shape::Square });
    let (found, content) = if all.contains(['.', '+']) && !all.contains('#') {
        let layout = Layout::from_rows(shape, &rows)?.with_start(start)?;
        let said = mines.unwrap_or(layout.board().mines().into());
        (layout.board().grid(), Content::Layout(square_board::with_count(layout, said)?))
    } else {
        let mines = mines.ok_or(NO_TOTAL)?;
        // The terminal draws a zero as a dot.
        let rows: Vec<String> = rows.iter().map(|row| row.replace('.', "0")).collect();
        let position = Position::from_rows(shape, mines, &rows)?;
        (position.grid(), Content::Position(position))
    };
    match grid {
        Some(said) if said != found => damaged(text!("file-wrong-size", said = said, found = found)),
        _ => Ok(content),
    }
}

fn read_json(text: &str) -> Result<PastedBoard> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<PastedBoard>();
    match (values.next(), values.next()) {
        (Some(Ok(_)), Some(Ok(_))) => Err(SEVERAL),
        (Some(Ok(pasted)), _) => Ok(pasted),
        (Some(Err(error)), _) if !error.is_eof() => {
            Err(Error::Json { reason: error.to_string(), line: error.line(), column: error.column() })
        }
        _ => Err(Error::CutShort),
    }
}

fn read_bare(text: &str) -> Result<PastedBoard> {
    let (mut pasted, mut totals, mut has_labels) = (PastedBoard::default(), Vec::new(), false);
    let mut has_counter = false;
    // The rows between blank lines.
    let mut blocks = vec![0];
    // A word processor makes one character of three dots.
    for line in text.replace('…', "...").lines().filter(|line| !line.trim().starts_with("```")) {
        // Each with whether it is the counter that the terminal game prints under its board.
        let parts = line.split(',').map(|part| (part, part.contains("Moves:")));
        let is_counter_line = parts.clone().any(|(_, is_counter)| is_counter);
        // After its counter the terminal says what the move did.
        if has_counter && !is_counter_line {
            continue;
        } else if has_counter {
            return Err(SEVERAL);
        }
        has_counter = is_counter_line && !pasted.rows.is_empty();
        blocks.extend(line.trim().is_empty().then_some(0));
        for (part, is_counter) in parts {
            let words: Vec<&str> = part.split_whitespace().collect();
            let bare = |words: &[&str]| words.concat().replace(|c| PUNCTUATION.contains(c), "");
            let row = bare(words.get(usize::from(has_labels)..).unwrap_or_default());
            if totals.len() > 2 {
                return Err(SEVERAL);
            } else if let Some(total) = total_in(part) {
                // The terminal's counter leaves out the flags.
                let flags = if is_counter { pasted.rows.concat().matches(['F', '*']).count() } else { 0 };
                totals.push(total.saturating_add(flags as u32));
            } else if let Ok(board) = bare(&words).parse::<Board>() {
                totals.push(board.mines().into());
                pasted.grid = Some(board.grid());
            } else if words.starts_with(&["A", "B"]) {
                has_labels = true;
            } else if row.is_empty() {
                continue;
            } else if row.chars().all(|c| SYMBOLS.contains(c)) || is_as_long(&row, &pasted.rows) {
                pasted.rows.push(row);
                blocks.last_mut().into_iter().for_each(|rows| *rows += 1);
            } else {
                return Err(Error::Foreign);
            }
        }
    }
    if pasted.rows.len() < 2 || !pasted.rows.iter().any(|row| row.contains(['#', '.', '*', 'F'])) {
        Err(Error::Foreign)
    } else if blocks.iter().filter(|&&rows| rows > 1).count() > 1 {
        Err(SEVERAL)
    } else if totals.iter().min() != totals.iter().max() {
        damaged(text!("file-two-totals"))
    } else {
        Ok(PastedBoard { mines: totals.pop(), ..pasted })
    }
}

/// Such a line is meant as a row, and the message will name the character at fault.
fn is_as_long(line: &str, rows: &[String]) -> bool {
    rows.first().is_some_and(|first| first.chars().count() == line.chars().count())
}

/// The number in `10 mines` or in `mines: 10`.
pub(super) fn total_in(line: &str) -> Option<u32> {
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty()).collect();
    let at =
        words.iter().position(|word| ["mine", "mines"].iter().any(|name| word.eq_ignore_ascii_case(name)))?;
    words.get(if at == 0 { 1 } else { at - 1 })?.parse().ok()
}
