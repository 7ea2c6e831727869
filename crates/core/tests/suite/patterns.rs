//! The names that hints and explanations give to patterns.

use minesweeper_core::*;
use proptest::prelude::*;

use crate::support::*;

fn named(mines: u32, rows: &[&str], at: &str) -> String {
    let why = position(mines, rows).explain(cell(at), &mut Budget::default()).unwrap().unwrap();
    why.sighting.map(|sighting| sighting.to_string()).unwrap_or_default()
}

fn transposed(rows: &[&str]) -> Vec<String> {
    (0..rows[0].len()).map(|x| rows.iter().map(|row| &row[x..=x]).collect()).collect()
}

#[test]
fn each_pattern_is_named_whichever_way_it_faces() {
    for (mines, rows, at, name) in [
        (1, &["1#", "11"][..], "B1", "plain counting"),
        (2, &["1*##", "####"], "A2", "a satisfied number"),
        (3, &["#####", "#####", "11111"], "C2", "a 1-1"),
        (6, &["######", "######", "#2122#"], "B2", "a 1-2"),
        (3, &["###", "###", "121"], "B2", "a 1-2-1"),
        (3, &["####", "####", "1221"], "B2", "a 1-2-2-1"),
        (4, &["###", "###", "232", "1*1"], "B2", "a 1-2-1, less the known mines"),
        (3, &["11###", "#####"], "C1", "an overlap"),
        (1, &["1####", "#####"], "E1", "a mine count"),
        (1, &["##", "11"], "A1", "a 50/50"),
    ] {
        let (expected, at) = (format!("This is {name}."), cell(at));
        assert_eq!(named(mines, rows, &at.to_string()), expected, "{rows:?}");
        let flipped: Vec<&str> = rows.iter().rev().copied().collect();
        let below = Cell::new(at.column(), rows.len() as u8 - 1 - at.row());
        assert_eq!(named(mines, &flipped, &below.to_string()), expected, "{flipped:?}");
        let turned = transposed(rows);
        let turned: Vec<&str> = turned.iter().map(String::as_str).collect();
        assert_eq!(
            named(mines, &turned, &Cell::new(at.row(), at.column()).to_string()),
            expected,
            "{turned:?}"
        );
    }
}

#[test]
fn a_hint_names_its_pattern_and_all_its_numbers() {
    let hint = position(3, &["###", "###", "121"]).hint(&mut Budget::default()).unwrap().unwrap();
    let sighting = hint.sighting.unwrap();
    assert_eq!(
        (sighting.pattern, sighting.clues),
        (Pattern::OneTwoOne, ["A3", "B3", "C3"].map(cell).to_vec())
    );
}

#[test]
fn an_even_chance_that_another_cell_could_settle_is_no_50_50() {
    assert_eq!(named(2, &["##", "##", "11"], "A2"), "This is a 50/50.");
    assert_eq!(named(4, &["####", "####", "12*1"], "A2"), "");
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Swapping its two cells changes no number, so opening everything else tells nothing.
    #[test]
    fn a_50_50_outlasts_every_other_cell(layout in layouts(5, 2, 0.0), share in 0.6..0.95, seed: u64) {
        let (position, budget) = (scatter(&layout, share, seed), &mut Budget::default());
        let analysis = position.solve(budget)?;
        for cell in position.grid().cells() {
            let sighting = position.explain(cell, budget)?.and_then(|why| why.sighting);
            let Some(Sighting { pattern: Pattern::FiftyFifty, clues, .. }) = sighting else { continue };
            let pair: Vec<Cell> = position.grid().neighbours(clues[0]).filter(|&at| analysis.risk(at).is_some_and(|risk| risk.fract() > 0.0)).collect();
            let mut end = position.clone();
            for at in position.grid().cells().filter(|at| !pair.contains(at) && !layout.is_mine(*at)) {
                end.apply(Change { cell: at, tile: Tile::Open { number: layout.number(at), hinted: false, hint_tile: false } });
            }
            prop_assert_eq!(end.solve(budget)?.risk(cell).map(percent), Some(50));
        }
    }
}
