//! Each kind of contest comes back as it was stored, and its conditions in SQL agree with its rules.

use super::*;
use crate::games::contest::{
    columns::{is_in_room_sql, is_solo_sql, sets_scores_sql},
    race::RaceRound,
};

#[tokio::test]
async fn each_kind_is_read_back_and_is_picked_by_the_conditions_that_its_rules_name() {
    on_each_database(async |store| {
        let (player, board) = (account(&store, "a", None).await, layout().board());
        let kinds = [
            Contest::solo(board, false),
            Contest::solo(board, true),
            Contest::Daily(Daily {
                board,
                key: "2026-12-25/square".into(),
                is_matched: true,
                offset_minutes: Some(-210),
            }),
            Contest::Daily(Daily {
                board,
                key: "2026-12-26/square".into(),
                is_matched: true,
                offset_minutes: None,
            }),
            Contest::Race(RaceRound { board, race: Id(7), is_running: true, is_matched: false }),
        ];
        for contest in kinds {
            let mut connection = store.writer().unwrap().acquire().await.unwrap();
            let id = tables::games::insert(&mut connection, player, &contest, None, None).await.unwrap();
            let read_if = async |condition: &str| -> Option<Contest> {
                let sql = AssertSqlSafe(format!("SELECT * FROM games WHERE id = $1 AND {condition}"));
                sqlx::query_as(sql).bind(id.0).fetch_optional(&store.readers).await.unwrap()
            };
            assert_eq!(read_if("1 = 1").await.as_ref(), Some(&contest));
            for (condition, holds) in [
                (is_solo_sql!(), matches!(contest, Contest::Solo(_))),
                (sets_scores_sql!(), contest.rules().sets_scores()),
                (is_in_room_sql!(), contest.rules().race().is_some()),
            ] {
                assert_eq!(read_if(condition).await.is_some(), holds, "{condition} of {contest:?}");
            }
        }
    })
    .await;
}
