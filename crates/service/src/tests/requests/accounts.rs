//! Which names and passwords make an account, and when two names are the same.

use super::*;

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
