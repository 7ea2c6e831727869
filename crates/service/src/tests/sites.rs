//! Opening, locking, upgrading and moving a whole site.

use futures_util::future::join_all;

use super::*;
use crate::store::{location::Busy, moving::Move};

const LATER: (&str, &str) = ("later", "ALTER TABLE players ADD COLUMN later TEXT");

fn copies(site: &StoredSite) -> Vec<String> {
    let is_live = |name: &String| name.starts_with("minesweeper.db");
    file_names(&site.folder).into_iter().filter(|name| !is_live(name)).collect()
}

async fn site_with_a_player(site: &StoredSite) {
    let store = opening::open(site).await.unwrap();
    account(&store, "ada", None).await;
    store.close().await;
}

fn refusal<T>(result: anyhow::Result<T>) -> String {
    format!("{:#}", result.err().unwrap())
}

#[tokio::test]
async fn servers_that_start_together_all_serve_and_an_upgrade_keeps_one_good_copy() {
    on_each_site(async |site| {
        let start_three = async |migrations| {
            let stores = join_all([(); 3].map(|()| opening::open_with(&site, migrations))).await;
            for store in stores {
                store.unwrap().close().await;
            }
        };
        start_three(MIGRATIONS).await;
        assert_eq!(copies(&site), [""; 0]);
        site_with_a_player(&site).await;

        let later = [MIGRATIONS, &[LATER]].concat();
        start_three(&later).await;
        let [copy] = &copies(&site)[..] else { panic!("{:?}", copies(&site)) };
        assert!(copy.starts_with(&format!("minesweeper.v{}-", MIGRATIONS.len())));
        assert_eq!(names_in(&site.folder.join(copy)).await, ["ada"]);
        assert!(refusal(opening::open(&site).await).contains("from a newer release"));
    })
    .await;
}

#[tokio::test]
async fn an_upgrade_that_fails_at_its_last_step_leaves_the_site_as_it_was_and_no_copy() {
    on_each_site(async |site| {
        site_with_a_player(&site).await;
        let failing = [MIGRATIONS, &[LATER, ("failing", "DROP TABLE missing")]].concat();
        for _ in 0..2 {
            assert!(refusal(opening::open_with(&site, &failing).await).contains("missing"));
        }
        assert_eq!(copies(&site), [""; 0]);
        assert_eq!(names(&opening::open(&site).await.unwrap()).await, ["ada"]);
    })
    .await;
}

#[tokio::test]
async fn a_file_is_not_upgraded_under_a_server() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(folder.path());
    let _older_server = opening::open_with(&site, &MIGRATIONS[..4]).await.unwrap();
    assert!(refusal(opening::open(&site).await).contains("it is in use"));
}

#[test]
fn a_sqlite_url_names_its_file() {
    for (url, file) in [
        ("sqlite:a.db", "a.db"),
        ("sqlite://a.db?mode=rwc", "a.db"),
        ("sqlite:///srv/a.db", "/srv/a.db"),
        ("sqlite:////srv/a.db", "/srv/a.db"),
    ] {
        let location = Location::new(Path::new("data"), Some(url)).unwrap();
        assert!(matches!(location, Location::Sqlite(path) if path == Path::new(file)), "{url}");
    }
}

#[tokio::test]
async fn a_tool_neither_makes_a_site_nor_upgrades_one() {
    on_each_site(async |site| {
        let open = async || opening::open_existing(site.location.clone(), Access::Shared).await;
        assert!(refusal(open().await).contains("there is no site") && !site.folder.exists());
        opening::open_with(&site, &MIGRATIONS[..1]).await.unwrap().close().await;
        assert!(refusal(open().await).contains("older release"));

        let store = opening::open_to_back_up(site.location.clone()).await.unwrap();
        let contents = backup::back_up(&store, &site.folder.join("old.db"), Owner::Caller, "").await.unwrap();
        assert_eq!((contents.format, store.format().await.unwrap()), (1, 1));
        store.close().await;
    })
    .await;
    on_each_site(async |site| {
        opening::open_with(&site, &[MIGRATIONS, &[LATER]].concat()).await.unwrap();
        assert!(refusal(opening::open_to_back_up(site.location.clone()).await).contains("newer release"));
    })
    .await;
}

