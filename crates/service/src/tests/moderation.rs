//! What an administrator does to accounts and scores, that each can be undone, and the log of it.

use futures_util::TryStreamExt;
use serde_json::{Value, json};

use super::*;
use crate::{
    accounts::{export, player::AccountFlag},
    admin::{
        audit::AuditEntry,
        lists::{NEWEST_SEARCHED, PageRange},
    },
    error::Error,
    games::{summary::SortKey, suspicion::Suspicion},
    profiles::rescoring::WINS_AT_ONCE,
    tests::recount::check_site,
};

const ALL: PageRange = PageRange { before: SortKey::AFTER_ALL, rows: 100 };

pub async fn logged(store: &Store) -> Vec<String> {
    let line = |entry: AuditEntry| {
        let renaming = entry.new_name.map(|name| format!(" to {name}")).unwrap_or_default();
        format!(
            "{} {} {}{renaming}",
            entry.actor.unwrap_or("-".into()),
            entry.action.key(),
            entry.subject.stored()
        )
    };
    let mut lines: Vec<String> =
        lists::audit_entries(store, ALL).await.unwrap().into_iter().map(line).collect();
    lines.sort();
    lines
}

async fn is_free(store: &Store, name: &str) -> bool {
    lifecycle::add_account(
        store,
        (name, name),
        &hashes(),
        new_session(&Id::random().to_string()),
        None,
        false,
    )
    .await
    .unwrap()
    .is_some()
}

#[tokio::test]
async fn a_ban_ends_sessions_clears_the_lists_keeps_the_name_and_can_be_lifted() {
    on_each_database(async |store| {
        let id = account(&store, "a", None).await;
        let player = lookup::by_id(&store, id).await.unwrap().unwrap();
        win(&store, "a", 100).await;
        for _ in 0..2 {
            actions::set_flag(&store, None, &player, AccountFlag::Banned, true).await.unwrap();
        }
        assert_eq!((signed_in(&store, "a").await, check_site(&store).await), (None, (1, 0)));
        assert!(
            !lifecycle::sign_in(&store, &player, new_session("a"), None).await.unwrap()
                && !is_free(&store, "a").await
        );
        actions::set_flag(&store, Some(&player), &player, AccountFlag::Banned, false).await.unwrap();
        assert!(lifecycle::sign_in(&store, &player, new_session("a"), None).await.unwrap());
        assert_eq!(times(&store).await, [100]);
        assert_eq!(logged(&store).await, ["- ban a", "a unban a"]);
        expire(&store, now_ms() + 366 * DAY_MS).await;
        assert_eq!(logged(&store).await, [""; 0]);
    })
    .await;
}

#[tokio::test]
async fn a_player_cannot_undo_being_hidden_and_unhiding_keeps_their_own_wish() {
    on_each_database(async |store| {
        let id = account(&store, "a", None).await;
        let player = lookup::by_id(&store, id).await.unwrap().unwrap();
        actions::set_flag(&store, None, &player, AccountFlag::HiddenByAdmin, true).await.unwrap();
        lifecycle::set_hidden(&store, id, false).await.unwrap();
        win(&store, "a", 100).await;
        assert_eq!(check_site(&store).await, (1, 0));
        lifecycle::set_hidden(&store, id, true).await.unwrap();
        actions::set_flag(&store, None, &player, AccountFlag::HiddenByAdmin, false).await.unwrap();
        assert_eq!(check_site(&store).await, (1, 0));
        lifecycle::set_hidden(&store, id, false).await.unwrap();
        assert_eq!(times(&store).await, [100]);
    })
    .await;
}

#[tokio::test]
async fn an_old_name_is_kept_for_its_account_until_that_is_deleted() {
    on_each_database(async |store| {
        let (id, other) = (account(&store, "a", None).await, account(&store, "other", None).await);
        let rename = async |id, name| {
            actions::rename(&store, None, &lookup::by_id(&store, id).await.unwrap().unwrap(), name).await
        };
        assert_eq!(rename(id, " B ").await.unwrap(), "B");
        assert!(!is_free(&store, "a").await && lookup::by_name(&store, "a").await.unwrap().is_none());
        assert!(matches!(
            [rename(other, "A").await, rename(other, "b").await],
            [Err(Error::NameTaken), Err(Error::NameTaken)]
        ));
        assert!(matches!(rename(id, "a\u{202e}").await, Err(Error::BadRequest(_))));
        rename(id, "a").await.unwrap();
        lifecycle::delete_player(&store, id).await.unwrap();
        assert!(is_free(&store, "a").await && is_free(&store, "b").await);
        check_site(&store).await;
    })
    .await;
}

