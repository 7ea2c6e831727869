//! The commands that deal, measure, solve and play.

use serde_json::{Value, json};

use super::{lines, run_line, run_with};
use crate::support::CommandOutput;

#[test]
fn generated_layouts_repeat_by_seed_and_stats_confirms_their_logic() {
    let arguments = "generate --board hex6/22 --start g7 --no-guess --logic basic --seed 4 --count 3";
    let CommandOutput { status, stdout: layouts, .. } = run_line(arguments, "");
    assert_eq!((status, &layouts), (0, &run_line(arguments, "").stdout));
    assert!(lines(&layouts).iter().all(|line| line["start"] == "G7" && line["shape"] == "hex"));
    let logic: Vec<Value> = lines(&run_line("stats", &layouts).stdout)
        .iter()
        .map(|line| json!([line["no_guess"], line["logic"]]))
        .collect();
    assert_eq!(logic, vec![json!([true, "basic"]); 3]);
}

#[test]
fn min_logic_gives_layouts_that_need_that_level_or_says_why_not() {
    for (flags, level) in
        [("intermediate --min-logic deep", "deep"), ("hex6/22 --min-logic pairs --logic pairs", "pairs")]
    {
        let layouts = run_line(&format!("generate --board {flags} --seed 1 --count 3"), "").stdout;
        let levels: Vec<Value> =
            lines(&run_line("stats", &layouts).stdout).iter().map(|line| line["logic"].clone()).collect();
        assert_eq!(levels, [level; 3]);
    }
    for (flags, code, words) in
        [("4x4/1", 1, "needs deep logic"), ("expert --logic basic", 2, "cannot be above")]
    {
        let CommandOutput { status, stdout: out, stderr: errors } =
            run_line(&format!("generate --board {flags} --min-logic deep"), "");
        assert!(status == code && out.is_empty() && errors.contains(words), "{errors}");
    }
}

#[test]
fn solve_gives_probabilities_and_a_hint_or_says_impossible() {
    let CommandOutput { status, stdout: out, .. } = run_line(
        "solve",
        "{\"mines\":1,\"rows\":[\"01#F\",\"01##\"]}\n{\"mines\":1,\"rows\":[\"3#\",\"##\"]}",
    );
    let [solved, impossible] = &lines(&out)[..] else { panic!("{out}") };
    assert_eq!(solved["p"], json!([[null, null, 0.5, 0.0], [null, null, 0.5, 0.0]]));
    assert_eq!(
        (&solved["safe"], &solved["mines"], &solved["hint"]["cell"]),
        (&json!(["D1", "D2"]), &json!([]), &json!("D1"))
    );
    assert!(status == 1 && impossible["error"].as_str().unwrap().contains("impossible"));
}

#[test]
fn solve_adds_the_best_move_only_when_asked() {
    let positions = "{\"mines\":1,\"rows\":[\"1#\",\"1#\"]}\n{\"mines\":1,\"rows\":[\"11\",\"1#\"]}";
    let best: Vec<Value> =
        lines(&run_line("solve --best", positions).stdout).iter().map(|line| line["best"].clone()).collect();
    assert_eq!(best, [json!({"cell": "B1", "risk": 0.5, "win": 0.5}), Value::Null]);
    assert!(!run_line("solve", positions).stdout.contains("best"));
}

#[test]
fn autoplay_wins_no_guess_layouts_without_a_guess() {
    let layouts = run_line("generate --board hex4/12 --no-guess --seed 1 --count 2", "").stdout;
    assert_eq!(lines(&run_line("autoplay", &layouts).stdout), vec![json!({"won": true, "guesses": 0}); 2]);
    let fifty_fifty = r#"{"rows":["..*","..."],"start":"A1"}"#;
    assert_eq!(
        lines(&run_line("autoplay --strategy safest", fifty_fifty).stdout),
        [json!({"won": false, "guesses": 1})]
    );
}

#[test]
fn a_game_is_won_in_a_pipe_on_either_shape_and_typos_cost_nothing() {
    for board in ["10 X 10 / 15", "hex4/9"] {
        let layout =
            lines(&run_with(&[], &["generate", "--board", board, "--start", "E5", "--seed", "1"], "").stdout)
                .remove(0);
        let mut input = "oops\nZ99\n e5 \nhint\n".to_owned();
        for (row, text) in (1..).zip(layout["rows"].as_array().unwrap()) {
            let cells = (1..).zip(text.as_str().unwrap().chars()).filter(|(_, c)| *c == '.');
            input.extend(cells.map(|(column, _)| format!("{column},{row}\n")));
        }
        let CommandOutput { status, stdout: out, .. } =
            run_with(&[], &["play", "--board", board, "--seed", "1"], &input);
        let (before, after) = out.split_once("Moves: 1 ").unwrap();
        assert!(before.contains("That is not a move.") && before.contains("Z99 is not on the board."));
        assert!(
            status == 0 && after.contains("safe") && after.contains("Victory") && !out.contains('\x1b'),
            "{out}"
        );
    }
    assert!(run_line("play", "f C4\n").stdout.contains("Mines: 14  Moves: 1  Playing"));
}

#[test]
fn the_terminal_game_hints_the_best_guess_and_says_why() {
    let CommandOutput { stdout: output, .. } = run_line("play --board 5x4/5 --seed 13", "A1\nhint\n");
    assert!(
        output.contains("A3 is riskier than A4 (50% against 40%), but wins 30% of games to its 25%."),
        "{output}"
    );
}

#[test]
fn a_language_changes_the_sentences_and_nothing_else() {
    let position = r####"{"mines":2,"rows":["###","121"]}"####;
    let hint = |arguments| lines(&run_line(arguments, position).stdout)[0]["hint"].clone();
    let (english, russian) = (hint("solve"), hint("solve --lang ru-RU"));
    assert_eq!(hint("solve --lang en"), english);
    for key in ["cell", "logic", "clues", "sighting"] {
        assert_eq!(russian[key], english[key]);
    }
    for words in [&russian["text"], &russian["nudge"], &russian["pointer"], &russian["steps"][0]["text"]] {
        let words = words.as_str().unwrap();
        assert!(
            words.contains(|letter| ('а'..='я').contains(&letter))
                && !words.contains(|letter: char| letter.is_ascii_lowercase()),
            "{words}"
        );
    }

    let game = run_line("play --board 5x4/4 --no-guess --seed 1 --lang ar", "A1\nhint\n").stdout;
    assert!(game.contains("C3") && !game.contains("safe") && !game.contains('\u{2068}'), "{game}");
    let refusal = run_line("solve --lang klingon", position);
    assert!(
        refusal.status != 0 && refusal.stdout.is_empty() && refusal.stderr.contains("ar, de, en"),
        "{}",
        refusal.stderr
    );
}
