//! Where a review stands in a finished game: steps, a scrubber and a pace in; the game as it stood,
//! its highlights and its caption out.

use minesweeper_core::{Action, Advice, Cell, Edge, Game, Status, Tile, Verdict};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use crate::effect::Mark;

/// A long think is cut to this when the game is watched.
const LONGEST_GAP_MS: u32 = 3000;

#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    /// How many moves have been made.
    step: usize,
    is_watching: bool,
    /// At a guess that had a better one, the player has asked to see what came of it.
    shows_outcome: bool,
    /// In halves of the real pace.
    pub speed: u32,
    /// One for each move; empty until the solver has them.
    pub verdicts: Vec<Option<Verdict>>,
    /// Likewise, for the forced guesses.
    pub advice: Vec<Option<Advice>>,
}

impl Playback {
    pub fn new(game: Game) -> Self {
        let (step, verdicts, advice) = (game.moves().len().min(1), Vec::new(), Vec::new());
        Self { step, game, is_watching: false, shows_outcome: false, speed: 2, verdicts, advice }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last(&self) -> usize {
        self.game.moves().len()
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    pub fn go(&mut self, step: usize) {
        (self.step, self.is_watching, self.shows_outcome) = (step.min(self.last()), false, false);
    }

    /// Holds the position that is shown. The end of a game shows its mines, so there it goes to the moment before.
    pub fn stop_for_question(&mut self) {
        self.shows_outcome |= std::mem::take(&mut self.is_watching);
        if self.shown().status() != Status::Playing {
            self.go(self.step.saturating_sub(1));
            self.shows_outcome = true;
        }
    }

    /// A guess that had a better one takes two presses: the position before it, and then after.
    pub fn forward(&mut self) {
        if self.better().is_some() {
            self.shows_outcome = true;
        } else if self.step < self.last() {
            self.go(self.step + 1);
        }
    }

    /// Watching from the end begins again.
    pub fn toggle_watching(&mut self) {
        self.step %= self.last().max(1);
        self.is_watching = !self.is_watching && self.last() > 0;
    }

    /// How long until [`Playback::advance`] is due, while the game is being watched.
    pub fn wait_ms(&self) -> Option<u32> {
        let moves = self.game.moves();
        let next = moves.get(self.step).filter(|_| self.is_watching)?;
        let gap = next.at_ms - moves[self.step.saturating_sub(1)].at_ms;
        Some(gap.min(LONGEST_GAP_MS) * 2 / self.speed.max(1))
    }

    pub fn advance(&mut self) {
        self.step = (self.step + 1).min(self.last());
        self.is_watching &= self.step < self.last();
        self.shows_outcome = true;
    }

    fn after(&self, moves: usize) -> Game {
        let game = &self.game;
        Game::replay(game.board(), game.layout().cloned(), &game.moves()[..moves])
            .unwrap_or_else(|_| game.clone())
    }

    /// How many moves the board shows. A better guess belongs on the position in which it could have been made.
    pub fn moves_shown(&self) -> usize {
        self.step - usize::from(self.better().is_some())
    }

    pub fn shown(&self) -> Game {
        self.after(self.moves_shown())
    }

    /// The last step is the end of the game, so trying from there means just before it.
    pub fn to_try(&self) -> Game {
        self.after(self.moves_shown().min(self.last().saturating_sub(1)))
    }

    fn verdict(&self) -> Option<Verdict> {
        *self.verdicts.get(self.step.checked_sub(1)?)?
    }

    fn advice(&self) -> Option<Advice> {
        *self.advice.get(self.step.checked_sub(1)?)?
    }

    /// The cell that this step's move should have been, while that is being shown.
    fn better(&self) -> Option<(Cell, Mark)> {
        match self.verdict() {
            _ if self.shows_outcome || self.is_watching => None,
            Some(Verdict::AvoidableGuess { safe, .. }) => safe.map(|cell| (cell, Mark::Safe)),
            _ => self
                .advice()
                .filter(|advice| advice.edge != Edge::Level)
                .map(|advice| (advice.best.cell, Mark::Guess)),
        }
    }

    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let played = self.game.moves()[..self.step].last().map(|timed| (timed.play.cell, Mark::Played));
        played.into_iter().chain(self.better()).collect()
    }

    pub fn caption(&self) -> Text {
        let Some(timed) = self.game.moves()[..self.step].last() else {
            return text!("review-before-first-move");
        };
        let before = || self.after(self.step - 1).position().tiles()[timed.play.cell];
        let action = Text::choice(match timed.play.action {
            Action::Open => "open",
            Action::Flag => match before() {
                Tile::Covered => "flag",
                Tile::Flagged => "unflag",
                _ => "failed-flag",
            },
            Action::Chord => "chord",
        });
        let (cell, lost) = (timed.play.cell, self.step == self.last() && self.game.status() == Status::Lost);
        let verdict = self
            .verdict()
            .map(|verdict| words::full_verdict(verdict, self.advice(), cell, lost))
            .unwrap_or_default();
        let (step, last) = (self.step, self.last());
        let played = if self.better().is_some() {
            text!("review-just-before-move", step = step, last = last, action = action, cell = cell)
        } else {
            text!("review-after-move", step = step, last = last, action = action, cell = cell)
        };
        Text::sentences([played, verdict])
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Layout, Shape};

    use super::*;

    fn playback() -> Playback {
        let layout = Layout::from_rows(Shape::Square, &["..*", "..."]).unwrap();
        let moves = ["0oA1", "400fC2", "9000oC1"].map(|text| text.parse().unwrap());
        Playback::new(Game::replay(layout.board(), Some(layout), &moves).unwrap())
    }

    #[test]
    fn watching_keeps_the_pace_cuts_long_thinks_and_stops_at_the_end() {
        let mut playback = playback();
        playback.speed = 4;
        playback.toggle_watching();
        let waits: Vec<u32> =
            std::iter::from_fn(|| playback.wait_ms().inspect(|_| playback.advance())).collect();
        assert_eq!((waits, playback.step(), playback.is_watching()), (vec![200, 1500], 3, false));
        playback.toggle_watching();
        assert_eq!(playback.caption().to_string(), "Before the first move.");
    }

    #[test]
    fn a_caption_tells_a_flag_that_is_put_on_from_one_that_is_taken_off() {
        let layout = Layout::from_rows(Shape::Square, &["..*", "..."]).unwrap();
        let moves = ["0oA1", "1fC2", "2fC2", "3fA1"].map(|text| text.parse().unwrap());
        let mut playback = Playback::new(Game::replay(layout.board(), Some(layout), &moves).unwrap());
        for (step, words) in
            [(2, ": flag on C2."), (3, ": took the flag off C2."), (4, ": tried to flag A1.")]
        {
            playback.go(step);
            assert!(playback.caption().to_string().contains(words), "{}", playback.caption());
        }
    }

    #[test]
    fn a_better_move_is_shown_on_the_position_before_and_the_outcome_comes_next() {
        let mut playback = playback();
        let (played, safe) = ("C1".parse().unwrap(), "C2".parse().unwrap());
        playback.verdicts = vec![None, None, Some(Verdict::AvoidableGuess { risk: 0.5, safe: Some(safe) })];
        playback.go(3);
        assert_eq!(playback.shown().position().tiles()[played], Tile::Covered);
        assert_eq!(playback.marks(), [(played, Mark::Played), (safe, Mark::Safe)]);
        (0..2).for_each(|_| playback.forward());
        assert_eq!((playback.shown().status(), playback.marks().len()), (Status::Lost, 1));
        playback.stop_for_question();
        assert_eq!(playback.moves_shown(), 2);
    }

    #[test]
    fn trying_from_the_end_takes_back_the_last_move() {
        let mut playback = playback();
        playback.go(99);
        assert_eq!((playback.shown().status(), playback.to_try().moves().len()), (Status::Lost, 2));
    }
}
