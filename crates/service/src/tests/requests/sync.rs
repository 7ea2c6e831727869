//! An account's log, on each database. The devices' side is tested against it in `minesweeper-progress`.

use futures_util::{TryStreamExt, future::join_all};
use minesweeper_protocol::sync::{
    AccountIds, BATCH_ITEMS, Cursor, Item, MOST_REPLAYS, SyncChoice, SyncReply, SyncRequest,
};

use super::*;
use crate::sync::requests;

fn item(key: impl ToString, rank: &str) -> Item {
    Item::new(key.to_string(), rank.into(), format!("{rank:?}"))
}

/// A device that keeps the items that it reads.
struct Device {
    service: Arc<Service>,
    caller: Caller,
    cursor: Option<Cursor>,
    read: Vec<Item>,
}

impl Device {
    fn of(client: &Client) -> Self {
        Self {
            service: client.service.clone(),
            caller: client.caller.clone(),
            cursor: None,
            read: Vec::new(),
        }
    }

    fn id(&self) -> String {
        self.caller.id().unwrap().to_string()
    }

    async fn exchange(&mut self, items: &[Item]) -> Result<SyncReply> {
        let request =
            SyncRequest { account: self.id(), cursor: self.cursor, erased_at: 0, items: items.to_vec() };
        let reply = requests::exchange(&self.service, &self.caller, request).await?;
        self.cursor = Some(reply.cursor);
        self.read.extend(reply.items.clone());
        Ok(reply)
    }

    /// It asks until its items have been looked at.
    async fn send(&mut self, items: &[Item]) -> SyncReply {
        loop {
            let reply = self.exchange(items).await.unwrap();
            if !reply.has_more && !reply.is_restart {
                return reply;
            }
        }
    }
}

async fn signed_up(service: &Arc<Service>, name: &str) -> Client {
    let mut client = Client::new(service);
    client.sign_up(name).await.unwrap();
    client
}

async fn all_of(client: &Client) -> Vec<Item> {
    let mut device = Device::of(client);
    device.send(&[]).await;
    device.read
}

async fn rows(service: &Service) -> i64 {
    sqlx::query_scalar("SELECT COUNT(*) FROM sync_items").fetch_one(&service.store.readers).await.unwrap()
}

#[tokio::test]
async fn the_log_keeps_the_copy_whose_rank_sorts_last_by_bytes() {
    on_each_service(async |service| {
        let ada = signed_up(&service, "Ada").await;
        let mut phone = Device::of(&ada);
        for rank in ["B", "a", "C", "a"] {
            assert_eq!(phone.send(&[item("key", rank)]).await.settled, ["key"]);
        }
        assert_eq!((all_of(&ada).await, phone.read), (vec![item("key", "a")], Vec::new()));
        assert!(all_of(&signed_up(&service, "Bob").await).await.is_empty());
    })
    .await;
}

#[tokio::test]
async fn devices_that_write_at_once_through_two_replicas_each_read_all_the_others() {
    on_each_database(async |store| {
        let replicas = [service_with(&store, "9x9/10").await, service_with(&store, "9x9/10").await];
        let ada = signed_up(&replicas[0], "Ada").await;
        let write = async |number: usize| {
            let mut device = Device { service: replicas[number % 2].clone(), ..Device::of(&ada) };
            for game in 0..10 {
                device.send(&[item(format!("{number}/{game}"), "1")]).await;
            }
            device
        };
        for mut device in join_all((0..4).map(write)).await {
            device.send(&[]).await;
            assert_eq!(device.read.len(), 30);
        }
    })
    .await;
}

#[tokio::test]
async fn the_oldest_extras_make_room_and_their_items_stay() {
    on_each_service(async |service| {
        let ada = signed_up(&service, "Ada").await;
        let games: Vec<Item> =
            (0..MOST_REPLAYS + 3).map(|game| Item { extra: Some("[]".into()), ..item(game, "1") }).collect();
        let mut phone = Device::of(&ada);
        for batch in games.chunks(BATCH_ITEMS) {
            phone.send(batch).await;
        }
        let all = all_of(&ada).await;
        assert!(all[..3].iter().all(|item| item.extra.is_none()) && all[3..] == games[3..]);
        let used: usize = all.iter().map(Item::bytes).sum();
        assert_eq!(requests::state(&service, &ada.caller).await.unwrap().used_bytes, used as u64);
    })
    .await;
}

#[tokio::test]
async fn a_full_account_still_takes_an_item_that_does_not_grow() {
    on_each_database(async |store| {
        let mut service = service_with(&store, "9x9/10").await;
        Arc::get_mut(&mut service).unwrap().sync_quota_bytes = 2 * item("a", "1").bytes() as u64;
        let mut phone = Device::of(&signed_up(&service, "Ada").await);
        phone.send(&[item("a", "1")]).await;
        let reply = phone.send(&[item("b", "1"), item("a", "2")]).await;
        assert!(reply.is_full && reply.settled == ["a"]);
    })
    .await;
}

