//! Draws exercises. It deals games and plays them by the plainest logic, until one comes to a position in
//! which all that is certain follows from the wanted idea, and from nothing simpler.

use minesweeper_core::{
    Action, Analysis, Board, Budget, Cell, Change, Deal, Explanation, Game, Layout, Pattern, Position,
    Status, Step, Tile, percent,
};
use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::{
    exercise::{Exercise, Question},
    fewest_moves::fewest_moves,
    symmetry::Symmetry,
};

/// The most cells that an exercise asks for.
const MOST_ASKED: usize = 6;
/// By how many points the best guess must beat the next, so that a rough sum finds it.
const CLEAR_LEAD: u8 = 10;
/// It ends the search on a board that never has the idea.
const MOST_GAMES: u32 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// As its numbers stand on the board. A chain is one of three numbers.
    Pattern(Pattern),
    /// Counting, and then the numbers which that satisfies.
    Basics,
    /// A pattern along a wall, once known mines are taken off.
    Reduction,
    /// No cell follows from fewer than four numbers.
    LongChain,
    Guess,
    FewerMoves,
}

impl Idea {
    /// Whether its positions have a cell that one number proves safe.
    fn is_plain(self) -> bool {
        matches!(self, Self::Pattern(Pattern::Satisfied) | Self::Basics | Self::FewerMoves)
    }

    /// Whether the mines that one number proves are flagged for the player.
    fn gives_flags(self) -> bool {
        !matches!(self, Self::Pattern(Pattern::Counting) | Self::Basics | Self::FewerMoves)
    }

    pub(crate) fn explains(self, why: &Explanation) -> bool {
        let Some(sighting) = &why.sighting else { return false };
        match (self, sighting.pattern) {
            (Self::LongChain, Pattern::Chain) => sighting.clues.len() > 3,
            (Self::Pattern(Pattern::MineCount), Pattern::MineCount) => {
                (1..=3).contains(&sighting.clues.len())
            }
            (Self::Pattern(wanted), found) => wanted == found && !sighting.is_reduced,
            (Self::Basics | Self::FewerMoves, found) => {
                matches!(found, Pattern::Counting | Pattern::Satisfied)
            }
            (Self::Reduction, _) => sighting.is_reduced,
            (Self::LongChain | Self::Guess, _) => false,
        }
    }

    /// Whether a player could begin at this cell. The other cells of a chain follow from it.
    fn can_begin_with(self, why: &Explanation) -> bool {
        let is_short = |step: &Step| step.clues.len() == 3 && !step.story.is_empty();
        self != Self::Pattern(Pattern::Chain) || why.steps.last().is_some_and(is_short)
    }
}

/// The kind of exercise to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseSpec {
    pub board: Board,
    pub idea: Idea,
}

impl ExerciseSpec {
    /// `None` if the budget runs out.
    pub fn draw(self, rng: &mut impl Rng, budget: &mut Budget) -> Option<Exercise> {
        let cells: Vec<Cell> = self.board.grid().cells().collect();
        for _ in 0..MOST_GAMES {
            let layout = Deal::new(self.board, *cells.choose(rng)?).draw_ordinary(rng).ok()?;
            if let Some(position) = self.play(&layout, budget) {
                return self.transformed(
                    &position,
                    &layout,
                    Symmetry(rng.random_range(0..Symmetry::COUNT)),
                    budget,
                );
            } else if budget.is_spent() {
                break;
            }
        }
        None
    }

    /// The first position of the game that makes an exercise.
    fn play(self, layout: &Layout, budget: &mut Budget) -> Option<Position> {
        let (mut game, mut next) = (Game::with_layout(layout.clone()), vec![layout.start()?]);
        loop {
            for cell in next {
                game.play(Action::Open.at(cell), 0).ok()?;
            }
            if game.status() != Status::Playing {
                return None;
            }
            let flagged = with_plain_mines(game.position());
            next = plainly_safe(&flagged);
            let shown = if self.idea.gives_flags() { &flagged } else { game.position() };
            if self.idea.is_plain() != next.is_empty() && self.exercise_in(shown, budget).is_some() {
                return Some(shown.clone());
            } else if next.is_empty() {
                // Where nothing is plainly safe, the game goes on by the least risky guess that survives.
                let analysis = flagged.solve(budget).ok()?;
                let safe = flagged.grid().cells().filter(|&cell| !layout.is_mine(cell));
                next.push(safe.filter_map(|cell| Some((percent(analysis.risk(cell)?), cell))).min()?.1);
            }
        }
    }

