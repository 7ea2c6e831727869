//! An account's list of devices, and signing one of them out.

use minesweeper_protocol::accounts::SignedInDevice;

use super::*;
use crate::{
    accounts::{
        devices::{self, MOST_LISTED},
        requests,
        sessions::SESSION_MS,
    },
    store::run,
};

const PHONE: UserAgent = UserAgent { browser: Some("Safari"), system: Some("iPhone") };

impl Client {
    async fn devices(&self) -> Vec<SignedInDevice> {
        requests::details(&self.service, &self.caller).await.unwrap().devices
    }

    async fn sign_out_device(&self, id: &str) -> Result<bool> {
        requests::sign_out_device(&self.service, &self.caller, id.parse().ok()).await
    }
}

#[tokio::test]
async fn only_its_own_account_can_see_a_device_and_sign_it_out() {
    on_each_service(async |service| {
        let [mut laptop, mut phone, mut stranger] = [(); 3].map(|()| Client::new(&service));
        let before = now_ms() as u64;
        laptop.sign_up("Ada").await.unwrap();
        phone.caller.agent = PHONE;
        phone.sign_in("Ada").await.unwrap();
        let [own, other]: [SignedInDevice; 2] = laptop.devices().await.try_into().unwrap();
        assert_eq!((own.is_current, own.browser, other.is_current), (true, None, false));
        assert_eq!((other.browser.as_deref(), other.system.as_deref()), (PHONE.browser, PHONE.system));
        assert!(other.seen_at >= before && other.signed_in_at == Some(other.seen_at));
        assert!(!phone.caller.token_hash().unwrap().contains(&other.id));

        stranger.create(preset("beginner", false)).await;
        assert_eq!(code(stranger.sign_out_device(&other.id).await), "signed_out");
        stranger.sign_up("Bo").await.unwrap();
        assert_eq!(stranger.devices().await.len(), 1);
        stranger.sign_out_device(&other.id).await.unwrap();
        assert!(phone.is_signed_in().await);

        for _repeat in 0..2 {
            assert!(!laptop.sign_out_device(&other.id).await.unwrap());
            assert_eq!((laptop.is_signed_in().await, phone.is_signed_in().await), (true, false));
        }
        assert_eq!(code(laptop.sign_out_device("the phone").await), "not_found");
        assert!(laptop.sign_out_device(&own.id).await.unwrap());
        assert!(!laptop.is_signed_in().await);
    })
    .await;
}

#[tokio::test]
async fn a_long_list_keeps_the_callers_device_and_the_latest_used() {
    on_each_database(async |store| {
        let (player, now) = (account(&store, "ada", None).await, now_ms());
        let mut transaction = store.begin().await.unwrap();
        for days in 1..=MOST_LISTED + 20 {
            let used_at = now - days * DAY_MS;
            let lifetime = used_at..used_at + SESSION_MS;
            tables::sessions::insert(&mut transaction, player, &days.to_string(), PHONE, lifetime)
                .await
                .unwrap();
        }
        transaction.commit().await.unwrap();
        let oldest = sessions::find(&store, &(MOST_LISTED + 20).to_string()).await.unwrap().unwrap();
        let listed = devices::list(&store, oldest.player.id, Some(oldest.device)).await.unwrap();
        let days_ago: Vec<i64> = listed.iter().map(|device| (now - device.seen_at as i64) / DAY_MS).collect();
        assert!(listed[0].is_current);
        assert_eq!(days_ago, [0].into_iter().chain(0..MOST_LISTED - 1).collect::<Vec<_>>());
    })
    .await;
}

#[tokio::test]
async fn sessions_from_an_earlier_format_are_told_apart_and_an_accounts_is_named_on_its_next_use() {
    on_each_site(async |site| {
        let store = opening::open_with(&site, &MIGRATIONS[..1]).await.unwrap();
        let (mut transaction, used_at) = (store.begin().await.unwrap(), now_ms() - 3 * DAY_MS);
        let players = "INSERT INTO players VALUES (1, 'a', 'a', 'hash', 0, $1), (2, NULL, NULL, NULL, 0, $1)";
        run(&mut transaction, players, &[used_at]).await.unwrap();
        let rows = "INSERT INTO sessions VALUES ('phone', 1, $1), ('laptop', 1, $1), ('expired', 1, 5), ('guest', 2, $1)";
        run(&mut transaction, rows, &[used_at + SESSION_MS]).await.unwrap();
        transaction.commit().await.unwrap();
        store.close().await;

        let store = opening::open(&site).await.unwrap();
        let session = async |token| sessions::find(&store, token).await.unwrap().unwrap();
        let (phone, guest) = (session("phone").await, session("guest").await);
        let [own, other]: [SignedInDevice; 2] = devices::list(&store, phone.player.id, Some(phone.device)).await.unwrap().try_into().unwrap();
        assert_ne!(own.id, other.id);
        assert_eq!((other.browser, other.signed_in_at, other.seen_at), (None, None, used_at as u64));

        for (session, browser) in [(&phone, PHONE.browser), (&guest, None)] {
            sessions::renew(&store, session, PHONE, now_ms()).await.unwrap();
            sessions::renew(&store, session, UserAgent::read("Firefox/1"), now_ms()).await.unwrap();
            assert_eq!(devices::list(&store, session.player.id, Some(session.device)).await.unwrap()[0].browser.as_deref(), browser);
        }
        tables::sessions::delete_device(&store, phone.player.id, other.id.parse().unwrap()).await.unwrap();
        assert!(signed_in(&store, "laptop").await.is_none() && signed_in(&store, "phone").await.is_some());
    })
    .await;
}
