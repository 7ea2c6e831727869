//! The tutorial, which is played: moves in; the board, its marks and the next words out. A move that it
//! did not ask for is not made, and nothing can be lost.

mod script;

use minesweeper_core::{Action, Cell, Game, Layout, Move, Position, Shape, Status, Tile};

use self::script::{FREE_PLAY_WORDS, TUTORIAL_BOARDS, Task, TutorialBoard};
use crate::marks::{Mark, marked};

/// How this player opens, flags and chords, which decides the verbs in the instructions.
#[derive(Clone, Copy, Debug)]
pub struct InputStyle {
    pub is_touch: bool,
    pub click_to_chord: bool,
}

impl InputStyle {
    fn fill_in(self, words: &str) -> String {
        let (open, flag, chord) = match self.is_touch {
            true => ("Tap", "Press and hold", "Press and hold"),
            false => ("Click", "Right-click", "Middle-click"),
        };
        let chord = if self.click_to_chord { open } else { chord };
        let fill = |words: String, (name, verb): (&str, &str)| {
            words.replace(name, verb).replace(&name.to_lowercase(), &verb.to_lowercase())
        };
        [("{Open}", open), ("{Flag}", flag), ("{Chord}", chord)].into_iter().fold(words.to_owned(), fill)
    }
}

/// The names of the player's keys.
#[derive(Clone, Debug)]
pub struct KeyNames {
    pub open: String,
    pub flag: String,
    pub chord: String,
    /// It moves the cursor to a marked cell.
    pub jump: String,
}

/// The reply to the last press, and the cells to mark with it.
type Feedback = (String, Vec<(Cell, Mark)>);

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

    pub fn words(&self) -> String {
        self.input_style.fill_in(match self.task() {
            _ if self.is_won() => TUTORIAL_BOARDS[self.board_index].praise,
            Some(task) => task.words,
            None => FREE_PLAY_WORDS,
        })
    }

    /// The same instruction for a player at the keyboard, who may not see the board.
    pub fn words_for_keys(&self, KeyNames { open, flag, chord, jump }: &KeyNames) -> String {
        let task = match self.task() {
            _ if self.is_won() => return "Tab leads to the next step.".to_owned(),
            Some(task) => task,
            None => {
                return format!(
                    "By keys: arrows move, {open} opens, {flag} flags and {jump} goes to a marked cell."
                );
            }
        };
        let key = match task.action {
            Action::Open => open,
            Action::Flag => flag,
            Action::Chord => chord,
        };
        format!("By keys: go to {} with the arrows, and press {key}.", task.cells.replace(' ', " and "))
    }

    /// The answer to the last press, if it needs one.
    pub fn feedback(&self) -> Option<String> {
        self.feedback.as_ref().map(|(words, _)| self.input_style.fill_in(words))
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
        let words = match (task.action, wanted.contains(&play.cell)) {
            (Action::Flag, true) if self.input_style.is_touch => {
                "A quick tap would open the mine. Keep your finger on it until the flag appears."
            }
            (Action::Flag, true) => "That would open the mine. Use the right button, or the flag key.",
            (Action::Flag, false) => "Not there. {Flag} the cell that shows a mine.",
            (Action::Open, true) => "This one is safe and needs no flag. Just {open} it.",
            (Action::Open, false) if self.is_mine(play.cell) && play.action == Action::Open => {
                "That is the mine, and opening it would lose. {Open} the cell with the tick."
            }
            (Action::Open, false) => "Not there. {Open} the cell with the tick.",
            (Action::Chord, _) => "{Chord} the ringed number itself.",
        };
        Some((words.to_owned(), self.true_marks(&wanted)))
    }

    fn play_freely(&mut self, play: Move) -> Option<Feedback> {
        let mut after = self.game.clone();
        let changes = after.play(play, 0).ok()?;
        if let Some(hit) = changes.iter().find(|change| change.tile == Tile::Exploded) {
            let is_near = |flag: &Cell| self.position().grid().neighbours(play.cell).any(|at| at == *flag);
            if let Some(flag) = self.wrong_flags().find(is_near).filter(|_| play.action == Action::Chord) {
                let words = "The ringed flag is wrong, so that chord opened a mine. Here it is taken back. {Flag} \
                    the flag to take it off.";
                return Some((words.to_owned(), vec![(hit.cell, Mark::Mine), (flag, Mark::Played)]));
            }
            let words =
                "That was a mine, which ends a real game. Here it is taken back: {flag} it to flag it.";
            return Some((words.to_owned(), vec![(hit.cell, Mark::Mine)]));
        }
        self.game = after;
        let is_refused = changes.is_empty() && self.position().covered_around(play.cell).next().is_some();
        let words = "A number opens its neighbours only when it touches that many flags.";
        (play.action == Action::Chord && is_refused).then(|| (words.to_owned(), Vec::new()))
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
        let position = self.position();
        if let Some(cell) = self.wrong_flags().next() {
            let words = "The ringed flag is wrong. {Flag} it to take it off.";
            return Some((words.to_owned(), vec![(cell, Mark::Played)]));
        }
        let advise = |(at, tile): (Cell, &Tile)| {
            let (number, covered) = (tile.number()?, position.covered_around(at).collect::<Vec<Cell>>());
            let words = match covered.iter().filter(|&&cell| self.is_mine(cell)).count() {
                _ if covered.is_empty() => return None,
                0 => format!("The ringed {number} has all its flags. {{Open}} what is ticked."),
                mines if mines == covered.len() => {
                    format!("The ringed {number} has no other place for a mine. {{Flag}} what is marked.")
                }
                _ => return None,
            };
            Some((words, [vec![(at, Mark::Clue)], self.true_marks(&covered)].concat()))
        };
        position.tiles().iter().find_map(advise)
    }
}
