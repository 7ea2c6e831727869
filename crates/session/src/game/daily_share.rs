//! A daily result to send to friends: a finished game in, a few lines out. They tell how it went, and nothing of
//! where anything is on the board.

use minesweeper_core::{Game, Position, Shape, Status};
use minesweeper_protocol::date::Date;
use minesweeper_text::{DateStyle, Text, text};
use minesweeper_words as words;

/// The row has a square for each such part of the board's work.
const PARTS: usize = 8;

#[derive(Clone, Debug)]
pub struct DailyResult {
    day: Date,
    shape: Shape,
    outcome: Outcome,
    /// A square for each part that was cleared.
    squares: Vec<char>,
}

#[derive(Clone, Copy, Debug)]
enum Outcome {
    Won { time_ms: u32 },
    Lost { percent_cleared: usize },
}

/// How long each part of the 3BV took, of those that were cleared.
fn part_times(game: &Game) -> Vec<u32> {
    let whole = usize::from(game.score().bbbv.max(1));
    let (mut times, mut last_ms) = (Vec::new(), 0);
    for (timed, stride) in game.moves().iter().zip(game.strides()) {
        while times.len() < usize::from(stride.cleared) * PARTS / whole {
            times.push(timed.at_ms.saturating_sub(last_ms));
            last_ms = timed.at_ms;
        }
    }
    times
}

/// Green is the game's own average pace or better, yellow is slower, and orange is under half as fast.
fn pace_squares(times: &[u32]) -> Vec<char> {
    let total: u64 = times.iter().copied().map(u64::from).sum();
    let square = |&ms: &u32| match u64::from(ms) * times.len() as u64 {
        at_this_pace if at_this_pace <= total => '🟩',
        at_this_pace if at_this_pace <= 2 * total => '🟨',
        _ => '🟧',
    };
    times.iter().map(square).collect()
}

impl DailyResult {
    pub fn of(day: Date, game: &Game) -> Self {
        let score = game.score();
        let outcome = match game.status() {
            Status::Won => Outcome::Won { time_ms: score.time_ms },
            _ => Outcome::Lost {
                percent_cleared: usize::from(score.cleared) * 100 / usize::from(score.bbbv.max(1)),
            },
        };
        Self { day, shape: game.board().grid().shape(), outcome, squares: pace_squares(&part_times(game)) }
    }

    /// Without its layout a loss has no pace, only the share of the cells that it opened.
    pub fn of_sealed_loss(day: Date, position: &Position) -> Self {
        let percent_cleared = position.opened() * 100 / usize::from(position.board().safe_cells());
        let squares = vec!['🟩'; percent_cleared * PARTS / 100];
        Self { day, shape: position.grid().shape(), outcome: Outcome::Lost { percent_cleared }, squares }
    }

    /// `streak` is the player's, with this game in it.
    pub fn lines(&self, site: &str, streak: u32) -> Vec<Text> {
        let shape = Text::choice(self.shape.name());
        let mut row = self.squares.clone();
        let outcome = match self.outcome {
            Outcome::Won { time_ms } => {
                text!("result-daily-won", shape = shape, seconds = words::clock(time_ms, true))
            }
            Outcome::Lost { percent_cleared } => {
                row.push('💥');
                text!("result-daily-lost", shape = shape, cleared = percent_cleared)
            }
        };
        row.resize(PARTS, '⬜');
        let title =
            text!("result-daily-title", site = Text::verbatim(site), date = self.day.text(DateStyle::Day));
        let mut lines = vec![title, outcome, Text::verbatim(String::from_iter(row))];
        if streak > 1 && matches!(self.outcome, Outcome::Won { .. }) {
            lines.push(text!("result-daily-streak", days = streak));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Action, Cell, Layout};

    use super::*;

    /// A top row of eight cells that each need a move, opened in this order at these seconds, above a row of mines.
    fn shared(cells: &str, seconds: &[u32], streak: u32) -> String {
        let mut game =
            Game::with_layout(Layout::from_rows(Shape::Square, &["........", "********"]).unwrap());
        for (cell, at) in cells.split(' ').zip(seconds) {
            game.play(Action::Open.at(cell.parse::<Cell>().unwrap()), at * 1000).unwrap();
        }
        let lines = DailyResult::of("2027-01-04".parse().unwrap(), &game).lines("Mines", streak);
        lines.iter().map(Text::to_string).collect::<Vec<_>>().join("\n").replace('\u{a0}', " ")
    }

    #[test]
    fn a_win_shows_its_pace_and_is_the_same_wherever_the_moves_were() {
        let seconds = [0, 1, 2, 5, 6, 14, 15, 16];
        let text = shared("A1 B1 C1 D1 E1 F1 G1 H1", &seconds, 5);
        assert_eq!(
            text,
            "Mines daily · 2027-01-04\nSquares cleared in 16.0 s\n🟩🟩🟩🟨🟩🟧🟩🟩\n🔥 5-day streak"
        );
        assert_eq!(shared("H1 C1 A1 F1 B1 G1 D1 E1", &seconds, 5), text);
        assert!(!shared("A1 B1 C1 D1 E1 F1 G1 H1", &seconds, 1).contains("streak"));
    }

    #[test]
    fn a_loss_shows_how_far_it_got_and_claims_no_streak() {
        let text = shared("A1 B1 C2", &[0, 2, 3], 5);
        assert_eq!(text, "Mines daily · 2027-01-04\nSquares: hit a mine at 25%\n🟩🟨💥⬜⬜⬜⬜⬜");
    }
}
