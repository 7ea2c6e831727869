//! The sockets of this process that follow each race. A race is read once for all of them, so neither a move nor
//! a further viewer costs a query.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::extract::ws::Utf8Bytes;
use minesweeper_session::race::view::Standings;
use tokio::{sync::watch, time::Instant};

use super::standings::Sighting;
use crate::server::store::Id;

pub struct News {
    pub sighting: Sighting,
    /// The short message, which is the same for every viewer.
    pub standings: Utf8Bytes,
    /// From before the database was asked.
    pub asked_at: Instant,
}

impl News {
    pub fn new(sighting: Sighting, asked_at: Instant) -> Arc<Self> {
        let standings = serde_json::to_string(&Standings::of(&sighting.players)).unwrap_or_default().into();
        Arc::new(Self { sighting, standings, asked_at })
    }
}

pub type Speaker = watch::Sender<Arc<News>>;
pub type Listener = watch::Receiver<Arc<News>>;

#[derive(Default)]
pub struct Audiences(Mutex<HashMap<Id, Speaker>>);

impl Audiences {
    fn lock(&self) -> MutexGuard<'_, HashMap<Id, Speaker>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first to join also gets the speaker, and must see that it is fed.
    pub fn join(&self, news: &Arc<News>) -> (Listener, Option<Speaker>) {
        match self.lock().entry(news.sighting.room.id) {
            Entry::Occupied(audience) => (audience.get().subscribe(), None),
            Entry::Vacant(place) => {
                let (speaker, listener) = watch::channel(news.clone());
                (listener, Some(place.insert(speaker).clone()))
            }
        }
    }

    /// Says whether nobody was listening, and the audience is gone.
    pub fn dismiss_if_empty(&self, race: Id) -> bool {
        let mut all = self.lock();
        all.get(&race).is_some_and(Speaker::is_closed) && all.remove(&race).is_some()
    }

    pub fn dismiss(&self, race: Id) {
        self.lock().remove(&race);
    }
}
