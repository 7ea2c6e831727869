//! The tutorial, which is played: moves in; the board, its marks and the next words out. A move that it
//! did not ask for is not made, and nothing can be lost.

mod script;

use minesweeper_core::{Action, Cell, Game, Layout, Move, Position, Shape, Status, Tile};
use minesweeper_text::{Joint, Text, text};

pub use self::script::InputStyle;
use self::script::{TUTORIAL_BOARDS, Task, TutorialBoard};
use crate::marks::{Mark, marked};

/// The names of the player's keys.
#[derive(Clone, Debug)]
pub struct KeyNames {
    pub open: Text,
    pub flag: Text,
    pub chord: Text,
    /// It moves the cursor to a marked cell.
    pub jump: Text,
}

/// The reply to the last press, and the cells to mark with it.
type Feedback = (Text, Vec<(Cell, Mark)>);

#[derive(Clone, Debug)]
pub struct Tutorial {
    input_style: InputStyle,
    board_index: usize,
    task: usize,
    game: Game,
    feedback: Option<Feedback>,
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}

impl Tutorial {
    pub const BOARDS: usize = TUTORIAL_BOARDS.len();

    /// At the start of a board, counted from 0. `None` past the last.
    pub fn at(board_index: usize, input_style: InputStyle) -> Option<Self> {
        let TutorialBoard { rows, opened, .. } = TUTORIAL_BOARDS.get(board_index)?;
        let mut game = Game::with_layout(Layout::from_rows(Shape::Square, rows).ok()?);
        for cell in cells(opened) {
            game.play(Action::Open.at(cell), 0).ok()?;
        }
        Some(Self { input_style, board_index, task: 0, game, feedback: None })
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Whether the player may make any move, and ask for help.
    pub fn is_free(&self) -> bool {
        TUTORIAL_BOARDS[self.board_index].tasks.is_empty()
    }

    fn task(&self) -> Option<&'static Task> {
        TUTORIAL_BOARDS[self.board_index].tasks.get(self.task)
    }

    pub fn words(&self) -> Text {
        match self.task() {
            _ if self.is_won() => (TUTORIAL_BOARDS[self.board_index].praise)(self.input_style),
            Some(task) => (task.words)(self.input_style),
            None => text!("tutorial-free-play", touch = self.input_style.is_touch),
        }
    }

    /// The same instruction for a player at the keyboard, who may not see the board.
    pub fn words_for_keys(&self, keys: &KeyNames) -> Text {
        let KeyNames { open, flag, chord, jump } = keys.clone();
        let task = match self.task() {
            _ if self.is_won() => return text!("tutorial-keys-won"),
            Some(task) => task,
            None => return text!("tutorial-keys-free-play", open = open, flag = flag, jump = jump),
        };
        let key = match task.action {
            Action::Open => open,
            Action::Flag => flag,
            Action::Chord => chord,
        };
        let cells = cells(task.cells);
        text!("tutorial-keys-task", count = cells.len(), cells = Text::list(Joint::And, cells), key = key)
    }

