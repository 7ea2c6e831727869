//! A restore happens whole or not at all, and brings back a site that is safe to serve.

use std::{fs, time::Duration};

use super::*;
use crate::{accounts::player::AccountFlag, backups::restored_config::RestoredConfig};

const CLOSED: &str = r#"{"site":{"sign_up":"closed"}}"#;

/// A site with one account, closed again, and its backup in another folder.
async fn backed_up(site: &StoredSite, name: &str) -> PathBuf {
    let store = opening::open(site).await.unwrap();
    account(&store, name, None).await;
    settings::record(&store, &StoredSite { config: CLOSED.into(), ..site.clone() }).await.unwrap();
    let file = site.folder.with_file_name(format!("{}.db", Id::random()));
    backup::back_up(&store, &file, Owner::Caller, "a shell's other config.json").await.unwrap();
    store.close().await;
    file
}

#[tokio::test]
async fn a_restore_that_is_not_committed_changes_nothing_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let backup = backed_up(&sqlite_site(&folder.path().join("other")), "other").await;
    on_each_site(async |site| {
        backed_up(&site, "ada").await;
        let before = file_names(&site.folder);
        drop(Restore::prepare(&site, &backup, true).await.unwrap());
        assert_eq!(file_names(&site.folder), before);
        assert_eq!(names(&opening::open(&site).await.unwrap()).await, ["ada"]);
    })
    .await;

    let site = sqlite_site(&folder.path().join("damaged"));
    fs::create_dir(&site.folder).unwrap();
    fs::write(site.default_database(), [7; 9000]).unwrap();
    drop(Restore::prepare(&site, &backup, true).await.unwrap());
    assert_eq!(file_names(&site.folder), ["minesweeper.db"]);
    assert!(fs::read(site.default_database()).unwrap() == [7; 9000]);
}

#[tokio::test]
async fn a_server_that_starts_during_a_restore_serves_the_restored_site() {
    let folder = tempfile::tempdir().unwrap();
    let backup = backed_up(&sqlite_site(&folder.path().join("other")), "ada").await;
    let site = sqlite_site(&folder.path().join("new"));
    let prepared = Restore::prepare(&site, &backup, false).await.unwrap();
    let commit_later = async {
        tokio::time::sleep(Duration::from_millis(100)).await;
        prepared.commit().await.unwrap();
    };
    let (store, ()) = tokio::join!(opening::open(&site), commit_later);
    assert_eq!(names(&store.unwrap()).await, ["ada"]);
}

#[tokio::test]
async fn administrators_are_signed_out_and_other_players_are_not() {
    on_each_site(async |site| {
        let store = opening::open(&site).await.unwrap();
        account(&store, "player", None).await;
        let admin = lookup::by_id(&store, account(&store, "admin", None).await).await.unwrap().unwrap();
        actions::set_flag(&store, None, &admin, AccountFlag::Admin, true).await.unwrap();
        let backup = site.folder.join("backup.db");
        backup::back_up(&store, &backup, Owner::Caller, "").await.unwrap();
        store.close().await;
        restore(&site, &backup, true).await.unwrap();
        let store = opening::open(&site).await.unwrap();
        assert!(signed_in(&store, "admin").await.is_none() && signed_in(&store, "player").await.is_some());
    })
    .await;
}

#[tokio::test]
async fn the_configuration_comes_back_and_never_replaces_the_hosts_own() {
    let folder = tempfile::tempdir().unwrap();
    let backup = backed_up(&sqlite_site(&folder.path().join("other")), "ada").await;
    on_each_site(async |site| {
        let file = site.folder.join("config.json");
        for outcome in [RestoredConfig::InPlace(file.clone()), RestoredConfig::NotNeeded] {
            assert_eq!(restore(&site, &backup, true).await.unwrap().config_file, outcome);
            assert_eq!(fs::read_to_string(&file).unwrap(), CLOSED);
        }
        fs::write(&file, "{}").unwrap();
        let RestoredConfig::Aside(beside) = restore(&site, &backup, true).await.unwrap().config_file else {
            panic!()
        };
        assert_eq!([file, beside].map(|file| fs::read_to_string(file).unwrap()), ["{}", CLOSED]);
    })
    .await;
}

#[tokio::test]
async fn the_copy_before_an_upgrade_has_the_configuration_too() {
    on_each_site(async |site| {
        opening::open_with(&site, &MIGRATIONS[..4]).await.unwrap().close().await;
        opening::open(&StoredSite { config: CLOSED.into(), ..site.clone() }).await.unwrap().close().await;
        let copy = file_names(&site.folder).into_iter().find(|name| name.contains(".v4-")).unwrap();
        assert_eq!(restore(&site, &site.folder.join(copy), true).await.unwrap().config.unwrap(), CLOSED);
    })
    .await;
}

#[tokio::test]
async fn a_newer_releases_site_is_neither_restored_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
    let (newer, empty) =
        (sqlite_site(&folder.path().join("newer")), sqlite_site(&folder.path().join("empty")));
    opening::open_with(&newer, &later).await.unwrap().close().await;
    for (site, backup) in [(&empty, newer.default_database()), (&newer, fixture("format-1.db"))] {
        let refusal = restore(site, &backup, true).await.err().unwrap().to_string();
        assert!(
            refusal.starts_with(&format!("cannot use {}: it is from a newer", newer.location)),
            "{refusal}"
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_linked_database_is_replaced_where_it_is_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, linked) =
        (sqlite_site(&folder.path().join("real")), sqlite_site(&folder.path().join("linked")));
    let backup = backed_up(&sqlite_site(&folder.path().join("other")), "ada").await;
    opening::open(&real).await.unwrap().close().await;
    fs::create_dir(&linked.folder).unwrap();
    symlink(real.default_database(), linked.default_database()).unwrap();
    fs::set_permissions(real.default_database(), fs::Permissions::from_mode(0o640)).unwrap();
    fs::set_permissions(&backup, fs::Permissions::from_mode(0o400)).unwrap();

    restore(&linked, &backup, false).await.unwrap();
    assert_eq!(real.default_database().metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(names(&opening::open(&real).await.unwrap()).await, ["ada"]);
}

#[tokio::test]
async fn a_trial_restore_does_not_configure_the_site_whose_folder_it_shares() {
    let folder = tempfile::tempdir().unwrap();
    let live = sqlite_site(&folder.path().join("live"));
    let backup = backed_up(&live, "ada").await;
    let trial = StoredSite { location: Location::Sqlite(folder.path().join("trial.db")), ..live.clone() };
    assert!(matches!(restore(&trial, &backup, false).await.unwrap().config_file, RestoredConfig::Aside(_)));
    assert!(!live.folder.join("config.json").exists());
}

#[tokio::test]
async fn a_forced_restore_cures_damage_to_any_byte_of_the_header() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(&folder.path().join("site"));
    let backup = backed_up(&site, "ada").await;
    for at in 0..108 {
        let mut bytes = fs::read(site.default_database()).unwrap();
        bytes[at] ^= 4;
        fs::write(site.default_database(), bytes).unwrap();
        assert_eq!(
            restore(&site, &backup, true).await.unwrap_or_else(|error| panic!("byte {at}: {error}")).players,
            1
        );
    }
}
