//! Running the server: starting, stopping, probes, logs and memory.

use std::{fs, io::Write};

use serde_json::{Value, json};

use crate::support::{
    Server, assert_contains, assert_match, at_once, capture, read_status, run, skip, wait_until,
};

#[test]
fn a_taken_port_or_an_unusable_data_folder_gets_one_clear_line() {
    let server = Server::start();
    let taken = server.run(&["--listen", server.address.as_str()]);
    assert_eq!((taken.status, taken.stdout.as_str()), (1, ""));
    assert_match(&taken.stderr, r"^minesweeper: cannot listen on .*--listen.*\n$");

    // Not even root can make a folder inside a file.
    fs::write(server.folder().join("file"), "").unwrap();
    let unusable = server.run(&["--listen", "127.0.0.1:0", "--data-dir", "file/data"]);
    assert_eq!((unusable.status, unusable.stdout.as_str()), (1, ""));
    assert_match(&unusable.stderr, r"^minesweeper: .*file/data.*cannot be written.*\n$");
}

#[test]
fn a_colour_that_would_break_out_of_the_style_sheet_stops_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let config = json!({"colors": {"light": {"background": "red}</style>"}}});
    fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
    let refused = run(folder.path(), &["--listen", "127.0.0.1:0"]);
    refused.assert_status(2);
    assert_match(&refused.stderr, r"(?s)config\.json.*background");
}

#[test]
fn sigterm_lets_a_move_under_way_finish() {
    let mut server = Server::start();
    let client = server.client();
    let game = client.create_beginner();
    let body = r#"{"seq":0,"action":"open","cell":"C3"}"#;
    let length = body.len().to_string();
    let headers = [("expect", "100-continue"), ("content-length", length.as_str())];
    let mut connection = client.send_head("POST", &format!("{}/moves", game.path()), &headers);
    assert_eq!(read_status(&mut connection), 100);

    server.ask_to_stop();
    wait_until("new requests are refused", || client.try_request("GET", "/healthz", &[], "").is_err());
    connection.get_mut().write_all(body.as_bytes()).unwrap();
    assert_eq!(read_status(&mut connection), 200);
    drop(connection);
    server.wait_for_exit();
    assert_contains(&server.log(), "stopped");
    server.start_again();
    assert_eq!(client.view(&game.id).moves(), 1);
}

#[test]
fn probes_always_answer_and_metrics_and_json_logs_are_opt_in() {
    let plain = Server::start();
    assert_eq!(
        ["/healthz", "/readyz", "/metrics"].map(|path| plain.client().get(path).status),
        [200, 200, 404]
    );

    let watched = Server::builder().args(&["--metrics"]).env("MINESWEEPER_LOG_FORMAT", "json").start();
    let client = watched.client();
    client.begin_beginner();
    let metrics = client.get("/metrics").text;
    for wanted in ["minesweeper_moves_total 1", r#"minesweeper_http_requests_total{status="2xx"} 2"#] {
        assert!(metrics.lines().any(|line| line == wanted), "{wanted} is not in:\n{metrics}");
    }
    let first: Value = serde_json::from_str(&capture(&watched.log(), r"(?m)^(\{.*)")).unwrap();
    assert_eq!(first["level"], "INFO");
    assert_eq!(first["fields"]["message"], "serving");
}

#[test]
fn a_run_of_sign_ups_leaves_no_memory_behind() {
    if !cfg!(target_os = "linux") {
        skip("it reads /proc");
        return;
    }
    let server = Server::start();
    let megabytes = || {
        let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
        capture(&status, r"VmRSS:\s*(\d+)").parse::<f64>().unwrap() / 1024.0
    };
    let before = megabytes();
    for round in 0..5 {
        at_once(0..4, |number| server.client().sign_up(&format!("player {round}{number}")));
    }
    // Each hash takes 19 MiB while it runs.
    let growth = megabytes() - before;
    assert!(growth < 15.0, "it grew by {growth} MiB");
}