#[tokio::test]
async fn erasing_or_turning_off_hides_every_item_at_once_and_the_sweep_takes_the_rest() {
    on_each_service(async |service| {
        let ada = signed_up(&service, "Ada").await;
        let (mut phone, games) = (Device::of(&ada), Vec::from_iter((0..1200).map(|game| item(game, "5"))));
        for is_erasure in [true, false] {
            for batch in games.chunks(BATCH_ITEMS) {
                phone.send(batch).await;
            }
            if is_erasure {
                requests::erase(&service, &ada.caller, &phone.id()).await.unwrap();
            } else {
                assert_eq!(requests::switch(&service, &ada.caller, false).await.unwrap().used_bytes, 0);
                assert_eq!(phone.exchange(&[]).await.unwrap_err().code(), "sync_off");
                requests::switch(&service, &ada.caller, true).await.unwrap();
            }
            let stale = phone.exchange(&[item("stale", "1")]).await.unwrap();
            assert!(stale.is_restart && stale.settled.is_empty() && rows(&service).await > 0);
            phone.send(&[item(1199, "1")]).await;
            assert_eq!(all_of(&ada).await, [item(1199, "1")]);
            jobs::finish_all(&service.store).await.unwrap();
            assert_eq!(rows(&service).await, 1);
        }
    })
    .await;
}

#[tokio::test]
async fn the_export_has_every_item_and_deletion_leaves_only_the_id() {
    on_each_service(async |service| {
        let (ada, bob) = (signed_up(&service, "Ada").await, signed_up(&service, "Bob").await);
        let mut phone = Device::of(&ada);
        for batch in Vec::from_iter((0..700).map(|game| item(format!("\"{game}"), "1"))).chunks(BATCH_ITEMS) {
            phone.send(batch).await;
        }
        let text: String = account_rules::requests::export(&service, &ada.caller)
            .await
            .unwrap()
            .try_collect()
            .await
            .unwrap();
        let synced = serde_json::from_str::<serde_json::Value>(&text).unwrap()["synced"].take();
        assert_eq!(synced.as_array().unwrap().len(), 700);
        assert_eq!(synced[0], serde_json::json!({ "key": "\"0", "content": "1", "extra": null }));

        lifecycle::delete_player(&service.store, ada.caller.id().unwrap()).await.unwrap();
        assert!(phone.exchange(&[item("late", "1")]).await.is_err());
        jobs::finish_all(&service.store).await.unwrap();
        assert_eq!(rows(&service).await, 0);
        let accounts = vec![Device::of(&bob).id(), phone.id(), Id::random().to_string(), "no id".into()];
        assert_eq!(
            requests::deleted_among(&service, AccountIds { accounts }).await.unwrap().accounts,
            [phone.id()]
        );
    })
    .await;
}

#[tokio::test]
async fn bad_items_and_cursors_change_nothing() {
    on_each_service(async |service| {
        let ada = signed_up(&service, "Ada").await;
        let mut phone = Device::of(&ada);
        phone.send(&[]).await;
        for bad in [
            item("", "1"),
            item("a\0", "1"),
            item("a", ""),
            Item { content: "{".into(), ..item("a", "1") },
            Item { extra: Some(format!("{:?}", "x".repeat(600_000))), ..item("a", "1") },
        ] {
            assert_eq!(phone.exchange(&[item("good", "1"), bad]).await.unwrap_err().code(), "bad_request");
        }
        phone.cursor = phone.cursor.map(|cursor| Cursor { read_to: u64::MAX, head: u64::MAX, ..cursor });
        assert!(phone.exchange(&[item("good", "1")]).await.unwrap().is_restart);
        let far = SyncRequest { account: phone.id(), cursor: None, erased_at: u64::MAX, items: Vec::new() };
        assert_eq!(requests::exchange(&service, &ada.caller, far).await.unwrap_err().code(), "bad_request");
        assert_eq!(rows(&service).await, 0);
    })
    .await;
}

#[tokio::test]
async fn an_account_made_while_the_site_had_no_sync_stores_nothing_until_it_agrees() {
    on_each_database(async |store| {
        let mut without = service_with(&store, "9x9/10").await;
        Arc::get_mut(&mut without).unwrap().site.has_sync = false;
        let ada = signed_up(&without, "Ada").await;
        assert_eq!(Device::of(&ada).exchange(&[]).await.unwrap_err().code(), "not_found");

        let service = service_with(&store, "9x9/10").await;
        let mut phone = Device { service: service.clone(), ..Device::of(&ada) };
        requests::erase(&service, &ada.caller, &phone.id()).await.unwrap();
        assert_eq!(requests::state(&service, &ada.caller).await.unwrap().choice, SyncChoice::Unasked);
        assert_eq!(phone.exchange(&[]).await.unwrap_err().code(), "sync_off");
        requests::switch(&service, &ada.caller, true).await.unwrap();
        assert_eq!(phone.send(&[item("a", "1")]).await.settled, ["a"]);
    })
    .await;
}
