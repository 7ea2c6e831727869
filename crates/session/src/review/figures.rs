//! The figures that speed players compare: a game and its clicks in, each figure with a line of explanation out.

use minesweeper_core::{Action, Game, Status};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use crate::game::pace::Pace;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub name: Text,
    pub value: Text,
    pub meaning: Text,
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
        score.bbbv.into()
    } else {
        text!("review-bbbv-part", cleared = score.cleared, total = score.bbbv)
    };
    let mut figures = vec![
        (text!("review-figure-bbbv"), bbbv, text!("review-figure-bbbv-meaning")),
        (
            text!("review-figure-rate"),
            words::hundredths(score.bbbv_per_second()),
            text!("review-figure-rate-meaning"),
        ),
        (text!("review-figure-left"), left.into(), text!("review-figure-left-meaning")),
        (text!("review-figure-right"), right.into(), text!("review-figure-right-meaning")),
        (text!("review-figure-chords"), chords.into(), text!("review-figure-chords-meaning")),
        (
            text!("review-figure-openings"),
            layout.difficulty().openings.into(),
            text!("review-figure-openings-meaning"),
        ),
        (text!("review-figure-zini"), layout.zini().into(), text!("review-figure-zini-meaning")),
        (text!("review-figure-ioe"), per_click(score.cleared.into()), text!("review-figure-ioe-meaning")),
        (
            text!("review-figure-correctness"),
            per_click(effective as f64),
            text!("review-figure-correctness-meaning"),
        ),
    ];
    if let Some(projected_ms) = Pace::at_end(score).projected_ms.filter(|_| game.status() != Status::Won) {
        let time = text!("seconds-short", seconds = words::seconds(projected_ms));
        figures.push((text!("review-figure-projected"), time, text!("review-figure-projected-meaning")));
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
        let shown = |clicks| {
            of(&game, clicks).into_iter().map(|figure| figure.value.to_string()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(shown(None), "2/5 0.67 2 2 2 1 5 0.33 0.50 7.500\u{a0}s");
        assert!(shown(Some(&|_| 4)).contains("4 4 4 1 5 0.17 0.25"));
    }
}
