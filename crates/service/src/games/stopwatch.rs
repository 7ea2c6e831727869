//! Times ranked games. A first open goes in and its [`Start`] comes out, to be stored; any process
//! can then turn that into a [`Timer`], which says whether it can be trusted.

use std::sync::{Mutex, MutexGuard, PoisonError};

use minesweeper_protocol::races::COUNTDOWN_MS;
use sqlx::{Row, any::AnyRow};

use super::clocks::{ClockMonitor, Reading, machine_ms, machine_name};
use crate::{calendar, store::Store};

/// The moment of a game's first open, or of the beginning of a race's countdown.
#[derive(Clone, Debug)]
pub struct Start {
    pub wall_ms: i64,
    /// The name of a machine's clock and what it showed. A game of format 1 has none.
    pub machine: Option<(String, i64)>,
    /// What PostgreSQL's clock showed just before.
    pub shared_ms: Option<i64>,
}

impl Start {
    /// Reads the rest of it from a row of `games` or `races`.
    pub fn read(row: &AnyRow, wall_ms: Option<i64>) -> sqlx::Result<Option<Self>> {
        let machine = Option::zip(row.try_get("clock")?, row.try_get("clock_ms")?);
        let shared_ms = row.try_get("shared_ms")?;
        Ok(wall_ms.map(|wall_ms| Self { wall_ms, machine, shared_ms }))
    }
}

/// Each holds the moment of the first open on this machine's clock.
#[derive(Clone, Copy, Debug)]
pub enum Timer {
    Trusted(i64),
    /// Worked out from a wall clock, which is good enough to show and no more.
    Guessed(i64),
}

impl Timer {
    /// The timer of the race whose countdown this one times.
    pub fn after_countdown(self) -> Self {
        match self {
            Self::Trusted(start) => Self::Trusted(start + i64::from(COUNTDOWN_MS)),
            Self::Guessed(start) => Self::Guessed(start + i64::from(COUNTDOWN_MS)),
        }
    }

    /// It is below 0 until the start.
    pub fn clock_ms(self) -> i64 {
        let (Self::Trusted(start) | Self::Guessed(start)) = self;
        machine_ms() - start
    }

    pub fn elapsed_ms(self) -> u32 {
        self.clock_ms().clamp(0, u32::MAX.into()) as u32
    }

    /// Whether this timer agrees with a game's time. That time never runs backwards, so an earlier move that
    /// another replica timed by a wrong estimate would inflate it.
    pub fn agrees_with(self, time_ms: u32) -> bool {
        const LEEWAY_MS: u32 = 1000;
        matches!(self, Self::Trusted(_)) && time_ms <= self.elapsed_ms().saturating_add(LEEWAY_MS)
    }
}

pub struct Stopwatch {
    store: Store,
    machine: String,
    /// None on SQLite, which no other machine can share.
    monitor: Option<Mutex<ClockMonitor>>,
}

async fn read(store: &Store) -> sqlx::Result<Reading> {
    let mut connection = store.readers.acquire().await?;
    let query = sqlx::query_scalar("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)");
    let before = machine_ms();
    let shared = query.fetch_one(&mut *connection).await?;
    Ok(Reading { before, shared, after: machine_ms() })
}

async fn new_monitor(store: &Store) -> sqlx::Result<ClockMonitor> {
    let reading = read(store).await?;
    let latest = sqlx::query_scalar("SELECT COALESCE(MAX(shared_ms), 0) FROM games WHERE status = 'playing'");
    Ok(ClockMonitor::new(reading, latest.fetch_one(&store.readers).await?))
}

fn lock(monitor: &Mutex<ClockMonitor>) -> MutexGuard<'_, ClockMonitor> {
    monitor.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Stopwatch {
    pub async fn new(store: Store) -> sqlx::Result<Self> {
        let monitor = if store.is_sqlite() { None } else { Some(Mutex::new(new_monitor(&store).await?)) };
        Ok(Self { store, machine: machine_name(), monitor })
    }

    /// Reads the database's clock, and so sees whether it has been stepped.
    async fn observe(&self, monitor: &Mutex<ClockMonitor>) -> sqlx::Result<Reading> {
        let reading = read(&self.store).await?;
        if lock(monitor).observe(reading) {
            tracing::warn!(
                "the database's clock jumped; games begun on other machines will set no score here"
            );
        }
        Ok(reading)
    }

    /// Call it every second, since two steps that cancel out between two readings are missed.
    pub async fn check_database_clock(&self) -> sqlx::Result<()> {
        let Some(monitor) = &self.monitor else { return Ok(()) };
        let reading = self.observe(monitor).await?;
        if lock(monitor).is_worth_renewing(reading) {
            let renewed = new_monitor(&self.store).await?;
            *lock(monitor) = renewed;
        }
        Ok(())
    }

    pub async fn start(&self) -> sqlx::Result<(Start, Timer)> {
        let shared_ms = match &self.monitor {
            Some(monitor) => Some(self.observe(monitor).await?.shared),
            None => None,
        };
        let now = machine_ms();
        let start =
            Start { wall_ms: calendar::now_ms(), machine: Some((self.machine.clone(), now)), shared_ms };
        Ok((start, Timer::Trusted(now)))
    }

    pub async fn resume(&self, start: &Start) -> sqlx::Result<Timer> {
        if let Some((machine, at)) = &start.machine
            && *machine == self.machine
            && *at <= machine_ms()
        {
            return Ok(Timer::Trusted(*at));
        }
        let Some((monitor, shared)) = self.monitor.as_ref().zip(start.shared_ms) else {
            return Ok(Timer::Guessed(machine_ms() - (calendar::now_ms() - start.wall_ms)));
        };
        let now = self.observe(monitor).await?;
        let moment = lock(monitor).moment_of(shared).filter(|&moment| moment <= now.after);
        Ok(moment.map_or(Timer::Guessed(now.after - (now.shared - shared)), Timer::Trusted))
    }
}
