//! What stands in the board's place while the player has paused the game.

use leptos::prelude::*;
use minesweeper_session::session::Session;

use super::state::Play;
use crate::{
    platform::dom,
    ui::{Button, Icon, pause_presses, t},
};

#[component]
pub fn Paused(play: Play) -> impl IntoView {
    // A hidden cell cannot keep the focus.
    Effect::new(|| {
        if !dom::focus_is_on("button") {
            dom::focus_first(".paused button");
        }
        // The second tap of a double tap on Pause would start the clock again.
        if let Some(tools) = dom::find(".tools") {
            pause_presses(tools.into());
        }
    });
    view! {
        <div class="paused" use:pause_presses>
            <p>{t!("game-paused")}</p>
            <Button class="primary" icon=Icon::Play on_press=move || play.act(Session::toggle_pause)>
                {t!("game-continue")}
            </Button>
        </div>
    }
}
