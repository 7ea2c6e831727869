//! Holds every lesson, and its exercises, to a brute force that shares no code with the solver.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_core::{Budget, Cell, Change, Pattern, Position, Shape, Tile};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::*;

/// Covered cells, and how many of them are mines.
type Clue = (Vec<Cell>, usize);

fn clue_at(position: &Position, at: Cell) -> Option<Clue> {
    let shown = position.grid().neighbours(at).filter(|&cell| position.tiles()[cell] == Tile::Found).count();
    let need = usize::from(position.tiles().get(at)?.number()?) - shown;
    Some((position.covered_around(at).collect(), need))
}

fn clues(position: &Position) -> Vec<Clue> {
    position.grid().cells().filter_map(|at| clue_at(position, at)).filter(|clue| !clue.0.is_empty()).collect()
}

/// Every set of mines among the clues' cells that meets them all.
fn ways(clues: &[Clue]) -> Vec<BTreeSet<Cell>> {
    let (mut ways, mut decided) = (vec![BTreeSet::new()], BTreeSet::new());
    for &cell in clues.iter().flat_map(|clue| &clue.0) {
        if decided.insert(cell) {
            ways.extend(ways.clone().into_iter().map(|way| &way | &BTreeSet::from([cell])));
            ways.retain(|way| {
                clues.iter().all(|(cells, need)| {
                    let placed = cells.iter().filter(|cell| way.contains(cell)).count();
                    placed <= *need
                        && *need <= placed + cells.iter().filter(|cell| !decided.contains(cell)).count()
                })
            });
        }
    }
    ways
}

fn decides(clues: &[Clue]) -> bool {
    let ways = ways(clues);
    let is_fixed = |cell| ways.iter().all(|way| way.contains(cell) == ways[0].contains(cell));
    clues.iter().flat_map(|clue| &clue.0).any(is_fixed)
}

/// How many numbers it takes to decide any cell, up to four.
fn fewest_clues(position: &Position) -> Option<usize> {
    fn any_of(size: usize, rest: &[Clue], chosen: &mut Vec<Clue>) -> bool {
        if size == 0 {
            return decides(chosen);
        }
        (0..rest.len()).any(|index| {
            chosen.push(rest[index].clone());
            (any_of(size - 1, &rest[index + 1..], chosen), chosen.pop()).0
        })
    }
    let all = clues(position);
    (1..=3).find(|&size| any_of(size, &all, &mut Vec::new())).or(decides(&all).then_some(4))
}

fn risks(position: &Position) -> BTreeMap<Cell, f64> {
    let (clues, left) = (clues(position), position.mines_left() as usize);
    let covered: Vec<Cell> =
        position.grid().cells().filter(|&cell| position.tiles()[cell].is_covered()).collect();
    let is_far = |cell: &Cell| clues.iter().all(|clue| !clue.0.contains(cell));
    let far = covered.iter().filter(|cell| is_far(cell)).count();
    let (mut total, mut with_mine) = (0, BTreeMap::new());
    let choose =
        |n: usize, k: usize| if k > n { 0 } else { (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1)) };
    for way in ways(&clues).iter().filter(|way| way.len() <= left) {
        let rest = left - way.len();
        total += choose(far, rest);
        for &cell in &covered {
            let share = match (is_far(&cell), way.contains(&cell)) {
                (true, _) if rest > 0 => choose(far - 1, rest - 1),
                (false, true) => choose(far, rest),
                _ => 0,
            };
            *with_mine.entry(cell).or_insert(0) += share;
        }
    }
    with_mine.into_iter().map(|(cell, count)| (cell, count as f64 / total as f64)).collect()
}

fn at_risk(position: &Position, risk: f64) -> Vec<Cell> {
    risks(position).into_iter().filter(|&(_, own)| own == risk).map(|(cell, _)| cell).collect()
}

/// Whether a row or a column shows these numbers, each beside a covered cell, forwards or backwards.
fn has_run(position: &Position, numbers: &str, number_at: fn(&Position, Cell) -> Option<usize>) -> bool {
    let run = |from: Cell, (x, y): (i8, i8)| -> Option<String> {
        let live = |at: Cell| {
            clue_at(position, at).filter(|clue| !clue.0.is_empty()).and_then(|_| number_at(position, at))
        };
        (0..numbers.len() as i8)
            .map(|step| Some(live(from.offset(x * step, y * step)?)?.to_string()))
            .collect()
    };
    let runs = |from| [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|step| run(from, step));
    position.grid().cells().flat_map(runs).any(|run| run.as_deref() == Some(numbers))
}

