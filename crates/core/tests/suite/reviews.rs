//! Verdicts on the moves of a game.

use minesweeper_core::*;

use crate::support::*;

fn review(rows: &[&str], moves: &str, budget: u64) -> Vec<Option<Verdict>> {
    played(layout(rows).with_start(Some(cell("A1"))).unwrap(), moves).review(&mut Budget::new(budget))
}

#[test]
fn a_fifty_fifty_is_a_forced_guess() {
    let forced = Verdict::ForcedGuess { risk: 0.5, best: cell("C1"), best_risk: 0.5 };
    assert_eq!(review(&["..*", "..."], "oA1 fC2 oC1", 1000), [Some(Verdict::Start), None, Some(forced)]);
}

#[test]
fn guessing_beside_a_safe_cell_is_avoidable_and_opening_it_is_proven() {
    let verdicts = review(&["..*.", "...."], "oA1 oD2 fC2 cB1", 1000);
    let avoidable = Verdict::AvoidableGuess { risk: 0.5, safe: Some(cell("D1")) };
    assert_eq!(verdicts[1..], [Some(Verdict::Proven), None, Some(avoidable)]);
}

#[test]
fn a_spent_budget_is_not_passed_off_as_a_verdict() {
    assert_eq!(review(&["..*", "..."], "oA1 oC1", 0)[1], Some(Verdict::Unknown));
}

#[test]
fn a_first_open_beside_the_marked_start_is_avoidable() {
    let avoidable = Verdict::AvoidableGuess { risk: 0.2, safe: Some(cell("A1")) };
    assert_eq!(review(&["..*", "..."], "oC1", 1000), [Some(avoidable)]);
}
