//! Nothing that names a deleted account stays in the log or in SQLite's files.

use super::*;
use crate::{
    accounts::{lifecycle::insert_account, player::AccountFlag},
    tests::{moderation::logged, recount::check_site},
};

#[tokio::test]
async fn the_log_keeps_what_was_done_and_loses_every_name_that_the_account_had() {
    on_each_database(async |store| {
        let (leaver, other) = (account(&store, "first", None).await, account(&store, "other", None).await);
        let player = async |id| lookup::by_id(&store, id).await.unwrap().unwrap();
        actions::set_flag(
            &store,
            Some(&player(leaver).await),
            &player(other).await,
            AccountFlag::HiddenByAdmin,
            true,
        )
        .await
        .unwrap();
        actions::rename(&store, Some(&player(other).await), &player(leaver).await, "second").await.unwrap();
        actions::set_flag(
            &store,
            Some(&player(leaver).await),
            &player(other).await,
            AccountFlag::HiddenByAdmin,
            false,
        )
        .await
        .unwrap();
        actions::delete_account(&store, &player(leaver).await).await.unwrap();
        assert_eq!(logged(&store).await, [" hide other", " unhide other", "- delete ", "other rename "]);
    })
    .await;
}

/// About one name in a hundred is left behind when pages split, so it takes many to show that none is.
#[tokio::test]
async fn no_file_of_a_running_site_holds_a_deleted_name_or_hash() {
    let folder = tempfile::tempdir().unwrap();
    let store = opening::open(&sqlite_site(folder.path())).await.unwrap();
    account(&store, "stays", None).await;
    win(&store, "stays", 100).await;
    let mut transaction = store.begin_exclusive().await.unwrap();
    let mut leavers = Vec::new();
    for number in 0..600_u32 {
        let name = format!("{:03} LEAVER", number * 277 % 600);
        let hash = format!("LEAVER {}", "x".repeat(90));
        leavers.extend(insert_account(&mut transaction, (&name, &name), &hash, None).await.unwrap());
    }
    transaction.commit().await.unwrap();
    actions::rename(&store, None, &lookup::by_id(&store, leavers[0]).await.unwrap().unwrap(), "NEW LEAVER")
        .await
        .unwrap();
    seats::add_race(&store, layout().board(), false, leavers[0], "RACING LEAVER").await.unwrap();
    for leaver in leavers {
        lifecycle::delete_player(&store, leaver).await.unwrap();
    }

    wipe::wipe_deleted(&store).await.unwrap();
    for name in ["minesweeper.db", "minesweeper.db-wal"] {
        let text = String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap()).to_uppercase();
        assert_eq!(text.matches("LEAVER").count(), 0, "{name}");
    }
    assert_eq!((check_site(&store).await.0, times(&store).await), (1, vec![100]));
    assert_eq!(store.count(Count::UnwipedDeletions).await.unwrap(), 0);
}
