//! Cuts a proof into pages. A position and a [`Query`] go in; out come pages, each a sentence or
//! two with the cells to highlight.

use minesweeper_core::{Advice, Budget, Cell, Explanation, Ground, Hint, Position, Sighting, Step, percent};
use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

use crate::{
    lessons::lesson_for,
    marks::{Mark, marked},
};

/// The most on a page, in the units of [`Step::size`], unless it is one deduction. It is three lines on a phone.
const FULL_PAGE: usize = 37;
/// What a short remark beside a proof counts for, such as the name of its pattern.
const REMARK: usize = 6;
/// How many cells are compared in search of the easiest.
const MOST_COMPARED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub words: Text,
    /// What is said instead on a board that is drawn turned. Only words that name a side of the board have it.
    pub turned_words: Option<Text>,
    /// The most important last.
    pub marks: Vec<(Cell, Mark)>,
    /// The name of the lesson on this pattern.
    pub lesson: Option<String>,
}

impl Page {
    /// A page that leads to no lesson.
    pub fn new(words: Text, marks: Vec<(Cell, Mark)>) -> Self {
        Self { words, marks, ..Self::default() }
    }

    /// The words for the board as it is drawn: upright, or turned a quarter clockwise.
    pub fn words_for(&self, is_turned: bool) -> Text {
        self.turned_words.as_ref().filter(|_| is_turned).unwrap_or(&self.words).clone()
    }
}

/// Pages, and which of them is being read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pager {
    pages: Vec<Page>,
    at: usize,
}

impl Pager {
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, at: 0 }
    }

    /// One page, with no cell to highlight.
    pub fn with_text(words: Text) -> Self {
        Self::new(vec![Page::new(words, Vec::new())])
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.at)
    }

    pub fn has_more(&self) -> bool {
        self.at + 1 < self.pages.len()
    }

    /// It stops at the last page.
    pub fn turn(&mut self) {
        self.at += usize::from(self.has_more());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    /// A nudge, then the clues, then the cell with its proof.
    Hint,
    /// A covered cell's proof, or its risk and a layout in which it is a mine.
    Why(Cell),
    /// The proof of whichever of an exercise's certain cells has the shortest one.
    Easiest(Vec<Cell>),
    /// A layout that makes an answer wrong. The player opened the cell, or else flagged it.
    Refute { cell: Cell, was_opened: bool },
}

impl Query {
    /// `None` if the budget runs out, or there is nothing to explain.
    pub fn answer(&self, position: &Position, budget: &mut Budget) -> Option<Vec<Page>> {
        match *self {
            Self::Hint => Some(of_hint(position, &position.hint(budget).ok()??, budget)),
            Self::Why(cell) => {
                let why = position.explain(cell, budget).ok()??;
                if why.steps.is_empty() {
                    return Some(vec![of_counterexample(position, &why, true, budget)?]);
                }
                Some(of_proof(position, &why))
            }
            Self::Easiest(ref cells) => {
                let mut why = easiest(position, cells, budget)?;
                // An exercise draws the mines that it gives as flags.
                for step in &mut why.steps {
                    if let Some(reason) = step.flagged_reason.take() {
                        step.reason = reason;
                    }
                }
                Some(of_proof(position, &why))
            }
            Self::Refute { cell, was_opened } => {
                let why = position.explain(cell, budget).ok()??;
                Some(vec![of_counterexample(position, &why, was_opened, budget)?])
            }
        }
    }
}

pub(crate) fn easiest(position: &Position, cells: &[Cell], budget: &mut Budget) -> Option<Explanation> {
    let explain = |&cell: &Cell| position.explain(cell, budget).ok()?;
    cells.iter().take(MOST_COMPARED).filter_map(explain).min_by_key(|why| size_of_proof(&why.steps))
}

fn size_of_proof(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.size).sum()
}

/// The best guess, and why it beats the least risky one if that is another.
pub fn of_guess(advice: &Advice) -> Page {
    let words = Text::sentences([advice.summary_text(), advice.comparison_text().unwrap_or_default()]);
    Page::new(words, vec![(advice.best.cell, Mark::Guess)])
}

/// The adviser's choice, or the least risky cell if the budget does not reach to that.
fn of_forced_guess(position: &Position, hint: &Hint, budget: &mut Budget) -> Vec<Page> {
    let Ok(Some(advice)) = position.advise(budget) else {
        return vec![Page::new(hint.reason.clone(), vec![(hint.cell, Mark::Guess)])];
    };
    let sighting = position.explain(advice.best.cell, budget).ok().flatten().and_then(|why| why.sighting);
    let page = |words| Page {
        lesson: lesson(position, sighting.as_ref()),
        ..Page::new(words, vec![(advice.best.cell, Mark::Guess)])
    };
    let opening =
        Text::sentences([naming(sighting.as_ref()), text!("hint-nothing-safe"), advice.summary_text()]);
    // One page holds the comparison too, unless there is a pattern to name or a second risk to quote.
    let is_long = sighting.is_some() || percent(advice.best.risk) != percent(advice.other.risk);
    match advice.comparison_text() {
        Some(comparison) if is_long => vec![page(opening), page(comparison)],
        comparison => vec![page(Text::sentences([opening, comparison.unwrap_or_default()]))],
    }
}

