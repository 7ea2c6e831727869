//! Small wrappers over browser services. They may be called only from effects and event handlers,
//! and a service that is missing or refuses is treated as absent.

use std::time::Duration;

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

use crate::{
    json,
    protocol::{FRAGMENT_HEADER, Problem},
};

// `public/boot.js` and `public/start.js` offer these.
#[wasm_bindgen(js_namespace = minesweeper)]
extern "C" {
    /// The clicks made so far, as `oC4` or `fC4` with spaces between. It stops collecting them.
    #[wasm_bindgen(js_name = takeClicks)]
    pub fn take_early_clicks() -> String;

    #[wasm_bindgen(js_name = wasReloaded)]
    pub fn was_reloaded() -> bool;

    #[wasm_bindgen(js_name = startWorker, catch)]
    pub fn start_worker() -> Result<web_sys::Worker, JsValue>;

    /// While a game is under way, a reload keeps to this release.
    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(playing: bool);

    /// Lets a waiting release take over, by a reload.
    #[wasm_bindgen(js_name = betweenGames)]
    pub fn between_games();
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Runs `work` once the next frame is drawn. A hidden tab draws none until it is shown.
pub fn after_paint(work: Box<dyn FnOnce()>) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

pub fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &feature.into()).unwrap_or(false)
}

pub fn prefers_stillness() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

pub fn vibrate() {
    if navigator_has("vibrate") {
        window().navigator().vibrate_with_duration(20);
    }
}

/// Whether the text reached the clipboard. Plain HTTP has none.
pub async fn copy(text: &str) -> bool {
    let write = || JsFuture::from(window().navigator().clipboard().write_text(text));
    navigator_has("clipboard") && write().await.is_ok()
}

/// A short tone that fades out.
pub fn beep(hertz: f32, seconds: f64) {
    thread_local!(static AUDIO: Option<web_sys::AudioContext> = web_sys::AudioContext::new().ok());
    let play = |audio: &web_sys::AudioContext| -> Result<(), JsValue> {
        let (tone, volume, end) =
            (audio.create_oscillator()?, audio.create_gain()?, audio.current_time() + seconds);
        tone.frequency().set_value(hertz);
        volume
            .gain()
            .set_value_at_time(0.15, audio.current_time())?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start()?;
        tone.stop_with_when(end)
    };
    AUDIO.with(|audio| drop(audio.as_ref().map(play)));
}

pub enum FetchError {
    /// No answer, or one that says to try again. It holds the server's words, if there were any.
    Unreachable(Option<String>),
    Refused(Problem),
}

pub async fn get<T: DeserializeOwned>(url: &str) -> Result<T, FetchError> {
    read(exchange(url, None).await.ok())
}

pub async fn post<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, FetchError> {
    read(exchange(url, serde_json::to_string(body).ok()).await.ok())
}

fn read<T: DeserializeOwned>(reply: Option<(u16, String)>) -> Result<T, FetchError> {
    let (status, text) = reply.ok_or(FetchError::Unreachable(None))?;
    match status {
        200..300 => json::read(&text).ok_or(FetchError::Unreachable(None)),
        _ => Err(refusal(status, &text)),
    }
}

fn refusal(status: u16, text: &str) -> FetchError {
    match json::read::<Problem>(text) {
        Some(problem) if (400..500).contains(&status) && status != 429 => FetchError::Refused(problem),
        problem => FetchError::Unreachable(problem.map(|problem| problem.message)),
    }
}

/// Posts the body if there is one, and gives the reply's status and text. Pages answer as fragments.
async fn exchange(url: &str, body: Option<String>) -> Result<(u16, String), JsValue> {
    let (options, headers) = (web_sys::RequestInit::new(), web_sys::Headers::new()?);
    if let Some(body) = body {
        options.set_method("POST");
        options.set_body(&body.into());
        headers.set("content-type", "application/json")?;
    } else {
        headers.set(FRAGMENT_HEADER, "1")?;
    }
    options.set_headers(&headers);
    // A connection can die without closing.
    options.set_signal(Some(&web_sys::AbortSignal::timeout_with_u32(15_000)));
    let reply = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await?;
    let reply: web_sys::Response = reply.unchecked_into();
    Ok((reply.status(), JsFuture::from(reply.text()?).await?.as_string().unwrap_or_default()))
}
