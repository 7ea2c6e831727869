//! The review of the game that has just ended: the session's finished game in, the viewer out.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_session::game::setup::Origin;

use super::{provenance::of_own, viewer::Viewer};
use crate::{
    platform::{dom, events},
    play::Play,
    ui::{Button, Icon, rescue_focus, t},
};

pub fn review() -> AnyView {
    let play = expect_context::<Play>();
    let Some(outcome) = play.peek(|session| session.mode().finished().cloned()) else {
        return ().into_any();
    };
    let summary = play.peek(|session| session.summary());
    // As in the history, a win whose time cannot be trusted does not count as fair.
    let is_untimed = outcome.ranked_details.is_some_and(|ranked_details| ranked_details.is_untimed);
    let origin = if is_untimed { Origin::Helped } else { summary.origin };
    let provenance = of_own(origin, summary.setup.no_guess.is_some(), outcome.ended_ms);
    let game = outcome.game;
    let path = play.peek(|session| session.pointer_path().clone());
    let leave = move || play.act(|session| session.set_reviewing(false));
    // The arrows step through the moves, and Escape leaves.
    Effect::new(|| dom::focus_first(".scrubber input"));
    let _ = use_event_listener(use_window(), ev::keydown, move |event| {
        if events::key(&event).is_some_and(|key| key == "Escape") && dom::find("dialog[open]").is_none() {
            leave();
            request_animation_frame(rescue_focus);
        }
    });
    view! {
        <Viewer game provenance path>
            <Button icon=Icon::Close on_press=leave>
                {t!("review-done")}
            </Button>
        </Viewer>
    }
    .into_any()
}