fn lesson(position: &Position, sighting: Option<&Sighting>) -> Option<String> {
    Some(lesson_for(sighting?, position.grid().shape())?.name.to_owned())
}

/// The sentence that names a pattern, or nothing.
fn naming(sighting: Option<&Sighting>) -> Text {
    sighting.map(Sighting::text).unwrap_or_default()
}

fn of_hint(position: &Position, hint: &Hint, budget: &mut Budget) -> Vec<Page> {
    if hint.logic.is_none() {
        return of_forced_guess(position, hint, budget);
    }
    let (name, lesson) = (naming(hint.sighting.as_ref()), lesson(position, hint.sighting.as_ref()));
    let nudge =
        Page { words: hint.nudge_text(), turned_words: Some(hint.turned_nudge_text()), ..Page::default() };
    let pointer =
        Page::new(Text::sentences([name, hint.pointer_text.clone()]), marked(&hint.clues, Mark::Clue));
    let proof = in_pages(hint.reason.clone(), hint.wrong_flag.into(), &hint.steps, (hint.cell, Mark::Safe));
    let taught = [pointer].into_iter().chain(proof).map(|page| Page { lesson: lesson.clone(), ..page });
    [nudge].into_iter().chain(taught).collect()
}

pub(crate) fn of_proof(position: &Position, why: &Explanation) -> Vec<Page> {
    let (sighting, target) = (why.sighting.as_ref(), if why.risk == 0.0 { Mark::Safe } else { Mark::Mine });
    let reasons = why.steps.iter().map(|step| step.reason.clone());
    let whole = Text::sentences([naming(sighting)].into_iter().chain(reasons));
    let remarks = sighting.map_or(0, |sighting| 1 + usize::from(sighting.is_reduced));
    let pages = in_pages(whole, remarks, &why.steps, (why.cell, target));
    pages.into_iter().map(|page| Page { lesson: lesson(position, sighting), ..page }).collect()
}

/// The `whole` proof if it is short, and otherwise its steps. `remarks` counts what the whole says beside them.
/// The cell in question is marked throughout.
fn in_pages(whole: Text, remarks: usize, steps: &[Step], target: (Cell, Mark)) -> Vec<Page> {
    let page = |words: Text, mut marks: Vec<(Cell, Mark)>| {
        marks.push(target);
        Page::new(words, marks)
    };
    let parts: Vec<Page> = steps.iter().flat_map(parts_of).collect();
    let count = parts.len();
    if size_of_proof(steps) + remarks * REMARK <= FULL_PAGE || count < 2 {
        return vec![page(whole, steps.iter().flat_map(marks_of).collect())];
    }
    let numbered = |(index, part): (usize, Page)| {
        let verdict = match (index, target) {
            (1, (cell, Mark::Safe)) => text!("hint-cell-is-safe", cell = cell),
            (1, (cell, _)) => text!("hint-cell-is-mine", cell = cell),
            _ => Text::Empty,
        };
        let step = text!("hint-step", index = index, count = count, step = part.words);
        page(Text::sentences([verdict, step]), part.marks)
    };
    (1..).zip(parts).map(numbered).collect()
}

fn marks_of(step: &Step) -> Vec<(Cell, Mark)> {
    [marked(&step.given, Mark::Mine), marked(&step.clues, Mark::Clue), marked(&step.mines, Mark::Mine)]
        .concat()
}

/// A step is one part, unless it is a long proof by contradiction.
fn parts_of(step: &Step) -> Vec<Page> {
    if step.size <= FULL_PAGE || step.story.is_empty() {
        return vec![Page::new(step.reason.clone(), marks_of(step))];
    }
    let (mut supposed, mut parts) = (marked(&step.given, Mark::Mine), Vec::new());
    for beat in &step.story {
        supposed.extend(marked(&beat.mines, Mark::Supposed));
        let marks = [supposed.clone(), marked(beat.clue.as_slice(), Mark::Clue)].concat();
        parts.push(Page::new(beat.reason.clone(), marks));
    }
    parts
}

/// A layout that fits every clue, in which the cell is a mine, or else is safe.
fn of_counterexample(
    position: &Position,
    why: &Explanation,
    as_mine: bool,
    budget: &mut Budget,
) -> Option<Page> {
    let Explanation { cell, risk, .. } = *why;
    let layout = position.layout_with(cell, as_mine, budget).ok()??;
    let mines: Vec<Cell> =
        layout.cells_with(Ground::Mine).filter(|&at| position.tiles()[at].is_covered()).collect();
    let mut marks = marked(&mines, Mark::Supposed);
    marks.push((cell, if as_mine { Mark::Mine } else { Mark::Played }));
    let words = match (as_mine, why.steps.is_empty()) {
        (true, true) => Text::sentences([
            naming(why.sighting.as_ref()),
            text!("hint-could-be-mine", cell = cell, risk = percent(risk)),
        ]),
        (true, false) => text!("hint-must-be-mine", cell = cell),
        (false, true) => text!("hint-could-be-safe", cell = cell),
        (false, false) => text!("hint-must-be-safe", cell = cell),
    };
    Some(Page { lesson: lesson(position, why.sighting.as_ref()), ..Page::new(words, marks) })
}
