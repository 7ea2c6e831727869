//! A race's WebSocket, which only speaks: the whole race whenever more than progress has changed, and otherwise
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
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until};

use super::{
    audiences::{News, Speaker},
    looking::RaceId,
    room::{PATIENCE_MS, Room},
};
use crate::server::{
    error::{Error, Result},
    http::{
        socket::{Handshake, QUIET, close, send},
        visitor::Visitor,
    },
    state::Server,
    store::Id,
};

/// How often a race is read while a round is under way. Otherwise it is read when it has changed.
const BRISK: Duration = Duration::from_millis(300);
/// And after this long in any case, which finds one that has expired.
const CALM: Duration = Duration::from_secs(60);
/// Standings that have not changed are sent again after this long, so that a page can tell a dead line.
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
        server.stopping.run_until_cancelled(follow(&server, &mut socket, first, visitor.id())).await;
        close(socket).await;
    }))
}

async fn read(server: &Server, id: Id) -> Result<Arc<News>> {
    let asked_at = Instant::now();
    Ok(News::new(server.look_at_race(id).await?, asked_at))
}

/// How long a room that nobody changes goes on looking the same.
fn good_for(room: &Room) -> Duration {
    if room.is_under_way() {
        BRISK
    } else if room.is_host_away() {
        CALM
    } else {
        Duration::from_millis((PATIENCE_MS - room.host_unseen_ms).unsigned_abs()).clamp(BRISK, CALM)
    }
}

/// The database is how the moves on other replicas get here, so it is asked whatever this process has seen.
async fn feed(server: Arc<Server>, id: Id, speaker: Speaker) {
    // The race may have changed between the first reading and the making of the audience.
    let mut due = Instant::now() + BRISK;
    while !server.audiences.dismiss_if_empty(id) {
        tokio::select! {
            () = sleep_until(due) => {}
            () = speaker.changed.notified() => {}
            () = speaker.news.closed() => continue,
        }
        due = Instant::now() + BRISK;
        match read(&server, id).await {
            Ok(news) => {
                due = news.asked_at + good_for(&news.sighting.room);
                speaker.news.send_replace(news);
            }
            Err(Error::NotFound(_)) => return server.audiences.dismiss(id),
            // The pages notice the silence.
            Err(_) => {}
        }
    }
}

async fn follow(server: &Arc<Server>, socket: &mut WebSocket, mut told: Arc<News>, viewer: Option<Id>) {
    let (mut listener, speaker) = server.audiences.join(&told);
    // The audience may have had news since this socket's own reading.
    listener.mark_changed();
    if let Some(speaker) = speaker {
        tokio::spawn(feed(server.clone(), told.sighting.room.id, speaker));
    }
    let whole =
        |news: &News| Message::text(serde_json::to_string(&news.sighting.view(viewer)).unwrap_or_default());
    let (mut pings, mut has_answered) = (interval_at(Instant::now() + QUIET, QUIET), true);
    let mut message = Some(whole(&told));
    let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        if let Some(message) = message.take()
            && !send(socket, message).await
        {
            return;
        }
        tokio::select! {
            changed = listener.changed() => {
                let Ok(()) = changed else { return };
                let news = listener.borrow_and_update().clone();
                if news.asked_at < told.asked_at {
                    continue;
                } else if !news.sighting.is_like(&told.sighting) {
                    message = Some(whole(&news));
                } else if news.standings != told.standings {
                    message = Some(Message::Text(news.standings.clone()));
                } else {
                    continue;
                }
                told = news;
                heartbeats.reset();
            }
            _ = heartbeats.tick() => {
                if server.audiences.have_heard_within(HEARTBEAT) {
                    message = Some(Message::Text(told.standings.clone()));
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
                if viewer.is_some_and(|viewer| told.sighting.room.is_host(viewer)) {
                    // A failure is the database's, which every other request reports.
                    let _ = server.store.note_host_seen(&told.sighting.room).await;
                }
                message = Some(Message::Ping(Default::default()));
            }
        }
    }
}
