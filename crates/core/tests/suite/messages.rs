//! What hints and advice say: seeded positions reach every message of a proof, and each comes out whole in English.

use std::collections::BTreeSet;

use minesweeper_core::*;
use serde_json::json;

use crate::support::*;

const CATALOGUE: &str = include_str!("../../../../locales/en/proofs.ftl");

fn positions() -> impl Iterator<Item = Position> {
    let boards = ["4x3/3", "4x4/5", "5x5/7", "6x6/10", "7x7/14", "hex2/6", "hex3/12"];
    let seeded = (0..1500).zip(boards.into_iter().cycle()).map(|(seed, board)| {
        let board: Board = board.parse().unwrap();
        let start = board.grid().cells().next().unwrap();
        let layout = Deal::new(board, start).draw(&mut rng(seed), &mut Budget::default());
        scatter(&layout.unwrap(), [0.3, 0.5, 0.7][seed as usize % 3], seed)
    });
    // Chance seldom leaves nothing but mines covered, with no number beside them.
    seeded.chain([position(4, &["2*#", "2*#"])])
}

fn collect_ids(text: &Text, ids: &mut BTreeSet<String>) {
    match text {
        Text::Message(id, variables) => {
            ids.insert(id.to_string());
            variables.iter().for_each(|(_, variable)| collect_ids(variable, ids));
        }
        Text::List(_, items) => items.iter().for_each(|item| collect_ids(item, ids)),
        _ => {}
    }
}

#[test]
fn every_message_of_a_proof_is_reached_and_none_says_an_id_or_leaves_a_gap() {
    let mut reached = BTreeSet::new();
    let mut check = |text: &Text| {
        let english = text.to_string();
        assert!(
            !["{", "\n", "  ", "proof-", "hint-", "pattern-"].iter().any(|bad| english.contains(bad)),
            "{english}"
        );
        collect_ids(text, &mut reached);
    };
    for position in positions() {
        let budget = &mut Budget::default();
        if let Some(hint) = position.hint(budget).unwrap() {
            [hint.nudge_text(), hint.pointer_text, hint.reason].iter().for_each(&mut check);
        }
        for why in position.grid().cells().filter_map(|cell| position.explain(cell, budget).unwrap()) {
            why.sighting.iter().for_each(|sighting| check(&sighting.text()));
            for step in &why.steps {
                assert_eq!(step.text, step.reason.to_string());
                assert!(step.story.iter().all(|beat| beat.text == beat.reason.to_string()));
                step.flagged_reason.iter().chain([&step.reason]).for_each(&mut check);
            }
        }
    }
    let ids = CATALOGUE.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let of_proofs = ids.filter(|id| id.starts_with("proof-") || id.starts_with("pattern-"));
    assert_eq!(of_proofs.filter(|&id| !reached.contains(id)).collect::<Vec<_>>(), [""; 0]);
}

/// A key that the catalogue lacked would fall to its default, and so repeat another sentence.
#[test]
fn each_edge_of_the_best_move_has_its_own_sentence() {
    let edges = [
        ("level", None),
        ("level", Some(0.5)),
        ("safer", None),
        ("wins_more", None),
        ("wins_more", Some(0.5)),
        ("wins_more", Some(0.6)),
        ("unavoidable", None),
        ("tells_more", None),
        ("spares_fifty_fifty", None),
        ("safer_next", None),
    ];
    let mut sentences = BTreeSet::new();
    for (edge, win) in edges {
        for risk in [0.1, 0.2, 0.3] {
            let best = json!({ "cell": "A1", "risk": risk, "win": win });
            let other = json!({ "cell": "B2", "risk": 0.2, "win": 0.5 });
            let advice: Advice =
                serde_json::from_value(json!({ "best": best, "other": other, "edge": edge })).unwrap();
            let sentence = advice.comparison().unwrap();
            assert!(sentence.starts_with("A1 is ") && !sentence.contains(['{', '\n']), "{sentence}");
            assert!(sentences.insert(sentence) || (edge, risk) == ("safer", 0.3), "{edge} at {risk}");
        }
    }
}

#[test]
fn the_values_beside_the_english_stay_out_of_the_json() {
    let hint = json!(position(2, &["1#1##", "111##"]).hint(&mut Budget::default()).unwrap());
    let keys =
        |value: &serde_json::Value| value.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    let named = |names: &str| names.split(' ').map(str::to_owned).collect::<BTreeSet<_>>();
    assert_eq!(keys(&hint), named("cell risk logic wrong_flag clues steps nudge pointer text sighting"));
    assert_eq!(keys(&hint["steps"][0]), named("clues given mine_count mines safe text"));
}
