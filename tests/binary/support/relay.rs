//! A poor network on loopback: a TCP relay whose connections can go silent without closing.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

type Trigger = Arc<Mutex<Option<&'static str>>>;

/// It listens until the tests end.
pub struct Relay {
    pub port: u16,
    trigger: Trigger,
}

impl Relay {
    /// Takes a host and port.
    pub fn to(address: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), trigger: Trigger::default() };
        let trigger = relay.trigger.clone();
        thread::spawn(move || {
            while let Ok((near, _)) = listener.accept() {
                let far = TcpStream::connect(address.as_str()).unwrap();
                let trigger = trigger.clone();
                thread::spawn(move || join(&near, &far, &trigger));
            }
        });
        relay
    }

    /// A connection that carries these words gets no answer ever after, and is not closed.
    pub fn silence_on(&self, words: Option<&'static str>) {
        *self.trigger.lock().unwrap() = words;
    }
}

fn join(near: &TcpStream, far: &TcpStream, trigger: &Trigger) {
    let is_silent = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            forward(far, near, |_| !is_silent.load(Ordering::SeqCst));
            if !is_silent.load(Ordering::SeqCst) {
                let _ = near.shutdown(Shutdown::Write);
            }
        });
        forward(near, far, |bytes| {
            let words = *trigger.lock().unwrap();
            if words.is_some_and(|words| String::from_utf8_lossy(bytes).contains(words)) {
                is_silent.store(true, Ordering::SeqCst);
            }
            true
        });
        let _ = far.shutdown(Shutdown::Write);
    });
}

/// Passes on whatever `may_pass` allows, until either side closes.
fn forward(mut from: &TcpStream, mut to: &TcpStream, may_pass: impl Fn(&[u8]) -> bool) {
    let _ = to.set_nodelay(true);
    let mut buffer = vec![0_u8; 1 << 16];
    loop {
        let count = from.read(&mut buffer).unwrap_or(0);
        let bytes = &buffer[..count];
        if count == 0 || (may_pass(bytes) && to.write_all(bytes).is_err()) {
            return;
        }
    }
}
