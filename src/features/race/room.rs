//! A race's feed, wrapped in signals. It carries out the feed's calls on the network, sends what the player asks
//! for, and publishes what comes back.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::location::Url;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_protocol::{
    accounts::Identity,
    races::{Nickname, RaceView, Racer},
    urls,
};
use minesweeper_session::{
    race::feed::{Call, Feed, FeedState, TICK_MS},
    ranked::reply::Fault,
};
use minesweeper_text::{Text, text};
use serde::Serialize;

use crate::{
    platform::{
        http,
        socket::{Socket, SocketEvent},
        time,
    },
    ui::{Warning, say, set_if_changed},
};

/// Requests that change a race. One goes at a time, so that a double tap does a thing once.
#[derive(Clone, Copy, Default)]
pub struct RaceRequests {
    is_busy: RwSignal<bool>,
    /// Why the latest did not work.
    pub refusal: RwSignal<Option<Text>>,
}

impl RaceRequests {
    pub fn post(self, url: String, body: impl Serialize + 'static, then: impl FnOnce(RaceView) + 'static) {
        self.send(async move { http::post(&url, &body).await }, then);
    }

    /// For a request that takes a seat. The session comes first: if it came with a reply that was lost, nobody could
    /// claim the seat again.
    pub fn take_seat(
        self,
        url: String,
        body: impl Serialize + 'static,
        then: impl FnOnce(RaceView) + 'static,
    ) {
        let request = async move {
            http::post::<Identity>(&urls::api("guest"), &()).await?;
            http::post(&url, &body).await
        };
        self.send(request, then);
    }

    /// For a form's `aria-busy`.
    pub fn busy(self) -> Option<&'static str> {
        self.is_busy.get().then_some("true")
    }

    fn send(
        self,
        request: impl Future<Output = Result<RaceView, Fault>> + 'static,
        then: impl FnOnce(RaceView) + 'static,
    ) {
        if self.is_busy.get_untracked() {
            return;
        }
        self.is_busy.set(true);
        self.refusal.set(None);
        spawn_local(async move {
            let reply = request.await;
            if self.is_busy.try_set(false).is_some() {
                return;
            }
            match reply {
                Ok(view) => then(view),
                Err(Fault::Refused(problem)) => self.refusal.set(Some(Text::verbatim(problem.message))),
                Err(Fault::Unreachable(words)) => {
                    self.refusal.set(words.or(Some(text!("race-offline-retry"))))
                }
            }
        });
    }
}

#[component]
pub fn Refusal(requests: RaceRequests) -> impl IntoView {
    move || requests.refusal.get().map(|words| view! { <Warning words=say(&words) /> })
}

#[derive(Clone, Copy)]
pub struct Room {
    pub view: RwSignal<Option<RaceView>>,
    pub feed_state: RwSignal<FeedState>,
    pub requests: RaceRequests,
    pub id: StoredValue<String>,
    feed: StoredValue<Feed>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
}

impl Room {
    /// It follows the race until the component that called it goes.
    pub fn follow(id: String) -> Self {
        let room = Self {
            view: RwSignal::default(),
            feed_state: RwSignal::default(),
            requests: RaceRequests::default(),
            feed: StoredValue::default(),
            id: StoredValue::new(id),
            socket: StoredValue::new_local(None),
        };
        Effect::new(move || untrack(|| room.tick()));
        // A phone's sockets and its clock may both have stopped while the page was away.
        let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| room.reconnect());
        let _ = use_event_listener(use_window(), ev::online, move |_| room.reconnect());
        room
    }

    /// Something of the race, or the default until that has come.
    pub fn read<T: Default>(self, look: impl FnOnce(&RaceView) -> T) -> T {
        self.view.try_read().and_then(|view| view.as_ref().map(look)).unwrap_or_default()
    }

    pub fn racer(self, seat: u32) -> Option<Racer> {
        self.read(|view| view.racer(seat).cloned())
    }

    pub fn clock_ms(self) -> Option<i32> {
        self.feed.try_read_value()?.clock_ms(time::now())
    }

    pub fn url(self, route: &str) -> String {
        urls::api(&format!("races/{}{route}", Url::escape(&self.id.read_value())))
    }

    /// The page of a game's replay, with the way back to this race.
    pub fn replay_page(self, game: &str) -> String {
        format!("{}?race={}", urls::replay(game), self.id.read_value().as_str())
    }

    pub fn ask(self, route: &str, body: impl Serialize + 'static, then: impl FnOnce() + 'static) {
        self.requests.post(self.url(route), body, move |view| {
            self.change(|feed| feed.take(view, time::now()));
            then();
        });
    }

    pub fn join(self, nickname: String) {
        self.requests.take_seat(self.url("/players"), Nickname { nickname }, move |view| {
            self.change(|feed| feed.take(view, time::now()));
            // A socket keeps the session that opened it, so it must be opened again.
            self.reconnect();
        });
    }

    fn reconnect(self) {
        self.socket.set_value(None);
        self.change(Feed::hang_up);
        self.make_calls();
    }

    fn change(self, event: impl FnOnce(&mut Feed)) {
        let Some(mut feed) = self.feed.try_write_value() else { return };
        event(&mut feed);
        let view = feed.view.clone();
        let feed_state = feed.feed_state.clone();
        drop(feed);
        set_if_changed(self.view, view);
        set_if_changed(self.feed_state, feed_state);
    }

    fn tick(self) {
        if !self.feed.is_disposed() {
            self.make_calls();
            time::after(TICK_MS, move || self.tick());
        }
    }

    fn make_calls(self) {
        let calls = self.feed.write_value().tick(time::now());
        for call in calls {
            match call {
                Call::Fetch => {
                    let url = self.url("");
                    spawn_local(async move {
                        let reply = http::get(&url).await;
                        self.change(|feed| feed.fetched(reply, time::now()));
                    });
                }
                Call::Listen => {
                    self.socket.set_value(Socket::open(&self.url("/socket"), move |event| match event {
                        SocketEvent::Opened => {}
                        SocketEvent::Message(text) => self.change(|feed| feed.heard(&text, time::now())),
                        SocketEvent::Closed => self.change(Feed::hang_up),
                    }))
                }
            }
        }
    }
}
