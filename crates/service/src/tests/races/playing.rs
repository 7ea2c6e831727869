//! A race's rounds: their layouts, timing, secrecy and points.

use std::collections::BTreeSet;

use futures_util::TryStreamExt;
use minesweeper_core::Status;
use minesweeper_protocol::races::time_limit_ms;

use super::*;
use crate::accounts::export;

#[tokio::test]
async fn moves_count_only_from_the_common_start_to_the_limit_and_are_timed_from_it() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "b"]).await;
        for (clock_ms, expected) in
            [(-3000, "not_started"), (time_limit_ms(track().board()).into(), "time_up")]
        {
            race.start("a", clock_ms).await.unwrap();
            assert_eq!(code(race.open("a", "A1").await), expected);
            race.end().await;
        }
        race.start("a", 60_000).await.unwrap();
        assert_eq!(code(race.open("a", "A2").await), "bad_request");
        let reply = race.open("a", "A1 A2 A3").await.unwrap();
        assert!(reply.status == Status::Won && reply.unscored.is_none());
        assert!((60_000..120_000).contains(&reply.elapsed_ms), "{}", reply.elapsed_ms);
        assert_eq!(race.snapshot().await.players[0].time_ms, Some(reply.elapsed_ms));
    })
    .await;
}

#[tokio::test]
async fn nothing_gives_one_layout_for_all_away_until_the_last_racer_is_done() {
    on_each_database(async |store| {
        let race = Race::of(store, &["winner", "loser", "quitter", "last"]).await;
        race.start("winner", 0).await.unwrap();
        let (won, lost) =
            (race.open("winner", "A1 A2 A3").await.unwrap(), race.open("loser", "A1 B1").await.unwrap());
        assert!(
            won.record.unwrap().is_sealed() && lost.record.unwrap().is_sealed() && lost.changes.len() == 1
        );
        race.open("quitter", "A1").await.unwrap();
        endings::give_up(&race.store, race.game("quitter").await, race.player("quitter").await)
            .await
            .unwrap();
        assert_eq!(code(race.open("quitter", "A2").await), "game_over");

        let mines = track().bits(minesweeper_core::Ground::Mine);
        for is_over in [false, true] {
            for name in ["winner", "loser", "quitter"] {
                let (game, player) = (race.game(name).await, race.session(name).await.player);
                let own = race.referee.view(game, Some(player.id), ENGLISH).await.unwrap();
                assert_eq!(own.record.unwrap().is_sealed(), !is_over, "{name}");
                assert!(is_over || own.rows.concat().matches('*').count() <= 1, "{name}");
                assert_eq!(
                    code(race.referee.view(game, None, ENGLISH).await),
                    if is_over { "ok" } else { "hidden" }
                );
                let text: String = export::stream(race.store.clone(), &player, None)
                    .await
                    .unwrap()
                    .try_collect()
                    .await
                    .unwrap();
                assert_eq!(text.contains(&format!("\"{mines}\"")), is_over && name != "quitter", "{text}");
            }
            assert!(race.snapshot().await.players.iter().all(|racer| racer.replay.is_some() == is_over));
            let _ = race.open("last", "A1 B3").await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_rematch_keeps_the_room_and_the_points_and_no_round_sets_a_score() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "b", "c", "d"]).await;
        win(&race.store, "c", 500).await;
        race.start("a", 0).await.unwrap();
        seats::join_race(&race.store, race.id, account(&race.store, "late", None).await, "late")
            .await
            .unwrap();
        for (name, cells) in [("b", "A1 A2 A3"), ("a", "A1 B1"), ("c", "A1 B2"), ("d", "A1")] {
            race.open(name, cells).await.unwrap();
        }
        assert_eq!(
            race.standings().await,
            ["b won 1 0", "d playing 2 0", "a lost 3 0", "c lost 3 0", "late waiting 0 0"]
        );
        assert_eq!(code(race.start("a", 0).await), "under_way");
        race.open("d", "A2 B1").await.unwrap();
        assert_eq!(
            race.standings().await,
            ["b won 1 4", "d lost 2 2", "a lost 3 0", "c lost 3 0", "late waiting 0 0"]
        );

        seats::remove_racer(&race.store, race.id, race.player("a").await, "c").await.unwrap();
        assert_eq!(race.standings().await[2..], ["a lost 3 0", " lost 3 0", "late waiting 0 0"]);
        let first_round = queries::room(&race.store, race.id).await.unwrap();
        race.start("a", 0).await.unwrap();
        rounds::end_round(&race.store, &first_round).await.unwrap();
        race.open("late", "A1 A2 A3").await.unwrap();
        race.open("d", "A1").await.unwrap();
        race.end().await;
        assert_eq!(
            race.standings().await,
            ["late won 1 4", "d stopped 2 4", "a stopped 3 0", "b stopped 3 4"]
        );

        assert_eq!(times(&race.store).await, [500]);
        let figures = figures::of_player(&race.store, race.player("c").await).await.unwrap();
        assert_eq!((figures.ended, figures.streak), (1, 1));
        assert_eq!(check_site(&race.store).await.0, 7);
        assert_eq!(
            code(scores::judge(&race.store, None, race.game("late").await, AuditAction::RestoreScore).await),
            "bad_request"
        );
    })
    .await;
}

