//! A game against the clock: its moves and verdicts in; the 3BV cleared over time, and the moments worth a look, out.

use std::cmp::Reverse;

use minesweeper_core::{Game, Verdict};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

/// The time is cut into this many slots, each with at most one mark of each kind, so that every mark can be pressed.
pub const SLOTS: usize = 10;
const MOST_PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pause,
    Waste,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub kind: Kind,
    pub slot: usize,
    /// The step that its mark leads to, as a number of moves.
    pub step: usize,
    pub words: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// The time and the 3BV cleared, wherever that rises.
    pub rises: Vec<(u32, u16)>,
    pub moments: Vec<Moment>,
}

impl Timeline {
    pub fn of(game: &Game, verdicts: &[Option<Verdict>]) -> Self {
        let (moves, strides) = (game.moves(), game.strides());
        let mut rises: Vec<(u32, u16)> =
            moves.iter().zip(&strides).map(|(timed, stride)| (timed.at_ms, stride.cleared)).collect();
        rises.dedup_by_key(|rise| rise.1);
        let slot =
            |at_ms: u32| (u64::from(at_ms) * SLOTS as u64 / (u64::from(game.elapsed_ms()) + 1)) as usize;

        let wait = |step: usize| moves[step].at_ms - moves[step - 1].at_ms;
        let mut pauses: Vec<usize> =
            (1..moves.len()).filter(|&step| wait(step) >= SHORTEST_PAUSE_MS).collect();
        pauses.sort_by_key(|&step| Reverse(wait(step)));
        let mut moments: Vec<Moment> = Vec::new();
        for step in pauses.into_iter().take(MOST_PAUSES) {
            let slot = slot(moves[step].at_ms - wait(step) / 2);
            let words = text!("review-pause", seconds = words::clock(wait(step), true), step = step);
            if moments.iter().all(|other| other.slot != slot) {
                moments.push(Moment { kind: Kind::Pause, slot, step, words });
            }
        }
        moments.sort_by_key(|moment| moment.slot);

        let is_guess = |index: usize| {
            matches!(
                verdicts.get(index),
                Some(Some(Verdict::ForcedGuess { .. } | Verdict::AvoidableGuess { .. }))
            )
        };
        let (guesses, others): (Vec<usize>, Vec<usize>) =
            (0..strides.len()).partition(|&index| is_guess(index));
        let wasted: Vec<usize> = others.into_iter().filter(|&index| !strides[index].is_effective).collect();
        for (kind, indices) in [(Kind::Waste, wasted), (Kind::Guess, guesses)] {
            for run in indices.chunk_by(|&a, &b| slot(moves[a].at_ms) == slot(moves[b].at_ms)) {
                let step = run[0] + 1;
                let words = if kind == Kind::Guess {
                    text!("review-guesses", count = run.len(), step = step)
                } else {
                    text!("review-wasted-moves", count = run.len(), step = step)
                };
                moments.push(Moment { kind, slot: slot(moves[run[0]].at_ms), step, words });
            }
        }
        Self { rises, moments }
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Budget, Layout, Shape};

    use super::*;

    #[test]
    fn pauses_wasted_moves_and_guesses_lead_to_their_moves() {
        let layout = Layout::from_rows(Shape::Square, &["....*.", "......", "....*."]).unwrap();
        let moves =
            ["0oA1", "100oA1", "200cA1", "8000oE2", "8500oF1", "10000oE1"].map(|text| text.parse().unwrap());
        let game = Game::replay(layout.board(), layout.with_start("A1".parse().ok()).ok(), &moves).unwrap();
        let Timeline { rises, moments } = Timeline::of(&game, &game.review(&mut Budget::default()));
        assert_eq!(rises, [(0, 1), (8000, 2), (8500, 3)]);
        let told: Vec<_> =
            moments.iter().map(|moment| (moment.slot, moment.step, moment.words.to_string())).collect();
        assert_eq!(
            told,
            [
                (4, 3, "A pause of 7.8\u{a0}s after move 3"),
                (9, 5, "A pause of 1.5\u{a0}s after move 5"),
                (0, 2, "2 wasted moves, from move 2"),
                (9, 6, "A guess, move 6"),
            ]
            .map(|(slot, step, words)| (slot, step, words.to_owned()))
        );
    }
}
