//! What `public/boot.js` and `public/start.js` know from before the WebAssembly started, and their
//! part in changing releases.

use minesweeper_core::Cell;
use minesweeper_session::input::gesture::Gesture;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = minesweeper)]
extern "C" {
    #[wasm_bindgen(js_name = takeClicks)]
    fn take_clicks() -> String;

    #[wasm_bindgen(js_name = wasReloaded)]
    pub fn was_reloaded() -> bool;

    /// Applies the settings that the style sheets act on. An empty theme and a size of 0 are the defaults.
    #[wasm_bindgen(js_name = applyAppearance)]
    pub fn apply_appearance(theme: &str, cell_px: u32, is_still: bool);

    /// While a game is under way, a reload keeps to this release.
    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(playing: bool);

    /// Fetches every chunk and both workers, so that nobody waits for one, and an upgrade takes none from this tab.
    pub fn preload();

    /// Lets a waiting release take over, by a reload.
    #[wasm_bindgen(js_name = betweenGames)]
    pub fn between_games();
}

#[derive(Deserialize)]
struct EarlyClick {
    gesture: String,
    cell: Cell,
}

/// What the player has done to the server's board. It stops collecting that.
pub fn take_early_gestures() -> Vec<(Gesture, Cell)> {
    let read = |EarlyClick { gesture, cell }| match gesture.as_str() {
        "flag" => (Gesture::Flag, cell),
        "open" => (Gesture::Open, cell),
        _ => (Gesture::Primary, cell),
    };
    serde_json::from_str::<Vec<EarlyClick>>(&take_clicks())
        .unwrap_or_default()
        .into_iter()
        .map(read)
        .collect()
}

#[cfg(feature = "hydrate")]
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| leptos::leptos_dom::logging::console_error(&panic.to_string())));
}
