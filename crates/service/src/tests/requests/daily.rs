//! The daily board, as callers get it.

use super::*;

#[tokio::test]
async fn two_guests_get_different_layouts_with_the_same_start_and_3bv() {
    on_each_service(async |service| {
        let attempt = async || {
            let lost = Client::new(&service).lose(daily_game(Shape::Square)).await;
            (lost.start.unwrap(), lost.record.unwrap().layout().unwrap())
        };
        let (start, layout) = attempt().await;
        let (other_start, other) = attempt().await;
        assert_ne!(layout, other);
        assert_eq!((start, layout.difficulty().bbbv), (other_start, other.difficulty().bbbv));
    })
    .await;
}

#[tokio::test]
async fn only_the_first_attempt_counts_even_if_a_guests_win_is_brought_along() {
    on_each_service(async |service| {
        let mut player = Client::new(&service);
        player.sign_up("Ada").await.unwrap();
        let lost = player.lose(daily_game(Shape::Hex)).await;
        let (again, _) =
            games::requests::start(&service, &player.caller, daily_game(Shape::Hex)).await.unwrap();
        assert_eq!(serde_json::json!(again), serde_json::json!(lost));

        let mut guest = Client::new(&service);
        guest.win(daily_game(Shape::Hex)).await;
        guest.sign_in("Ada").await.unwrap();
        let query =
            LeaderboardQuery { board: Some("medium".into()), daily: lost.daily, ..Default::default() };
        assert!(guest.leaderboard(&query).await.own.is_none());
        assert_eq!(guest.create(daily_game(Shape::Hex)).await.to_string(), lost.id);
    })
    .await;
}
