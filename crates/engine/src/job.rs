//! The jobs that the solver does for the page: a job and a budget in, an answer out.

use minesweeper_core::{
    Advice, Board, Budget, Cell, Deal, DealError, Game, Logic, Position, TimedMove, Verdict, percent,
};
use minesweeper_learn::{Exercise, ExerciseSpec, Page, Query, analysis_of, of_guess};
use serde::{Deserialize, Serialize};

use crate::{
    packed::{PackedLayout, PackedPosition},
    seed::{Seed, seeded},
};

/// A review compares only so many of a game's last guesses with the best, so that a huge board stays quick.
const MOST_GUESSES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Deal { board: Board, start: Cell, hint_tiles: u16, no_guess: Logic, min_logic: Option<Logic>, seed: Seed },
    Explain(PackedPosition, Query),
    Risks(PackedPosition),
    Analyse(PackedPosition),
    Review(PackedLayout, Vec<TimedMove>),
    Exercise(ExerciseSpec, Seed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Dealt(PackedLayout),
    /// Layouts were found, but none as hard as was asked.
    TooEasy,
    Explanation(Vec<Page>),
    /// Percentages in reading order, or none for an impossible position; and what there is to say of the best move.
    Risks(Vec<Option<u8>>, Vec<Page>),
    /// One of each for each move.
    Review(Vec<Option<Verdict>>, Vec<Option<Advice>>),
    Exercise(Exercise),
    /// The budget ran out, or the job has no answer.
    GaveUp,
}

impl Job {
    /// `None` for a game that has no layout yet.
    pub fn review(game: &Game) -> Option<Self> {
        Some(Self::Review(PackedLayout::of(game.layout()?), game.moves().to_vec()))
    }

    pub fn run(&self, budget: &mut Budget) -> Answer {
        self.attempt(budget).unwrap_or(Answer::GaveUp)
    }

    fn attempt(&self, budget: &mut Budget) -> Option<Answer> {
        Some(match self {
            &Self::Deal { board, start, hint_tiles, no_guess, min_logic, seed } => {
                let deal = Deal::new(board, start).hint_tiles(hint_tiles).no_guess(Some(no_guess));
                match deal.min_logic(min_logic).draw(&mut seeded(seed.0), budget) {
                    Err(DealError::TooEasy(_)) => Answer::TooEasy,
                    layout => Answer::Dealt(PackedLayout::of(&layout.ok()?)),
                }
            }
            Self::Explain(packed, query) => Answer::Explanation(query.answer(&packed.position()?, budget)?),
            Self::Exercise(spec, seed) => Answer::Exercise(spec.draw(&mut seeded(seed.0), budget)?),
            Self::Risks(packed) => {
                let position = packed.position()?;
                let risks = risks(&position, budget)?;
                // The first cell of a game is safe, whatever the odds say.
                let is_stuck = risks.contains(&None) && !risks.contains(&Some(0));
                let advice = is_stuck.then(|| position.advise(budget).ok().flatten()).flatten();
                Answer::Risks(risks, advice.iter().map(of_guess).collect())
            }
            Self::Analyse(packed) => {
                let position = packed.position()?;
                Answer::Risks(risks(&position, budget).unwrap_or_default(), analysis_of(&position, budget)?)
            }
            Self::Review(packed, moves) => {
                let layout = packed.layout()?;
                let game = Game::replay(layout.board(), Some(layout), moves).ok()?;
                let verdicts = game.review(budget);
                let advice = game.review_guesses(&verdicts, MOST_GUESSES, budget);
                Answer::Review(verdicts, advice)
            }
        })
    }
}