    fn transformed(
        self,
        position: &Position,
        layout: &Layout,
        symmetry: Symmetry,
        budget: &mut Budget,
    ) -> Option<Exercise> {
        // Of two proofs that are as simple, the image may get the other one, which can have another name.
        let image =
            self.exercise_in(&symmetry.position(position), budget).map(|exercise| (exercise, symmetry));
        let (mut exercise, symmetry) =
            image.or_else(|| Some((self.exercise_in(position, budget)?, Symmetry(0))))?;
        let grid = position.grid();
        let number = |&image: &Cell| {
            Some(layout.number(grid.cells().find(|&cell| symmetry.cell(grid, cell) == image)?))
        };
        exercise.numbers = exercise.safe.iter().filter_map(number).collect();
        Some(exercise)
    }

    /// The exercise in this position, if it is a good one for the idea.
    pub(crate) fn exercise_in(self, position: &Position, budget: &mut Budget) -> Option<Exercise> {
        let analysis = position.solve(budget).ok()?;
        let (mines, safe): (Vec<Cell>, Vec<Cell>) = (analysis.mines().collect(), analysis.safe().collect());
        let covered = position.tiles().iter().filter(|(_, tile)| tile.is_covered()).count();
        let asked = mines.len() + safe.len();
        let question = match self.idea {
            Idea::Pattern(Pattern::FiftyFifty) | Idea::Guess if asked > 0 => return None,
            Idea::Pattern(Pattern::FiftyFifty) => {
                Question::FiftyFifty(only_fifty_fifty(position, &analysis, budget)?)
            }
            Idea::Guess => Question::Guess(clearly_safest(position, &analysis)?),
            Idea::FewerMoves => {
                let (moves, _) = fewest_moves(position, &mines, &safe)?;
                (moves + 2 <= safe.len() && moves <= 5).then_some(Question::Within(moves as u8))?
            }
            Idea::Pattern(Pattern::Counting | Pattern::Satisfied) | Idea::Basics if asked < 2 => return None,
            // With every cell certain, one could not go wrong by asking too much.
            _ if asked == 0 || asked > MOST_ASKED || covered < asked + 2 => return None,
            _ => Question::FindCertain,
        };
        let mut can_begin = asked == 0;
        for &cell in safe.iter().chain(&mines) {
            let why = position.explain(cell, budget).ok()?.filter(|why| self.idea.explains(why))?;
            can_begin |= self.idea.can_begin_with(&why);
        }
        can_begin.then(|| Exercise::new(position, &analysis, question))
    }
}

fn count_around(position: &Position, at: Cell, counts: fn(Tile) -> bool) -> u8 {
    position.grid().neighbours(at).filter(|&cell| counts(position.tiles()[cell])).count() as u8
}

/// The position with the mines showing that one number proves.
fn with_plain_mines(position: &Position) -> Position {
    let mut flagged = position.clone();
    for (at, tile) in position.tiles().iter() {
        if tile
            .number()
            .is_some_and(|number| number > 0 && number == count_around(position, at, Tile::is_covered))
        {
            position.covered_around(at).for_each(|cell| flagged.apply(Change { cell, tile: Tile::Found }));
        }
    }
    flagged
}

fn plainly_safe(flagged: &Position) -> Vec<Cell> {
    let numbers = flagged.tiles().iter().filter(|(_, tile)| tile.number().is_some_and(|number| number > 0));
    numbers.flat_map(|(at, _)| flagged.chord_targets(at)).collect()
}

/// Its two cells, if the position has one 50/50, other covered cells, and no other even chance.
fn only_fifty_fifty(position: &Position, analysis: &Analysis, budget: &mut Budget) -> Option<Vec<Cell>> {
    let covered = position.grid().cells().filter(|&cell| analysis.risk(cell).is_some());
    let (even, others): (Vec<Cell>, Vec<Cell>) =
        covered.partition(|&cell| analysis.risk(cell).map(percent) == Some(50));
    if even.len() != 2 || others.len() < 4 {
        return None;
    }
    position.explain(even[0], budget).ok()??.sighting.map(|_| even)
}

/// The least risky cells, if they are a minority and well ahead of the rest.
fn clearly_safest(position: &Position, analysis: &Analysis) -> Option<Vec<Cell>> {
    let least = percent(analysis.safest()?.1);
    let risks = position.grid().cells().filter_map(|cell| Some((cell, percent(analysis.risk(cell)?))));
    let (best, others): (Vec<_>, Vec<_>) = risks.partition(|&(_, risk)| risk == least);
    let is_clear = others.iter().all(|&(_, risk)| risk >= least + CLEAR_LEAD);
    (is_clear && best.len() < others.len() && (4..=10).contains(&others.len()))
        .then(|| best.into_iter().map(|(cell, _)| cell).collect())
}
