//! How any board is to take input: the player's settings and their device in, a signal of `Controls` out.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_media_query::use_media_query;
use leptos_use_window::use_window;
use minesweeper_protocol::site::Site;
use minesweeper_session::settings::Settings;

use crate::{
    board::Controls,
    ui::{LongLivedSignal, set_if_changed},
};

pub fn use_controls(site: StoredValue<Site>, settings: LongLivedSignal<Settings>) -> Signal<Controls> {
    let by_keys = LongLivedSignal::new(true);
    let _ = use_event_listener(use_window(), ev::pointerdown, move |_| set_if_changed(by_keys, false));
    let _ = use_event_listener(use_window(), ev::keydown, move |_| set_if_changed(by_keys, true));
    let system_reduces_motion = use_media_query("(prefers-reduced-motion: reduce)");
    Signal::derive(move || {
        let settings = settings.read();
        Controls {
            keys: settings.keys.clone(),
            long_press_ms: settings.long_press_ms(&site.read_value()),
            vibrates: !settings.no_vibration,
            // No view shows it, so none need follow it.
            reduces_motion: settings.no_motion || system_reduces_motion.get_untracked(),
            by_keys: by_keys.get(),
        }
    })
}
