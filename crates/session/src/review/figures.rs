//! The figures that speed players compare: a game and its clicks in, each figure with a line of explanation out.

use minesweeper_core::{Action, Game, Status};
use minesweeper_words as words;

use crate::game::pace::Pace;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub name: &'static str,
    pub value: String,
    pub meaning: &'static str,
}

const KINDS: [Action; 3] = [Action::Open, Action::Flag, Action::Chord];

/// A replay from another program has `clicks` of its own, since one off the board is no move.
pub fn of(game: &Game, clicks: Option<&dyn Fn(Action) -> u32>) -> Vec<Figure> {
    let Some(layout) = game.layout() else { return Vec::new() };
    let moves =
        |action: Action| game.moves().iter().filter(|timed| timed.play.action == action).count() as u32;
    let [left, right, chords] = KINDS.map(clicks.unwrap_or(&moves));
    let (score, effective) =
        (game.score(), game.strides().iter().filter(|stride| stride.is_effective).count());
    let per_click = |count: f64| words::hundredths(count / f64::from((left + right + chords).max(1)));
    let bbbv = if score.cleared == score.bbbv {
        score.bbbv.to_string()
    } else {
        format!("{}/{}", score.cleared, score.bbbv)
    };
    let mut figures = vec![
        ("3BV", bbbv, "The fewest opens that clear the board. A loss shows how many were done."),
        ("3BV/s", words::hundredths(score.bbbv_per_second()), "3BV cleared per second."),
        ("Left", left.to_string(), "Clicks or taps to open a cell."),
        ("Right", right.to_string(), "Those to place a flag or take one off."),
        ("Chords", chords.to_string(), "Those on a number, to open around it."),
        (
            "Openings",
            layout.difficulty().openings.to_string(),
            "Areas of blank cells, which open at one click.",
        ),
        (
            "ZiNi",
            layout.zini().to_string(),
            "About the fewest clicks that clear the board with flags and chords.",
        ),
        (
            "IOE",
            per_click(score.cleared.into()),
            "3BV cleared per click, which as a percentage is efficiency.",
        ),
        (
            "Correctness",
            per_click(effective as f64),
            "The share of clicks that opened something or first flagged a mine.",
        ),
    ];
    if let Some(projected_ms) = Pace::at_end(score).projected_ms.filter(|_| game.status() != Status::Won) {
        let time = words::seconds(projected_ms) + "\u{a0}s";
        figures.push(("Projected time", time, "What the whole board would have taken at this pace."));
    }
    figures.into_iter().map(|(name, value, meaning)| Figure { name, value, meaning }).collect()
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Layout, Shape};

    use super::*;

    #[test]
    fn a_loss_has_every_figure_and_a_projected_time() {
        let layout = Layout::from_rows(Shape::Square, &["....*.", "......", "....*."]).unwrap();
        let moves =
            ["0oA1", "500fE1", "600fF3", "700cA1", "900cD1", "3000oE3"].map(|text| text.parse().unwrap());
        let game = Game::replay(layout.board(), Some(layout), &moves).unwrap();
        let shown =
            |clicks| of(&game, clicks).into_iter().map(|figure| figure.value).collect::<Vec<_>>().join(" ");
        assert_eq!(shown(None), "2/5 0.67 2 2 2 1 5 0.33 0.50 7.500\u{a0}s");
        assert!(shown(Some(&|_| 4)).contains("4 4 4 1 5 0.17 0.25"));
    }
}
