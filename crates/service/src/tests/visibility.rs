//! Who may see a player follows from their flags in the same way in Rust and in SQL.

use super::*;
use crate::{accounts::player::is_public_sql, store::run};

#[tokio::test]
async fn only_a_named_player_with_no_flag_is_public_and_only_an_administrator_hides_a_nickname() {
    on_each_database(async |store| {
        let account = account(&store, "a", None).await;
        let guest = lifecycle::add_guest(&store, "guest").await.unwrap();
        let mut connection = store.writer().unwrap().acquire().await.unwrap();
        for (id, bits) in [account, guest].into_iter().flat_map(|id| (0..8).map(move |bits| (id, bits))) {
            let [hidden, hidden_by_admin, banned] = [1, 2, 4].map(|bit| i64::from(bits & bit != 0));
            let set_flags = "UPDATE players SET hidden = $2, concealed = $3, banned = $4 WHERE id = $1";
            run(&mut connection, set_flags, &[id.0, hidden, hidden_by_admin, banned]).await.unwrap();
            let listed = sqlx::query(concat!("SELECT id FROM players WHERE id = $1 AND ", is_public_sql!()));
            let is_listed = listed.bind(id.0).fetch_optional(&store.readers).await.unwrap().is_some();

            let player = lookup::by_id(&store, id).await.unwrap().unwrap();
            let is_public = id == account && bits == 0;
            assert_eq!([is_listed, player.is_visible_to(None)], [is_public; 2], "{player:?}");
            assert!(player.is_visible_to(Some(id)));
            assert_eq!(player.visibility().shows_nickname(), hidden_by_admin + banned == 0, "{player:?}");
        }
    })
    .await;
}