#[tokio::test]
async fn the_export_has_every_name_that_the_site_holds_of_its_player() {
    on_each_database(async |store| {
        let (before, id, other) =
            (now_ms(), account(&store, "old", None).await, account(&store, "other", None).await);
        actions::rename(&store, None, &lookup::by_id(&store, id).await.unwrap().unwrap(), "New")
            .await
            .unwrap();
        for (player, nickname) in [(id, "Zed"), (id, "Zed"), (id, "Al"), (other, "Bo")] {
            seats::add_race(&store, layout().board(), false, player, nickname).await.unwrap();
        }
        let player = lookup::by_id(&store, id).await.unwrap().unwrap();
        let text: String = export::stream(store, &player, None).await.unwrap().try_collect().await.unwrap();
        let export: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(
            json!([export["name"], export["former_names"], export["nicknames"]]),
            json!(["New", ["old"], ["Al", "Zed"]])
        );
        assert!((before..=now_ms()).contains(&export["joined_at"].as_i64().unwrap()));
    })
    .await;
}

#[tokio::test]
async fn a_removed_score_can_be_put_back_but_a_second_daily_attempt_cannot() {
    on_each_database(async |store| {
        let id = account(&store, "a", None).await;
        let (best, _) = (win(&store, "a", 100).await, win(&store, "a", 200).await);
        for (action, time_ms) in [
            (AuditAction::RemoveScore, 200),
            (AuditAction::RestoreScore, 100),
            (AuditAction::RestoreScore, 100),
        ] {
            scores::judge(&store, None, best, action).await.unwrap();
            assert_eq!(times(&store).await, [time_ms]);
            check_site(&store).await;
        }
        assert_eq!(logged(&store).await, ["- remove-score a", "- restore-score a"]);

        let daily = daily_with_key(format!("{}/square", calendar::day(now_ms())));
        play(&store, "a", &daily, &[("A1", 0), ("B1", 5)]).await;
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        let guest = lifecycle::add_guest(&store, "guest").await.unwrap();
        let second = play(&store, "guest", &daily, &[("A1", 0), ("A2", 5)]).await;
        sign_in_from_guest(&store, id, "again", guest).await;
        assert!(
            scores::find(&store, second).await.unwrap().is_none()
                && scores::judge(&store, None, second, AuditAction::RestoreScore).await.is_err()
        );
    })
    .await;
}

#[tokio::test]
async fn the_next_best_is_found_a_step_at_a_time_however_far_back_it_lies() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        win(&store, "a", 300).await;
        for _ in 0..WINS_AT_ONCE {
            win(&store, "a", 900).await;
        }
        let (best, second) = (win(&store, "a", 100).await, win(&store, "a", 200).await);
        for (game, time_ms) in [(best, 200), (second, 900)] {
            scores::judge(&store, None, game, AuditAction::RemoveScore).await.unwrap();
            assert_eq!(times(&store).await, [time_ms]);
        }
        check_site(&store).await;
        assert_eq!(times(&store).await, [300]);
    })
    .await;
}

