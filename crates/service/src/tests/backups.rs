//! A backup is called good only if it restores exactly the data that it was taken from.

use minesweeper_engine::seeded;
use rand::RngExt;

use super::*;

/// Every row of every table, which is known from the file and not from the code that copies it.
async fn rows(backup: &Path) -> Vec<String> {
    let mut connection =
        AnyConnection::connect(&format!("sqlite://{}?immutable=1", backup.display())).await.unwrap();
    let selects = "SELECT 'SELECT ''' || t.name || ''' || ' || group_concat('quote(' || c.name || ')', ' || ') || ' FROM ' || t.name
        FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT IN ('_sqlx_migrations', 'probe') GROUP BY t.name";
    let mut rows = Vec::new();
    for select in sqlx::query_scalar::<_, String>(selects).fetch_all(&mut connection).await.unwrap() {
        rows.extend(
            sqlx::query_scalar::<_, String>(AssertSqlSafe(select)).fetch_all(&mut connection).await.unwrap(),
        );
    }
    rows.sort();
    rows
}

#[tokio::test]
async fn a_backup_restores_every_row_to_either_database_and_never_overwrites() {
    on_each_database(async |store| {
        let folder = tempfile::tempdir().unwrap();
        let player = lookup::by_id(&store, account(&store, "a", None).await).await.unwrap().unwrap();
        win(&store, "a", 100).await;
        actions::rename(&store, None, &player, "b").await.unwrap();
        seats::add_race(&store, layout().board(), false, player.id, "racer").await.unwrap();
        settings::record(&store, &StoredSite { config: "{}".into(), ..sqlite_site(folder.path()) })
            .await
            .unwrap();
        let file = folder.path().join("site.backup");
        backup::back_up(&store, &file, Owner::Caller, "").await.unwrap();
        let again = backup::back_up(&store, &file, Owner::Caller, "").await.err().unwrap();
        assert!(again.to_string().contains("exists already"));
        assert_eq!(file_names(folder.path()), ["site.backup"]);

        on_each_site(async |site| {
            let replaced = opening::open(&site).await.unwrap();
            account(&replaced, "replaced", None).await;
            replaced.close().await;
            let report = restore(&site, &file, true).await.unwrap();
            assert_eq!(names_in(&report.safety_copy.unwrap()).await, ["replaced"]);
            let target = opening::open(&site).await.unwrap();
            assert_eq!((names(&target).await, times(&target).await), (vec!["b".into()], vec![100]));
            assert_eq!(signed_in(&target, "a").await.unwrap().id, player.id);
            let second = folder.path().join(Id::random().to_string());
            backup::back_up(&target, &second, Owner::Caller, "").await.unwrap();
            assert_eq!(rows(&second).await, rows(&file).await);
        })
        .await;
    })
    .await;
}

#[tokio::test]
async fn a_flipped_bit_anywhere_in_a_backup_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let store = opening::open(&sqlite_site(&folder.path().join("live"))).await.unwrap();
    account(&store, "a", None).await;
    let (file, site) = (folder.path().join("backup.db"), sqlite_site(&folder.path().join("new")));
    backup::back_up(&store, &file, Owner::Caller, "").await.unwrap();
    let (good, mut rng) = (std::fs::read(&file).unwrap(), seeded(1));
    let anywhere: Vec<usize> = (0..100).map(|_| rng.random_range(0..good.len())).collect();
    // The header comes first, since it has the checksum itself.
    for at in (0..100).chain(anywhere) {
        let mut bytes = good.clone();
        bytes[at] ^= 1 << rng.random_range(0..8);
        std::fs::write(&file, bytes).unwrap();
        let refusal = restore(&site, &file, false).await.err().unwrap_or_else(|| panic!("byte {at}"));
        assert!(refusal.to_string().contains("is not a whole Minesweeper backup"), "byte {at}: {refusal}");
    }
    assert!(!site.folder.exists());
}

