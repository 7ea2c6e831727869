//! Small wrappers over browser services. They may be called only from effects and event handlers,
//! and a service that is missing or refuses is treated as absent.

use gloo_net::http::{Request, RequestBuilder};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use crate::protocol::Problem;

// `public/boot.js` runs before the WebAssembly arrives and offers these.
#[wasm_bindgen(js_namespace = minesweeper)]
extern "C" {
    /// The clicks made so far, as `oC4` or `fC4` with spaces between. It stops collecting them.
    #[wasm_bindgen(js_name = takeClicks)]
    pub fn take_early_clicks() -> String;

    #[wasm_bindgen(js_name = wasReloaded)]
    pub fn was_reloaded() -> bool;

    #[wasm_bindgen(js_name = startWorker, catch)]
    pub fn start_worker() -> Result<web_sys::Worker, JsValue>;

    /// Lets a waiting release take over, by a reload.
    #[wasm_bindgen(js_name = betweenGames)]
    pub fn between_games();
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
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

pub fn vibrate() {
    if navigator_has("vibrate") {
        window().navigator().vibrate_with_duration(20);
    }
}

/// Whether the text reached the clipboard. Plain HTTP has none.
pub async fn copy(text: &str) -> bool {
    let write = || wasm_bindgen_futures::JsFuture::from(window().navigator().clipboard().write_text(text));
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

pub async fn get<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, FetchError> {
    fetch(request.build()).await
}

pub async fn post<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, FetchError> {
    let body = serde_json::to_string(body).unwrap_or_default();
    fetch(Request::post(url).header("content-type", "application/json").body(body)).await
}

async fn fetch<T: DeserializeOwned>(request: Result<Request, gloo_net::Error>) -> Result<T, FetchError> {
    let text = fetch_text(request).await?;
    serde_json::from_str(&text).map_err(|_| FetchError::Unreachable(None))
}

async fn fetch_text(request: Result<Request, gloo_net::Error>) -> Result<String, FetchError> {
    let lost = |_| FetchError::Unreachable(None);
    let response = request.map_err(lost)?.send().await.map_err(lost)?;
    let text = response.text().await.map_err(lost)?;
    match (response.status(), serde_json::from_str::<Problem>(&text)) {
        (200..300, _) => Ok(text),
        (400..500, Ok(problem)) if response.status() != 429 => Err(FetchError::Refused(problem)),
        (_, problem) => Err(FetchError::Unreachable(problem.ok().map(|problem| problem.message))),
    }
}
