//! What reaches the player past the screen: vibration, tones and the clipboard.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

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