#[tokio::test]
async fn a_damaged_index_makes_no_backup_and_a_forced_restore_cures_it() {
    let folder = tempfile::tempdir().unwrap();
    let (site, good) = (sqlite_site(&folder.path().join("site")), folder.path().join("good.db"));
    let store = opening::open(&site).await.unwrap();
    account(&store, "ada", None).await;
    backup::back_up(&store, &good, Owner::Caller, "").await.unwrap();
    damage_index(store, "ada").await;

    let store = opening::open(&site).await.unwrap();
    let refusal =
        backup::back_up(&store, &folder.path().join("bad.db"), Owner::Caller, "").await.err().unwrap();
    assert!(refusal.to_string().starts_with("the database is damaged"), "{refusal}");
    assert_eq!(file_names(folder.path()), ["good.db", "site"]);
    store.close().await;

    let damaged = std::fs::read(site.default_database()).unwrap();
    assert!(restore(&site, &good, false).await.err().unwrap().to_string().contains("is damaged"));
    let report = restore(&site, &good, true).await.unwrap();
    assert!(std::fs::read(report.damaged.unwrap()).unwrap() == damaged);
    assert!(lookup::by_name(&opening::open(&site).await.unwrap(), "ada").await.unwrap().is_some());
}

#[tokio::test]
async fn a_backup_that_is_put_in_the_databases_place_by_hand_is_an_ordinary_site() {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(&folder.path().join("new"));
    let old = opening::open(&sqlite_site(&folder.path().join("old"))).await.unwrap();
    backup::back_up(&old, &site.default_database(), Owner::Caller, "").await.unwrap();
    let store = opening::open(&site).await.unwrap();
    account(&store, "ada", None).await;
    store.close().await;
    assert_eq!(names_in(&site.default_database()).await, ["ada"]);
}

#[tokio::test]
async fn a_failed_backup_names_the_file_that_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let store = opening::open(&sqlite_site(folder.path())).await.unwrap();
    let beneath_a_file = folder.path().join("minesweeper.db/kept.db");
    let refusal =
        backup::back_up(&store, &beneath_a_file, Owner::Caller, "").await.err().unwrap().to_string();
    assert!(refusal.starts_with(&format!("cannot write {}: ", beneath_a_file.display())), "{refusal}");
}

#[tokio::test]
async fn damage_outside_the_indexes_makes_no_backup_either_and_is_cured_too() {
    // A table's definition, the table that an index belongs to, and a value that a CHECK holds.
    for (sound, damaged) in [
        ("NOT NULL DEFAULT 1,", "NOT NULL DEFAULT 0,"),
        ("errands_by_heirerrands", "errands_by_heirerrandr"),
        ("2x2/2playing", "2x2/2playinf"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (site, good) = (sqlite_site(folder.path()), folder.path().join("good.db"));
        let store = opening::open(&site).await.unwrap();
        starting::add_game(&store, account(&store, "ada", None).await, &contest(), None).await.unwrap();
        backup::back_up(&store, &good, Owner::Caller, "").await.unwrap();
        store.close().await;
        let mut bytes = std::fs::read(site.default_database()).unwrap();
        let at = bytes.windows(sound.len()).rposition(|window| window == sound.as_bytes()).unwrap();
        bytes[at..][..sound.len()].copy_from_slice(damaged.as_bytes());
        std::fs::write(site.default_database(), bytes).unwrap();

        let back_up = async {
            let store = opening::open_to_back_up(site.location.clone()).await?;
            let outcome = backup::back_up(&store, &folder.path().join("bad.db"), Owner::Caller, "").await;
            store.close().await;
            outcome
        };
        let refusal = back_up.await.err().unwrap_or_else(|| panic!("{damaged}")).to_string();
        assert!(refusal.contains("is damaged"), "{damaged}: {refusal}");
        assert!(restore(&site, &good, true).await.unwrap().damaged.is_some(), "{damaged}");
    }
}
