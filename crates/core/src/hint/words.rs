//! Puts deductions into plain sentences with coordinates, and a proof into a [`Hint`].

use super::{
    Beat, Hint, Sighting, Step,
    proof::{ClueCell, Proof},
};
use crate::{Cell, CellMap, Position};

/// More earlier steps than this are summed up as one, and a longer list is cut short.
const MOST_LISTED: usize = 6;

/// A chance as a whole percentage, which reads 0% or 100% only when it is certain.
pub fn percent(risk: f64) -> u8 {
    let rounded = (risk * 100.0).round() as u8;
    if risk > 0.0 && risk < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

fn join(mut names: Vec<String>, last_joint: &str) -> String {
    if names.len() > MOST_LISTED + 2 {
        let more = names.len() - MOST_LISTED;
        names.truncate(MOST_LISTED);
        names.push(format!("{more} more"));
    }
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} {last_joint} {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}

fn list(cells: &[Cell], last_joint: &str) -> String {
    join(cells.iter().map(Cell::to_string).collect(), last_joint)
}

fn name(clue: &ClueCell) -> String {
    format!("the {} at {}", clue.number, clue.at)
}

fn names(clues: &[&ClueCell]) -> String {
    join(clues.iter().map(|clue| name(clue)).collect(), "and")
}

fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

fn are_safe(cells: &[Cell]) -> String {
    format!("{} {} safe", list(cells, "and"), if cells.len() == 1 { "is" } else { "are" })
}

fn are_mines(cells: &[Cell]) -> String {
    format!("{} {}", list(cells, "and"), if cells.len() == 1 { "is a mine" } else { "are mines" })
}

/// "its mine", "its 2 mines" or, beside mines that are showing, "its last mine".
fn its_mines(clue: &ClueCell) -> String {
    let last = if clue.need < usize::from(clue.number) { "last " } else { "" };
    if clue.need == 1 { format!("its {last}mine") } else { format!("its {last}{} mines", clue.need) }
}

fn step(clues: &[&ClueCell], given: Vec<Cell>, mines: Vec<Cell>, safe: Vec<Cell>, text: String) -> Step {
    let clues = clues.iter().map(|clue| clue.at).collect();
    Step { clues, given, mine_count: false, mines, safe, text: capital(text), story: Vec::new() }
}

/// The clue has just as many covered cells as it needs mines.
pub(super) fn full(clue: &ClueCell) -> Step {
    let cells = count(clue.cells.len(), "covered cell");
    let text =
        format!("{} has only {cells} for {}, so {}.", name(clue), its_mines(clue), are_mines(&clue.cells));
    step(&[clue], Vec::new(), clue.cells.clone(), Vec::new(), text)
}

/// The clue's mines are all known.
pub(super) fn satisfied(clue: &ClueCell, given: Vec<Cell>, safe: Vec<Cell>) -> Step {
    let reason = match (clue.number, clue.need) {
        (0, _) => "touches no mine".to_owned(),
        (1, 0) => "has its mine showing".to_owned(),
        (_, 0) => "has all its mines showing".to_owned(),
        _ => format!("has {} at {}", its_mines(clue), list(&given, "and")),
    };
    let text = format!("{} {reason}, so {}.", name(clue), are_safe(&safe));
    step(&[clue], given, Vec::new(), safe, text)
}

/// Clue `a` must put in the shared cells all the mines that clue `b` has room for.
pub(super) struct Pair<'a> {
    pub a: &'a ClueCell,
    pub b: &'a ClueCell,
    pub shared: &'a [Cell],
    pub only_a: &'a [Cell],
    /// Known mines that touch only `b`.
    pub given: &'a [Cell],
}

