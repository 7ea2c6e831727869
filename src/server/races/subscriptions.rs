//! The sockets of this process that follow each race. A race is read once for all of them, so neither a move nor
//! a further viewer costs a query.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use minesweeper_protocol::races::Standings;
use minesweeper_service::{
    races::{changes::changed_races, standings::RaceSnapshot},
    store::{Id, Store},
};
use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

const CHANGE_POLL: Duration = Duration::from_millis(300);

pub struct RaceUpdate {
    pub snapshot: RaceSnapshot,
    /// The short message, which is the same for every viewer.
    pub standings: Utf8Bytes,
    /// From before the database was asked.
    pub asked_at: Instant,
}

impl RaceUpdate {
    pub fn new(snapshot: RaceSnapshot, asked_at: Instant) -> Arc<Self> {
        let standings = serde_json::to_string(&Standings::of(&snapshot.players)).unwrap_or_default().into();
        Arc::new(Self { snapshot, standings, asked_at })
    }
}

pub type Subscriber = watch::Receiver<Arc<RaceUpdate>>;

#[derive(Clone)]
pub struct Publisher {
    pub update: watch::Sender<Arc<RaceUpdate>>,
    /// Notified when the race has changed in the database.
    pub changed: Arc<Notify>,
}

#[derive(Default)]
struct State {
    publishers: HashMap<Id, Publisher>,
    /// When the database last said which races had changed.
    heard_at: Option<Instant>,
}

#[derive(Default)]
pub struct Subscriptions(Mutex<State>);

impl Subscriptions {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first to join also gets the publisher, and must keep it up to date.
    pub fn join(&self, update: &Arc<RaceUpdate>) -> (Subscriber, Option<Publisher>) {
        match self.lock().publishers.entry(update.snapshot.room.id) {
            Entry::Occupied(subscription) => (subscription.get().update.subscribe(), None),
            Entry::Vacant(place) => {
                let (update, subscriber) = watch::channel(update.clone());
                (subscriber, Some(place.insert(Publisher { update, changed: Arc::default() }).clone()))
            }
        }
    }

    /// Wakes the publishers of the races that change. It never returns.
    pub async fn poll_for_changes(&self, store: &Store) {
        let mut revision = 0;
        loop {
            tokio::time::sleep(CHANGE_POLL).await;
            let is_anyone_subscribed = !self.lock().publishers.is_empty();
            // A failure is the database's, which every request reports. The pages notice the silence.
            if is_anyone_subscribed && let Ok(changed) = changed_races(store, &mut revision).await {
                self.wake(&changed);
            }
        }
    }

    fn wake(&self, changed: &[Id]) {
        let mut state = self.lock();
        state.heard_at = Some(Instant::now());
        for publisher in changed.iter().filter_map(|race| state.publishers.get(race)) {
            publisher.changed.notify_one();
        }
    }

    /// Whether the database has answered within this long. If so, having no update means that nothing has changed.
    pub fn have_heard_within(&self, period: Duration) -> bool {
        self.lock().heard_at.is_some_and(|at| at.elapsed() < period)
    }

    /// Says whether nobody was subscribed, and the publisher is gone.
    pub fn remove_if_unused(&self, race: Id) -> bool {
        let all = &mut self.lock().publishers;
        all.get(&race).is_some_and(|publisher| publisher.update.is_closed()) && all.remove(&race).is_some()
    }

    pub fn remove(&self, race: Id) {
        self.lock().publishers.remove(&race);
    }
}
