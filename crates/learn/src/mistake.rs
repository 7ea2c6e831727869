//! What a drill asks for: a position and the cell that the player wrongly played in; the cells that they overlooked out.

use minesweeper_core::{Analysis, Cell, Position};

use crate::exercise::{Exercise, Question};

impl Exercise {
    /// `None` if nothing was certain, so that there was nothing to overlook.
    pub fn of_mistake(position: &Position, analysis: &Analysis, played: Cell) -> Option<Self> {
        let answers = overlooked(position, analysis, played);
        (!answers.is_empty()).then(|| Self::new(position, analysis, Question::Redo { played, answers }))
    }
}

/// They are all safe or all mines, and the nearest comes first.
fn overlooked(position: &Position, analysis: &Analysis, played: Cell) -> Vec<Cell> {
    let grid = position.grid();
    let is_clue = |cell: &Cell| position.tiles()[*cell].number().is_some();
    let touches = |cell: Cell, other: Cell| grid.neighbours(cell).any(|at| at == other);
    let distance = |cell: &Cell| {
        let (from, to) = (grid.centre_of(played), grid.centre_of(*cell));
        (((from.x - to.x).powi(2) + (from.y - to.y).powi(2)) * 100.0).round() as u32
    };
    // A move on a number was a chord, which opened what is around it.
    let is_chord = is_clue(&played);
    let was_opened = |cell: &Cell| if is_chord { touches(played, *cell) } else { *cell == played };
    let clues: Vec<Cell> = grid.neighbours(played).chain([played]).filter(is_clue).collect();

    let mut safe: Vec<Cell> = analysis.safe().collect();
    let mut mines: Vec<Cell> = analysis.mines().collect();
    safe.sort_by_key(distance);
    mines.sort_by_key(distance);
    let nearest = |cells: &[Cell]| -> Vec<Cell> {
        cells.iter().copied().take_while(|cell| distance(cell) == distance(&cells[0])).collect()
    };
    // The drill asks for the nearest, so it takes any that is as near as one of those.
    let is_by_the_same_clues = |cell: &Cell| clues.iter().any(|&clue| touches(clue, *cell));
    let reach = safe.iter().copied().find(is_by_the_same_clues).map(|cell| distance(&cell));
    let by_the_same_clues =
        safe.iter().copied().filter(|cell| is_by_the_same_clues(cell) || Some(distance(cell)) <= reach);
    let choices: [Vec<Cell>; 4] = [
        by_the_same_clues.collect(),
        mines.iter().copied().filter(was_opened).collect(),
        nearest(&safe),
        nearest(&mines),
    ];
    choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Action, Budget, Shape};

    use super::*;
    use crate::{Attempt, Judgement, Query};

    fn attempt(rows: &[&str], mines: u32, played: &str) -> Attempt {
        let position = Position::from_rows(Shape::Square, mines, rows).unwrap();
        let analysis = position.solve(&mut Budget::default()).unwrap();
        Attempt::new(Exercise::of_mistake(&position, &analysis, played.parse().unwrap()).unwrap()).unwrap()
    }

    fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    #[test]
    fn only_a_cell_at_the_mistake_solves_it_and_help_proves_that_one() {
        let mut attempt = attempt(&["###1000###", "1211000111"], 3, "A1");
        assert!(matches!(attempt.play(Action::Open.at(cell("J1"))), Some(Judgement::Message(_))));
        assert!(attempt.is_clean && !attempt.is_solved);
        assert_eq!(attempt.clone().help(), Err(Query::Easiest(vec![cell("B1")])));
        assert_eq!(attempt.play(Action::Open.at(cell("B1"))), Some(Judgement::Solved));
    }

    #[test]
    fn a_mine_with_no_safe_cell_beside_it_is_to_be_flagged() {
        let mut attempt = attempt(&["#100000###", "1100000111"], 2, "A1");
        attempt.play(Action::Open.at(cell("J1")));
        assert!(!attempt.is_solved && attempt.prompt().to_string().contains("Flag"));
        assert!(matches!(attempt.clone().play(Action::Open.at(cell("A1"))), Some(Judgement::Wrong(_))));
        assert_eq!(attempt.play(Action::Flag.at(cell("A1"))), Some(Judgement::Solved));
    }

    #[test]
    fn a_guess_far_from_any_number_is_answered_by_the_nearest_safe_cell() {
        let mut attempt = attempt(&["######", "###111", "###100"], 5, "A1");
        let Err(Query::Easiest(cells)) = attempt.help() else { panic!("the solver proves it") };
        assert_eq!(cells, [cell("C1")]);
    }
}