impl Pair<'_> {
    fn in_shared(&self) -> usize {
        self.a.need - self.only_a.len()
    }

    fn place(&self) -> String {
        match self.in_shared() {
            1 => format!("in {}", list(self.shared, "or")),
            _ => format!("among {}", list(self.shared, "and")),
        }
    }

    fn name_b(&self) -> String {
        match self.given {
            [] => name(self.b),
            given => format!("{}, which already has {}", name(self.b), list(given, "and")),
        }
    }

    pub fn safe(&self, safe: Vec<Cell>) -> Step {
        let (a, place) = (name(self.a), self.place());
        let first = match self.only_a {
            [] => format!("{a} has {} {place}.", its_mines(self.a)),
            own => format!(
                "{a} can put at most {} in {}, so it has at least {} {place}.",
                count(own.len(), "mine"),
                list(own, "and"),
                self.in_shared()
            ),
        };
        let touch = ["That touches", "Both touch", "They all touch"][self.shared.len().clamp(1, 3) - 1];
        let text = format!("{first} {touch} {}, so {}.", self.name_b(), are_safe(&safe));
        step(&[self.a, self.b], self.given.to_vec(), Vec::new(), safe, text)
    }

    pub fn mines(&self) -> Step {
        let text = format!(
            "{}{} allows at most {} {}. {} needs {} more, so {}.",
            self.name_b(),
            if self.given.is_empty() { "" } else { "," },
            count(self.in_shared(), "mine"),
            self.place(),
            capital(name(self.a)),
            self.only_a.len(),
            are_mines(self.only_a)
        );
        step(&[self.a, self.b], self.given.to_vec(), self.only_a.to_vec(), Vec::new(), text)
    }
}

/// A clue forces `cells` to be mines or safe. With no cells, it has too many mines or too few.
pub(super) struct Consequence<'a> {
    pub clue: &'a ClueCell,
    pub cells: Vec<Cell>,
    pub mine: bool,
}

/// The cells as the mines or as the safe ones of a pair of lists.
pub(super) fn as_mines_or_safe(cells: Vec<Cell>, are_mines: bool) -> (Vec<Cell>, Vec<Cell>) {
    if are_mines { (cells, Vec::new()) } else { (Vec::new(), cells) }
}

/// What a deep proof shows.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub cell: Cell,
    pub is_mine: bool,
}

impl Claim {
    fn words(self) -> String {
        if self.is_mine { are_mines(&[self.cell]) } else { are_safe(&[self.cell]) }
    }

    pub fn story(self, chain: &[Consequence]) -> Vec<Beat> {
        let (mines, safe) = as_mines_or_safe(vec![self.cell], !self.is_mine);
        let text = format!("Suppose {}.", Self { is_mine: !self.is_mine, ..self }.words());
        let tell = |Consequence { clue, cells, mine }: &Consequence| {
            let text = match (cells.is_empty(), mine) {
                (false, false) => format!("Then {} is full, so {}.", name(clue), are_safe(cells)),
                (false, true) => format!("Then {} needs {}.", name(clue), list(cells, "and")),
                (true, false) => format!("That leaves {} short of mines. So {}.", name(clue), self.words()),
                (true, true) => format!("That gives {} too many mines. So {}.", name(clue), self.words()),
            };
            let (mines, safe) = as_mines_or_safe(cells.clone(), *mine);
            Beat { clue: Some(clue.at), mines, safe, text }
        };
        [Beat { clue: None, mines, safe, text }].into_iter().chain(chain.iter().map(tell)).collect()
    }

    pub fn by_every_way(self, clues: &[&ClueCell]) -> String {
        let does =
            if self.is_mine { format!("uses {}", self.cell) } else { format!("leaves {} empty", self.cell) };
        format!("Every way to satisfy {} together {does}, so {}.", names(clues), self.words())
    }

