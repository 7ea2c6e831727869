//! A player's data as JSON, in the order in which their games ended. It is written a few games at a
//! time, so that memory does not grow with a long history.

use futures_util::{Stream, StreamExt, stream};
use minesweeper_protocol::sync::Item;
use serde_json::json;

use super::{devices, jobs, lookup, player::Player};
use crate::{
    calendar,
    games::{
        secrecy::Secrecy,
        status::GameStatus,
        stored::StoredGame,
        summary::{GameSummary, SortKey},
    },
    profiles::history,
    store::{Id, Store},
    sync,
};

const GAMES_AT_ONCE: i64 = 100;

/// An abandoned game has no replay.
fn line(StoredGame { summary, record, .. }: StoredGame) -> String {
    let secrecy = Secrecy::of(&summary.contest, calendar::now_ms());
    let record = (summary.status != GameStatus::Abandoned).then(|| secrecy.record(record));
    json!({ "summary": summary, "record": record }).to_string()
}

/// The text of the games that come after a place, and the place of the last. None if there are no more.
async fn games_after(store: &Store, player: Id, after: SortKey) -> sqlx::Result<Option<(String, SortKey)>> {
    let query = sqlx::query_as(
        "SELECT * FROM games WHERE player_id = $1 AND (ended_at, id) > ($2, $3) ORDER BY ended_at, id LIMIT $4",
    );
    let query = query.bind(player.0).bind(after.ended_at).bind(after.game).bind(GAMES_AT_ONCE);
    let games: Vec<StoredGame> = query.fetch_all(&store.readers).await?;
    let Some(last) = games.last().map(|game| game.summary.sort_key()) else { return Ok(None) };
    let lines: Vec<String> = games.into_iter().map(line).collect();
    let comma = if after == SortKey::BEFORE_ALL { "" } else { "," };
    Ok(Some((format!("{comma}\n{}", lines.join(",\n")), last)))
}

/// All that comes before the first finished game.
async fn head(store: &Store, player: &Player, device: Option<Id>) -> sqlx::Result<String> {
    let former_names = lookup::former_names(store, player.id).await?;
    let nicknames = sqlx::query_scalar(
        "SELECT nickname FROM seats WHERE player_id = $1
         UNION SELECT nickname FROM former_seats WHERE player_id = $1 AND nickname <> '' ORDER BY nickname",
    );
    let nicknames: Vec<String> = nicknames.bind(player.id.0).fetch_all(&store.readers).await?;
    // The 3BV would tell a player which of their games is the easiest.
    let unfinished =
        history::unfinished(store, player.id).await?.into_iter().map(|game| GameSummary { bbbv: 0, ..game });
    let fields = [
        ("name", json!(player.name)),
        ("hidden", json!(player.hidden)),
        ("joined_at", json!((player.joined_at > 0).then_some(player.joined_at))),
        ("former_names", json!(former_names)),
        ("nicknames", json!(nicknames)),
        ("devices", json!(devices::list(store, player.id, device).await?)),
        ("unfinished", json!(unfinished.collect::<Vec<GameSummary>>())),
    ];
    let fields = fields.map(|(key, value)| format!(r#""{key}":{value}"#)).join(",");
    Ok(format!(r#"{{{fields},"games":["#))
}

/// The text of the synced items after a position, and the position that it reaches. None if there are no more.
async fn synced_after(store: &Store, player: Id, after: i64) -> sqlx::Result<Option<(String, i64)>> {
    // The head is read afresh, since an item that is replaced meanwhile moves to it.
    let Some(log) = sync::log::current(store, player).await? else { return Ok(None) };
    let (items, reached) = sync::log::page(store, player, &log, after).await?;
    let line = |Item { key, content, extra, .. }: &Item| {
        format!(
            r#"{{"key":{},"content":{content},"extra":{}}}"#,
            json!(key),
            extra.as_deref().unwrap_or("null")
        )
    };
    let lines: Vec<String> = items.iter().map(line).collect();
    let comma = if after == 0 { "" } else { "," };
    Ok((!lines.is_empty()).then(|| (format!("{comma}\n{}", lines.join(",\n")), reached)))
}

/// `device` is the one that asks.
pub async fn stream(
    store: Store,
    player: &Player,
    device: Option<Id>,
) -> sqlx::Result<impl Stream<Item = sqlx::Result<String>> + use<>> {
    let id = player.id;
    jobs::finish_for(&store, id).await?;
    let head = head(&store, player, device).await?;
    let synced = stream::try_unfold(0, {
        let store = store.clone();
        move |after| {
            let store = store.clone();
            async move { synced_after(&store, id, after).await }
        }
    });
    let games = stream::try_unfold(SortKey::BEFORE_ALL, move |after| {
        let store = store.clone();
        async move { games_after(&store, id, after).await }
    });
    let text = |text: &str| stream::iter([Ok(text.to_owned())]);
    Ok(text(&head).chain(games).chain(text("\n],\"synced\":[")).chain(synced).chain(text("\n]}\n")))
}
