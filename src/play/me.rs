//! Who is signed in and how their daily boards stand, as the server last said. The header and Progress show it.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_core::Status;
use minesweeper_protocol::{accounts::Me, urls};

use super::state::Play;
use crate::{
    platform::{
        http,
        time::{self, Timer},
    },
    ui::{LongLivedSignal, set_if_changed},
};

/// The application provides it as context.
#[derive(Clone, Copy)]
pub struct Whoami {
    /// `None` until the server has answered. The first screen needs no database, so it comes without this.
    pub me: LongLivedSignal<Option<Me>>,
    midnight: StoredValue<Timer>,
}

impl Whoami {
    pub fn new() -> Self {
        Self { me: LongLivedSignal::new(None), midnight: StoredValue::default() }
    }

    /// Asks now, and whenever the answer may have changed.
    pub fn follow(self, play: Play) {
        let is_daily_over = Memo::new(move |_| {
            play.summary.with(|now| now.setup.daily.is_some() && now.status != Status::Playing)
        });
        Effect::new(move |has_run: Option<()>| {
            if is_daily_over.get() || has_run.is_none() {
                self.refresh();
            }
        });
        // Another tab may have signed in, or played.
        let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| self.refresh());
        let _ = use_event_listener(use_window(), ev::online, move |_| self.refresh());
    }

    pub fn refresh(self) {
        if document().hidden() || !window().navigator().on_line() {
            return;
        }
        spawn_local(async move {
            let Ok(me) = http::get::<Me>(&urls::api("me")).await else { return };
            self.midnight.get_value().cancel();
            if let Some(today) = &me.daily {
                self.midnight.set_value(time::after(today.next_in_ms + 1000, move || self.refresh()));
            }
            set_if_changed(self.me, Some(me));
        });
    }
}
