//! The terminal commands, run as a user runs them: arguments and input in, text and a status out.

#![allow(clippy::unwrap_used)]

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

/// Runs in an empty folder with these files, and gives the status, the output and the errors.
fn run_with(files: &[(&str, &[u8])], arguments: &[&str], input: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.args(arguments).current_dir(&folder).env_clear();
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    run_with(&[], &arguments.split(' ').collect::<Vec<_>>(), input)
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn generated_layouts_repeat_by_seed_and_stats_confirms_their_logic() {
    let arguments = "generate --board hex6/22 --start g7 --no-guess --logic basic --seed 4 --count 3";
    let (status, layouts, _) = run(arguments, "");
    assert_eq!((status, &layouts), (0, &run(arguments, "").1));
    assert!(lines(&layouts).iter().all(|line| line["start"] == "G7" && line["shape"] == "hex"));
    let logic: Vec<Value> = lines(&run("stats", &layouts).1)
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
        let layouts = run(&format!("generate --board {flags} --seed 1 --count 3"), "").1;
        let levels: Vec<Value> =
            lines(&run("stats", &layouts).1).iter().map(|line| line["logic"].clone()).collect();
        assert_eq!(levels, [level; 3]);
    }
    for (flags, code, words) in
        [("4x4/1", 1, "needs deep logic"), ("expert --logic basic", 2, "cannot be above")]
    {
        let (status, out, errors) = run(&format!("generate --board {flags} --min-logic deep"), "");
        assert!(status == code && out.is_empty() && errors.contains(words), "{errors}");
    }
}

#[test]
fn a_restore_goes_through_when_nobody_reads_its_output() {
    let (folder, (reader, writer)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    drop(reader);
    let run = |arguments: &[&str], output: Stdio| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command.args(arguments).current_dir(&folder).env_clear().stdout(output).output().unwrap()
    };
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
    assert!(run(&["restore", backup], writer.into()).status.success());
    assert!(String::from_utf8(run(&["user", "list"], Stdio::piped()).stdout).unwrap().contains("Zoë"));
}

#[test]
fn a_bad_line_gets_an_error_in_its_place() {
    let (status, out, _) = run(
        "stats",
        "{\"rows\":[\"..*\",\"...\"],\"start\":\" a1 \",\"note\":1}\r\n\r\n{\"rows\":[\"..\",\"*\"]}\n// note\n",
    );
    let expected = [
        json!({"bbbv": 2, "openings": 1, "no_guess": false, "logic": null}),
        json!({"error": "line 3: Row 2 is not as long as row 1."}),
        json!({"error": "line 4: comments are not allowed in JSON lines"}),
    ];
    assert_eq!((status, lines(&out)), (1, expected.into()));
}

#[test]
fn solve_gives_probabilities_and_a_hint_or_says_impossible() {
    let (status, out, _) =
        run("solve", "{\"mines\":1,\"rows\":[\"01#F\",\"01##\"]}\n{\"mines\":1,\"rows\":[\"3#\",\"##\"]}");
    let [solved, impossible] = &lines(&out)[..] else { panic!("{out}") };
    assert_eq!(solved["p"], json!([[null, null, 0.5, 0.0], [null, null, 0.5, 0.0]]));
    assert_eq!(
        (&solved["safe"], &solved["mines"], &solved["hint"]["cell"]),
        (&json!(["D1", "D2"]), &json!([]), &json!("D1"))
    );
    assert!(status == 1 && impossible["error"].as_str().unwrap().contains("impossible"));
}

#[test]
fn a_game_is_won_in_a_pipe_on_either_shape_and_typos_cost_nothing() {
    for board in ["10 X 10 / 15", "hex4/9"] {
        let layout =
            lines(&run_with(&[], &["generate", "--board", board, "--start", "E5", "--seed", "1"], "").1)
                .remove(0);
        let mut input = "oops\nZ99\n e5 \nhint\n".to_owned();
        for (row, text) in (1..).zip(layout["rows"].as_array().unwrap()) {
            let cells = (1..).zip(text.as_str().unwrap().chars()).filter(|(_, c)| *c == '.');
            input.extend(cells.map(|(column, _)| format!("{column},{row}\n")));
        }
        let (status, out, _) = run_with(&[], &["play", "--board", board, "--seed", "1"], &input);
        let (before, after) = out.split_once("Moves: 1 ").unwrap();
        assert!(before.contains("That is not a move.") && before.contains("Z99 is not on the board."));
        assert!(
            status == 0 && after.contains("safe") && after.contains("Victory") && !out.contains('\x1b'),
            "{out}"
        );
    }
    assert!(run("play", "f C4\n").1.contains("Mines: 14  Moves: 1  Playing"));
}

