//! Ranked play's chunk. It carries out the calls of a [`RankedConnection`] on the network, and feeds it what
//! comes back.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::urls;
use minesweeper_session::ranked::{
    connection::{Call, Epoch, Event, RankedConnection},
    reply::read_message,
};

use super::{day, state::Play};
use crate::{
    platform::{
        chunk::chunk,
        http,
        socket::{Socket, SocketEvent},
        time,
    },
    ui::View,
};

chunk!(
    /// It draws nothing, and works for as long as it is mounted.
    pub static CONNECTION: View = view, in ranked
);

#[derive(Clone, Copy)]
struct Connection {
    play: Play,
    state: StoredValue<RankedConnection>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
}

fn view() -> AnyView {
    connect(expect_context::<Play>());
    ().into_any()
}

/// It works until the component that called it goes.
pub fn connect(play: Play) {
    let connection = Connection { play, state: StoredValue::default(), socket: StoredValue::new_local(None) };
    Effect::new(move || {
        play.acted.track();
        let calls = play.peek(|session| connection.state.write_value().poll(session));
        connection.make(calls);
    });
}

impl Connection {
    fn feed(self, epoch: Epoch, event: Event) {
        if self.state.is_disposed() {
            return;
        }
        let calls = self.play.act(|session| self.state.write_value().handle(session, epoch, event));
        self.make(calls);
    }

    fn make(self, calls: Vec<(Epoch, Call)>) {
        for (epoch, call) in calls {
            match call {
                Call::Create(mut new) => spawn_local(async move {
                    new.own_day.offset_minutes = new.daily.map(|_| time::offset_minutes());
                    self.feed(epoch, Event::Viewed(http::post(&urls::api("games"), &new).await));
                }),
                Call::Fetch { id } => spawn_local(async move {
                    self.feed(epoch, Event::Viewed(http::get(&urls::api(&format!("games/{id}"))).await));
                }),
                Call::Post { id, request } => spawn_local(async move {
                    let url = urls::api(&format!("games/{id}/moves"));
                    self.feed(epoch, Event::Replied(http::post(&url, &request).await));
                }),
                Call::AskDay => spawn_local(async move {
                    let today = http::get(&day::api_url("daily")).await;
                    self.feed(epoch, Event::Today(today.map(day::with_summer_time)));
                }),
                Call::Listen { id } => self.listen(epoch, &id),
                Call::Send(request) => {
                    if let Some(socket) = &*self.socket.read_value() {
                        socket.send(serde_json::to_string(&request).unwrap_or_default());
                    }
                }
                Call::HangUp => self.socket.set_value(None),
                Call::Wait { ms, then } => {
                    time::after(ms, move || self.feed(epoch, Event::Alarm(then)));
                }
            }
        }
    }

    fn listen(self, epoch: Epoch, id: &str) {
        self.socket.set_value(Socket::open(&urls::api(&format!("games/{id}/socket")), move |event| {
            let event = match event {
                SocketEvent::Opened => Event::SocketOpened,
                SocketEvent::Closed => Event::SocketClosed,
                SocketEvent::Message(text) => Event::Replied(read_message(&text)),
            };
            self.feed(epoch, event);
        }));
    }
}
