//! Output other than the screen: vibration, sounds, the clipboard and the share sheet.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::OscillatorType;

use super::time::{self, Timer};

/// After so long without a sound the audio device is let go, so that it can sleep or serve another program.
const IDLE_MS: u32 = 4000;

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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    async fn navigator_share(data: &js_sys::Object) -> Result<JsValue, JsValue>;
}

/// Offers the text in the share sheet of a phone or tablet, and says whether there was one. A desktop's sheet has few
/// apps, so there the clipboard serves better. Call it straight after a press.
pub async fn share(text: &str) -> bool {
    if !navigator_has("share") || window().navigator().max_touch_points() == 0 {
        return false;
    }
    let data = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&data, &"text".into(), &text.into());
    let Err(error) = navigator_share(&data).await else { return true };
    let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
    // The player closed the sheet, or a double tap found it open already.
    matches!(name.as_deref(), Some("AbortError" | "InvalidStateError"))
}

/// One note of a sound, which strikes and dies away.
#[derive(Clone, Copy)]
pub struct Note {
    pub wave: OscillatorType,
    /// Its pitch slides from the first to the second.
    pub hertz: (f32, f32),
    pub delay_s: f64,
    pub length_s: f64,
    pub volume: f32,
}

pub fn sound(notes: &[Note]) {
    thread_local!(static AUDIO: Option<web_sys::AudioContext> = web_sys::AudioContext::new().ok());
    thread_local!(static IDLE: Cell<Timer> = Cell::default());
    AUDIO.with(|audio| {
        let Some(audio) = audio else { return };
        let _ = audio.resume();
        let idle = audio.clone();
        IDLE.replace(time::after(IDLE_MS, move || drop(idle.suspend()))).cancel();
        for &note in notes {
            let _ = strike(audio, note);
        }
    });
}

fn strike(audio: &web_sys::AudioContext, note: Note) -> Result<(), JsValue> {
    let tone = audio.create_oscillator()?;
    let volume = audio.create_gain()?;
    let start = audio.current_time() + note.delay_s;
    let end = start + note.length_s;
    tone.set_type(note.wave);
    tone.frequency().set_value(note.hertz.0);
    tone.frequency()
        .set_value_at_time(note.hertz.0, start)?
        .exponential_ramp_to_value_at_time(note.hertz.1, end)?;
    // A note that began at full volume would click.
    volume
        .gain()
        .set_value_at_time(0.001, start)?
        .exponential_ramp_to_value_at_time(note.volume, start + 0.005)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
