//! Which leaderboard a win is on, and in what order.

use std::collections::BTreeMap;

use minesweeper_protocol::leaderboards::LeaderboardEntry;

use super::*;

/// A board that is won in a few moves.
const TINY: &str = "5x5/4";

fn no_guess(board: &str) -> LeaderboardQuery {
    LeaderboardQuery { board: Some(board.into()), no_guess: true, ..Default::default() }
}

/// The lower the better.
fn score(entry: &LeaderboardEntry, by: Measure) -> f64 {
    match by {
        Measure::Time | Measure::NoFlags => entry.time_ms as f64,
        Measure::Moves => entry.moves as f64,
        Measure::Efficiency => -entry.bbbv as f64 / entry.moves as f64,
        Measure::Speed => -entry.bbbv as f64 / entry.time_ms.max(1000) as f64,
    }
}

#[tokio::test]
async fn each_players_best_is_listed_once_by_each_measure_and_period() {
    on_each_database(async |store| {
        let service = service_with(&store, TINY).await;
        let mut wins: BTreeMap<String, Vec<GameView>> = BTreeMap::new();
        for name in ["a", "b", "c"] {
            let mut client = Client::new(&service);
            client.sign_up(name).await.unwrap();
            for _ in 0..3 {
                wins.entry(name.into()).or_default().push(client.win(preset("beginner", true)).await);
            }
        }
        let stranger = Client::new(&service);
        for by in Measure::ALL {
            let query = LeaderboardQuery { by, ..no_guess(TINY) };
            let entries = stranger.leaderboard(&query).await.entries;
            let mut names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
            names.sort();
            assert_eq!(names, ["a", "b", "c"]);
            assert!(entries.is_sorted_by_key(|entry| score(entry, by)), "{by:?}");
            for entry in &entries {
                let games = &wins[&entry.name];
                let game = games.iter().find(|game| game.id == entry.game).unwrap();
                assert_eq!((entry.time_ms, entry.moves), (game.elapsed_ms.into(), game.moves.into()));
                assert!(by != Measure::Time || games.iter().all(|other| other.elapsed_ms >= game.elapsed_ms));
                assert!(by != Measure::Moves || games.iter().all(|other| other.moves >= game.moves));
            }
            let week =
                stranger.leaderboard(&LeaderboardQuery { period: Period::Week, ..query }).await.entries;
            assert_eq!(serde_json::json!(week), serde_json::json!(entries));
        }
        let ordinary = LeaderboardQuery { no_guess: false, ..no_guess(TINY) };
        assert!(stranger.leaderboard(&ordinary).await.entries.is_empty());
    })
    .await;
}

#[tokio::test]
async fn editing_a_preset_does_not_mix_its_results_with_the_old_boards() {
    on_each_database(async |store| {
        let mut client = Client::new(&service_with(&store, TINY).await);
        client.sign_up("a").await.unwrap();
        let won = client.win(preset("beginner", true)).await;
        client.service = service_with(&store, "9x9/10").await;
        assert!(client.leaderboard(&no_guess("beginner")).await.entries.is_empty());
        let old = client.leaderboard(&no_guess(TINY)).await.entries;
        assert_eq!(old.into_iter().map(|entry| entry.game).collect::<Vec<_>>(), [won.id]);
    })
    .await;
}
