//! What every WebSocket shares: its limits, its place among the connections, and sending without hanging.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        FromRequestParts,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    http::request::Parts,
    response::Response,
};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::{body::LARGEST_BODY, connections::Connection};
use crate::{
    platform::language,
    server::{
        error::{Error, Result},
        state::Server,
    },
};

/// A quiet socket is pinged after this long, which keeps proxies from closing it, and is closed
/// after as long again without an answer.
pub const PING_INTERVAL: Duration = Duration::from_secs(25);

pub struct Handshake {
    upgrade: WebSocketUpgrade,
    connection: Arc<Connection>,
    tasks: TaskTracker,
}

impl FromRequestParts<Arc<Server>> for Handshake {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, server).await.map_err(Error::malformed)?;
        let Extension(connection) =
            Extension::from_request_parts(parts, server).await.map_err(Error::internal)?;
        Ok(Self { upgrade, connection, tasks: server.tasks.clone() })
    }
}

impl Handshake {
    /// `handle` runs in the language of the handshake, and a server that is stopping waits for it to return.
    pub fn accept<F: Future<Output = ()> + Send + 'static>(
        self,
        handle: impl FnOnce(WebSocket) -> F + Send + 'static,
    ) -> Response {
        let Self { upgrade, connection, tasks } = self;
        let language = language::current();
        // The default buffers are 128 KiB each, which a thousand players would notice.
        let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
        upgrade.max_message_size(LARGEST_BODY).max_frame_size(LARGEST_BODY).on_upgrade(move |socket| {
            tasks.track_future(async move {
                language::within(language, handle(socket)).await;
                drop(connection);
            })
        })
    }
}

/// Whether it went.
pub async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PING_INTERVAL, socket.send(message)).await, Ok(Ok(())))
}

pub async fn close(mut socket: WebSocket) {
    let _ = timeout(Duration::from_secs(1), socket.send(Message::Close(None))).await;
}
