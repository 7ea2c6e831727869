//! What a host watches and sets once: addresses, readiness, metrics and daily backups.

use std::{fs, io::ErrorKind, process::Command, time::Duration};

use time::OffsetDateTime;
use url::Url;

use crate::support::{
    Client, Database, Relay, Server, WallClock, assert_contains, at_once, binary, captures, command_under,
    file_names, free_port, in_namespace, run_command, skip_unless_ci, wait_until,
};

#[test]
fn readyz_and_healthcheck_fail_while_the_disk_is_full_and_recover() {
    let mount = "mkdir minesweeper-data; mount -t tmpfs -o size=3m none minesweeper-data";
    let Some(wrapper) = in_namespace("--mount", mount) else { return };
    let mut server = Server::builder().wrapper(&wrapper).start();
    // The draft of a backup would give back some room when it went.
    server.wait_for_log("backed up");
    let client = server.client();
    let ballast =
        format!("/proc/{}/root{}/minesweeper-data/ballast", server.pid(), server.folder().display());
    let address = server.address.clone();
    let healthcheck = ["healthcheck", "--listen", address.as_str()];
    let mut game = client.begin_beginner();
    let ready = server.run(&healthcheck);
    ready.assert_clean();
    assert_eq!(ready.stdout, "ready\n");

    assert_eq!(fs::write(&ballast, vec![0_u8; 4 << 20]).unwrap_err().kind(), ErrorKind::StorageFull);
    client.get("/readyz").expect_error(503, "unavailable");
    client.send_move(&game.id, 1, "flag", "A1").expect_error(503, "unavailable");
    server.run(&healthcheck).assert_refused("not ready");
    client.get("/healthz").expect(200);

    fs::remove_file(&ballast).unwrap();
    client.win(&mut game);
    client.get("/readyz").expect(200);
    server.stop();
    server.run(&healthcheck).assert_refused("no server answers");
}

#[test]
fn readyz_fails_while_postgresql_is_read_only_and_the_pool_recovers_by_itself() {
    let Some(database) = Database::create() else { return };
    let server = Server::builder().args(&database.args()).start();
    let client = server.client();
    database.alter("SET default_transaction_read_only = on");
    database.end_connections();
    client.get("/readyz").expect(503);
    client.get("/leaderboards").expect(200);
    database.alter("RESET default_transaction_read_only");
    wait_until("the server is ready", || client.get("/readyz").status == 200);
    client.win_beginner();
}

#[test]
fn connections_to_postgresql_that_go_silent_in_mid_query_are_given_up() {
    let Some(database) = Database::create() else { return };
    let mut url = Url::parse(&database.url).unwrap();
    let relay = Relay::to(format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432)));
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(relay.port)).unwrap();
    let server = Server::builder().args(&["--database-url", url.as_str()]).start();

    relay.silence_on(Some("FROM bests"));
    let mut impatient = server.client();
    impatient.timeout = Duration::from_secs(1);
    let hung = at_once(0..14, |_| impatient.try_request("GET", "/api/v1/leaderboards", &[], "").is_err());
    assert_eq!(hung, [true; 14]);
    relay.silence_on(None);
    wait_until("queries are answered", || server.client().get("/api/v1/leaderboards").status == 200);
}

#[test]
fn listen_takes_several_addresses() {
    let second = format!("127.0.0.1:{}", free_port());
    let third = format!("127.0.0.2:{}", free_port());
    let more = format!("{second}, {third}");
    let server = Server::builder().args(&["--listen", more.as_str()]).start();
    let addresses = [server.address.clone(), second, third];
    server.wait_for_log("serving");
    assert_eq!(captures(&server.log(), "Minesweeper is at http://(.+)"), addresses);
    for address in &addresses {
        Client::new(address).get("/readyz").expect(200);
    }
}

#[test]
fn the_ipv6_wildcard_serves_both_families_where_the_systems_default_is_ipv6_only() {
    if Command::new("ip").arg("-V").output().is_err() {
        skip_unless_ci("iproute2 is not installed");
        return;
    }
    let Some(wrapper) = in_namespace("--net", "ip link set lo up; echo 1 >/proc/sys/net/ipv6/bindv6only")
    else {
        return;
    };
    let server = Server::builder().wrapper(&wrapper).args(&["--listen", "[::]:3000"]).start();
    let inside = ["nsenter".to_owned(), format!("--target={}", server.pid()), "--net".to_owned()];
    for listen in ["127.0.0.1:3000,[::1]:3000", "[::]:3000"] {
        let mut healthcheck = command_under(&inside, &binary(), server.folder());
        run_command(healthcheck.args(["healthcheck", "--listen", listen])).assert_status(0);
    }
}

#[test]
fn the_metrics_can_have_an_address_of_their_own() {
    let address = format!("127.0.0.1:{}", free_port());
    let server = Server::builder().args(&["--metrics", address.as_str()]).start();
    server.client().get("/metrics").expect(404);
    Client::new(&address).get("/metrics").expect(200);
    Client::new(&address).get("/").expect(404);
}

#[test]
fn the_metrics_can_have_a_token() {
    let server = Server::builder()
        .env("MINESWEEPER_METRICS_TOKEN", "open-sesame")
        .args(&["--log-level", "debug"])
        .start();
    for (authorization, status) in
        [("", 401), ("Bearer open", 401), ("Basic open-sesame", 401), ("Bearer open-sesame", 200)]
    {
        server.client().get_with("/metrics", &[("authorization", authorization)]).expect(status);
    }
    assert!(!server.log().contains("sesame"));
}

#[test]
fn the_server_takes_a_backup_each_day_keeps_the_last_few_and_reports_the_latest_ones_age() {
    let Some(clock) = WallClock::create() else { return };
    let mut server = Server::builder().clock(&clock).start();
    server.client().sign_up("Ada");
    server.set_args(&["--backups", "2", "--metrics"]);
    let folder = server.folder().join("minesweeper-data/backups");
    let mut kept = Vec::new();
    for ahead in 0..3_i64 {
        clock.set_ahead(ahead * 86_400);
        server.restart();
        let day = (OffsetDateTime::now_utc() + time::Duration::days(ahead)).date();
        kept.push(format!("daily-{day}.db"));
        if kept.len() > 2 {
            kept.remove(0);
        }
        wait_until(&format!("the backups are {kept:?}"), || file_names(&folder) == kept);
    }
    wait_until("the metrics give the backup's age", || {
        !captures(&server.client().get("/metrics").text, r"(?m)^minesweeper_backup_age_seconds (\d+)$")
            .is_empty()
    });
    server.run(&["restore", folder.join(&kept[1]).to_str().unwrap(), "--data-dir", "copy"]);
    assert_contains(&server.run(&["user", "list", "--data-dir", "copy"]).stdout, "Ada");
}
