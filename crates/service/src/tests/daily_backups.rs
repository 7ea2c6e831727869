//! The daily backups: one for each day, and none deleted in favour of a worse one.

use std::fs;

use super::*;
use crate::backups::daily::Backups;

/// 2026-12-28, and the days after it.
fn day(number: i64) -> i64 {
    1_798_416_000_000 + number * DAY_MS
}

/// The backups as a server that has just started sees them.
fn backups(site: &StoredSite, kept: usize) -> Backups {
    Backups::new(site.folder.join("backups"), kept)
}

#[tokio::test]
async fn one_is_taken_each_day_and_only_the_oldest_of_those_go() {
    on_each_site(async |site| {
        let (store, backups) = (opening::open(&site).await.unwrap(), backups(&site, 2));
        backups.ensure_daily(&store, day(0)).await.unwrap();
        account(&store, "a", None).await;
        backups.ensure_daily(&store, day(0) + 1).await.unwrap();
        assert_eq!(names_in(&backups.status().last_good.unwrap().path).await, ["a"]);
        for name in ["daily-2020-01-01.db.gz", "monday.db", "daily-2020-01-01-1.db"] {
            fs::write(backups.folder.join(name), "").unwrap();
        }
        for at in [day(1), day(1) + 1, day(2)] {
            backups.ensure_daily(&store, at).await.unwrap();
        }
        let kept = [
            "daily-2020-01-01-1.db",
            "daily-2020-01-01.db.gz",
            "daily-2026-12-29.db",
            "daily-2026-12-30.db",
            "monday.db",
        ];
        assert_eq!(file_names(&backups.folder), kept);
        assert_eq!(backups.status().last_good.unwrap().path, backups.folder.join(kept[3]));
    })
    .await;
}

#[tokio::test]
async fn a_damaged_site_evicts_nothing_and_says_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(folder.path());
    let store = opening::open(&site).await.unwrap();
    account(&store, "ada", None).await;
    backups(&site, 1).ensure_daily(&store, day(0)).await.unwrap();
    damage_index(store, "ada").await;

    let (store, backups) = (opening::open(&site).await.unwrap(), backups(&site, 1));
    assert!(backups.ensure_daily(&store, day(1)).await.is_err());
    assert_eq!(file_names(&backups.folder), ["daily-2026-12-28.db"]);
    assert!(backups.status().problem.unwrap().to_string().starts_with("the database is damaged"));
    assert_eq!(names_in(&backups.status().last_good.unwrap().path).await, ["ada"]);
}

#[tokio::test]
async fn one_that_has_gone_bad_is_not_counted_and_todays_is_taken_again() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(folder.path());
    let store = opening::open(&site).await.unwrap();
    account(&store, "ada", None).await;
    let spoil = |name: &str| {
        let file = site.folder.join("backups").join(name);
        let mut bytes = fs::read(&file).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(&file, bytes).unwrap();
        file
    };
    for at in [day(0), day(1)] {
        backups(&site, 2).ensure_daily(&store, at).await.unwrap();
    }
    spoil("daily-2026-12-29.db");
    backups(&site, 2).ensure_daily(&store, day(2)).await.unwrap();
    assert_eq!(file_names(&site.folder.join("backups"))[0], "daily-2026-12-28.db");

    let today = spoil("daily-2026-12-30.db");
    backups(&site, 2).ensure_daily(&store, day(2)).await.unwrap();
    assert_eq!(names_in(&today).await, ["ada"]);
}

#[tokio::test]
async fn a_site_that_starts_afresh_never_evicts_the_backup_of_the_one_that_was_lost() {
    for released in [None, Some("format-4.db")] {
        let folder = tempfile::tempdir().unwrap();
        let site = sqlite_site(folder.path());
        let lost = opening::open(&site).await.unwrap();
        account(&lost, "ada", None).await;
        backups(&site, 1).ensure_daily(&lost, day(0)).await.unwrap();
        lost.close().await;
        fs::remove_file(site.default_database()).unwrap();
        let real = site.folder.join("backups/daily-2026-12-28.db");
        if let Some(name) = released {
            fs::copy(fixture(name), &real).unwrap();
        }
        let before = fs::read(&real).unwrap();

        let (store, backups) = (opening::open(&site).await.unwrap(), backups(&site, 1));
        backups.ensure_daily(&store, day(0)).await.unwrap();
        assert_eq!(file_names(&backups.folder), ["daily-2026-12-28.db"]);
        account(&store, "newcomer", None).await;
        for at in [day(0), day(1), day(2)] {
            backups.ensure_daily(&store, at).await.unwrap();
            assert_eq!(names_in(&backups.status().last_good.unwrap().path).await, ["newcomer"]);
        }
        assert_eq!(file_names(&backups.folder), ["daily-2026-12-28.db", "daily-2026-12-30.db"]);
        assert!(fs::read(&real).unwrap() == before);
        assert_eq!(backups.status().lost_site.unwrap().path, real);
    }
}

#[tokio::test]
async fn an_upgraded_site_takes_the_released_backups_for_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(folder.path());
    let backups = backups(&site, 1);
    fs::create_dir(&backups.folder).unwrap();
    for copy in [site.default_database(), backups.folder.join("daily-2026-12-28.db")] {
        fs::copy(fixture("format-4.db"), copy).unwrap();
    }
    backups.ensure_daily(&opening::open(&site).await.unwrap(), day(1)).await.unwrap();
    assert_eq!(file_names(&backups.folder), ["daily-2026-12-29.db"]);
    assert!(backups.status().lost_site.is_none());
}

#[tokio::test]
async fn a_trial_copy_that_shares_the_folder_neither_evicts_nor_stands_in_for_the_sites_backups() {
    let folder = tempfile::tempdir().unwrap();
    let live = sqlite_site(folder.path());
    let trial = StoredSite { location: Location::Sqlite(folder.path().join("trial.db")), ..live.clone() };
    let back_up = async |site: &StoredSite, newcomer: &str, at: i64| {
        let (store, backups) = (opening::open(site).await.unwrap(), backups(site, 1));
        account(&store, newcomer, None).await;
        settings::record(&store, site).await.unwrap();
        backups.ensure_daily(&store, at).await.unwrap();
        backups.status().last_good.unwrap().path
    };
    let first = back_up(&live, "ada", day(0)).await;
    restore(&trial, &first, false).await.unwrap();
    back_up(&trial, "tester", day(1)).await;
    assert!(first.exists());
    assert_eq!(names_in(&back_up(&live, "bo", day(1)).await).await, ["ada", "bo"]);
    assert!(!first.exists());
}

#[tokio::test]
async fn a_site_whose_last_player_has_left_raises_no_alarm_and_evicts_no_players() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(folder.path());
    let (store, backups) = (opening::open(&site).await.unwrap(), backups(&site, 1));
    let player = account(&store, "ada", None).await;
    backups.ensure_daily(&store, day(0)).await.unwrap();
    lifecycle::delete_player(&store, player).await.unwrap();
    for at in [day(1), day(2)] {
        backups.ensure_daily(&store, at).await.unwrap();
    }
    assert_eq!(file_names(&backups.folder), ["daily-2026-12-28.db", "daily-2026-12-30.db"]);
    assert!(backups.status().lost_site.is_none());
}
