//! A game's WebSocket: the same move messages as over HTTP, answered one by one in order.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State,
        ws::{Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use minesweeper_session::protocol::{MoveReply, Problem};
use tokio::time::timeout;

use super::{GameId, parse};
use crate::server::{
    LARGEST_BODY, Server,
    error::{Error, Result},
    listen::Connection,
    session::{Session, Visitor},
    store::Id,
};

/// A quiet socket is pinged after this long, which keeps proxies from closing it, and is closed
/// after as long again without an answer.
const QUIET: Duration = Duration::from_secs(25);

/// Play over a WebSocket
///
/// Send the bodies of the moves route as text, without waiting. Each gets its reply or an error, in order.
#[utoipa::path(get, path = "/api/v1/games/{id}/socket", params(("id" = String, Path)),
    responses((status = 101, description = "The socket"), (status = "default", description = "An error", body = Problem)))]
pub async fn upgrade(
    State(server): State<Arc<Server>>,
    Extension(connection): Extension<Arc<Connection>>,
    visitor: Visitor,
    GameId(id): GameId,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let session = visitor.session()?.clone();
    server.referee.check_owner(id, session.player.id).await?;
    // The default buffers are 128 KiB each, which a thousand players would notice.
    let upgrade = upgrade.map_err(Error::bad)?.read_buffer_size(1024).write_buffer_size(0);
    Ok(upgrade.max_message_size(LARGEST_BODY).max_frame_size(LARGEST_BODY).on_upgrade(move |socket| {
        server.tasks.clone().track_future(async move {
            converse(&server, socket, id, &session, visitor.address).await;
            drop(connection);
        })
    }))
}

async fn answer(
    server: &Server,
    id: Id,
    session: &Session,
    address: IpAddr,
    message: &[u8],
) -> Result<MoveReply> {
    server.limits.with_cookie(address, &session.token_hash)?;
    let reply = server.referee.play(id, session, parse(message)?).await?;
    server.metrics.count_move();
    Ok(reply)
}

async fn converse(server: &Server, mut socket: WebSocket, id: Id, session: &Session, address: IpAddr) {
    let mut pinged = false;
    while let Some(received) = server.stopping.run_until_cancelled(timeout(QUIET, socket.recv())).await {
        let was_pinged = std::mem::replace(&mut pinged, received.is_err());
        let reply = match received {
            Err(_) if !was_pinged => Message::Ping(Default::default()),
            Ok(Some(Ok(message @ (Message::Text(_) | Message::Binary(_))))) => {
                let json = match answer(server, id, session, address, &message.into_data()).await {
                    Ok(reply) => serde_json::to_string(&reply),
                    Err(error) => serde_json::to_string(&error.problem()),
                };
                Message::Text(json.unwrap_or_default().into())
            }
            Ok(Some(Ok(_))) => continue,
            _ => break,
        };
        if !matches!(timeout(QUIET, socket.send(reply)).await, Ok(Ok(()))) {
            return;
        }
    }
    let _ = timeout(Duration::from_secs(1), socket.send(Message::Close(None))).await;
}
