//! Keeps a page's view of a race fresh: the time and what the network brings in, calls out.
//!
//! It listens on a WebSocket. While that is silent, as behind a proxy that blocks it, it polls every second.

use minesweeper_protocol::races::{RaceStatus, RaceView};
use minesweeper_text::Text;

use crate::ranked::reply::Fault;

/// How often the page is to call [`Feed::tick`].
pub const TICK_MS: u32 = 1000;
/// The server sends something every five seconds, and a connection can die without closing.
const SILENCE_MS: f64 = 12_000.0;
const RECONNECT_MS: f64 = 5000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Its result goes to [`Feed::fetched`].
    Fetch,
    /// Opens the race's socket, in place of any other.
    Listen,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum FeedState {
    #[default]
    Connected,
    Lost,
    /// The server has no such race, and says why.
    Refused(Text),
}

#[derive(Clone, Debug, Default)]
pub struct Feed {
    pub view: Option<RaceView>,
    pub feed_state: FeedState,
    /// The round's common start, on the page's clock.
    start_ms: Option<f64>,
    /// When the socket's latest message came, unless it has closed since.
    last_message_ms: Option<f64>,
    connect_attempt_ms: Option<f64>,
    is_fetching: bool,
}

impl Feed {
    pub fn tick(&mut self, now_ms: f64) -> Vec<Call> {
        self.last_message_ms.take_if(|last_message_ms| now_ms - *last_message_ms > SILENCE_MS);
        if self.last_message_ms.is_some() || matches!(self.feed_state, FeedState::Refused(_)) {
            return Vec::new();
        }
        let mut calls = Vec::new();
        if !self.is_fetching {
            self.is_fetching = true;
            calls.push(Call::Fetch);
        }
        let is_due = self
            .connect_attempt_ms
            .is_none_or(|connect_attempt_ms| now_ms - connect_attempt_ms >= RECONNECT_MS);
        if is_due && self.view.is_some() && self.feed_state == FeedState::Connected {
            self.connect_attempt_ms = Some(now_ms);
            calls.push(Call::Listen);
        }
        calls
    }

    /// Stops relying on the socket: it has closed, may have died while the page slept, or was opened before
    /// the visitor joined.
    pub fn hang_up(&mut self) {
        if self.last_message_ms.take().is_some() {
            self.connect_attempt_ms = None;
        }
    }

    pub fn fetched(&mut self, reply: Result<RaceView, Fault>, now_ms: f64) {
        self.is_fetching = false;
        match reply {
            // The socket may have delivered something newer.
            _ if self.last_message_ms.is_some() => {}
            Ok(view) => self.take(view, now_ms),
            Err(Fault::Unreachable(_)) => self.feed_state = FeedState::Lost,
            Err(Fault::Refused(problem)) => {
                self.feed_state = FeedState::Refused(Text::verbatim(problem.message))
            }
        }
    }

    /// A message from the socket.
    pub fn heard(&mut self, text: &str, now_ms: f64) {
        self.last_message_ms = Some(now_ms);
        if let (Ok(standings), Some(view)) = (serde_json::from_str(text), &mut self.view) {
            view.take(standings);
        } else if let Ok(view) = serde_json::from_str(text) {
            self.take(view, now_ms);
        }
    }

    /// Takes a whole view, from the socket or a request. One that is older than the current view is dropped.
    pub fn take(&mut self, view: RaceView, now_ms: f64) {
        self.feed_state = FeedState::Connected;
        let age = |view: &RaceView| (view.round, view.status == RaceStatus::Finished);
        match &self.view {
            Some(known) if age(known) > age(&view) => return,
            Some(known) if known.round == view.round => {}
            _ => self.start_ms = None,
        }
        // Every view arrives late by its network delay, so the earliest start is the most accurate, and none
        // is too early.
        if let Some(start_ms) = view.clock_ms.map(|clock_ms| now_ms - f64::from(clock_ms)) {
            self.start_ms = Some(self.start_ms.map_or(start_ms, |known| known.min(start_ms)));
        }
        self.view = Some(view);
    }

    /// Since the common start, and so below 0 in the countdown.
    pub fn clock_ms(&self, now_ms: f64) -> Option<i32> {
        self.start_ms.map(|start_ms| (now_ms - start_ms).floor() as i32)
    }
}
