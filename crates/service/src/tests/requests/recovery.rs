//! Recovery codes: who gets one, that it works once, and what ends it.

use minesweeper_protocol::accounts::{NewPassword, Recovery};

use super::*;
use crate::accounts::{player::AccountFlag, requests};

const NEW_PASSWORD: &str = "battery staple";
const WRONG: &str = "wrong_recovery_code";

fn recovery(name: &str, recovery_code: &str) -> Recovery {
    Recovery {
        name: name.into(),
        recovery_code: recovery_code.into(),
        new_password: NEW_PASSWORD.into(),
        request_id: Id::random().to_string(),
        keep_guest_games: true,
    }
}

impl Client {
    async fn recover(&mut self, recovery: Recovery) -> Result<Account> {
        self.enter(requests::recover(&self.service, &self.caller, recovery).await).await
    }

    async fn new_code(&self, password: &str) -> Result<String> {
        Ok(requests::new_recovery_code(&self.service, &self.caller, password.into()).await?.recovery_code)
    }

    async fn has_code(&self) -> bool {
        requests::details(&self.service, &self.caller).await.unwrap().has_recovery_code
    }

    fn player(&self) -> &Player {
        &self.caller.session().unwrap().player
    }
}

async fn ada_and_her_code(service: &Arc<Service>) -> (Client, String) {
    let mut ada = Client::new(service);
    let account = ada.send_sign_up(new_account("Ada")).await.unwrap();
    (ada, account.recovery_code.unwrap())
}

/// How a recovery of Ada's account from another browser ends.
async fn attempt(service: &Arc<Service>, recovery_code: &str) -> String {
    code(Client::new(service).recover(recovery("Ada", recovery_code)).await)
}

#[tokio::test]
async fn a_code_sets_the_password_once_signs_the_others_out_and_gives_the_next() {
    on_each_service(async |service| {
        let (laptop, first) = ada_and_her_code(&service).await;
        let mut phone = Client::new(&service);
        let account = phone.recover(recovery("ADA", &first.to_lowercase().replace('-', " "))).await.unwrap();
        assert_eq!(account.name, "Ada");
        assert_eq!((phone.is_signed_in().await, laptop.is_signed_in().await), (true, false));
        assert_eq!(code(Client::new(&service).sign_in("Ada").await), "wrong_password");
        let signed_in = Client::new(&service).send_sign_in(credentials("Ada", NEW_PASSWORD)).await;
        assert_eq!(signed_in.unwrap().recovery_code, None);
        assert_eq!(attempt(&service, &first).await, WRONG);
        assert_eq!(attempt(&service, &account.recovery_code.unwrap()).await, "ok");
    })
    .await;
}

#[tokio::test]
async fn a_refusal_does_not_say_what_was_wrong_and_uses_nothing_up() {
    on_each_service(async |service| {
        let (ada, hers) = ada_and_her_code(&service).await;
        Client::new(&service).sign_up("Bo").await.unwrap();
        actions::create_account(&service.store, "Codeless", "hash").await.unwrap();
        for (name, typed) in [
            ("Ada", &hers[1..]),
            ("Ada", ""),
            ("Bo", &hers),
            ("Nobody", &hers),
            ("a\0", &hers),
            ("Codeless", ""),
        ] {
            assert_eq!(code(Client::new(&service).recover(recovery(name, typed)).await), WRONG, "{name}");
        }
        let short = Recovery { new_password: "short".into(), ..recovery("Ada", &hers) };
        assert_eq!(code(Client::new(&service).recover(short).await), "bad_request");
        assert!(ada.is_signed_in().await);
        assert_eq!(attempt(&service, &hers).await, "ok");
    })
    .await;
}

#[tokio::test]
async fn of_two_replicas_that_get_one_code_at_once_only_one_uses_it() {
    on_each_service(async |service| {
        let replica = service_with(&service.store, "9x9/10").await;
        let (ada, hers) = ada_and_her_code(&service).await;
        let mut outcomes: [String; 2] =
            tokio::join!(attempt(&service, &hers), attempt(&replica, &hers)).into();
        outcomes.sort();
        assert_eq!(outcomes, ["ok", WRONG]);

        // As for a request that found the code good just before the other used it.
        let spent = account_rules::recovery_codes::hash(&hers);
        let late =
            lifecycle::recover(&service.store, ada.player().id, &spent, &hashes(), new_session("late"), None)
                .await;
        assert!(!late.unwrap() && signed_in(&service.store, "late").await.is_none());
    })
    .await;
}

