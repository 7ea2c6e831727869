//! Opening, locking and copying a whole site.

use super::*;
use crate::server::{
    operations::backups::Backups,
    store::{Busy, transfer},
};

#[tokio::test]
async fn a_backup_loads_into_either_database_and_never_overwrites() {
    on_each_database(async |store| {
        let (folder, id) = (tempfile::tempdir().unwrap(), account(&store, "a", None).await);
        let (game, file) = (win(&store, "a", 100).await, folder.path().join("site.backup"));
        store.back_up(&file, Owner::Caller).await.unwrap();
        assert!(
            store.back_up(&file, Owner::Caller).await.unwrap_err().to_string().contains("exists already")
        );
        let backup = Store::open_backup(&file, folder.path()).await.unwrap();
        on_each_database(async |target| {
            account(&target, "replaced", None).await;
            target.load(&backup).await.unwrap();
            assert_eq!(
                (target.accounts().await.unwrap(), times(&target).await),
                (store.accounts().await.unwrap(), vec![100])
            );
            assert_eq!(
                target.game(game).await.unwrap().unwrap().record,
                store.game(game).await.unwrap().unwrap().record
            );
            assert_eq!(target.player_of_session("a").await.unwrap().unwrap().id, id);
        })
        .await;
    })
    .await;
}

#[tokio::test]
async fn a_copy_takes_every_column_of_every_table() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Location::Sqlite(folder.path().join("site.db")), Access::Shared).await.unwrap();
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT IN ('_sqlx_migrations', 'probe') ORDER BY 1";
    let schema: Vec<String> = sqlx::query_scalar(sql).fetch_all(&store.readers).await.unwrap();
    let columns = |(table, a, b): (&'static str, &'static str, &'static str)| {
        a.split_whitespace().chain(b.split_whitespace()).map(move |column| format!("{table}.{column}"))
    };
    let mut copied: Vec<String> = transfer::TABLES.into_iter().flat_map(columns).collect();
    copied.sort();
    assert_eq!(copied, schema);
}

#[tokio::test]
async fn an_upgrade_backs_up_first_and_the_older_release_then_refuses() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
        Store::open_with(store.location.clone(), Access::Shared, &later).await.unwrap();
        let refusal = Store::open(store.location.clone(), Access::Shared).await.err().unwrap().to_string();
        assert!(refusal.contains("from a newer release"), "{refusal}");
        if let Location::Sqlite(file) = &store.location {
            let mut files =
                std::fs::read_dir(file.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
            let backup = files
                .find(|path| path.to_string_lossy().contains(&format!(".v{}-", MIGRATIONS.len())))
                .unwrap();
            assert_eq!(
                Store::open(Location::Sqlite(backup), Access::Shared)
                    .await
                    .unwrap()
                    .accounts()
                    .await
                    .unwrap()
                    .len(),
                1
            );
        }
    })
    .await;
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

#[cfg(unix)]
#[tokio::test]
async fn the_scratch_copy_of_a_read_only_backup_can_be_written() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.db");
    Store::open(Location::Sqlite(folder.path().join("site.db")), Access::Shared)
        .await
        .unwrap()
        .back_up(&file, Owner::Caller)
        .await
        .unwrap();
    std::fs::set_permissions(&file, std::fs::Permissions::from_mode(0o400)).unwrap();
    let Location::Sqlite(copy) = Store::open_backup(&file, folder.path()).await.unwrap().location else {
        panic!()
    };
    assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn a_failed_backup_or_restore_names_the_file_that_was_asked_for() {
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
    let store = Store::open_with(Location::Sqlite(folder.path().join("site.db")), Access::Shared, &later)
        .await
        .unwrap();

    let beneath_a_file = folder.path().join("site.db/kept.db");
    let refusal = store.back_up(&beneath_a_file, Owner::Caller).await.unwrap_err().to_string();
    assert!(refusal.starts_with(&format!("cannot write {}: ", beneath_a_file.display())), "{refusal}");

    let file = folder.path().join("kept.db");
    store.back_up(&file, Owner::Caller).await.unwrap();
    let refusal = Store::open_backup(&file, scratch.path()).await.err().unwrap().to_string();
    assert!(refusal.starts_with(&format!("cannot use {}: it is from a newer", file.display())), "{refusal}");
}

