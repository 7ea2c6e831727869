//! A WebSocket to our own server: text in, events out. Dropping it closes it, and no more events come.

use std::{future::poll_fn, rc::Rc};

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::{
    SinkExt, StreamExt,
    future::{Either, select},
};
use gloo_net::websocket::{Message, State, futures::WebSocket};
use leptos::task::spawn_local;

use super::history;

pub enum SocketEvent {
    Opened,
    Message(String),
    /// It may never have opened.
    Closed,
}

pub struct Socket {
    outgoing: UnboundedSender<String>,
    /// The task that reads the socket has only a weak pointer to it.
    _listener: Rc<dyn Fn(SocketEvent)>,
}

impl Socket {
    pub fn open(path: &str, listener: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::open(
            &(history::origin().replacen("http", "ws", 1) + &history::in_asked_language(path)),
        )
        .ok()?;
        let (outgoing, texts) = mpsc::unbounded();
        let listener: Rc<dyn Fn(SocketEvent)> = Rc::new(listener);
        let weak_listener = Rc::downgrade(&listener);
        spawn_local(run(socket, texts, move |event| {
            if let Some(listener) = weak_listener.upgrade() {
                listener(event);
            }
        }));
        Some(Self { outgoing, _listener: listener })
    }

    /// A socket that is closing drops the text, and reports that it has closed.
    pub fn send(&self, text: String) {
        let _ = self.outgoing.unbounded_send(text);
    }
}

async fn run(mut socket: WebSocket, mut texts: UnboundedReceiver<String>, report: impl Fn(SocketEvent)) {
    // Closing a socket that is still connecting logs an error, so even one that was dropped waits here.
    let _ = poll_fn(|context| socket.poll_ready_unpin(context)).await;
    if matches!(socket.state(), State::Open) {
        report(SocketEvent::Opened);
    }
    loop {
        match select(texts.next(), socket.next()).await {
            Either::Left((Some(text), _)) => {
                if matches!(socket.state(), State::Open) {
                    let _ = socket.send(Message::Text(text)).await;
                }
            }
            Either::Left((None, _)) => return,
            Either::Right((Some(Ok(Message::Text(text))), _)) => report(SocketEvent::Message(text)),
            Either::Right(_) => return report(SocketEvent::Closed),
        }
    }
}
