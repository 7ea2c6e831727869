//! Hints and answers to Why?, as pages.

use minesweeper_core::{Budget, Cell, Position, Shape, Tile};

use super::attempts::{exercise, fitting_mines};
use crate::*;

/// Three lines of English on a phone, in characters.
const LONGEST: usize = 150;

fn example(name: &str) -> Position {
    lesson_named(name).unwrap().example_position().unwrap()
}

fn ask(position: &Position, query: Query) -> Vec<Page> {
    query.answer(position, &mut Budget::default()).unwrap()
}

#[test]
fn the_second_press_names_the_pattern_and_links_to_its_lesson() {
    let pages = ask(&exercise(lesson_named("1-2-1").unwrap(), 1).position().unwrap(), Query::Hint);
    assert_eq!((pages[0].marks.len(), pages[0].lesson.as_deref()), (0, None));
    assert!(pages[1].words.to_string().starts_with("This is a 1-2-1. "), "{pages:?}");
    assert_eq!(pages[1].lesson.as_deref(), Some("1-2-1"));
    assert!(pages[1].marks.iter().all(|&(_, mark)| mark == Mark::Clue));
    assert_eq!(pages[2].marks.last().unwrap().1, Mark::Safe);
}

#[test]
fn a_long_proof_comes_a_step_at_a_time_with_only_that_steps_clue_marked() {
    let pages = ask(&example("chains"), Query::Why("D3".parse().unwrap()));
    assert!(pages.len() > 2 && pages[0].words.to_string().starts_with("D3 is safe. Step 1 of "), "{pages:?}");
    for page in &pages[1..] {
        let highlighted: Vec<Cell> =
            page.marks.iter().filter(|(_, mark)| *mark == Mark::Clue).map(|&(cell, _)| cell).collect();
        assert!(
            highlighted.len() == 1 && page.words.to_string().contains(&format!("at {}", highlighted[0])),
            "{page:?}"
        );
        assert!(page.words.to_string().len() <= LONGEST);
    }
}

#[test]
fn every_covered_cell_gets_its_proof_or_a_layout_in_which_it_is_a_mine() {
    for position in LESSONS.iter().map(|lesson| example(lesson.name)) {
        let analysis = position.solve(&mut Budget::default()).unwrap();
        for cell in position.grid().cells().filter(|&cell| position.tiles()[cell] == Tile::Covered) {
            let pages = ask(&position, Query::Why(cell));
            match analysis.risk(cell).unwrap() {
                0.0 => assert_eq!(pages[0].marks.last(), Some(&(cell, Mark::Safe))),
                1.0 => assert_eq!(pages[0].marks.last(), Some(&(cell, Mark::Mine))),
                _ => assert!(
                    pages[0].words.to_string().contains('%')
                        && fitting_mines(&position, &pages[0]).contains(&cell)
                ),
            }
        }
    }
}

#[test]
fn a_turned_board_changes_the_nudge_and_no_other_page() {
    let pages = ask(&Position::from_rows(Shape::Square, 2, &["1#1##", "111##"]).unwrap(), Query::Hint);
    assert_eq!(
        [false, true].map(|is_turned| pages[0].words_for(is_turned).to_string()),
        ["There is a safe cell at the top right.", "There is a safe cell at the bottom right."]
    );
    assert!(pages[1..].iter().all(|page| page.words_for(true) == page.words));
}

#[test]
fn an_exercise_calls_the_mines_that_show_flagged() {
    let position = Position::from_rows(Shape::Square, 1, &["1*", "##"]).unwrap();
    let cell = "A2".parse().unwrap();
    for (query, word) in [(Query::Why(cell), "showing"), (Query::Easiest(vec![cell]), "flagged")] {
        assert_eq!(
            ask(&position, query)[0].words.to_string(),
            format!("This is a satisfied number. The 1 at A1 has its mine {word}, so A2 and B2 are safe.")
        );
    }
}