    /// The answer to the last press, if it needs one.
    pub fn feedback(&self) -> Option<Text> {
        self.feedback.as_ref().map(|(words, _)| words.clone())
    }

    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let mut marks = self.feedback.as_ref().map(|(_, marks)| marks.clone()).unwrap_or_default();
        if let Some(task) = self.task() {
            marks.extend(marked(&cells(task.highlighted), Mark::Clue));
            marks.extend(self.true_marks(&cells(task.given_away)));
        } else if self.is_won() && self.board_index == 0 {
            // Flags have not been met yet.
            marks.extend(self.true_marks(&self.position().grid().cells().collect::<Vec<Cell>>()));
        }
        marks
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.game.layout().is_some_and(|layout| layout.is_mine(cell))
    }

    fn true_marks(&self, cells: &[Cell]) -> Vec<(Cell, Mark)> {
        let covered = cells.iter().filter(|&&cell| self.position().tiles()[cell] == Tile::Covered);
        covered.map(|&cell| (cell, if self.is_mine(cell) { Mark::Mine } else { Mark::Safe })).collect()
    }

    pub fn play(&mut self, play: Move) {
        if self.is_won() || !self.position().grid().contains(play.cell) {
            return;
        }
        self.feedback = match self.task() {
            Some(task) => self.follow(task, play),
            None => self.play_freely(play),
        };
    }

    fn follow(&mut self, task: &Task, play: Move) -> Option<Feedback> {
        let wanted = cells(task.cells);
        let is_flagged = |game: &Game, cell: Cell| game.position().tiles()[cell] == Tile::Flagged;
        if is_flagged(&self.game, play.cell) {
            return None;
        } else if play.action == task.action && wanted.contains(&play.cell) {
            self.game.play(play, 0).ok()?;
            let is_done =
                task.action != Action::Flag || wanted.iter().all(|&cell| is_flagged(&self.game, cell));
            self.task += usize::from(is_done);
            return None;
        }
        let touch = self.input_style.is_touch;
        let words = match (task.action, wanted.contains(&play.cell)) {
            (Action::Flag, true) if touch => {
                text!("tutorial-hold-to-flag")
            }
            (Action::Flag, true) => text!("tutorial-right-click-to-flag"),
            (Action::Flag, false) => text!("tutorial-flag-elsewhere", touch = touch),
            (Action::Open, true) => text!("tutorial-needs-no-flag", touch = touch),
            (Action::Open, false) if self.is_mine(play.cell) && play.action == Action::Open => {
                text!("tutorial-would-lose", touch = touch)
            }
            (Action::Open, false) => text!("tutorial-open-elsewhere", touch = touch),
            (Action::Chord, _) => text!("tutorial-chord-elsewhere", chord = self.input_style.chord_gesture()),
        };
        Some((words, self.true_marks(&wanted)))
    }

    fn play_freely(&mut self, play: Move) -> Option<Feedback> {
        let touch = self.input_style.is_touch;
        let mut after = self.game.clone();
        let changes = after.play(play, 0).ok()?;
        if let Some(hit) = changes.iter().find(|change| change.tile == Tile::Exploded) {
            let is_near = |flag: &Cell| self.position().grid().neighbours(play.cell).any(|at| at == *flag);
            if let Some(flag) = self.wrong_flags().find(is_near).filter(|_| play.action == Action::Chord) {
                let words = text!("tutorial-chord-hit-mine", touch = touch);
                return Some((words, vec![(hit.cell, Mark::Mine), (flag, Mark::Played)]));
            }
            let words = text!("tutorial-hit-mine", touch = touch);
            return Some((words, vec![(hit.cell, Mark::Mine)]));
        }
        self.game = after;
        let is_refused = changes.is_empty() && self.position().covered_around(play.cell).next().is_some();
        let words = text!("tutorial-chord-refused");
        (play.action == Action::Chord && is_refused).then_some((words, Vec::new()))
    }

    fn wrong_flags(&self) -> impl Iterator<Item = Cell> {
        let flags = self.position().tiles().iter().filter(|&(_, &tile)| tile == Tile::Flagged);
        flags.map(|(cell, _)| cell).filter(|&cell| !self.is_mine(cell))
    }

    /// Points out one thing that a single number proves.
    pub fn help(&mut self) {
        self.feedback = self.advice();
    }

    fn advice(&self) -> Option<Feedback> {
        let touch = self.input_style.is_touch;
        let position = self.position();
        if let Some(cell) = self.wrong_flags().next() {
            let words = text!("tutorial-wrong-flag", touch = touch);
            return Some((words, vec![(cell, Mark::Played)]));
        }
        let advise = |(at, tile): (Cell, &Tile)| {
            let (number, covered) = (tile.number()?, position.covered_around(at).collect::<Vec<Cell>>());
            let words = match covered.iter().filter(|&&cell| self.is_mine(cell)).count() {
                _ if covered.is_empty() => return None,
                0 => text!("tutorial-advice-open", number = Text::verbatim(number), touch = touch),
                mines if mines == covered.len() => {
                    text!("tutorial-advice-flag", number = Text::verbatim(number), touch = touch)
                }
                _ => return None,
            };
            Some((words, [vec![(at, Mark::Clue)], self.true_marks(&covered)].concat()))
        };
        position.tiles().iter().find_map(advise)
    }
}
