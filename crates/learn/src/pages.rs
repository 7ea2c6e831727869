//! Cuts a proof into pages. A position and a [`Query`] go in; out come pages, each a sentence or
//! two with the cells to highlight.

use minesweeper_core::{Advice, Budget, Cell, Explanation, Ground, Hint, Position, Sighting, Step, percent};
use serde::{Deserialize, Serialize};

use crate::{
    lessons::lesson_for,
    marks::{Mark, marked},
};

/// The most characters on a page, unless they are one deduction. It is three lines on a phone.
pub(crate) const LONGEST: usize = 150;
/// How many cells are compared in search of the easiest.
const MOST_COMPARED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub words: String,
    /// The most important last.
    pub marks: Vec<(Cell, Mark)>,
    /// The name of the lesson on this pattern.
    pub lesson: Option<String>,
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
    pub fn with_text(words: String) -> Self {
        Self::new(vec![Page { words, ..Page::default() }])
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
            Self::Hint => Some(of_hint(position, position.hint(budget).ok()??, budget)),
            Self::Why(cell) => {
                let why = position.explain(cell, budget).ok()??;
                if why.steps.is_empty() {
                    return Some(vec![of_counterexample(position, &why, true, budget)?]);
                }
                Some(of_proof(position, &why))
            }
            Self::Easiest(ref cells) => {
                // An exercise draws the mines that it gives as flags.
                let reword = |page: Page| Page { words: page.words.replace(" showing", " flagged"), ..page };
                Some(easiest(position, cells, budget)?.into_iter().map(reword).collect())
            }
            Self::Refute { cell, was_opened } => {
                let why = position.explain(cell, budget).ok()??;
                Some(vec![of_counterexample(position, &why, was_opened, budget)?])
            }
        }
    }
}

pub(crate) fn easiest(position: &Position, cells: &[Cell], budget: &mut Budget) -> Option<Vec<Page>> {
    let explain = |&cell: &Cell| position.explain(cell, budget).ok()?;
    let length = |why: &Explanation| why.steps.iter().map(|step| step.text.len()).sum::<usize>();
    Some(of_proof(position, &cells.iter().take(MOST_COMPARED).filter_map(explain).min_by_key(length)?))
}

/// The best guess, and why it beats the least risky one if that is another.
pub fn of_guess(advice: &Advice) -> Page {
    let words = [Some(advice.summary()), advice.comparison()].into_iter().flatten().collect::<Vec<String>>();
    Page { words: words.join(" "), marks: vec![(advice.best.cell, Mark::Guess)], lesson: None }
}

/// The adviser's choice, or the least risky cell if the budget does not reach to that.
fn of_forced_guess(position: &Position, hint: Hint, budget: &mut Budget) -> Vec<Page> {
    let Ok(Some(advice)) = position.advise(budget) else {
        return vec![Page { words: hint.text, marks: vec![(hint.cell, Mark::Guess)], lesson: None }];
    };
    let sighting = position.explain(advice.best.cell, budget).ok().flatten().and_then(|why| why.sighting);
    let page = Page { lesson: lesson(position, sighting.as_ref()), ..of_guess(&advice) };
    let opening = format!("{}Nothing is certainly safe.", naming(sighting.as_ref()));
    let whole = format!("{opening} {}", page.words);
    let parts = match advice.comparison().filter(|_| whole.len() > LONGEST) {
        Some(comparison) => vec![format!("{opening} {}", advice.summary()), comparison],
        None => vec![whole],
    };
    parts.into_iter().map(|words| Page { words, ..page.clone() }).collect()
}

fn lesson(position: &Position, sighting: Option<&Sighting>) -> Option<String> {
    Some(lesson_for(sighting?, position.grid().shape())?.name.to_owned())
}

/// The sentence that names a pattern, with a space to follow, or nothing.
fn naming(sighting: Option<&Sighting>) -> String {
    sighting.map(|sighting| format!("{sighting} ")).unwrap_or_default()
}

fn of_hint(position: &Position, hint: Hint, budget: &mut Budget) -> Vec<Page> {
    if hint.logic.is_none() {
        return of_forced_guess(position, hint, budget);
    }
    let (name, lesson) = (naming(hint.sighting.as_ref()), lesson(position, hint.sighting.as_ref()));
    let nudge = Page { words: hint.nudge, ..Page::default() };
    let pointer = Page { words: name + &hint.pointer, marks: marked(&hint.clues, Mark::Clue), lesson };
    let proof = in_pages(hint.text, &hint.steps, (hint.cell, Mark::Safe), pointer.lesson.as_ref());
    [nudge, pointer].into_iter().chain(proof).collect()
}

fn of_proof(position: &Position, why: &Explanation) -> Vec<Page> {
    let target = (why.cell, if why.risk == 0.0 { Mark::Safe } else { Mark::Mine });
    let steps: Vec<&str> = why.steps.iter().map(|step| step.text.as_str()).collect();
    let whole = naming(why.sighting.as_ref()) + &steps.join(" ");
    in_pages(whole, &why.steps, target, lesson(position, why.sighting.as_ref()).as_ref())
}

/// The `whole` proof if it is short, and otherwise its steps. The cell in question is marked throughout.
fn in_pages(whole: String, steps: &[Step], target: (Cell, Mark), lesson: Option<&String>) -> Vec<Page> {
    let page = |words: String, mut marks: Vec<(Cell, Mark)>| {
        marks.push(target);
        Page { words, marks, lesson: lesson.cloned() }
    };
    let parts: Vec<(&str, Vec<(Cell, Mark)>)> = steps.iter().flat_map(parts_of).collect();
    if whole.len() <= LONGEST || parts.len() < 2 {
        return vec![page(whole, steps.iter().flat_map(marks_of).collect())];
    }
    let (count, verdict) = (parts.len(), if target.1 == Mark::Safe { "safe" } else { "a mine" });
    let numbered = |(index, (words, marks))| match index {
        1 => page(format!("{} is {verdict}. Step 1 of {count}: {words}", target.0), marks),
        _ => page(format!("Step {index} of {count}: {words}"), marks),
    };
    (1..).zip(parts).map(numbered).collect()
}

fn marks_of(step: &Step) -> Vec<(Cell, Mark)> {
    [marked(&step.given, Mark::Mine), marked(&step.clues, Mark::Clue), marked(&step.mines, Mark::Mine)]
        .concat()
}

/// A step is one part, unless it is a long proof by contradiction.
fn parts_of(step: &Step) -> Vec<(&str, Vec<(Cell, Mark)>)> {
    if step.text.len() <= LONGEST || step.story.is_empty() {
        return vec![(&step.text, marks_of(step))];
    }
    let (mut supposed, mut parts) = (marked(&step.given, Mark::Mine), Vec::new());
    for beat in &step.story {
        supposed.extend(marked(&beat.mines, Mark::Supposed));
        parts.push((
            beat.text.as_str(),
            [supposed.clone(), marked(beat.clue.as_slice(), Mark::Clue)].concat(),
        ));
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
        (true, true) => format!(
            "{}{cell} could be a mine: the risk is {}%. The faint mines are one layout that fits every number.",
            naming(why.sighting.as_ref()),
            percent(risk)
        ),
        (true, false) => {
            format!(
                "{cell} has to be a mine, so it must not be opened. The faint mines are one layout that fits."
            )
        }
        (false, true) => format!("{cell} could be safe. The faint mines fit every number, and leave it out."),
        (false, false) => {
            format!("{cell} cannot be a mine. The faint mines fit every number, and leave it out.")
        }
    };
    Some(Page { words, marks, lesson: lesson(position, why.sighting.as_ref()) })
}
