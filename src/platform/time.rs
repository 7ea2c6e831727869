//! The clock, timers and frames: work goes in, and is run later.

use std::time::Duration;

use leptos::prelude::{TimeoutHandle, request_animation_frame, set_timeout_with_handle, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::IdleRequestOptions;

/// A browser does not promise ever to be idle.
const LONGEST_WAIT_MS: u32 = 2000;

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Milliseconds since 1970, as the device believes.
pub fn date_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// How far the player's clock is ahead of UTC.
pub fn offset_minutes() -> i16 {
    offset_minutes_at(date_ms())
}

/// The same at another moment, which summer time may change.
pub fn offset_minutes_at(date_ms: u64) -> i16 {
    -js_sys::Date::new(&(date_ms as f64).into()).get_timezone_offset() as i16
}

/// Work that is waiting for its time. Dropping this does not cancel it.
#[derive(Clone, Copy, Default)]
pub struct Timer(Option<TimeoutHandle>);

impl Timer {
    pub fn cancel(self) {
        if let Some(handle) = self.0 {
            handle.clear();
        }
    }
}

pub fn after(ms: u32, work: impl FnOnce() + 'static) -> Timer {
    Timer(set_timeout_with_handle(work, Duration::from_millis(ms.into())).ok())
}

pub async fn sleep(ms: u32) {
    let promise = js_sys::Promise::new(&mut |resolve, _| {
        after(ms, move || drop(resolve.call0(&resolve)));
    });
    let _ = wasm_bindgen_futures::JsFuture::from(promise).await;
}

/// Safari has no way to say when it is idle, so there it is after the next frame.
pub fn when_idle(work: impl Fn() + 'static) {
    if js_sys::Reflect::has(&window(), &"requestIdleCallback".into()).unwrap_or(false) {
        let options = IdleRequestOptions::new();
        options.set_timeout(LONGEST_WAIT_MS);
        let _ = window()
            .request_idle_callback_with_options(Closure::once_into_js(work).unchecked_ref(), &options);
    } else {
        after_paint(work);
    }
}

/// Runs `work` once the next frame is drawn.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || {
        after(0, work);
    });
}