#[tokio::test]
async fn a_machine_like_win_is_listed_and_keeps_its_score_until_someone_judges_it() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        let paced = |times: [u32; 4]| {
            [("A1", 0), ("fB1", times[0]), ("fB1", times[1]), ("fB1", times[2]), ("A2", times[3])]
        };
        let even = play(&store, "a", &contest(), &paced([150, 300, 455, 600])).await;
        let human = play(&store, "a", &contest(), &paced([150, 900, 1200, 2600])).await;
        let listed = async || {
            lists::suspects(&store, ALL)
                .await
                .unwrap()
                .into_iter()
                .map(|it| (it.game.game, it.suspicion.unwrap()))
                .collect::<Vec<_>>()
        };
        assert_eq!((listed().await, times(&store).await), (vec![(even, Suspicion::Rhythm)], vec![600]));
        scores::judge(&store, None, even, AuditAction::Clear).await.unwrap();
        assert_eq!((listed().await, times(&store).await), (vec![], vec![600]));

        // As the upgrade leaves the bests of an older site.
        sqlx::query("INSERT INTO suspects VALUES ($1, 'unchecked', 1), ($2, 'unchecked', 2)")
            .bind(even.0)
            .bind(human.0)
            .execute(store.writer().unwrap())
            .await
            .unwrap();
        assert_eq!(listed().await, []);
        scores::check_older_wins(&store).await.unwrap();
        assert_eq!(listed().await, [(even, Suspicion::Rhythm)]);

        let bot = lookup::by_id(&store, account(&store, "bot", None).await).await.unwrap().unwrap();
        play(&store, "bot", &contest(), &paced([150, 300, 455, 600])).await;
        assert_eq!(listed().await.len(), 2);
        for is_banned in [true, false] {
            actions::set_flag(&store, None, &bot, AccountFlag::Banned, is_banned).await.unwrap();
            assert_eq!(listed().await, [(even, Suspicion::Rhythm)]);
            expire(&store, now_ms()).await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_large_site_finds_old_accounts_by_their_beginning_and_new_ones_by_any_part() {
    on_each_database(async |store| {
        let mut transaction = store.begin_exclusive().await.unwrap();
        for id in 0..=NEWEST_SEARCHED {
            let insert =
                "INSERT INTO players (id, name, name_key, seen_at, joined_at) VALUES ($1, $2, $2, 0, $1)";
            sqlx::query(insert).bind(id).bind(format!("p{id}x")).execute(&mut *transaction).await.unwrap();
        }
        transaction.commit().await.unwrap();
        let finds = async |text, id| {
            lists::find_players(&store, text).await.unwrap().iter().any(|it| it.id == Id(id))
        };
        assert!(finds("p0", 0).await && finds("p0x", 0).await && finds("1x", 1).await);
        // No name follows "x" in order, so only the newest accounts are read.
        assert_eq!((finds("x", 0).await, finds("x", 1).await), (false, true));
    })
    .await;
}

#[tokio::test]
async fn a_search_takes_text_as_text_and_lists_page_by_key() {
    on_each_database(async |store| {
        let ids = [account(&store, "zoë 100%", None).await, account(&store, "zoë", None).await];
        let found = async |text: &str| {
            lists::find_players(&store, text).await.unwrap().into_iter().map(|it| it.id).collect::<Vec<_>>()
        };
        assert_eq!(found(" ZOE\u{308}").await, [ids[1], ids[0]]);
        assert_eq!([found("%").await, found(&ids[0].to_string()).await], [[ids[0]]; 2]);
        assert_eq!([found("_").await, found("'\0").await, found("\u{200d}").await], [[]; 3]);

        let games = [win(&store, "zoë", 1).await, win(&store, "zoë", 2).await];
        for player in [None, Some(ids[1])] {
            let newest =
                lists::recent_games(&store, PageRange { rows: 1, ..ALL }, player).await.unwrap().remove(0);
            let older = lists::recent_games(&store, PageRange { before: newest.sort_key, ..ALL }, player)
                .await
                .unwrap();
            assert_eq!((newest.game.game, older.len(), older[0].game.game), (games[1], 1, games[0]));
        }
        assert_eq!(lists::sign_ups(&store, ALL).await.unwrap().len(), 2);
        assert!(store.size_in_bytes().await.unwrap() > 50_000);
    })
    .await;
}

#[tokio::test]
async fn an_action_whose_entry_cannot_be_logged_does_not_happen() {
    on_each_database(async |store| {
        let player = lookup::by_id(&store, account(&store, "a", None).await).await.unwrap().unwrap();
        let game = win(&store, "a", 100).await;
        let refuse_entries = if store.is_sqlite() {
            "CREATE TRIGGER refuse BEFORE INSERT ON deeds BEGIN SELECT RAISE(ABORT, 'refused'); END"
        } else {
            "ALTER TABLE deeds ADD CHECK (false)"
        };
        sqlx::raw_sql(refuse_entries).execute(store.writer().unwrap()).await.unwrap();

        for mark in AccountFlag::ALL {
            assert!(actions::set_flag(&store, None, &player, mark, true).await.is_err());
        }
        assert!(actions::rename(&store, None, &player, "b").await.is_err());
        assert!(actions::reset_password(&store, None, &player, "another hash").await.is_err());
        assert!(scores::judge(&store, None, game, AuditAction::RemoveScore).await.is_err());
        assert!(actions::create_account(&store, "c", "hash").await.is_err());
        assert!(actions::delete_account(&store, &player).await.is_err());
        assert_eq!((names(&store).await, times(&store).await), (vec!["a".into()], vec![100]));
        assert_eq!(signed_in(&store, "a").await, Some(player));
    })
    .await;
}

#[tokio::test]
async fn a_former_name_leads_to_its_account() {
    on_each_database(async |store| {
        let player = lookup::by_id(&store, account(&store, "old name", None).await).await.unwrap().unwrap();
        actions::rename(&store, None, &player, "New").await.unwrap();
        for text in ["OLD", "d na", "new"] {
            let found = lists::find_players(&store, text).await.unwrap();
            assert_eq!(found.iter().map(|found| found.id).collect::<Vec<_>>(), [player.id], "{text}");
        }
        assert_eq!(
            lookup::by_any_name(&store, "old name").await.unwrap().unwrap().name.as_deref(),
            Some("New")
        );
    })
    .await;
}

#[tokio::test]
async fn a_reset_that_is_sent_twice_is_done_once() {
    on_each_database(async |store| {
        let player = lookup::by_id(&store, account(&store, "a", None).await).await.unwrap().unwrap();
        for _ in 0..2 {
            actions::reset_password(&store, None, &player, "new hash").await.unwrap();
        }
        assert_eq!(logged(&store).await, ["- reset-password a"]);
        assert!(actions::reset_password(&store, None, &player, "another").await.is_err());
    })
    .await;
}
