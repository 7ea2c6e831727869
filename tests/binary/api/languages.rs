//! Which language a reply is in, and what says so.

use serde_json::json;

use crate::support::{FORM, Reply, Server, assert_contains, capture};

const GERMAN: (&str, &str) = ("accept-language", "de-CH, en;q=0.5");

/// The root element and the header must agree.
fn language_of(page: &Reply) -> String {
    let tag = capture(&page.text, r#"<html[^>]* lang="([^"]+)""#);
    assert_eq!(page.header("content-language"), Some(tag.as_str()));
    tag
}

#[test]
fn the_address_comes_first_then_the_players_choice_then_the_hosts_then_the_browsers() {
    let server = Server::start();
    assert_eq!(language_of(&server.client().get("/")), "en");
    assert_eq!(language_of(&server.client().get_with("/?lang=nl", &[GERMAN])), "de");

    let server = Server::builder().config(json!({"site": {"language": "pt"}})).start();
    let client = server.client();
    assert_eq!(language_of(&client.get_with("/", &[GERMAN])), "pt-BR");
    client.post("/language", &json!({"tag": "ja"})).expect(200);
    assert_eq!(language_of(&client.get_with("/", &[GERMAN])), "ja");
    assert_eq!(language_of(&client.get_with("/?lang=zh-CN", &[GERMAN])), "zh-Hans");
    client.post("/language", &json!({"tag": "nl"})).expect_error(400, "bad_request");
    assert_eq!(client.get("/language").expect(200)["usual"], "ja");
}

#[test]
fn every_kind_of_page_has_its_direction_and_says_what_it_varies_by() {
    let server = Server::start();
    let client = server.client();
    let arabic = ("accept-language", "ar");
    let refused = client.request("POST", "/admin", &[FORM, arabic, ("origin", "https://other.test")], "");
    let pages = ["/", "/help", "/offline", "/nowhere"].map(|path| client.get_with(path, &[arabic]));
    for page in pages.iter().chain([&refused]) {
        assert_eq!(language_of(page), "ar");
        assert_eq!(capture(&page.text, r#"<html[^>]* dir="([^"]+)""#), "rtl");
        assert_contains(&page.list("vary"), "accept-language, cookie");
    }
    let catalogue = client.get(&capture(&pages[0].text, r#"data-words="([^"]+)""#));
    assert_contains(&catalogue.text, "language-direction = rtl");
    assert_eq!(catalogue.list("vary"), "accept-encoding");
}

#[test]
fn an_errors_message_is_translated_and_its_code_is_not() {
    let server = Server::start();
    let refusal = |headers: &[(&str, &str)]| server.client().get_with("/api/v1/nothing", headers).expect(404);
    let (english, german) = (refusal(&[]), refusal(&[GERMAN]));
    assert_eq!(english["error"], german["error"]);
    assert_ne!(english["message"], german["message"]);
    assert_eq!(refusal(&[GERMAN, ("x-language", "en")]), english);
}

#[test]
fn a_form_and_its_redirect_keep_the_language_that_its_page_asked_for() {
    let server = Server::start();
    let (admin, player) = (server.client(), server.client());
    admin.sign_up("Mila");
    player.sign_up("Bo");
    server.run(&["user", "promote", "Mila"]).assert_status(0);
    let page = format!("http://{}/admin?lang=ru", admin.address);
    let send = |form: &str| admin.request("POST", "/admin", &[FORM, ("referer", &page)], form);
    assert_eq!(language_of(&send("action=hide&id=nobody")), "ru");
    let hidden = send(&format!("action=hide&id={}", capture(&player.profile(), r"(\w+)$")));
    assert_eq!(hidden.status, 303);
    assert_contains(hidden.header("location").unwrap(), "lang=ru");
}
