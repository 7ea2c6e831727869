//! A game's WebSocket: the same move messages as over HTTP, answered one by one in order.

use std::sync::Arc;

use axum::{
    extract::{
        State,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use minesweeper_protocol::{games::MoveReply, problem::Problem};
use minesweeper_service::{accounts::caller::Caller, games::requests, store::Id};
use tokio::time::timeout;

use super::api::GameId;
use crate::server::{
    error::Result,
    http::{
        body::parse,
        socket::{Handshake, PING_INTERVAL, close, send},
        visitor::Visitor,
    },
    state::Server,
};

/// Play over a WebSocket
///
/// Send the bodies of the moves route as text, without waiting. Each gets its reply or an error, in order.
#[utoipa::path(get, path = "/api/v1/games/{id}/socket", params(("id" = String, Path)),
    responses((status = 101, description = "The socket"), (status = "default", description = "An error", body = Problem)))]
pub async fn upgrade(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
    handshake: Result<Handshake>,
) -> Result<Response> {
    requests::check_owner(&server.service, &visitor.caller, id).await?;
    Ok(handshake?.accept(async move |socket| handle(&server, socket, id, &visitor.caller).await))
}

/// Each message counts against the rate limit as a request would.
async fn answer(server: &Server, id: Id, caller: &Caller, message: &[u8]) -> Result<MoveReply> {
    server.service.limits.with_cookie(caller.address, &caller.session()?.token_hash)?;
    let reply = requests::play(&server.service, caller, id, parse(message)?).await?;
    server.counters.moves.inc();
    Ok(reply)
}

async fn handle(server: &Server, mut socket: WebSocket, id: Id, caller: &Caller) {
    let mut pinged = false;
    while let Some(received) =
        server.stopping.run_until_cancelled(timeout(PING_INTERVAL, socket.recv())).await
    {
        let was_pinged = std::mem::replace(&mut pinged, received.is_err());
        let reply = match received {
            Err(_) if !was_pinged => Message::Ping(Default::default()),
            Ok(Some(Ok(message @ (Message::Text(_) | Message::Binary(_))))) => {
                let json = match answer(server, id, caller, &message.into_data()).await {
                    Ok(reply) => serde_json::to_string(&reply),
                    Err(error) => serde_json::to_string(&error.problem()),
                };
                Message::Text(json.unwrap_or_default().into())
            }
            Ok(Some(Ok(_))) => continue,
            _ => break,
        };
        if !send(&mut socket, reply).await {
            return;
        }
    }
    close(socket).await;
}