#[tokio::test]
async fn a_tool_neither_makes_a_site_nor_upgrades_one() {
    let folder = tempfile::tempdir().unwrap();
    let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
    for location in locations(folder.path()).await {
        let refusal =
            async || Store::open_existing(location.clone(), Access::Shared).await.err().unwrap().to_string();
        assert!(refusal().await.contains("there is no site"));
        let store = Store::open_with(location.clone(), Access::Shared, &MIGRATIONS[..1]).await.unwrap();
        assert!(refusal().await.contains("older release"));
        assert_eq!(Store::open_to_back_up(location.clone()).await.is_ok(), store.is_sqlite());
        assert_eq!(store.version().await.unwrap(), 1);
        Store::open_with(location.clone(), Access::Shared, &later).await.unwrap();
        assert!(refusal().await.contains("newer release"));
    }
}

#[tokio::test]
async fn sole_access_is_refused_beside_an_idle_server_and_then_keeps_one_out() {
    let folder = tempfile::tempdir().unwrap();
    let test = async |location: Location| {
        let refusal = async |access| Store::open(location.clone(), access).await.err().unwrap();
        let server = Store::open(location.clone(), Access::Shared).await.unwrap();
        assert!(matches!(refusal(Access::Sole).await.downcast_ref(), Some(Busy::InUse)));
        server.close().await;
        let command = Store::open(location.clone(), Access::Sole).await.unwrap();
        assert!(matches!(refusal(Access::Shared).await.downcast_ref(), Some(Busy::Locked)));
        command.close().await;
        Store::open(location.clone(), Access::Shared).await.unwrap();
    };
    futures_util::future::join_all(locations(folder.path()).await.into_iter().map(test)).await;
}

#[tokio::test]
async fn a_site_of_format_1_is_neither_replaced_under_its_server_nor_upgraded_by_a_look() {
    let folder = tempfile::tempdir().unwrap();
    for location in locations(folder.path()).await {
        Store::open_with(location.clone(), Access::Shared, &MIGRATIONS[..1]).await.unwrap().close().await;
        if let Location::Postgres(url) = &location {
            let takes_no_lock = AnyConnection::connect(url).await.unwrap();
            let refusal = Store::open_to_replace(location.clone()).await.err().unwrap();
            assert!(matches!(refusal.downcast_ref(), Some(Busy::InUse)));
            takes_no_lock.close().await.unwrap();
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
        let store = Store::open_to_replace(location).await.unwrap();
        assert_eq!((store.is_empty().await.unwrap(), store.version().await.unwrap()), (true, 1));
    }
}

#[tokio::test]
async fn one_backup_is_taken_each_day_and_only_the_oldest_of_those_go() {
    on_each_database(async |store| {
        let (folder, monday) = (tempfile::tempdir().unwrap(), 1_798_416_000_000);
        let backups = Backups { folder: folder.path().join("backups"), kept: 2.try_into().unwrap() };
        assert_eq!(backups.latest_age(), None);
        account(&store, "a", None).await;
        backups.keep_up(&store, monday).await.unwrap();
        for name in ["daily-2020-01-01.db.gz", "monday.db", "daily-2026-12-01.db.partial-1"] {
            std::fs::File::create(backups.folder.join(name))
                .unwrap()
                .set_modified(std::time::UNIX_EPOCH)
                .unwrap();
        }
        for hours in [1, 24, 25, 48] {
            backups.keep_up(&store, monday + hours * DAY_MS / 24).await.unwrap();
        }
        let mut names: Vec<_> =
            std::fs::read_dir(&backups.folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(
            names,
            ["daily-2020-01-01.db.gz", "daily-2026-12-29.db", "daily-2026-12-30.db", "monday.db"]
        );
        assert!(backups.latest_age().unwrap().as_secs() < 3600);
        let copy = Store::open_backup(&backups.folder.join(&names[2]), folder.path()).await.unwrap();
        assert_eq!(copy.accounts().await.unwrap().len(), 1);
    })
    .await;
}
