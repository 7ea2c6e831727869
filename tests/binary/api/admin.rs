//! Looking after a site: what the `user` commands do to a player, and who may use `/admin`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{
    Client, CommandOutput, FORM, PASSWORD, Server, assert_contains, assert_has, assert_match, capture,
    captures, command, run_command, tiny_beginner,
};

/// Ada is the administrator, and `<i>Bob` has one win that a program made.
struct Site {
    server: Server,
    admin: Client,
    bob: Client,
    bob_id: String,
    game_id: String,
}

impl Site {
    fn start() -> Self {
        let server = Server::builder().config(tiny_beginner()).start();
        let admin = server.client();
        admin.sign_up("Ada");
        assert_contains(&server.run(&["user", "promote", "ada"]).stdout, "Ada is an administrator");

        let bob = server.client();
        bob.sign_up("<i>Bob");
        let mut game = bob.begin_beginner();
        let cell = game.cells_with("#").remove(0);
        for _ in 0..100 {
            bob.play(&mut game, "flag", &cell);
        }
        let game_id = bob.win(&mut game).id;
        let bob_id = bob.beginner_leaderboard()["entries"][0]["player"].as_str().unwrap().to_owned();
        Self { server, admin, bob, bob_id, game_id }
    }

    fn user(&self, arguments: &[&str]) -> CommandOutput {
        run_command(command(self.server.folder()).arg("user").args(arguments))
    }

    /// The names that a visitor finds on the leaderboard, and the status of Bob's profile.
    #[track_caller]
    fn assert_seen(&self, names: &[&str], profile_status: u16) {
        let visitor = self.server.client();
        let leaderboard = visitor.beginner_leaderboard();
        let entries = leaderboard["entries"].as_array().unwrap();
        let listed: Vec<&str> = entries.iter().map(|entry| entry["name"].as_str().unwrap()).collect();
        assert_eq!(listed, names);
        visitor.get(&format!("/players/{}", self.bob_id)).expect(profile_status);
    }

    /// Every page of `/admin`.
    fn pages(&self) -> Vec<String> {
        let mut pages =
            vec!["/admin".to_owned(), "/admin?find=bob".to_owned(), format!("/admin?player={}", self.bob_id)];
        for list in ["nonsense", "suspects", "games", "sign-ups", "log"] {
            pages.push(format!("/admin?list={list}"));
        }
        pages
    }

    /// Every form that those pages can post.
    fn forms(&self) -> Vec<String> {
        let mut forms = Vec::new();
        for action in ["promote", "demote", "ban", "unban", "hide", "unhide", "rename", "reset-password"] {
            forms.push(format!("action={action}&id={}&name=Eve", self.bob_id));
        }
        for action in ["remove-score", "restore-score", "clear"] {
            forms.push(format!("action={action}&id={}", self.game_id));
        }
        forms
    }
}

#[test]
fn each_command_takes_a_name_or_an_id_and_can_be_undone() {
    let site = Site::start();
    let bob_id = site.bob_id.as_str();
    let game_id = site.game_id.as_str();
    let visitor = site.server.client();
    site.user(&["hide", bob_id]);
    site.bob.send("PATCH", "/api/v1/account", &json!({"hidden": false})).expect(204);
    site.assert_seen(&[], 404);
    assert_has(&visitor.view(game_id).json, json!({"player": null}));
    site.user(&["unhide", "<I>BOB"]);
    site.user(&["rename", bob_id, "Robert"]);
    site.assert_seen(&["Robert"], 200);
    site.user(&["rename", "Ada", "<i>Bob"]).assert_refused("taken");

    site.user(&["ban", "Robert"]);
    site.assert_seen(&[], 404);
    site.bob.get("/api/v1/account").expect_error(401, "signed_out");
    site.bob.sign_in("Robert", PASSWORD).expect_error(403, "banned");
    visitor.try_sign_up("robert").expect_error(409, "name_taken");
    assert_match(&site.user(&["list"]).stdout, r"\tAda\tadministrator\n.*\tRobert\tbanned\n");
    site.user(&["unban", "Robert"]);
    site.user(&["rename", "Robert", "<i>Bob"]);
    site.user(&["remove-score", game_id]);
    site.assert_seen(&[], 200);
    site.user(&["restore-score", game_id]);
    site.assert_seen(&["<i>Bob"], 200);
    site.bob.sign_in("<i>Bob", PASSWORD).expect(200);

    visitor.sign_up(bob_id);
    site.user(&["ban", bob_id]).assert_refused("give one of those");
}

#[test]
fn every_administrative_route_is_a_404_to_a_guest_and_a_player_and_is_refused_from_another_site() {
    let site = Site::start();
    let admin = &site.admin;
    let nobody = site.server.client();
    let guest = site.server.client();
    guest.create_beginner();
    let pages = site.pages();
    let forms = site.forms();
    let fragment = [("x-fragment", "1")];
    let state =
        || (site.user(&["list"]).stdout, nobody.ranked_beginners(), admin.get_with("/admin", &fragment).text);
    let before = state();

    // The walk must know every action that the pages offer.
    let mut offered: BTreeSet<String> = BTreeSet::new();
    for page in &pages {
        offered.extend(captures(&admin.get(page).text, r#"name="action" value="([^"]+)""#));
    }
    assert!(offered.len() > 5, "{offered:?}");
    for action in &offered {
        assert!(forms.iter().any(|form| form.starts_with(&format!("action={action}&"))), "{action}");
    }

    for client in [&nobody, &guest, &site.bob] {
        let missing = client.get_with("/no-such-page", &fragment).text;
        for page in &pages {
            assert_eq!(client.get(page).status, 404, "{page}");
            assert_eq!(client.get_with(page, &fragment).text, missing, "{page}");
        }
        for form in &forms {
            assert_eq!(client.submit("/admin", form).status, 404, "{form}");
        }
        for method in ["PUT", "DELETE", "OPTIONS"] {
            assert_eq!(client.send_empty(method, "/admin").status, 404, "{method}");
        }
        assert_eq!(client.view(&site.game_id).json.get("counted"), None);
    }
    for form in &forms {
        for foreign in [("origin", "https://elsewhere.test"), ("sec-fetch-site", "cross-site")] {
            assert_eq!(admin.request("POST", "/admin", &[FORM, foreign], form).status, 403, "{form}");
        }
        // A link from another site brings the cookie, so no GET may act.
        admin.get(&format!("/admin?{form}"));
    }
    assert_eq!(state(), before);

    for form in &forms {
        assert_eq!(admin.submit("/admin", form).status, 200, "{form}");
    }
    let own_id = capture(&site.user(&["list"]).stdout, r"(\w+)\tAda\t");
    admin.submit("/admin", &format!("action=ban&id={own_id}")).expect(400);
    site.user(&["demote", "Ada"]);
    admin.get("/admin").expect(404);
}
