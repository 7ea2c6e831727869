//! The review of the game that has just ended: the session's outcome in, the viewer out.

use leptos::prelude::*;

use super::viewer::Viewer;
use crate::{
    platform::{dom, events::on_window, time},
    play::Play,
    ui::{Button, Icon, effect, rescue_focus},
};

pub fn review() -> AnyView {
    let play = expect_context::<Play>();
    let Some(game) = play.peek(|session| Some(session.mode().outcome()?.game.clone())) else {
        return ().into_any();
    };
    let leave = move || play.act(|session| session.set_reviewing(false));
    // The arrows step through the moves, and Escape leaves.
    effect(move || {
        if let Some(scrubber) = dom::find(".scrubber input") {
            scrubber.focus();
        }
        on_window("keydown", move |event| {
            if event.key() == "Escape" && dom::find("dialog[open]").is_none() {
                leave();
                time::next_frame(rescue_focus);
            }
        });
    });
    view! {
        <Viewer game>
            <Button icon=Icon::Close on_press=leave>"Done"</Button>
        </Viewer>
    }
    .into_any()
}