#[test]
fn config_in_the_working_folder_is_read_as_windows_saves_it() {
    let text = "\u{feff}{\r\n\"difficulties\": {\"hex\": {\"easy\": {\"radius\": 2}}}\r\n}";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let out = run_with(&[("config.json", &bytes)], &["generate", "--board", "easy"], "").1;
    assert_eq!(lines(&out)[0]["rows"].as_array().unwrap().len(), 5);
    assert_eq!(
        run_with(&[("c.json", run("config", "").1.as_bytes())], &["config", "--check", "c.json"], "").0,
        0
    );
}

#[test]
fn bad_flags_and_configuration_exit_with_2_and_say_why() {
    for (arguments, words) in [
        ("--config missing.json", "missing.json"),
        ("serve --config bad.json", "bad.json: line 1: unknown key"),
        ("generate --board 101x2/1", "from 2 to 100"),
        ("generate --board hex2/1 --start A1", "A1 is not on the board"),
        ("--database-url mysql://x", "postgres://"),
    ] {
        let (status, _, errors) =
            run_with(&[("bad.json", b"{\"x\":1}")], &arguments.split(' ').collect::<Vec<_>>(), "");
        assert!(status == 2 && errors.contains(words), "{arguments}: {errors}");
    }
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.args(["generate", "--board", "classic"]).env_clear();
    assert!(command.env("MINESWEEPER_CONFIG", "").output().unwrap().status.success());
    assert!(!command.env("MINESWEEPER_CONFIG", "missing.json").output().unwrap().status.success());
}

#[test]
fn restore_sets_a_damaged_database_aside_only_when_forced() {
    let backup = include_bytes!("fixtures/format-1.db");
    let mut torn = backup.to_vec();
    torn[4096..].fill(7);
    for damaged in [&[7; 9000][..], &torn] {
        let files = [("backup.db", &backup[..]), ("minesweeper.db", damaged)];
        let (status, _, errors) = run_with(&files, &["restore", "backup.db", "--data-dir", "."], "");
        assert!(status == 1 && errors.contains("is damaged"), "{errors}");
        let (status, said, errors) =
            run_with(&files, &["restore", "backup.db", "--data-dir", ".", "--force"], "");
        assert!(
            status == 0 && said.contains("minesweeper.damaged-") && said.contains("Restored"),
            "{errors}"
        );
    }
    let (status, _, errors) =
        run_with(&[("minesweeper.db", &[7; 9000])], &["user", "list", "--data-dir", "."], "");
    assert!(status == 1 && errors.contains("not a database"), "{errors}");
}

#[test]
fn solve_adds_the_best_move_only_when_asked() {
    let positions = "{\"mines\":1,\"rows\":[\"1#\",\"1#\"]}\n{\"mines\":1,\"rows\":[\"11\",\"1#\"]}";
    let best: Vec<Value> =
        lines(&run("solve --best", positions).1).iter().map(|line| line["best"].clone()).collect();
    assert_eq!(best, [json!({"cell": "B1", "risk": 0.5, "win": 0.5}), Value::Null]);
    assert!(!run("solve", positions).1.contains("best"));
}

#[test]
fn autoplay_wins_no_guess_layouts_without_a_guess() {
    let layouts = run("generate --board hex4/12 --no-guess --seed 1 --count 2", "").1;
    assert_eq!(lines(&run("autoplay", &layouts).1), vec![json!({"won": true, "guesses": 0}); 2]);
    let fifty_fifty = r#"{"rows":["..*","..."],"start":"A1"}"#;
    assert_eq!(
        lines(&run("autoplay --strategy safest", fifty_fifty).1),
        [json!({"won": false, "guesses": 1})]
    );
}

#[test]
fn convert_reads_by_content_writes_by_extension_and_pipes_on() {
    let folder = tempfile::tempdir().unwrap();
    let written = folder.path().join("game.EVF");
    let replay = b"Width: 3\nHeight: 2\nBoard:\n*00\n000\n0.0 lc (40 8)\n0.0 lr (40 8)\n1.25 lc (8 24)\n1.25 lr (8 24)\n";
    let silent = (0, String::new(), String::new());
    assert_eq!(
        run_with(&[("game.avf", replay)], &["convert", "game.avf", written.to_str().unwrap()], ""),
        silent
    );
    let (_, line, _) = run_with(&[], &["convert", written.to_str().unwrap()], "");
    let wanted = json!({
        "rows": ["*..", "..."], "result": "won", "time_ms": 1250, "bbbv": 2, "solved_bbbv": 2, "zini": 2,
        "left": 2, "right": 0, "chord": 0,
    });
    assert_eq!(
        (lines(&line), lines(&run("stats", &line).1)),
        (vec![wanted], vec![json!({"bbbv": 2, "openings": 1})])
    );
    assert_eq!(lines(&run("convert 3x2:2,0,u80", "").1), [json!({"rows": ["*..", "..."], "start": "C1"})]);
    let utf16: Vec<u8> = "\u{feff}*.\r\n..".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lines(&run_with(&[("a", &utf16)], &["convert", "a"], "").1), [json!({"rows": ["*.", ".."]})]);
    let position = run("convert -", "1 mine\n-1#\n###\n##-").1;
    assert_eq!(lines(&run("solve", &position).1)[0]["safe"], json!(["C2", "A3", "B3"]));
    for (arguments, status, words) in [
        ("convert nowhere.avf", 2, "nowhere.avf"),
        ("convert 3x2:2,0,u8", 1, "cut short"),
        ("convert 3x2:2,0,u80 out.avf", 2, "must end in"),
        ("convert 3x2:2,0,u80 out.evf", 1, "no moves"),
    ] {
        let (found, output, errors) = run(arguments, "");
        assert!((found, output.as_str()) == (status, "") && errors.contains(words), "{arguments}: {errors}");
    }
}