/// Tries every sequence of flags and chords, and opens what they leave.
fn can_clear(position: &Position, exercise: &Exercise, moves: usize) -> bool {
    let covered = exercise.safe.iter().filter(|&&cell| position.tiles()[cell] == Tile::Covered).count();
    let after = |cells: Vec<Cell>, tile| {
        let mut next = position.clone();
        cells.into_iter().for_each(|cell| next.apply(Change { cell, tile }));
        next != *position && can_clear(&next, exercise, moves - 1)
    };
    let is_given =
        |&at: &Cell| exercise.rows[usize::from(at.row())].as_bytes()[usize::from(at.column())] != b'#';
    covered <= moves
        || moves > 0
            && (exercise.mines.iter().any(|&mine| after(vec![mine], Tile::Flagged))
                || position
                    .grid()
                    .cells()
                    .filter(is_given)
                    .any(|at| after(position.chord_targets(at), Tile::from_symbol('8').unwrap())))
}

fn check(spec: ExerciseSpec, exercise: &Exercise) {
    let position = exercise.position().unwrap();
    let context = format!("{spec:?} {exercise:?}");
    assert_eq!(
        (&exercise.safe, &exercise.mines),
        (&at_risk(&position, 0.0), &at_risk(&position, 1.0)),
        "{context}"
    );
    let mut revealed = position.clone();
    for (&cell, &number) in exercise.safe.iter().zip(&exercise.numbers) {
        revealed.apply(Change { cell, tile: Tile::Open { number, hinted: false, hint_tile: false } });
    }
    assert!(
        exercise.numbers.len() == exercise.safe.len() && !ways(&clues(&revealed)).is_empty(),
        "{context}"
    );

    let shown: fn(&Position, Cell) -> Option<usize> =
        |position, at| position.tiles()[at].number().map(usize::from);
    let needed: fn(&Position, Cell) -> Option<usize> = |position, at| Some(clue_at(position, at)?.1);
    let (fewest, is_certain) = (fewest_clues(&position), exercise.safe.len() + exercise.mines.len() > 0);
    let along_a_wall = |numbers| fewest == Some(2) && has_run(&position, numbers, shown);
    let needs_the_idea = match (spec.idea, &exercise.question) {
        (Idea::Pattern(Pattern::Counting), _) => fewest == Some(1) && exercise.safe.is_empty(),
        (Idea::Pattern(Pattern::Satisfied), _) => fewest == Some(1) && exercise.mines.is_empty(),
        (Idea::Basics, _) => fewest == Some(1) && !exercise.safe.is_empty() && !exercise.mines.is_empty(),
        (Idea::Pattern(Pattern::OneOne), _) => along_a_wall("11") && exercise.mines.is_empty(),
        (Idea::Pattern(Pattern::OneTwo), _) => along_a_wall("12") && !exercise.mines.is_empty(),
        (Idea::Pattern(Pattern::OneTwoOne), _) => along_a_wall("121"),
        (Idea::Pattern(Pattern::OneTwoTwoOne), _) => along_a_wall("1221"),
        (Idea::Reduction, _) => {
            let touches_flag =
                |at| needed(&position, at).is_some_and(|need| need > 0 && Some(need) != shown(&position, at));
            let has_pair = ["11", "12"].iter().any(|numbers| has_run(&position, numbers, needed));
            fewest == Some(2) && has_pair && position.grid().cells().any(touches_flag)
        }
        (Idea::Pattern(Pattern::Overlap), _) => fewest == Some(2),
        (Idea::Pattern(Pattern::Chain), _) => fewest == Some(3),
        (Idea::LongChain, _) => fewest == Some(4),
        (Idea::Pattern(Pattern::MineCount), _) => fewest.is_none() && is_certain,
        (Idea::Pattern(Pattern::FiftyFifty), Question::FiftyFifty(cells)) => {
            let seen_from = |cell: Cell| -> Vec<Cell> {
                let could_open = |at: &Cell| position.tiles()[*at] != Tile::Found && !cells.contains(at);
                position.grid().neighbours(cell).filter(could_open).collect()
            };
            !is_certain && *cells == at_risk(&position, 0.5) && seen_from(cells[0]) == seen_from(cells[1])
        }
        (Idea::Guess, Question::Guess(cells)) => {
            let risks = risks(&position);
            let is_near_best = |cell: &&Cell| risks[cell] < risks[&cells[0]] + 0.05;
            !is_certain && risks.keys().filter(is_near_best).eq(cells)
        }
        (Idea::FewerMoves, &Question::Within(moves)) => {
            let moves = usize::from(moves);
            moves < exercise.safe.len()
                && can_clear(&position, exercise, moves)
                && !can_clear(&position, exercise, moves - 1)
        }
        _ => false,
    };
    assert!(needs_the_idea, "{context}");
}

