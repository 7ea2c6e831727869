//! Looking at a race, which is also what ends a round whose time is up: an id in, a sighting out.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{FromRequestParts, Path},
    http::request::Parts,
};
use minesweeper_words::NO_RACES;

use super::{
    room::{NO_RACE, PATIENCE_MS, Room},
    standings::Sighting,
};
use crate::server::{
    error::{Error, Result},
    state::Server,
    store::Id,
};

const WATCH_PAUSE: Duration = Duration::from_millis(300);

/// The `{id}` of a race's route, on a site that has races.
pub struct RaceId(pub Id);

impl FromRequestParts<Arc<Server>> for RaceId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        if !server.site().has_races {
            return Err(Error::NotFound(NO_RACES));
        }
        let id = Path::<String>::from_request_parts(parts, server).await.ok().and_then(|id| id.parse().ok());
        id.map(Self).ok_or(NO_RACE)
    }
}

impl Server {
    async fn race_clock_ms(&self, room: &Room) -> Result<i64> {
        Ok(match room.countdown.as_ref().filter(|_| room.is_under_way()) {
            Some(countdown) => self.referee.stopwatch.resume(countdown).await?.after_countdown().clock_ms(),
            None => 0,
        })
    }

    pub async fn look_at_race(&self, id: Id) -> Result<Sighting> {
        let mut room = self.store.room(id).await?;
        let mut clock_ms = self.race_clock_ms(&room).await?;
        if room.is_overdue(clock_ms) {
            self.store.end_round(&room).await?;
            room = self.store.room(id).await?;
            clock_ms = self.race_clock_ms(&room).await?;
        }
        Ok(Sighting::new(room, clock_ms))
    }

    /// Notes now and then that a viewer who is the host is still there.
    pub async fn note_viewer(&self, room: &Room, viewer: Option<Id>) -> Result<()> {
        if room.host_unseen_ms > PATIENCE_MS / 6 && viewer.is_some_and(|viewer| room.is_host(viewer)) {
            self.store.note_host_seen(room).await?;
        }
        Ok(())
    }

    /// For the rounds that nobody is looking at.
    pub async fn end_overdue_rounds(&self) -> Result<()> {
        for race in self.store.running_races().await? {
            self.look_at_race(race).await?;
        }
        Ok(())
    }

    /// Wakes the audiences of the races that change. It never returns.
    pub async fn watch_races(&self) {
        let mut revision = 0;
        loop {
            tokio::time::sleep(WATCH_PAUSE).await;
            // A failure is the database's, which every request reports. The pages notice the silence.
            if !self.audiences.is_empty()
                && let Ok(changed) = self.store.changed_races(&mut revision).await
            {
                self.audiences.wake(&changed);
            }
        }
    }
}
