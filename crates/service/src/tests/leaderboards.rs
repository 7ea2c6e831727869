//! Bests, ranks and their pages.

use minesweeper_engine::seeded;
use rand::RngExt;

use super::*;

#[tokio::test]
async fn ranks_match_a_plain_count_across_pages_and_ties() {
    on_each_database(async |store| {
        let (mut rng, mut bests) = (seeded(1), Vec::new());
        for player in 0..56 {
            let (name, times) = (format!("p{player}"), [0; 2].map(|_| 3_u32.pow(rng.random_range(0..14))));
            let id = account(&store, &name, None).await;
            for time in times {
                win(&store, &name, time).await;
            }
            bests.push((id, name, i64::from(times[0].min(times[1]))));
        }
        let rank = |time: i64| 1 + bests.iter().filter(|best| best.2 < time).count() as i64;
        let mut expected: Vec<_> =
            bests.iter().map(|(_, name, time)| (rank(*time), name.clone(), *time)).collect();
        expected.sort();
        for period in [Period::All, Period::Week] {
            let mut found = listed(&store, &contest(), Measure::Time, period).await;
            assert!(found.is_sorted_by_key(|entry| entry.0));
            found.sort();
            assert_eq!(found, expected);
        }
        for (id, _, time) in &bests {
            let page = pages::read(
                &store,
                &leaderboard_key(&contest(), Measure::Time, Period::All, 0),
                None,
                Some(*id),
            )
            .await;
            assert_eq!(page.unwrap().own.unwrap().rank, rank(*time));
        }
    })
    .await;
}

#[tokio::test]
async fn each_measure_has_its_own_best_and_losses_have_none() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        win(&store, "a", 900).await;
        play(&store, "a", &contest(), &[("A1", 0), ("A1", 1), ("A2", 500)]).await;
        play(&store, "a", &contest(), &[("A1", 0), ("B1", 5)]).await;
        play(&store, "a", &contest(), &[("A1", 0), ("fB1", 1), ("A2", 400)]).await;
        for (measure, time) in Measure::ALL.into_iter().zip([400, 900, 900, 400, 500]) {
            assert_eq!(listed(&store, &contest(), measure, Period::All).await, [(1, "a".into(), time)]);
        }
        assert_eq!(
            listed(&store, &Contest::solo(layout().board(), true), Measure::Time, Period::All).await,
            []
        );
    })
    .await;
}

#[tokio::test]
async fn places_follow_a_player_through_naming_hiding_removing_a_score_and_deleting() {
    on_each_database(async |store| {
        let guest = lifecycle::add_guest(&store, "guest").await.unwrap();
        let best = win(&store, "guest", 100).await;
        win(&store, "guest", 200).await;
        assert_eq!(times(&store).await, [0; 0]);
        let id = account(&store, "a", Some(guest)).await;
        assert_eq!((times(&store).await, signed_in(&store, "guest").await), (vec![100], None));
        assert_eq!(
            lifecycle::add_account(&store, ("A", "a"), &hashes(), new_session("other"), None, false)
                .await
                .unwrap(),
            None
        );
        lifecycle::set_hidden(&store, id, true).await.unwrap();
        assert_eq!(times(&store).await, [0; 0]);
        lifecycle::set_hidden(&store, id, false).await.unwrap();
        scores::judge(&store, None, best, AuditAction::RemoveScore).await.unwrap();
        assert_eq!(times(&store).await, [200]);
        lifecycle::delete_player(&store, id).await.unwrap();
        let tallies: i64 =
            sqlx::query_scalar("SELECT COUNT(*) FROM tallies").fetch_one(&store.readers).await.unwrap();
        assert_eq!((tallies, stored::load(&store, best).await.unwrap().is_none()), (0, true));
    })
    .await;
}