fn risks(position: &Position, budget: &mut Budget) -> Option<Vec<Option<u8>>> {
    let analysis = position.solve(budget).ok()?;
    Some(position.grid().cells().map(|cell| analysis.risk(cell).map(percent)).collect())
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Action, Layout, Shape};

    use super::*;

    /// Both ways through JSON, as between the page and the worker.
    fn run_through_json(job: &Job, steps: u64) -> Answer {
        let job: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
        serde_json::from_str(&serde_json::to_string(&job.run(&mut Budget::new(steps))).unwrap()).unwrap()
    }

    fn opened() -> Game {
        let layout = Layout::from_rows(Shape::Square, &["..*", "..."]).unwrap();
        let mut game = Game::with_layout(layout.with_start(Some(Cell::new(0, 0))).unwrap());
        game.play(Action::Open.at(Cell::new(0, 0)), 0).unwrap();
        game
    }

    #[test]
    fn a_deal_is_the_cores_for_that_seed_hint_tiles_and_start_included() {
        let (board, start) = ("hex6/22".parse().unwrap(), "G7".parse().unwrap());
        let job = Job::Deal {
            board,
            start,
            hint_tiles: 3,
            no_guess: Logic::Pairs,
            min_logic: None,
            seed: Seed(u64::MAX),
        };
        let deal = Deal::new(board, start).hint_tiles(3).no_guess(Some(Logic::Pairs));
        let Answer::Dealt(packed) = run_through_json(&job, 1_000_000) else { panic!("no layout") };
        assert_eq!(packed.layout(), deal.draw(&mut seeded(u64::MAX), &mut Budget::default()).ok());
        assert_eq!(run_through_json(&job, 1), Answer::GaveUp);
    }

    #[test]
    fn risks_come_in_reading_order() {
        let risks = vec![None, None, Some(50), None, None, Some(50)];
        let Answer::Risks(found, pages) =
            run_through_json(&Job::Risks(PackedPosition::of(opened().position())), 10_000)
        else {
            panic!()
        };
        assert_eq!(found, risks);
        assert_eq!(
            pages[0].words.to_string(),
            "C1 is the best guess: a 50% chance of a mine, and 50% of winning."
        );
        let untouched =
            run_through_json(&Job::Risks(PackedPosition::of(&Position::covered(opened().board()))), 10_000);
        assert_eq!(untouched, Answer::Risks(vec![Some(17); 6], Vec::new()));
    }

    #[test]
    fn an_analysis_gives_a_proof_a_guess_or_the_clash() {
        for (mines, rows, words) in [
            (2, ["###", "121"], "B1 is safe, and best play wins 100% of the time."),
            (1, ["1#", "1#"], "B1 is the best guess: a 50% chance of a mine, and 50% of winning."),
            (2, ["1#", "2#"], "Impossible. The numbers at A1 and A2 clash."),
            (2, ["3#", "1#"], "Impossible. The number at A1 cannot be met by the cells around it."),
            (2, ["1#", "1#"], "Impossible. The number at A2 cannot be met with a total of 2 mines."),
            (1, ["11", "1#"], "Every covered cell is a mine, so the game is won."),
        ] {
            let position = Position::from_rows(Shape::Square, mines, &rows).unwrap();
            let Answer::Risks(risks, pages) =
                run_through_json(&Job::Analyse(PackedPosition::of(&position)), 100_000)
            else {
                panic!()
            };
            assert_eq!(pages[0].words.to_string(), words);
            assert_eq!(
                (risks.is_empty(), pages.len() > 1),
                (words.starts_with("Imp"), words.contains("is safe"))
            );
        }
    }

    #[test]
    fn a_review_judges_each_move() {
        assert_eq!(
            run_through_json(&Job::review(&opened()).unwrap(), 10_000),
            Answer::Review(vec![Some(Verdict::Start)], vec![None])
        );
    }

    #[test]
    fn rows_of_another_board_are_no_position() {
        let packed = PackedPosition("9x9/1".parse().unwrap(), opened().position().rows());
        assert_eq!(run_through_json(&Job::Explain(packed, Query::Hint), 10_000), Answer::GaveUp);
    }
}
