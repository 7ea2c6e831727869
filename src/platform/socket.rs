//! A WebSocket to our own server: text in, events out. Dropping it closes it, and no more events come.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

use super::history;

pub enum SocketEvent {
    Opened,
    Message(String),
    /// It may never have opened.
    Closed,
}

pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Socket {
    pub fn open(path: &str, listener: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new(&(history::origin().replacen("http", "ws", 1) + path)).ok()?;
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            listener(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "close" => SocketEvent::Closed,
                _ => SocketEvent::Message(event.data().as_string().unwrap_or_default()),
            });
        });
        socket.set_onopen(Some(listener.as_ref().unchecked_ref()));
        socket.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        socket.set_onclose(Some(listener.as_ref().unchecked_ref()));
        Some(Self { socket, _listener: listener })
    }

    /// A socket that is closing drops the text, and reports that it has closed.
    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        // Closing a socket that is still connecting logs an error, so that one closes once it opens.
        if self.socket.ready_state() == WebSocket::CONNECTING {
            let socket = self.socket.clone();
            self.socket.set_onopen(Some(Closure::once_into_js(move || drop(socket.close())).unchecked_ref()));
        } else {
            let _ = self.socket.close();
        }
    }
}
