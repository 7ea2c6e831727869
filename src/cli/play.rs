//! `minesweeper play`: typed moves in, the board out, in colour on a terminal and plain in a pipe.

use std::{io::Write, time::Instant};

use anstyle::{AnsiColor, Style};
use anyhow::anyhow;
use minesweeper_core::{Action, Budget, Cell, Game, Move, Position, Shape, Status, Tile};
use minesweeper_learn::of_guess;
use minesweeper_text::{Catalogue, Text, text};
use minesweeper_words as words;

use super::{
    generate::Dealing,
    language::Language,
    line_reader::{LONGEST_LINE_MIB, LineReader},
    printable, usage,
};

const HELP: Text = text!("command-help");

#[derive(clap::Args)]
pub struct Play {
    /// A preset's name, or a board such as 10x10/15 or hex6/22 [default: the configured one]
    #[arg(long)]
    board: Option<String>,
    /// Whether there are hint tiles [default: true if --board names a hex preset]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    hint_tiles: Option<bool>,
    #[command(flatten)]
    dealing: Dealing,
    #[command(flatten)]
    language: Language,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let catalogue = self.language.catalogue()?;
        let failure = |text: Text| anyhow!(catalogue.say(&text));
        self.dealing.check().map_err(|error| usage(failure(error.text())))?;
        let site = self.dealing.config.load()?.site;
        let (board, hint_tiles) = site
            .read_board(self.board.as_ref().unwrap_or(&site.default_board))
            .map_err(|error| usage(failure(error.text())))?;
        let hint_tiles = self.hint_tiles.unwrap_or(hint_tiles);
        let (mut game, mut rng, mut started) = (Game::new(board), self.dealing.rng(), Instant::now());
        let mut out = anstream::stdout().lock();
        writeln!(out, "{}{}", draw(&game, hint_tiles, &catalogue), catalogue.say(&HELP))?;

        let mut lines = LineReader::new(std::io::stdin().lock());
        while let Some(line) = lines.next_line().map_err(|error| failure(error.text()))? {
            let Ok(line) = line else {
                writeln!(
                    out,
                    "{}",
                    catalogue.say(&text!("command-move-too-long", mebibytes = LONGEST_LINE_MIB))
                )?;
                continue;
            };
            let line = String::from_utf8_lossy(&line)
                .replace(['\u{feff}', '\0', '\u{fffd}'], "")
                .trim()
                .to_lowercase();
            let mut turn = || -> Result<String, Text> {
                let play = read_move(&line, game.position())?;
                if game.needs_layout(play) {
                    let deal = self.dealing.deal(&site, board, play.cell, hint_tiles);
                    let layout = deal.draw(&mut rng, &mut Budget::default()).map_err(|error| error.text())?;
                    game.set_layout(layout).map_err(|error| error.text())?;
                    started = Instant::now();
                }
                let at_ms = started.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
                let changes = game.play(play, at_ms).map_err(|error| error.text())?;
                let outcome = words::after_move(play, &changes, game.status(), game.position());
                Ok(draw(&game, hint_tiles, &catalogue) + &catalogue.say(&outcome))
            };
            let reply = match line.as_str() {
                "" => continue,
                "q" | "quit" | "exit" => break,
                "?" | "help" => catalogue.say(&HELP),
                "h" | "hint" => catalogue.say(&hint(&game)),
                _ => turn().unwrap_or_else(|error| printable(&catalogue.say(&error))),
            };
            writeln!(out, "{reply}")?;
            if game.status() != Status::Playing {
                for line in why_lost(&game).into_iter().chain([figures(&game)]) {
                    writeln!(out, "{}", catalogue.say(&line))?;
                }
                break;
            }
        }
        Ok(())
    }
}

fn read_move(line: &str, position: &Position) -> Result<Move, Text> {
    // `f 4` is the cell F4, so a verb counts only when a whole cell follows it.
    let split = line
        .split_once(char::is_whitespace)
        .and_then(|(verb, cell)| Some((verb, cell.parse::<Cell>().ok()?)));
    Ok(match (split, line.parse::<Cell>()) {
        (Some(("f" | "flag", cell)), _) => Action::Flag.at(cell),
        (Some(("c" | "chord", cell)), _) => Action::Chord.at(cell),
        (Some(("o" | "open", cell)), _) => Action::Open.at(cell),
        (None, Ok(cell)) if position.tiles().get(cell).is_some_and(|tile| tile.number().is_some()) => {
            Action::Chord.at(cell)
        }
        (None, Ok(cell)) => Action::Open.at(cell),
        _ => return Err(Text::sentences([text!("command-not-a-move"), HELP])),
    })
}