fn check_many(spec: ExerciseSpec, count: u64) {
    let draw =
        |seed| spec.draw(&mut Xoshiro256PlusPlus::seed_from_u64(seed), &mut Budget::default()).unwrap();
    let exercises: Vec<Exercise> = (0..count).map(draw).collect();
    exercises.iter().for_each(|exercise| check(spec, exercise));
    let distinct: BTreeSet<&Vec<String>> = exercises.iter().map(|exercise| &exercise.rows).collect();
    assert!(distinct.len() as u64 > count * 3 / 4, "{spec:?}");
}

#[test]
fn every_exercise_needs_its_lessons_idea_and_has_the_answer_that_it_claims() {
    LESSONS.iter().for_each(|lesson| check_many(lesson.exercise_spec().unwrap(), 12));
}

#[test]
fn puzzles_get_harder_with_the_streak_and_have_the_answers_that_they_claim() {
    assert_eq!(
        [0, 1, 2, 4, 7, 10, 15, u32::MAX].map(|streak| puzzle_level(streak, 0).0),
        [1, 1, 2, 3, 4, 5, 6, 6]
    );
    for streak in [0, 2, 4, 7, 10, 15] {
        (0..3).for_each(|random| check_many(puzzle_level(streak, random).1.unwrap(), 2));
    }
}

#[test]
fn every_example_is_true_and_shows_its_lessons_idea() {
    for lesson in LESSONS {
        let (position, example) = (lesson.example_position().unwrap(), &lesson.example);
        let (mines, safe, highlighted) =
            (example.cells_with('m'), example.cells_with('s'), example.highlighted());
        assert!(mines.iter().all(|cell| at_risk(&position, 1.0).contains(cell)), "{}", lesson.name);
        assert!(safe.iter().all(|cell| at_risk(&position, 0.0).contains(cell)), "{}", lesson.name);
        assert!(
            !highlighted.is_empty() && highlighted.iter().all(|&cell| position.grid().contains(cell)),
            "{}",
            lesson.name
        );
        let explain = |&cell: &Cell| position.explain(cell, &mut Budget::default()).unwrap();
        let shows_it = mines
            .iter()
            .chain(&safe)
            .chain(&highlighted)
            .filter_map(explain)
            .any(|why| lesson.idea.explains(&why));
        let is_a_guess = lesson.idea == Idea::Guess && at_risk(&position, 0.0).is_empty();
        assert!(shows_it || is_a_guess, "{}", lesson.name);
    }
}

#[test]
fn lessons_have_names_of_their_own_and_fit_a_phone() {
    for lesson in LESSONS {
        assert_eq!(lesson_named(lesson.name), Some(lesson));
        assert!(lesson.name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')));
        let grid = lesson.exercise_spec().unwrap().board.grid();
        assert!(
            lesson.text.to_string().len() <= 240 && grid.rows().max(grid.columns()) <= 7,
            "{}",
            lesson.name
        );
    }
    assert!(LESSONS.len() >= 14 && LESSONS.iter().filter(|lesson| lesson.shape() == Shape::Hex).count() >= 2);
}

#[test]
fn a_hint_in_a_lessons_exercise_leads_back_to_that_lesson() {
    for lesson in LESSONS.iter().filter(|lesson| !matches!(lesson.idea, Idea::Guess | Idea::FewerMoves)) {
        let exercise = lesson
            .exercise_spec()
            .unwrap()
            .draw(&mut Xoshiro256PlusPlus::seed_from_u64(1), &mut Budget::default())
            .unwrap();
        let cell = match &exercise.question {
            Question::FiftyFifty(cells) => cells[0],
            _ => *exercise.safe.iter().chain(&exercise.mines).next().unwrap(),
        };
        let why = exercise.position().unwrap().explain(cell, &mut Budget::default()).unwrap().unwrap();
        assert_eq!(lesson_for(&why.sighting.unwrap(), lesson.shape()), Some(lesson));
    }
}

#[test]
fn turning_keeps_neighbours_together_and_gives_every_image() {
    for (shape, rows, images) in
        [(Shape::Square, &["12#", "###"][..], 8), (Shape::Hex, &["-12", "###", "##-"], 12)]
    {
        let position = Position::from_rows(shape, 2, rows).unwrap();
        let (grid, turns) = (position.grid(), (0..Symmetry::COUNT).map(Symmetry));
        assert_eq!(
            turns.clone().map(|turn| turn.position(&position).rows()).collect::<BTreeSet<_>>().len(),
            images
        );
        for (turn, cell) in turns.flat_map(|turn| grid.cells().map(move |cell| (turn, cell))) {
            let around: BTreeSet<Cell> =
                turn.position(&position).grid().neighbours(turn.cell(grid, cell)).collect();
            assert_eq!(around, grid.neighbours(cell).map(|other| turn.cell(grid, other)).collect());
        }
    }
}