#[test]
fn convert_reads_what_it_writes_of_a_long_replay_and_keeps_its_mode_and_dates() {
    // A no-guess EVF of 2.4 MB on 3x2: C1 is opened, and the pointer rests there for 400,000 events.
    let dates = [1_767_261_600_000_001_u64, 1_767_265_600_000_002].map(u64::to_be_bytes).concat();
    let mut evf = vec![4, 0, 0, 2, 3, 0, 1, 16, 0, 5, 0, 2, 0, 0, 0, 0, b'X', b'X'];
    evf.extend(&dates);
    evf.extend(b"program\0\0\0\0\0\0\x80\0\0");
    evf.extend([2, 0, 0, 40, 0, 8, 3, 0, 0, 0, 0, 0]);
    evf.extend([1_u8, 10, 0, 0, 0, 0].repeat(400_000));
    evf.extend([0, 0, 0]);
    let folder = tempfile::tempdir().unwrap();
    let paths = ["first.evf", "second.rawvf", "third.evf"].map(|name| folder.path().join(name));
    let [first, second, third] = paths.each_ref().map(|path| path.to_str().unwrap());
    std::fs::write(first, evf).unwrap();
    let (status, _, note) = run_with(&[], &["convert", first, second], "");
    assert!(status == 0 && note.contains("to fit in 8 MB"), "{note}");
    assert_eq!(run_with(&[], &["convert", second, third], ""), (0, String::new(), String::new()));
    let written = std::fs::read(third).unwrap();
    assert_eq!(written[8..10], [0, 5]);
    assert_eq!(written[18..34], dates[..]);
    let line = lines(&run_with(&[], &["convert", third], "").1).remove(0);
    assert_eq!(json!([line["time_ms"], line["left"], line["result"]]), json!([4_000_000, 1, "unfinished"]));
}

#[test]
fn the_terminal_game_hints_the_best_guess_and_says_why() {
    let (_, output, _) = run("play --board 5x4/5 --seed 13", "A1\nhint\n");
    assert!(
        output.contains("A3 is riskier than A4 (50% against 40%), but wins 30% of games to its 25%."),
        "{output}"
    );
}

#[test]
fn config_that_is_not_utf8_is_refused_with_the_cause_and_the_cure() {
    let windows_1252 = b"{\"site\":{\n\"name\":\"\xc9cole\"}}";
    for arguments in [&["config", "--check", "config.json"][..], &["--listen", "127.0.0.1:0"]] {
        let (status, said, errors) = run_with(&[("config.json", windows_1252)], arguments, "");
        assert!(status == 2 && said.is_empty(), "{said}");
        assert!(
            errors.contains("config.json: line 2 is not UTF-8") && errors.contains("save it again"),
            "{errors}"
        );
    }
}

#[test]
fn an_oversized_line_is_refused_in_its_place_and_no_escape_is_echoed() {
    let escapes = r#"{"shape":"\u001b[2J\u009b2J","mines":1,"rows":[]}"#;
    let input = format!("{escapes}\n\x1b[2J{}\n{{\"rows\":[\"*.\",\"..\"]}}\n", "x".repeat(3 << 20));
    for command in ["solve", "stats", "autoplay", "play"] {
        let (_, out, errors) = run_with(&[], &[command], &input);
        let printed = out + &errors;
        assert!(printed.contains("longer than the limit of 1 MiB") && printed.len() < 5000, "{command}");
        assert!(!printed.contains(['\x1b', '\u{9b}']), "{command}: {printed:?}");
    }
    assert_eq!(lines(&run("stats", &input).1)[2], json!({"bbbv": 3, "openings": 0}));
}

#[test]
fn lines_read_the_same_as_editors_save_them() {
    let spread = "\u{feff}{\r\n  \"rows\": [\"*.\", \"..\"]\r\n}\r\n";
    let utf16: Vec<u8> = spread.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [spread.as_bytes(), &utf16, b"\r{\"rows\":[\"*.\",\"..\"]}\r\x1a"] {
        assert_eq!(
            lines(&run_with(&[("a", bytes)], &["stats", "a"], "").1),
            [json!({"bbbv": 3, "openings": 0})]
        );
    }
    assert!(
        run_with(&[("a", b"{\"note\":\"\xe9\"}")], &["stats", "a"], "").2.contains("line 1: it is not UTF-8")
    );
}
