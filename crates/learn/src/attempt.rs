//! One attempt at an exercise: moves in; out come a judgement of each, and the board to draw.
//!
//! A safe cell is ticked, and shows its number only at the end. A new number would prove more, and
//! the question would no longer be the one that was set.

use minesweeper_core::{Action, Cell, Change, Move, Position, Tile};
use minesweeper_text::{Text, text};

use crate::{
    exercise::{Exercise, Question},
    fewest_moves::fewest_moves,
    marks::{Mark, marked},
    pages::{Page, Query},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The move was right, or did no harm.
    Message(Text),
    /// The move was wrong. The query finds the layout that shows it.
    Wrong(Query),
    /// Everything is open, but it took too many moves, and the exercise begins again.
    Wasteful(Text),
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Exercise,
    /// The position as it was set.
    pub given: Position,
    flags: Vec<Cell>,
    opened: Vec<Cell>,
    moves: usize,
    /// No move has been wrong, and no help was asked for.
    pub is_clean: bool,
    pub is_solved: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Option<Self> {
        let (given, flags, opened) = (exercise.position()?, Vec::new(), Vec::new());
        Some(Self { exercise, given, flags, opened, moves: 0, is_clean: true, is_solved: false })
    }

    /// What the player is asked to do.
    pub fn prompt(&self) -> Text {
        let Exercise { mines, safe, question, .. } = &self.exercise;
        match question {
            Question::FindCertain if safe.is_empty() => {
                text!("exercise-flag-mines", count = mines.len())
            }
            Question::FindCertain if mines.is_empty() => {
                text!("exercise-open-safe", count = safe.len())
            }
            Question::FindCertain => {
                text!("exercise-find-certain")
            }
            Question::Redo { .. } if self.wants_a_flag() => {
                text!("exercise-redo-flag")
            }
            Question::Redo { .. } => {
                text!("exercise-redo-open")
            }
            Question::FiftyFifty(_) => text!("exercise-fifty-fifty"),
            Question::Guess(_) => text!("exercise-guess"),
            Question::Within(moves) => {
                text!("exercise-within", count = safe.len(), moves = *moves)
            }
        }
    }

    /// The board as it is drawn.
    pub fn shown(&self) -> Position {
        let mut shown = self.given.clone();
        let given = self.given.tiles().iter().filter(|&(_, &tile)| tile == Tile::Found).map(|(cell, _)| cell);
        for cell in given.chain(self.flags.iter().copied()) {
            shown.apply(Change { cell, tile: Tile::Flagged });
        }
        for (&cell, &number) in
            self.exercise.safe.iter().zip(&self.exercise.numbers).filter(|_| self.is_solved)
        {
            shown.apply(Change { cell, tile: Tile::Open { number, hinted: false, hint_tile: false } });
        }
        shown
    }

    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let mut marks = marked(&self.opened, Mark::Safe);
        if let Question::Redo { played, .. } = self.exercise.question {
            marks.insert(0, (played, Mark::Played));
        }
        marks
    }

    pub fn play(&mut self, Move { action, cell }: Move) -> Option<Judgement> {
        let tile = *self.given.tiles().get(cell).filter(|_| !self.is_solved)?;
        let message = |words| Some(Judgement::Message(words));
        match (action, tile) {
            (_, Tile::Found) => message(text!("exercise-flag-given")),
            (Action::Chord, Tile::Open { .. }) => Some(self.chord(cell)),
            (_, Tile::Open { .. }) => message(text!("exercise-already-open")),
            _ if self.opened.contains(&cell) || self.flags.contains(&cell) => None,
            // Where only mines are asked for, the player has found one and merely pressed it the wrong way.
            (Action::Open, _) if self.is_mispressed(cell) => message(text!("exercise-mine-opened")),
            (Action::Open, _) => Some(self.open(&[cell])),
            (Action::Flag, _) => Some(self.flag(cell)),
            (Action::Chord, _) => None,
        }
    }

    /// Help with the next move: a page, or else the query that the solver answers.
    pub fn help(&mut self) -> Result<Page, Query> {
        self.is_clean = false;
        let page = |words, marks| Ok(Page { words, marks, ..Page::default() });
        let Exercise { mines, safe, question, .. } = &self.exercise;
        match question {
            Question::FindCertain => Err(Query::Easiest(self.left())),
            Question::Redo { answers, .. } => Err(Query::Easiest(answers.clone())),
            Question::FiftyFifty(cells) => {
                page(text!("exercise-help-fifty-fifty"), marked(cells, Mark::Guess))
            }
            Question::Guess(cells) => page(text!("exercise-help-guess"), marked(cells, Mark::Guess)),
            Question::Within(_) => {
                let chords = fewest_moves(&self.given, mines, safe).unwrap_or_default().1;
                let is_needed =
                    |mine: &Cell| self.given.grid().neighbours(*mine).any(|at| chords.contains(&at));
                let flags: Vec<Cell> = mines.iter().copied().filter(is_needed).collect();
                self.begin_again();
                page(
                    text!("exercise-help-within"),
                    [marked(&flags, Mark::Mine), marked(&chords, Mark::Clue)].concat(),
                )
            }
        }
    }

    /// The cells that are still to be decided.
    fn left(&self) -> Vec<Cell> {
        let Exercise { mines, safe, question, .. } = &self.exercise;
        let mines =
            mines.iter().filter(|cell| *question == Question::FindCertain && !self.flags.contains(cell));
        mines.chain(safe.iter().filter(|cell| !self.opened.contains(cell))).copied().collect()
    }

    /// Whether opening this cell can only be a wrong way to point at it. Opening the mine of the drill again is the mistake itself.
    fn is_mispressed(&self, cell: Cell) -> bool {
        let is_asked_for = match &self.exercise.question {
            Question::Redo { played, answers } => answers.contains(&cell) && cell != *played,
            _ => self.exercise.mines.contains(&cell),
        };
        self.wants_a_flag() && is_asked_for
    }

    /// Whether only mines are asked for.
    fn wants_a_flag(&self) -> bool {
        match &self.exercise.question {
            Question::FindCertain => self.exercise.safe.is_empty(),
            Question::Redo { answers, .. } => answers.iter().all(|cell| self.exercise.mines.contains(cell)),
            _ => false,
        }
    }

    fn begin_again(&mut self) {
        (self.flags, self.opened, self.moves) = (Vec::new(), Vec::new(), 0);
    }

    fn wrong(&mut self, cell: Cell, was_opened: bool) -> Judgement {
        self.is_clean = false;
        Judgement::Wrong(Query::Refute { cell, was_opened })
    }

    fn chord(&mut self, cell: Cell) -> Judgement {
        let mut targets = self.shown().chord_targets(cell);
        targets.retain(|target| !self.opened.contains(target));
        if targets.is_empty() {
            return Judgement::Message(text!("exercise-pressed-number"));
        }
        self.open(&targets)
    }

    fn open(&mut self, cells: &[Cell]) -> Judgement {
        let right = match &self.exercise.question {
            Question::FiftyFifty(right) | Question::Guess(right) => right,
            _ => &self.exercise.safe,
        };
        if let Some(&cell) = cells.iter().find(|cell| !right.contains(cell)) {
            return self.wrong(cell, true);
        }
        if let Question::Redo { answers, .. } = &self.exercise.question
            && !cells.iter().any(|cell| answers.contains(cell))
        {
            return Judgement::Message(text!("exercise-safe-elsewhere"));
        }
        self.opened.extend(cells);
        self.after_move(!matches!(self.exercise.question, Question::FindCertain | Question::Within(_)))
    }

    fn flag(&mut self, cell: Cell) -> Judgement {
        let Exercise { mines, question, .. } = &self.exercise;
        if matches!(question, Question::FiftyFifty(_) | Question::Guess(_)) {
            return Judgement::Message(text!("exercise-no-flag-needed"));
        } else if !mines.contains(&cell) {
            return self.wrong(cell, false);
        }
        let is_answer = matches!(question, Question::Redo { answers, .. } if answers.contains(&cell));
        self.flags.push(cell);
        self.after_move(is_answer)
    }

    fn after_move(&mut self, is_answer: bool) -> Judgement {
        self.moves += 1;
        let (left, moves) = (self.left().len(), self.moves);
        match self.exercise.question {
            Question::Within(most) if left == 0 && moves > most.into() => {
                self.is_clean = false;
                self.begin_again();
                Judgement::Wasteful(text!("exercise-too-many-moves", moves = moves, most = most))
            }
            Question::Redo { .. } if !is_answer => Judgement::Message(text!("exercise-mine-elsewhere")),
            _ if is_answer || left == 0 => {
                self.is_solved = true;
                Judgement::Solved
            }
            Question::Within(most) => {
                Judgement::Message(text!("exercise-move-count", number = moves, most = most, left = left))
            }
            Question::FindCertain if self.opened.is_empty() => {
                Judgement::Message(text!("exercise-right", left = left))
            }
            _ => Judgement::Message(text!("exercise-right-ticked", left = left)),
        }
    }
}