fn hint(game: &Game) -> Text {
    match game.position().hint(&mut Budget::default()) {
        Ok(Some(hint)) if game.has_started() => {
            let advice = hint.logic.is_none().then(|| game.position().advise(&mut Budget::default()));
            match advice {
                Some(Ok(Some(advice))) => Text::sentences([hint.nudge_text(), of_guess(&advice).words]),
                _ => hint.reason,
            }
        }
        Ok(_) => text!("command-open-any"),
        Err(error) => error.text(),
    }
}

fn figures(game: &Game) -> Text {
    let score = game.score();
    text!(
        "command-figures",
        seconds = words::seconds(score.time_ms),
        moves = score.moves,
        cleared = score.cleared,
        bbbv = score.bbbv,
        rate = words::hundredths(score.bbbv_per_second()),
        efficiency = Text::decimal((score.efficiency() * 100.0).round_ties_even(), 0),
    )
}

fn why_lost(game: &Game) -> Option<Text> {
    if game.status() != Status::Lost {
        return None;
    }
    let verdicts = game.review(&mut Budget::default());
    let advice = game.review_guesses(&verdicts, 1, &mut Budget::default()).pop().flatten();
    Some(words::full_verdict((*verdicts.last()?)?, advice, game.moves().last()?.play.cell, true))
}

/// Three columns wide: a hint tile is `[2]`, and what it showed is `(2)`.
fn glyph(tile: Tile, hint_tiles: bool) -> String {
    use AnsiColor::{Blue, BrightBlack, Green, Magenta, Red, Yellow};
    let digit = if tile.number() == Some(0) { '.' } else { tile.symbol() };
    let (text, style) = match tile {
        Tile::Open { hint_tile: true, .. } => (format!("[{digit}]"), Yellow.on_default().bold()),
        Tile::Open { hinted: true, .. } | Tile::Found => (format!("({digit})"), Blue.on_default().bold()),
        Tile::Open { number: 1, .. } if !hint_tiles => (" 1 ".into(), Blue.on_default()),
        Tile::Open { number: 0 | 1, .. } => (format!(" {digit} "), Style::new()),
        Tile::Open { number, .. } => {
            (format!(" {digit} "), [Magenta, Yellow, Green, Red][usize::from(number % 4)].on_default())
        }
        Tile::Covered => (" # ".into(), BrightBlack.on_default()),
        Tile::Flagged | Tile::Mine => (format!(" {digit} "), Red.on_default().bold()),
        Tile::Exploded => (">*<".into(), Red.on_default().invert()),
        Tile::WrongFlag => (" X ".into(), Red.on_default().invert()),
    };
    format!("{style}{text}{style:#}")
}

fn draw(game: &Game, hint_tiles: bool, catalogue: &Catalogue) -> String {
    let (position, grid) = (game.position(), game.board().grid());
    // Hex columns are offset by half a cell, so each takes two lines and a row runs down to the right.
    let per_cell = if grid.shape() == Shape::Hex { 2.0 } else { 1.0 };
    let line_of = |cell: Cell| ((grid.centre_of(cell).y - 0.5) * per_cell + per_cell - 1.0).round() as usize;
    let mut lines =
        vec![vec!["   ".to_owned(); usize::from(grid.columns()) + 1]; (grid.extent().y * per_cell) as usize];
    for (cell, &tile) in position.tiles().iter() {
        let column = usize::from(cell.column());
        lines[line_of(cell)][column + 1] = glyph(tile, hint_tiles);
        if cell.column() == grid.columns_in(cell.row()).start {
            let label = if grid.shape() == Shape::Hex {
                format!("{:>2}\\", cell.row() + 1)
            } else {
                format!("{:>3}", cell.row() + 1)
            };
            lines[line_of(cell) + 1 - per_cell as usize][column] = label;
        }
    }
    let letters: String =
        (0..grid.columns()).map(|column| format!("{:^3}", Cell::column_name(column))).collect();
    let rows: String = lines.iter().map(|line| line.concat().trim_end().to_owned() + "\n").collect();
    let (mines, moves, status) = (position.mines_left(), game.moves().len(), words::status(game.status()));
    let counters = catalogue.say(&text!("command-counters", mines = mines, moves = moves, status = status));
    format!("\n   {}\n{rows}\n{counters}\n", letters.trim_end())
}
