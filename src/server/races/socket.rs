//! A race's WebSocket, which only sends: the whole race whenever more than progress has changed, and otherwise
//! the standings alone.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        State,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use minesweeper_protocol::problem::Problem;
use minesweeper_service::{
    races::{
        room::{IDLE_LIMIT_MS, Room},
        rounds, seats,
    },
    store::Id,
};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until};

use super::{
    id::RaceId,
    subscriptions::{Publisher, RaceUpdate},
};
use crate::server::{
    error::{Error, Result},
    http::{
        socket::{Handshake, PING_INTERVAL, close, send},
        visitor::Visitor,
    },
    state::Server,
};

/// How often a race is read while a round is under way. Otherwise it is read when it has changed.
const ROUND_POLL: Duration = Duration::from_millis(300);
/// And after this long in any case, which finds one that has expired.
const IDLE_POLL: Duration = Duration::from_secs(60);
/// Standings that have not changed are sent again after this long, so that a page can detect a dead connection.
const HEARTBEAT: Duration = Duration::from_secs(5);

/// Follow a race over a WebSocket
///
/// The first message is the race. Each later one is the race again or, if only progress has changed, `standings`.
#[utoipa::path(get, path = "/api/v1/races/{id}/socket", operation_id = "follow_race", params(("id" = String, Path)),
    responses((status = 101, description = "The socket"), (status = "default", description = "An error", body = Problem)))]
pub async fn upgrade(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
    handshake: Result<Handshake>,
) -> Result<Response> {
    let first = read(&server, id).await?;
    Ok(handshake?.accept(async move |mut socket| {
        server.stopping.run_until_cancelled(follow(&server, &mut socket, first, visitor.caller.id())).await;
        close(socket).await;
    }))
}

async fn read(server: &Server, id: Id) -> Result<Arc<RaceUpdate>> {
    let asked_at = Instant::now();
    Ok(RaceUpdate::new(rounds::snapshot(&server.service, id).await?, asked_at))
}

/// How long a room that nobody changes goes on looking the same.
fn poll_interval(room: &Room) -> Duration {
    if room.is_under_way() {
        ROUND_POLL
    } else if room.is_host_away() {
        IDLE_POLL
    } else {
        Duration::from_millis((IDLE_LIMIT_MS - room.host_unseen_ms).unsigned_abs())
            .clamp(ROUND_POLL, IDLE_POLL)
    }
}

/// Moves on other replicas arrive only through the database, so it is read even if this process has seen no change.
async fn publish(server: Arc<Server>, id: Id, publisher: Publisher) {
    // The race may have changed between the first reading and the first subscription.
    let mut due = Instant::now() + ROUND_POLL;
    while !server.subscriptions.remove_if_unused(id) {
        tokio::select! {
            () = sleep_until(due) => {}
            () = publisher.changed.notified() => {}
            () = publisher.update.closed() => continue,
        }
        due = Instant::now() + ROUND_POLL;
        match read(&server, id).await {
            Ok(update) => {
                due = update.asked_at + poll_interval(&update.snapshot.room);
                publisher.update.send_replace(update);
            }
            Err(Error::Service(minesweeper_service::Error::NotFound(_))) => {
                return server.subscriptions.remove(id);
            }
            // The pages notice the silence.
            Err(_) => {}
        }
    }
}

async fn follow(server: &Arc<Server>, socket: &mut WebSocket, mut sent: Arc<RaceUpdate>, viewer: Option<Id>) {
    let (mut subscriber, publisher) = server.subscriptions.join(&sent);
    // There may have been an update since this socket's own reading.
    subscriber.mark_changed();
    if let Some(publisher) = publisher {
        tokio::spawn(publish(server.clone(), sent.snapshot.room.id, publisher));
    }
    let whole = |update: &RaceUpdate| {
        Message::text(serde_json::to_string(&update.snapshot.view(viewer)).unwrap_or_default())
    };
    let (mut pings, mut has_answered) = (interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL), true);
    let mut message = Some(whole(&sent));
    let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        if let Some(message) = message.take()
            && !send(socket, message).await
        {
            return;
        }
        tokio::select! {
            changed = subscriber.changed() => {
                let Ok(()) = changed else { return };
                let update = subscriber.borrow_and_update().clone();
                if update.asked_at < sent.asked_at {
                    continue;
                } else if !update.snapshot.is_like(&sent.snapshot) {
                    message = Some(whole(&update));
                } else if update.standings != sent.standings {
                    message = Some(Message::Text(update.standings.clone()));
                } else {
                    continue;
                }
                sent = update;
                heartbeats.reset();
            }
            _ = heartbeats.tick() => {
                if server.subscriptions.have_heard_within(HEARTBEAT) {
                    message = Some(Message::Text(sent.standings.clone()));
                }
            }
            received = socket.recv() => {
                let Some(Ok(Message::Pong(_) | Message::Ping(_))) = received else { return };
                has_answered = true;
            }
            _ = pings.tick() => {
                if !std::mem::take(&mut has_answered) {
                    return;
                }
                if viewer.is_some_and(|viewer| sent.snapshot.room.is_host(viewer)) {
                    // A failure is the database's, which every other request reports.
                    let _ = seats::note_host_seen(&server.service.store, &sent.snapshot.room).await;
                }
                message = Some(Message::Ping(Default::default()));
            }
        }
    }
}
