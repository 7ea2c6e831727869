//! The sockets of this process that follow each race. A race is read once for all of them, so neither a move nor
//! a further viewer costs a query.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use minesweeper_protocol::races::Standings;
use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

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

pub type Listener = watch::Receiver<Arc<News>>;

#[derive(Clone)]
pub struct Speaker {
    pub news: watch::Sender<Arc<News>>,
    /// Rung when the race has changed in the database.
    pub changed: Arc<Notify>,
}

#[derive(Default)]
struct State {
    speakers: HashMap<Id, Speaker>,
    /// When the database last said which races had changed.
    heard_at: Option<Instant>,
}

#[derive(Default)]
pub struct Audiences(Mutex<State>);

impl Audiences {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first to join also gets the speaker, and must see that it is fed.
    pub fn join(&self, news: &Arc<News>) -> (Listener, Option<Speaker>) {
        match self.lock().speakers.entry(news.sighting.room.id) {
            Entry::Occupied(audience) => (audience.get().news.subscribe(), None),
            Entry::Vacant(place) => {
                let (news, listener) = watch::channel(news.clone());
                (listener, Some(place.insert(Speaker { news, changed: Arc::default() }).clone()))
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lock().speakers.is_empty()
    }

    /// Takes all the races that have changed since the last call.
    pub fn wake(&self, changed: &[Id]) {
        let mut state = self.lock();
        state.heard_at = Some(Instant::now());
        changed
            .iter()
            .filter_map(|race| state.speakers.get(race))
            .for_each(|speaker| speaker.changed.notify_one());
    }

    /// Whether no news means that nothing has changed, rather than that the database is away.
    pub fn have_heard_within(&self, period: Duration) -> bool {
        self.lock().heard_at.is_some_and(|at| at.elapsed() < period)
    }

    /// Says whether nobody was listening, and the audience is gone.
    pub fn dismiss_if_empty(&self, race: Id) -> bool {
        let all = &mut self.lock().speakers;
        all.get(&race).is_some_and(|speaker| speaker.news.is_closed()) && all.remove(&race).is_some()
    }

    pub fn dismiss(&self, race: Id) {
        self.lock().speakers.remove(&race);
    }
}
