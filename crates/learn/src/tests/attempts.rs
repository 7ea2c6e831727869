//! Answers every lesson's exercises rightly, luckily and wrongly.

use minesweeper_core::{Action, Budget, Cell, Position, Tile};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::*;

pub fn exercise(lesson: &Lesson, seed: u64) -> Exercise {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    lesson.exercise_spec().unwrap().draw(&mut rng, &mut Budget::default()).unwrap()
}

/// The mines that a page draws, which must fit every number and the total.
pub fn fitting_mines(position: &Position, page: &Page) -> Vec<Cell> {
    let drawn = page.marks.iter().filter(|(_, mark)| *mark == Mark::Supposed).map(|&(cell, _)| cell);
    let given = position.grid().cells().filter(|&cell| position.tiles()[cell] == Tile::Found);
    let mines: Vec<Cell> = drawn.chain(given).collect();
    assert_eq!(mines.len(), usize::from(position.board().mines()));
    for (at, tile) in position.tiles().iter() {
        let around = position.grid().neighbours(at).filter(|cell| mines.contains(cell)).count();
        assert!(tile.number().is_none_or(|number| usize::from(number) == around));
    }
    mines
}

#[test]
fn any_answer_that_is_not_certain_is_refused_with_a_layout_that_fits_and_makes_it_wrong() {
    for exercise in
        LESSONS.iter().map(|lesson| exercise(lesson, 5)).filter(|one| one.question == Question::FindCertain)
    {
        let fresh = Attempt::new(exercise.clone()).unwrap();
        for cell in fresh.given.grid().cells().filter(|&cell| fresh.given.tiles()[cell] == Tile::Covered) {
            for (action, right) in [(Action::Open, &exercise.safe), (Action::Flag, &exercise.mines)] {
                let mut attempt = fresh.clone();
                let judgement = attempt.play(action.at(cell)).unwrap();
                // Where only mines are asked for, pressing one the wrong way is no mistake, and is not a move.
                let is_wrong_button =
                    action == Action::Open && exercise.safe.is_empty() && exercise.mines.contains(&cell);
                assert_eq!(attempt.is_clean, right.contains(&cell) || is_wrong_button);
                assert!(!is_wrong_button || attempt.shown() == fresh.shown());
                if let Judgement::Wrong(query) = judgement {
                    let pages = query.answer(&attempt.given, &mut Budget::default()).unwrap();
                    assert_eq!(
                        fitting_mines(&attempt.given, &pages[0]).contains(&cell),
                        action == Action::Open
                    );
                    assert_eq!(attempt.shown(), fresh.shown());
                }
            }
        }
    }
}

#[test]
fn following_the_help_solves_any_exercise_though_not_cleanly() {
    for lesson in LESSONS {
        let exercise = exercise(lesson, 6);
        let mut attempt = Attempt::new(exercise.clone()).unwrap();
        for _ in 0..6 {
            if attempt.is_solved {
                break;
            }
            let page = attempt.help();
            let page = page.unwrap_or_else(|query| {
                query.answer(&attempt.given, &mut Budget::default()).unwrap().remove(0)
            });
            let counts_moves = matches!(exercise.question, Question::Within(_));
            for &(cell, mark) in &page.marks[if counts_moves { 0 } else { page.marks.len() - 1 }..] {
                let action = match mark {
                    Mark::Mine => Action::Flag,
                    Mark::Clue => Action::Chord,
                    _ => Action::Open,
                };
                attempt.play(action.at(cell));
            }
            exercise
                .safe
                .iter()
                .filter(|_| counts_moves)
                .for_each(|&cell| drop(attempt.play(Action::Open.at(cell))));
        }
        assert!(attempt.is_solved && !attempt.is_clean, "{}", lesson.name);
    }
}

#[test]
fn numbers_show_only_once_it_is_solved() {
    let exercise = exercise(lesson_named("satisfied").unwrap(), 1);
    let mut attempt = Attempt::new(exercise.clone()).unwrap();
    for &cell in &exercise.safe {
        assert_eq!(attempt.shown().tiles()[exercise.safe[0]], Tile::Covered);
        attempt.play(Action::Open.at(cell));
    }
    assert!(attempt.is_solved && attempt.is_clean);
    assert_eq!(attempt.shown().tiles()[exercise.safe[0]].number(), Some(exercise.numbers[0]));
}

#[test]
fn too_many_moves_begin_the_exercise_again() {
    let exercise = exercise(lesson_named("fewer-moves").unwrap(), 1);
    let mut attempt = Attempt::new(exercise.clone()).unwrap();
    let last =
        exercise.safe.iter().map(|&cell| attempt.play(Action::Open.at(cell))).collect::<Vec<_>>().pop();
    assert!(matches!(last, Some(Some(Judgement::Wasteful(_)))));
    assert!(!attempt.is_solved && !attempt.is_clean && attempt.marks().is_empty());
}
