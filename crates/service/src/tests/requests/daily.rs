//! The daily board, as callers get it.

use minesweeper_protocol::{
    daily::{Attempt, NewPractice, OwnDay},
    date::Date,
};

use super::*;
use crate::games::{contest::daily::daily_key, daily_requests};

/// The two ends of the Earth, which never have the same date.
const WEST: i16 = -720;
const EAST: i16 = 840;

fn zone(offset_minutes: i16) -> OwnDay {
    OwnDay { day: None, offset_minutes: Some(offset_minutes) }
}

fn hex_on(own_day: OwnDay) -> NewGame {
    NewGame { own_day, ..daily_game(Shape::Hex) }
}

/// Two zones that have one date now and for the next minutes: in the first it ends three hours before the second.
fn zones_of_one_date() -> (i16, i16) {
    let is_midday = |offset: &i16| (now_ms() / 60_000 + i64::from(*offset)).rem_euclid(24 * 60) / 60 == 12;
    let midday = (-10..14).map(|hours| hours * 60).find(is_midday).unwrap();
    (midday + 60, midday - 120)
}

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

#[tokio::test]
async fn a_date_has_one_attempt_and_one_ranking_whatever_the_zone() {
    on_each_service(async |service| {
        let (east, west) = zones_of_one_date();
        let date = Date::at(now_ms(), east);
        let claims = [zone(east), zone(west), OwnDay { day: Some(date), offset_minutes: None }];
        for (name, claim) in ["Ada", "Bob", "Cyd"].into_iter().zip(claims) {
            let mut player = Client::new(&service);
            player.sign_up(name).await.unwrap();
            let won = player.win(hex_on(claim)).await;
            assert_eq!((won.daily, won.unscored), (Some(date.to_string()), None));
            for other in claims {
                assert_eq!(player.create(hex_on(other)).await.to_string(), won.id);
            }
        }
        let query = LeaderboardQuery {
            board: Some("medium".into()),
            daily: Some(date.to_string()),
            ..Default::default()
        };
        assert_eq!(Client::new(&service).leaderboard(&query).await.entries.len(), 3);
    })
    .await;
}

#[tokio::test]
async fn each_end_of_the_earth_scores_on_its_own_date() {
    on_each_service(async |service| {
        for (own, other) in [(WEST, EAST), (EAST, WEST)] {
            let mut player = Client::new(&service);
            let won = player.win(hex_on(zone(own))).await;
            assert!(scores::find(&service.store, won.id.parse().unwrap()).await.unwrap().is_some());
            let today =
                async |offset| daily_requests::today(&service, &player.caller, zone(offset)).await.unwrap();
            let (here, there) = (today(own).await, today(other).await);
            assert_eq!((won.daily, won.unscored), (Some(here.day.to_string()), None));
            assert_eq!([here.boards[1].attempt, there.boards[1].attempt], [Attempt::Won, Attempt::Unplayed]);
            assert_eq!([here.streak, there.streak], [1, 1]);
        }
    })
    .await;
}

#[tokio::test]
async fn a_board_follows_its_player_west_only_until_it_is_begun() {
    on_each_service(async |service| {
        let (east, west) = zones_of_one_date();
        for (first, then, is_begun, kept) in
            [(east, west, false, west), (west, east, false, west), (east, west, true, east)]
        {
            let mut player = Client::new(&service);
            let new = hex_on(zone(first));
            let id = if is_begun { player.begin(new).await } else { player.create(new).await };
            assert_eq!(player.create(hex_on(zone(then))).await, id);
            let left_ms = player.view(id).await.day_left_ms.unwrap();
            assert!(left_ms.abs_diff(PlayerDay::at(now_ms(), kept).left_ms(now_ms())) < 60_000);
        }
    })
    .await;
}

#[tokio::test]
async fn the_calendar_has_the_months_attempts_and_no_others() {
    on_each_service(async |service| {
        let store = &service.store;
        account(store, "a", None).await;
        let on = |day: &str| daily_with_key(daily_key(day, Shape::Square));
        let (win, loss) = ([("A1", 0), ("A2", 700)], [("A1", 0), ("B1", 5)]);
        for day in ["2026-01-31", "2026-02-01", "2026-03-01"] {
            play(store, "a", &on(day), &win).await;
        }
        play(store, "a", &on("2026-02-10"), &[]).await;
        let lost = play(store, "a", &on("2026-02-28"), &loss).await;

        let mut player = Client::new(&service);
        let month = "2026-02-14".parse().unwrap();
        assert_eq!(daily_requests::calendar(&service, &player.caller, month).await.unwrap().attempts, []);
        player.caller.session = sessions::find(store, "a").await.unwrap();
        let attempts = daily_requests::calendar(&service, &player.caller, month).await.unwrap().attempts;
        let results: Vec<_> =
            attempts.iter().map(|it| (it.day.day_of_month(), it.board.attempt, it.board.time_ms)).collect();
        assert_eq!(results, [(1, Attempt::Won, Some(700)), (28, Attempt::Lost, None)]);
        assert_eq!(attempts[1].game, lost.to_string());
    })
    .await;
}

#[tokio::test]
async fn practice_is_matched_to_a_past_day_and_stores_nothing() {
    on_each_service(async |service| {
        let mut player = Client::new(&service);
        let played = player.lose(hex_on(zone(WEST))).await;
        let (day, theirs) =
            (played.daily.unwrap().parse().unwrap(), played.record.unwrap().layout().unwrap());
        let practice = async |day, offset| {
            let new = NewPractice { day, shape: Shape::Hex, offset_minutes: Some(offset) };
            daily_requests::practice(&service, &player.caller, new).await
        };
        let layout = practice(day, EAST).await.unwrap().layout().unwrap();
        assert_ne!(layout, theirs);
        assert_eq!((layout.start(), layout.difficulty().bbbv), (theirs.start(), theirs.difficulty().bbbv));

        assert!(practice(day + -400, WEST).await.unwrap().layout().unwrap().start().is_some());
        assert_eq!(
            [code(practice(day, WEST).await), code(practice(day + 3, EAST).await)],
            ["bad_request"; 2]
        );
        let rows = sqlx::query_as("SELECT (SELECT COUNT(*) FROM dailies), (SELECT COUNT(*) FROM games)");
        let rows: (i64, i64) = rows.fetch_one(&service.store.readers).await.unwrap();
        assert_eq!(rows, (1, 1));
    })
    .await;
}