#[tokio::test]
async fn every_reply_to_a_repeated_sign_up_or_recovery_has_the_code_that_works() {
    on_each_service(async |service| {
        let (mut one, mut other) = (Client::new(&service), Client::new(&service));
        let new = NewAccount { request_id: "id".into(), password: NEW_PASSWORD.into(), ..new_account("Ada") };
        let replies = tokio::join!(one.send_sign_up(new.clone()), other.send_sign_up(new));
        let first = replies.0.unwrap().recovery_code.unwrap();
        assert_eq!(replies.1.unwrap().recovery_code.unwrap(), first);

        // Even with the sign-up's own id and password, the next code is another.
        let request = Recovery { request_id: "id".into(), ..recovery("Ada", &first) };
        let replies = tokio::join!(one.recover(request.clone()), other.recover(request.clone()));
        let second = replies.0.unwrap().recovery_code.unwrap();
        assert_eq!(replies.1.unwrap().recovery_code.unwrap(), second);
        assert_ne!(second, first);
        assert!(one.is_signed_in().await && other.is_signed_in().await);
        assert_eq!(one.recover(request.clone()).await.unwrap().recovery_code.unwrap(), second);
        assert_eq!(code(one.recover(Recovery { new_password: PASSWORD.into(), ..request }).await), WRONG);
        assert_eq!(attempt(&service, &second).await, "ok");
    })
    .await;
}

#[tokio::test]
async fn a_new_code_takes_the_password_and_ends_the_old_one_which_no_repeat_brings_back() {
    on_each_service(async |service| {
        let mut ada = Client::new(&service);
        assert_eq!(code(ada.new_code(PASSWORD).await), "signed_out");
        let new = NewAccount { request_id: "id".into(), ..new_account("Ada") };
        let old = ada.send_sign_up(new.clone()).await.unwrap().recovery_code.unwrap();
        assert_eq!(code(ada.new_code("a guess").await), "wrong_password");
        let fresh = ada.new_code(PASSWORD).await.unwrap();
        assert_eq!(ada.send_sign_up(new).await.unwrap().recovery_code, None);
        assert_eq!(attempt(&service, &old).await, WRONG);
        assert_eq!(attempt(&service, &fresh).await, "ok");
    })
    .await;
}

#[tokio::test]
async fn a_thiefs_code_ends_when_the_owner_or_the_host_sets_a_password() {
    on_each_service(async |service| {
        let (ada, _) = ada_and_her_code(&service).await;
        let mut thief = Client::new(&service);
        thief.sign_in("Ada").await.unwrap();
        let stolen = thief.new_code(PASSWORD).await.unwrap();
        assert!(ada.has_code().await);
        let change = NewPassword {
            password: PASSWORD.into(),
            new_password: NEW_PASSWORD.into(),
            request_id: "id".into(),
        };
        requests::change_password(&service, &ada.caller, change.clone()).await.unwrap();
        // As for a request whose password was checked just before the change.
        assert!(!lifecycle::set_recovery_code(&service.store, thief.player(), "late").await.unwrap());
        assert!(!ada.has_code().await);
        assert_eq!(attempt(&service, &stolen).await, WRONG);

        let hers = ada.new_code(NEW_PASSWORD).await.unwrap();
        requests::change_password(&service, &ada.caller, change).await.unwrap();
        assert!(ada.has_code().await, "a late repeat of the change leaves the code");
        let player = lookup::by_name(&service.store, "ada").await.unwrap().unwrap();
        actions::reset_password(&service.store, None, &player, "the host's").await.unwrap();
        assert_eq!(attempt(&service, &hers).await, WRONG);
    })
    .await;
}

#[tokio::test]
async fn a_banned_account_stays_out_and_keeps_its_code_which_outlasts_a_rename() {
    on_each_service(async |service| {
        let (ada, hers) = ada_and_her_code(&service).await;
        let (store, player) = (&service.store, ada.player());
        actions::set_flag(store, None, player, AccountFlag::Banned, true).await.unwrap();
        assert_eq!([attempt(&service, &hers).await, attempt(&service, "a guess").await], ["banned", WRONG]);
        // As for a request that read the player just before the ban.
        let spent = account_rules::recovery_codes::hash(&hers);
        assert!(
            !lifecycle::recover(store, player.id, &spent, &hashes(), new_session("late"), None)
                .await
                .unwrap()
        );

        actions::set_flag(store, None, player, AccountFlag::Banned, false).await.unwrap();
        actions::rename(store, None, player, "Grace").await.unwrap();
        assert_eq!(Client::new(&service).recover(recovery("Ada", &hers)).await.unwrap().name, "Grace");
    })
    .await;
}

#[tokio::test]
async fn a_guest_who_recovers_brings_their_games_only_if_they_wish() {
    on_each_service(async |service| {
        let (ada, mut hers) = ada_and_her_code(&service).await;
        for (keep_guest_games, wins) in [(false, 0), (true, 1)] {
            let mut guest = Client::new(&service);
            guest.win(preset("beginner", true)).await;
            let account = guest.recover(Recovery { keep_guest_games, ..recovery("Ada", &hers) }).await;
            hers = account.unwrap().recovery_code.unwrap();
            assert_eq!(figures::of_player(&service.store, ada.player().id).await.unwrap().won, wins);
        }
    })
    .await;
}
