//! The jobs that the solver does for the page: a job and a budget in, an answer out.

use minesweeper_core::{Board, Budget, Cell, Deal, Game, Hint, Logic, TimedMove, Verdict, percent};
use serde::{Deserialize, Serialize};

use crate::{
    parcel::{Secret, Seen},
    seed::{Seed, seeded},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Deal { board: Board, start: Cell, hint_tiles: u16, no_guess: Logic, seed: Seed },
    Hint(Seen),
    Risks(Seen),
    Review(Secret, Vec<TimedMove>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Dealt(Secret),
    Hint(Hint),
    /// Percentages in reading order.
    Risks(Vec<Option<u8>>),
    /// One for each move.
    Review(Vec<Option<Verdict>>),
    /// The budget ran out, or the job has no answer.
    GaveUp,
}

impl Job {
    /// `None` for a game that has no layout yet.
    pub fn review(game: &Game) -> Option<Self> {
        Some(Self::Review(Secret::of(game.layout()?), game.moves().to_vec()))
    }

    pub fn run(&self, budget: &mut Budget) -> Answer {
        self.attempt(budget).unwrap_or(Answer::GaveUp)
    }

    fn attempt(&self, budget: &mut Budget) -> Option<Answer> {
        Some(match self {
            &Self::Deal { board, start, hint_tiles, no_guess, seed } => {
                let deal = Deal::new(board, start).hint_tiles(hint_tiles).no_guess(Some(no_guess));
                Answer::Dealt(Secret::of(&deal.draw(&mut seeded(seed.0), budget).ok()?))
            }
            Self::Hint(seen) => Answer::Hint(seen.position()?.hint(budget).ok()??),
            Self::Risks(seen) => {
                let analysis = seen.position()?.solve(budget).ok()?;
                Answer::Risks(seen.0.grid().cells().map(|cell| analysis.risk(cell).map(percent)).collect())
            }
            Self::Review(secret, moves) => {
                let layout = secret.layout()?;
                Answer::Review(Game::replay(layout.board(), Some(layout), moves).ok()?.review(budget))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Action, Layout, Shape};

    use super::*;

    /// Both ways through JSON, as between the page and the worker.
    fn ask(job: &Job, steps: u64) -> Answer {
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
        let job = Job::Deal { board, start, hint_tiles: 3, no_guess: Logic::Pairs, seed: Seed(u64::MAX) };
        let deal = Deal::new(board, start).hint_tiles(3).no_guess(Some(Logic::Pairs));
        let Answer::Dealt(secret) = ask(&job, 1_000_000) else { panic!("no layout") };
        assert_eq!(secret.layout(), deal.draw(&mut seeded(u64::MAX), &mut Budget::default()).ok());
        assert_eq!(ask(&job, 1), Answer::GaveUp);
    }

    #[test]
    fn risks_come_in_reading_order() {
        let risks = vec![None, None, Some(50), None, None, Some(50)];
        assert_eq!(ask(&Job::Risks(Seen::of(opened().position())), 10_000), Answer::Risks(risks));
    }

    #[test]
    fn a_review_judges_each_move() {
        assert_eq!(ask(&Job::review(&opened()).unwrap(), 10_000), Answer::Review(vec![Some(Verdict::Start)]));
    }

    #[test]
    fn rows_of_another_board_are_no_position() {
        let seen = Seen("9x9/1".parse().unwrap(), opened().position().rows());
        assert_eq!(ask(&Job::Hint(seen), 10_000), Answer::GaveUp);
    }
}
