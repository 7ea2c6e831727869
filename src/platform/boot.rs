//! What `public/boot.js` and `public/start.js` know from before the WebAssembly started, and their
//! part in changing releases.

use minesweeper_core::Cell;
use minesweeper_session::input::gesture::Gesture;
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

    /// Lets a waiting release take over, by a reload.
    #[wasm_bindgen(js_name = betweenGames)]
    pub fn between_games();
}

/// What the player has done to the server's board. It stops collecting that.
pub fn take_early_gestures() -> Vec<(Gesture, Cell)> {
    let read = |click: &str| {
        let (gesture, cell) = match click.split_at_checked(1)? {
            ("f", cell) => (Gesture::Flag, cell),
            ("o", cell) => (Gesture::Open, cell),
            (_, cell) => (Gesture::Primary, cell),
        };
        Some((gesture, cell.parse().ok()?))
    };
    take_clicks().split(' ').filter_map(read).collect()
}

#[cfg(feature = "hydrate")]
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| leptos::leptos_dom::logging::console_error(&panic.to_string())));
}
