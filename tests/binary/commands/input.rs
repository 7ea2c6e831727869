//! Flags, variables, config.json and lines of input, as people write them and as editors save them.

use serde_json::json;

use super::{lines, run_line, run_with};
use crate::support::{CommandOutput, command, run_command};

#[test]
fn bad_flags_and_configuration_exit_with_2_and_say_why() {
    for (arguments, words) in [
        ("--config missing.json", "missing.json"),
        ("serve --config bad.json", "bad.json: line 1: unknown key"),
        ("generate --board 101x2/1", "from 2 to 100"),
        ("generate --board hex2/1 --start A1", "A1 is not on the board"),
        ("--database-url mysql://x", "postgres://"),
    ] {
        let CommandOutput { status, stderr: errors, .. } =
            run_with(&[("bad.json", b"{\"x\":1}")], &arguments.split(' ').collect::<Vec<_>>(), "");
        assert!(status == 2 && errors.contains(words), "{arguments}: {errors}");
    }
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let folder = tempfile::tempdir().unwrap();
    let mut generate = command(folder.path());
    generate.args(["generate", "--board", "classic"]);
    run_command(generate.env("MINESWEEPER_CONFIG", "")).assert_status(0);
    assert_ne!(run_command(generate.env("MINESWEEPER_CONFIG", "missing.json")).status, 0);
}

#[test]
fn config_in_the_working_folder_is_read_as_windows_saves_it() {
    let text = "\u{feff}{\r\n\"difficulties\": {\"hex\": {\"easy\": {\"radius\": 2}}}\r\n}";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let out = run_with(&[("config.json", &bytes)], &["generate", "--board", "easy"], "").stdout;
    assert_eq!(lines(&out)[0]["rows"].as_array().unwrap().len(), 5);
    let defaults = run_line("config", "").stdout;
    run_with(&[("c.json", defaults.as_bytes())], &["config", "--check", "c.json"], "").assert_status(0);
}

#[test]
fn config_that_is_not_utf8_is_refused_with_the_cause_and_the_cure() {
    let windows_1252 = b"{\"site\":{\n\"name\":\"\xc9cole\"}}";
    for arguments in [&["config", "--check", "config.json"][..], &["--listen", "127.0.0.1:0"]] {
        let CommandOutput { status, stdout: said, stderr: errors } =
            run_with(&[("config.json", windows_1252)], arguments, "");
        assert!(status == 2 && said.is_empty(), "{said}");
        assert!(
            errors.contains("config.json: line 2 is not UTF-8") && errors.contains("save it again"),
            "{errors}"
        );
    }
}

#[test]
fn a_bad_line_gets_an_error_in_its_place() {
    let CommandOutput { status, stdout: out, .. } = run_line(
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
fn an_oversized_line_is_refused_in_its_place_and_no_escape_is_echoed() {
    let escapes = r#"{"shape":"\u001b[2J\u009b2J","mines":1,"rows":[]}"#;
    let input = format!("{escapes}\n\x1b[2J{}\n{{\"rows\":[\"*.\",\"..\"]}}\n", "x".repeat(3 << 20));
    for name in ["solve", "stats", "autoplay", "play"] {
        let CommandOutput { stdout: out, stderr: errors, .. } = run_with(&[], &[name], &input);
        let printed = out + &errors;
        assert!(printed.contains("longer than the limit of 1 MiB") && printed.len() < 5000, "{name}");
        assert!(!printed.contains(['\x1b', '\u{9b}']), "{name}: {printed:?}");
    }
    assert_eq!(lines(&run_line("stats", &input).stdout)[2], json!({"bbbv": 3, "openings": 0}));
}

#[test]
fn lines_read_the_same_as_editors_save_them() {
    let spread = "\u{feff}{\r\n  \"rows\": [\"*.\", \"..\"]\r\n}\r\n";
    let utf16: Vec<u8> = spread.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [spread.as_bytes(), &utf16, b"\r{\"rows\":[\"*.\",\"..\"]}\r\x1a"] {
        assert_eq!(
            lines(&run_with(&[("a", bytes)], &["stats", "a"], "").stdout),
            [json!({"bbbv": 3, "openings": 0})]
        );
    }
    assert!(
        run_with(&[("a", b"{\"note\":\"\xe9\"}")], &["stats", "a"], "")
            .stderr
            .contains("line 1: it is not UTF-8")
    );
}
