//! Which names and passwords make an account, when two names or join codes are the same, and what a guest
//! brings along.

use minesweeper_protocol::races::NewRace;

use super::*;
use crate::races::requests as races;

const SCOTLAND: &str = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

#[tokio::test]
async fn names_take_any_script_and_are_unique_whatever_their_case_or_form() {
    on_each_service(async |service| {
        let sign_up = async |name: &str| Client::new(&service).sign_up(name).await;
        for name in ["Zoë", "李小龍", "مريم"] {
            assert_eq!(sign_up(name).await.unwrap(), name);
        }
        for name in ["ZOË", "Zoe\u{308}", " Ｚoë "] {
            assert_eq!(code(sign_up(name).await), "name_taken", "{name}");
        }
        for name in ["", "  ", "a\0b", "a\u{202e}b", &"x".repeat(33)] {
            assert_eq!(code(sign_up(name).await), "bad_request", "{name:?}");
        }
        assert_eq!(code(Client::new(&service).sign_up_with("Ada", "short").await), "bad_request");
        assert_eq!(Client::new(&service).sign_in("zoe\u{308}").await.unwrap(), "Zoë");

        let (one, other) = tokio::join!(sign_up("Ada"), sign_up("ada"));
        let mut codes = [code(one), code(other)];
        codes.sort();
        assert_eq!(codes, ["name_taken", "ok"]);
    })
    .await;
}

#[tokio::test]
async fn a_name_may_have_a_flags_tags_or_a_pasted_mark_and_its_look_alikes_are_the_same_name() {
    let isla = format!("Isla {SCOTLAND}");
    let isla_alike = [format!("ISLA {SCOTLAND}\u{200e}"), format!("Is\u{200b}la {SCOTLAND}\u{e007f}")];
    let names = [
        (isla.as_str(), isla.as_str(), isla_alike.each_ref().map(String::as_str)),
        ("\u{200f}محمد", "محمد", ["محمد", "\u{202b}محمد\u{202c}"]),
        ("สม\u{200b}ชาย", "สมชาย", ["สมชาย", "สมชา\u{200b}ย"]),
    ];
    on_each_service(async |service| {
        for (typed, shown, look_alikes) in names {
            assert_eq!(Client::new(&service).sign_up(typed).await.unwrap(), shown);
            for name in look_alikes {
                assert_eq!(code(Client::new(&service).sign_up(name).await), "name_taken", "{name:?}");
                assert_eq!(Client::new(&service).sign_in(name).await.unwrap(), shown);
            }
        }
    })
    .await;
}

#[tokio::test]
async fn a_name_and_a_password_are_the_same_with_an_input_method_on_or_off() {
    on_each_service(async |service| {
        for (typed, shown, retyped) in [
            ("Ada 7", "Ada 7", "Ａｄａ\u{3000}７"),
            ("Ｂｏ２", "Ｂｏ２", "bo2"),
            ("王明", "王明", "王明\u{3000}"),
            ("山田\u{3000}花", "山田 花", "山田 花"),
            ("ガク", "ガク", "ｶﾞｸ"),
            ("علا", "علا", "ع\u{fefc}"),
        ] {
            let password = "ｃｏｒｒｅｃｔ\u{3000}ｈｏｒｓｅ";
            assert_eq!(Client::new(&service).sign_up_with(typed, password).await.unwrap(), shown);
            assert_eq!(Client::new(&service).sign_in(retyped).await.unwrap(), shown);
        }
    })
    .await;
}

#[tokio::test]
async fn a_join_code_can_be_typed_with_an_input_method() {
    on_each_database(async |store| {
        let sign_up = SignUp::WithCode("Owl-42 b".into());
        let service = Service::new(Site::sample(), sign_up, store, RateLimits::new(false)).await.unwrap();
        let Client { service, caller } = Client::new(&Arc::new(service));
        for (join_code, outcome) in [
            ("ＯＷＬ－４２\u{3000}ｂ\u{3000}", "ok"),
            ("ｏｗｌー４２\u{3000}ｂ", "ok"),
            ("owl-٤٢ b", "ok"),
            ("owl-۴۲ b", "ok"),
            ("ｏｗｌ－４３\u{3000}ｂ", "wrong_code"),
            ("\u{3000}", "wrong_code"),
        ] {
            let new = NewAccount { join_code: join_code.into(), ..new_account(&Id::random().to_string()) };
            assert_eq!(
                code(account_rules::requests::sign_up(&service, &caller, new).await),
                outcome,
                "{join_code}"
            );
        }
    })
    .await;
}

#[tokio::test]
async fn a_nickname_can_be_typed_with_an_input_method() {
    on_each_service(async |service| {
        let Client { caller, .. } = Client::new(&service);
        let new =
            NewRace { board: "beginner".into(), nickname: "Ａｄａ\u{3000}７".into(), identical: true };
        let race = races::create(&service, &caller, new).await.unwrap().0.id.parse().unwrap();
        for (nickname, outcome) in [("王明", "ok"), ("ゆき", "ok"), ("مي", "ok"), ("ada 7", "name_taken")]
        {
            assert_eq!(code(races::join(&service, &caller, race, nickname).await), outcome, "{nickname}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_guests_games_and_seats_stay_out_of_an_account_that_does_not_want_them() {
    on_each_service(async |service| {
        for is_new in [true, false] {
            let mut player = Client::new(&service);
            player.win(preset("beginner", true)).await;
            let new = NewRace { board: "beginner".into(), nickname: "Guest".into(), identical: true };
            races::create(&service, &player.caller, new).await.unwrap();
            let guest = Client { service: service.clone(), caller: player.caller.clone() };
            let reply = match is_new {
                true => player.send_sign_up(NewAccount { keep_guest_games: false, ..new_account("Ada") }).await,
                false => player.send_sign_in(Credentials { keep_guest_games: false, ..credentials("Ada", PASSWORD) }).await,
            };
            assert_eq!(reply.unwrap().name, "Ada");
            let account = player.caller.id().unwrap();
            assert_ne!(Some(account), guest.caller.id());
            assert!(guest.is_signed_in().await);
 let held = "SELECT id FROM games WHERE player_id = $1 UNION ALL SELECT player_id FROM seats WHERE player_id = $1";
            assert!(sqlx::query(held).bind(account.0).fetch_all(&service.store.readers).await.unwrap().is_empty());
        }
        expire(&service.store, now_ms() + 31 * DAY_MS).await;
        assert_eq!(service.store.count(Count::Players).await.unwrap(), 3, "their browsers can come back to them");
    })
    .await;
}