#[tokio::test]
async fn a_round_is_overdue_at_its_limit_or_once_the_finished_have_waited_for_the_idle() {
    on_each_database(async |store| {
        let (race, limit_ms) =
            (Race::of(store, &["a", "b"]).await, i64::from(time_limit_ms(track().board())));
        let overdue_at = async |moments: [i64; 2]| {
            let room = queries::room(&race.store, race.id).await.unwrap();
            moments.map(|clock_ms| room.is_overdue(clock_ms))
        };
        race.start("a", 30_000).await.unwrap();
        assert_eq!(overdue_at([limit_ms - 1, limit_ms]).await, [false, true]);
        race.open("a", "A1 B1").await.unwrap();
        race.open("b", "A1").await.unwrap();
        assert_eq!(overdue_at([IDLE_LIMIT_MS, limit_ms]).await, [false, true]);
        let idle_from = i64::from(race.open("b", "A2").await.unwrap().elapsed_ms);
        let wait = sqlx::query("UPDATE games SET touched_at = touched_at - $1").bind(IDLE_LIMIT_MS);
        wait.execute(race.store.writer().unwrap()).await.unwrap();
        assert_eq!(overdue_at([idle_from + IDLE_LIMIT_MS, limit_ms]).await, [false, true], "after an outage");
        stay_up(&race.store);
        assert_eq!(
            overdue_at([idle_from + IDLE_LIMIT_MS - 1, idle_from + IDLE_LIMIT_MS]).await,
            [false, true]
        );
    })
    .await;
}

#[tokio::test]
async fn each_racer_has_a_matched_layout_unless_the_host_picks_one_for_all() {
    on_each_database(async |store| {
        for (names, is_identical, distinct) in [(["a", "b", "c"], false, 3), (["d", "e", "f"], true, 1)] {
            let race = Race::open_room(store.clone(), &names, is_identical).await;
            let room = queries::room(&store, race.id).await.unwrap();
            let dealt = rounds::deal(&race.referee.dealer, &room, "16x16/40".parse().unwrap()).await.unwrap();
            rounds::start_round(&store, race.id, race.player(names[0]).await, &dealt, &start_at(now_ms()))
                .await
                .unwrap();
            let (mut mines, mut likenesses) = (BTreeSet::new(), BTreeSet::new());
            for name in names {
                let record = stored::load(&store, race.game(name).await).await.unwrap().unwrap().record;
                likenesses.insert((record.start, record.layout().unwrap().difficulty().bbbv));
                mines.insert(record.mines);
            }
            let view = race.snapshot().await.view(None);
            assert_eq!((mines.len(), likenesses.len(), view.identical), (distinct, 1, is_identical));
        }
    })
    .await;
}

#[tokio::test]
async fn a_matched_loss_shows_its_mines_and_has_its_replay_while_the_others_race_on() {
    on_each_database(async |store| {
        let race = Race::open_room(store, &["a", "b"], false).await;
        race.start("a", 0).await.unwrap();
        race.open("b", "A1").await.unwrap();
        let lost = race.open("a", "A1 B1").await.unwrap();
        assert_eq!((lost.changes.len(), lost.record.unwrap().layout()), (3, Some(track())));
        let replays: Vec<_> = race.snapshot().await.players.into_iter().map(|racer| racer.replay).collect();
        assert_eq!(replays, [None, Some(race.game("a").await.to_string())]);
        assert_eq!(code(race.referee.view(race.game("a").await, None, ENGLISH).await), "ok");
        assert_eq!(code(race.referee.view(race.game("b").await, None, ENGLISH).await), "not_found");
    })
    .await;
}
