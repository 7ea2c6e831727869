//! `convert`, between files, links and pipes.

use serde_json::json;

use super::{lines, run_line, run_with};
use crate::support::CommandOutput;

#[track_caller]
fn assert_silent(converted: CommandOutput) {
    converted.assert_clean();
    assert_eq!(converted.stdout, "");
}

#[test]
fn convert_reads_by_content_writes_by_extension_and_pipes_on() {
    let folder = tempfile::tempdir().unwrap();
    let written = folder.path().join("game.EVF");
    let replay = b"Width: 3\nHeight: 2\nBoard:\n*00\n000\n0.0 lc (40 8)\n0.0 lr (40 8)\n1.25 lc (8 24)\n1.25 lr (8 24)\n";
    assert_silent(run_with(&[("game.avf", replay)], &["convert", "game.avf", written.to_str().unwrap()], ""));
    let CommandOutput { stdout: line, .. } = run_with(&[], &["convert", written.to_str().unwrap()], "");
    let wanted = json!({
        "rows": ["*..", "..."], "result": "won", "time_ms": 1250, "bbbv": 2, "solved_bbbv": 2, "zini": 2,
        "left": 2, "right": 0, "chord": 0,
    });
    assert_eq!(
        (lines(&line), lines(&run_line("stats", &line).stdout)),
        (vec![wanted], vec![json!({"bbbv": 2, "openings": 1})])
    );
    assert_eq!(
        lines(&run_line("convert 3x2:2,0,u80", "").stdout),
        [json!({"rows": ["*..", "..."], "start": "C1"})]
    );
    let utf16: Vec<u8> = "\u{feff}*.\r\n..".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        lines(&run_with(&[("a", &utf16)], &["convert", "a"], "").stdout),
        [json!({"rows": ["*.", ".."]})]
    );
    let position = run_line("convert -", "1 mine\n-1#\n###\n##-").stdout;
    assert_eq!(lines(&run_line("solve", &position).stdout)[0]["safe"], json!(["C2", "A3", "B3"]));
    for (arguments, status, words) in [
        ("convert nowhere.avf", 2, "nowhere.avf"),
        ("convert 3x2:2,0,u8", 1, "cut short"),
        ("convert 3x2:2,0,u80 out.avf", 2, "must end in"),
        ("convert 3x2:2,0,u80 out.evf", 1, "no moves"),
    ] {
        let CommandOutput { status: found, stdout: output, stderr: errors } = run_line(arguments, "");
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
    let CommandOutput { status, stderr: note, .. } = run_with(&[], &["convert", first, second], "");
    assert!(status == 0 && note.contains("to fit in 8 MB"), "{note}");
    assert_silent(run_with(&[], &["convert", second, third], ""));
    let written = std::fs::read(third).unwrap();
    assert_eq!(written[8..10], [0, 5]);
    assert_eq!(written[18..34], dates[..]);
    let line = lines(&run_with(&[], &["convert", third], "").stdout).remove(0);
    assert_eq!(json!([line["time_ms"], line["left"], line["result"]]), json!([4_000_000, 1, "unfinished"]));
}