#[tokio::test]
async fn sole_access_is_refused_beside_an_idle_server_and_then_keeps_one_out() {
    let folder = tempfile::tempdir().unwrap();
    async fn test(site: StoredSite) {
        let open_alone = async || opening::open_existing(site.location.clone(), Access::Exclusive).await;
        let server = opening::open(&site).await.unwrap();
        assert!(matches!(open_alone().await.err().unwrap().downcast_ref(), Some(Busy::InUse)));
        server.close().await;
        let command = open_alone().await.unwrap();
        assert!(matches!(opening::open(&site).await.err().unwrap().downcast_ref(), Some(Busy::Locked)));
        command.close().await;
        opening::open(&site).await.unwrap();
    }
    join_all(sites(folder.path()).await.into_iter().map(test)).await;
}

#[tokio::test]
async fn a_file_that_was_moved_to_postgres_is_refused_until_a_backup_is_forced_over_it() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = &sites(folder.path()).await[..] else { return };
    site_with_a_player(old).await;
    Move::prepare(&old.default_database(), &new.location).await.unwrap().commit().await.unwrap();
    let moved = format!("the site was moved to {}", new.location);
    assert!(refusal(opening::open(old).await).contains(&moved));
    assert!(refusal(opening::open_to_back_up(old.location.clone()).await).contains(&moved));
    assert!(refusal(opening::open_existing(old.location.clone(), Access::Shared).await).contains(&moved));
    std::fs::remove_file(old.default_database()).unwrap();
    assert!(refusal(opening::open(old).await).contains(&moved));

    let backup = folder.path().join("back.db");
    backup::back_up(&opening::open(new).await.unwrap(), &backup, Owner::Caller, "").await.unwrap();
    assert!(refusal(restore(old, &backup, false).await).contains(&moved));
    assert_eq!(restore(old, &backup, true).await.unwrap().had_moved_to, Some(new.location.to_string()));
    assert_eq!(names(&opening::open(old).await.unwrap()).await, ["ada"]);
}

#[cfg(unix)]
#[tokio::test]
async fn nothing_is_written_to_a_file_that_has_gone_and_what_it_held_can_be_saved() {
    for name in ["minesweeper.db", "minesweeper.db-wal", "minesweeper.db-shm"] {
        let folder = tempfile::tempdir().unwrap();
        let store = opening::open(&sqlite_site(folder.path())).await.unwrap();
        account(&store, "ada", None).await;
        let (file, elsewhere) = (folder.path().join(name), folder.path().join("elsewhere"));
        std::fs::rename(&file, &elsewhere).unwrap();
        assert!(
            lifecycle::add_guest(&store, "guest").await.is_err()
                && tables::sessions::delete(&store, "ada").await.is_err()
        );
        std::fs::rename(&elsewhere, &file).unwrap();
        account(&store, "bo", None).await;

        std::fs::remove_file(&file).unwrap();
        std::fs::write(&file, "").unwrap();
        assert!(lifecycle::add_guest(&store, "guest").await.is_err());
        backup::back_up(&store, &folder.path().join("saved.db"), Owner::Caller, "").await.unwrap();
        assert_eq!(names_in(&folder.path().join("saved.db")).await, ["ada", "bo"]);
    }
}

/// A command exits as soon as it has its error, which would cut short a close that is still under way.
#[tokio::test]
async fn work_that_fails_has_closed_the_file_by_the_time_it_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let all = sites(folder.path()).await;
    let (site, file) = (&all[0], all[0].default_database());
    site_with_a_player(site).await;
    let assert_closed = |refusal: String, words: &str| {
        assert!(refusal.contains(words), "{refusal}");
        assert_eq!(file_names(&site.folder), ["minesweeper.db"], "{refusal}");
    };
    assert_closed(refusal(restore(site, &fixture("format-4.db"), false).await), "has players already");
    let failing = [MIGRATIONS, &[("failing", "DROP TABLE missing")]].concat();
    assert_closed(refusal(opening::open_with(site, &failing).await), "missing");
    assert_closed(refusal(opening::open_with(site, &MIGRATIONS[..4]).await), "newer");

    if let Some(postgres) = all.get(1) {
        damage_index(opening::open(site).await.unwrap(), "ada").await;
        assert_closed(refusal(Move::prepare(&file, &postgres.location).await), "cannot use");
    }

    std::fs::remove_file(&file).unwrap();
    opening::open_with(site, &MIGRATIONS[..4]).await.unwrap().close().await;
    assert_closed(
        refusal(opening::open_existing(site.location.clone(), Access::Shared).await),
        "older release",
    );
}