    pub fn by_count(self, clues: &[&ClueCell], left: usize) -> String {
        let left_text =
            format!("{} {} left to find", count(left, "mine"), if left == 1 { "is" } else { "are" });
        let (cell, claim, named) = (self.cell, self.words(), names(clues));
        if self.is_mine && clues.is_empty() {
            format!("{left_text}, and there is no other room, so {claim}.")
        } else if self.is_mine {
            format!(
                "Exactly {left_text}. Every way to satisfy {named} with that many uses {cell}, so {claim}."
            )
        } else if clues.is_empty() {
            format!("By the mine count there are no others, so {claim}.")
        } else if clues.iter().all(|clue| !clue.cells.contains(&cell)) {
            let need = if clues.len() == 1 { "needs" } else { "need" };
            let them = if left == 1 { "it" } else { "them all" };
            format!("Only {left_text}, and {named} {need} {them}, so {claim}.")
        } else {
            format!("Exactly {left_text}. No way to satisfy {named} with that many uses {cell}, so {claim}.")
        }
    }
}

/// The third of the board that the cell is in, across and down.
fn region(position: &Position, cell: Cell) -> &'static str {
    let (at, extent) = (position.grid().centre_of(cell), position.grid().extent());
    let third = |at: f64, whole: f64| ((at / whole * 3.0) as usize).min(2);
    let regions = [
        ["at the top left", "at the top", "at the top right"],
        ["on the left", "in the middle", "on the right"],
        ["at the bottom left", "at the bottom", "at the bottom right"],
    ];
    regions[third(at.y, extent.y)][third(at.x, extent.x)]
}

fn distinct<'a>(position: &Position, cells: impl Iterator<Item = &'a Cell>) -> Vec<Cell> {
    let mut seen = CellMap::filled(position.grid(), false);
    cells.copied().filter(|&cell| !std::mem::replace(&mut seen[cell], true)).collect()
}

/// The same steps, but for many earlier ones, which become one.
pub(super) fn abridged(position: &Position, mut steps: Vec<Step>) -> Vec<Step> {
    if steps.len() > MOST_LISTED {
        let earlier: Vec<Step> = steps.drain(..steps.len() - 1).collect();
        let mines = distinct(position, earlier.iter().flat_map(|step| &step.mines));
        let text =
            format!("The numbers already prove {}: {}.", count(mines.len(), "mine"), list(&mines, "and"));
        let clues = distinct(position, earlier.iter().flat_map(|step| &step.clues));
        steps.insert(0, Step { clues, ..step(&[], Vec::new(), mines, Vec::new(), text) });
    }
    steps
}

pub(super) fn explain(
    position: &Position,
    proof: Proof,
    sighting: Option<Sighting>,
    wrong_flag: bool,
) -> Hint {
    let Proof { cell, logic, steps } = proof;
    let steps = abridged(position, steps);
    let clues = distinct(position, steps.iter().rev().flat_map(|step| &step.clues));
    let number = |&at: &Cell| format!("the {} at {at}", position.tiles()[at].symbol());
    let count = steps.iter().any(|step| step.mine_count).then(|| "the mine count".to_owned());
    let pointer =
        format!("Look at {}.", join(count.into_iter().chain(clues.iter().map(number)).collect(), "and"));

    let mut sentences: Vec<String> = steps.iter().map(|step| step.text.clone()).collect();
    let nudge = if wrong_flag {
        sentences.push(format!("Your flag on {cell} is wrong."));
        format!("One of your flags {} is wrong.", region(position, cell))
    } else {
        format!("There is a safe cell {}.", region(position, cell))
    };
    Hint {
        cell,
        risk: 0.0,
        logic: Some(logic),
        wrong_flag,
        clues,
        steps,
        nudge,
        pointer,
        text: sentences.join(" "),
        sighting,
    }
}

pub(super) fn guess(cell: Cell, risk: f64, sighting: Option<Sighting>) -> Hint {
    let nudge = "Nothing is certainly safe, so you have to guess.".to_owned();
    let text = format!("{nudge} The least risky cell is {cell}, with a {}% chance of a mine.", percent(risk));
    let (clues, steps, pointer) = (Vec::new(), Vec::new(), String::new());
    Hint { cell, risk, logic: None, wrong_flag: false, clues, steps, nudge, pointer, text, sighting }
}
