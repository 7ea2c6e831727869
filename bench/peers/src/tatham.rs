//! Runs Simon Tatham's Mines (Debian: sgt-puzzles) and reads the layouts that it prints, with the
//! time that each took.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Instant,
};

use minesweeper_core::{Board, Cell, CellMap, Ground, Layout};
use sha1::{Digest, Sha1};

use crate::Result;

pub fn generate(board: Board, count: usize) -> Result<Vec<(f64, Layout)>> {
    let program = std::env::var("SGT_MINES").unwrap_or("/usr/games/sgt-mines".into());
    let parameters = format!("{}n{}", board.grid(), board.mines());
    // Each line is timed as it arrives. The first is dropped, since it includes starting up.
    let mut command = Command::new("stdbuf");
    command.args(["-oL", &program, "--generate", &(count + 1).to_string(), &parameters]);
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
    let lines = lines.map(|line| Ok((Instant::now(), line?))).collect::<Result<Vec<_>>>()?;
    if !child.wait()?.success() {
        return Err(format!("{program} failed").into());
    }
    lines
        .windows(2)
        .map(|pair| Ok(((pair[1].0 - pair[0].0).as_secs_f64() * 1000.0, read(board, &pair[1].1)?)))
        .collect()
}

/// A line is `size:x,y,m` and a bitmap in hex, each half of which is masked by a hash of the other.
fn read(board: Board, line: &str) -> Result<Layout> {
    let [_, x, y, bitmap] = line.split([':', ',']).collect::<Vec<_>>()[..] else { return Err(line.into()) };
    let digits = bitmap[1..].to_owned() + "0";
    let (columns, bits) = (usize::from(board.grid().columns()), usize::from(board.grid().cell_count()));
    let mut bytes: Vec<u8> =
        (0..bits.div_ceil(8)).flat_map(|i| u8::from_str_radix(&digits[2 * i..][..2], 16)).collect();
    let (front, back) = bytes.split_at_mut(bits.div_ceil(8) / 2);
    unmask(back, front);
    back[back.len() - 1] &= 0xff << (bits.next_multiple_of(8) - bits);
    unmask(front, back);
    let ground = CellMap::from_fn(board.grid(), |cell| {
        let index = usize::from(cell.row()) * columns + usize::from(cell.column());
        if bytes[index / 8] & 0x80 >> (index % 8) == 0 { Ground::Safe } else { Ground::Mine }
    });
    let layout = Layout::new(ground)?.with_start(Some(Cell::new(x.parse()?, y.parse()?)))?;
    if layout.board() == board { Ok(layout) } else { Err("a layout was misread".into()) }
}

fn unmask(target: &mut [u8], seed: &[u8]) {
    let stream =
        (0..).flat_map(|block: u32| Sha1::new_with_prefix(seed).chain_update(block.to_string()).finalize());
    target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}
