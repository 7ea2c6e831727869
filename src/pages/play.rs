//! `/`: the playable board. It reads the URL, resumes or starts the game, and lays out the parts.

use std::rc::Rc;

use leptos::prelude::*;
use minesweeper_core::{Action, Status};
use wasm_bindgen::JsCast;

use super::problem;
use crate::{
    browser,
    components::{
        board::Board,
        controls::{actions, options},
        messages::messages,
        result_panel::ResultPanel,
        review::{Review, Verdicts},
        status_bar::{StatusBar, mood},
        widgets::{button, effect, focus_quietly, keyed, live, on_window, rescue_focus, row, unsubscribing},
    },
    navigation::Location,
    play::{Play, request::Request},
};

/// `begun` says whether the game has been brought to life, which outlasts this page.
pub fn page(play: Play, location: Location, begun: RwSignal<bool>) -> AnyView {
    let request = move || Request::read(&play.site.read_value(), &location.query.get());
    let is_here = move || location.path.get_untracked() == "/";

    effect(move || {
        let (Ok(request), true) = (request(), is_here()) else { return };
        untrack(|| {
            document().set_title("Minesweeper");
            let shown = play.setup.get_untracked();
            let (first, over) = (!begun.get_untracked(), play.status.get_untracked() != Status::Playing);
            if first || !play.answers(&request) || !request.is_plain() || (over && request.setup.is_some()) {
                play.visit(&request, first && browser::was_reloaded());
            }
            replay_early_clicks(
                play,
                play.setup.get_untracked().board.grid() == shown.board.grid() && !play.in_progress(),
            );
            play.set_visible(!document().hidden());
            begun.set(true);
        });
    });
    // Once the player has moved on from what the URL asks for, a reload must not bring that back.
    effect(move || {
        play.setup.track();
        play.origin.track();
        let outgrown = untrack(request).is_ok_and(|request| !play.answers(&request));
        if outgrown && begun.get_untracked() && is_here() {
            location.replace("/");
        }
    });
    effect(move || {
        on_window("visibilitychange", move |_| play.set_visible(!document().hidden()));
        on_window("pagehide", move |_| play.set_visible(false));
        on_cleanup(move || play.set_visible(false));
    });
    effect(move || {
        if begun.get() {
            browser::set_playing(play.status.get() == Status::Playing && play.moves.get() > 0);
        }
    });

    // One broken link cannot lead to another, so the key need not tell them apart.
    keyed(
        move || request().is_ok().into(),
        move || match request() {
            Ok(_) => game_or_review(play, begun),
            Err(message) => problem("This link does not work", message),
        },
    )
}

/// Clicks on the server's board count, unless it turned out not to be the game on the page.
fn replay_early_clicks(play: Play, same_board: bool) {
    for click in browser::take_early_clicks().split(' ').filter(|_| same_board) {
        if let Some((letter, Ok(cell))) =
            click.split_at_checked(1).map(|(letter, cell)| (letter, cell.parse()))
        {
            play.make(if letter == "f" { Action::Flag } else { Action::Open }.at(cell));
        }
    }
}

/// The arrows step through the moves, and Escape leaves.
fn give_keys_to_review(reviewing: RwSignal<bool>) {
    let find = |selector| document().query_selector(selector).ok().flatten();
    find(".scrubber input").and_then(focus_quietly);
    on_window("keydown", move |event| {
        if event.unchecked_ref::<web_sys::KeyboardEvent>().key() == "Escape" && find("dialog[open]").is_none()
        {
            reviewing.set(false);
            request_animation_frame(|| rescue_focus().unwrap_or_default());
        }
    });
}

fn game_or_review(play: Play, begun: RwSignal<bool>) -> AnyView {
    let (reviewing, verdicts) = (RwSignal::new(false), RwSignal::new(None::<Verdicts>));
    effect(move || {
        let judged = play.outcome.read().as_ref().map(|outcome| Verdicts::of(&outcome.game));
        // A needless redraw of the controls would take the focus from the one that began a game.
        if judged.is_some() || verdicts.read_untracked().is_some() {
            verdicts.set(judged);
        }
        reviewing.set(false);
    });
    let dock = move || match verdicts.get().zip(play.outcome.get_untracked()) {
        Some((verdicts, outcome)) => {
            untrack(|| view! { <ResultPanel play outcome verdicts=verdicts.list reviewing /> }.into_any())
        }
        None => {
            // The server's message is replaced, since patching it into another would be a layout shift.
            let messages = keyed(move || begun.get().into(), move || messages(play));
            row("controls", vec![messages, options(play), actions(play)])
        }
    };
    let screen = move || {
        match (reviewing.get(), verdicts.get().zip(play.outcome.get())) {
        (true, Some((verdicts, outcome))) => {
            let extra = button("", "close", "Done", move || reviewing.set(false));
            effect(move || give_keys_to_review(reviewing));
            view! { <Review game=outcome.game verdicts extra try_from=Rc::new(move |game| play.practise(game)) /> }.into_any()
        }
        _ => view! {
            <main class=unsubscribing(move || mood(play.status.get()))>
                <h1 class="unseen">"Minesweeper"</h1>
                <StatusBar mines_left=play.board.mines_left seconds=play.clock.seconds moves=play.moves status=play.status />
                <Board board=play.board play ready=begun.into() />
                {row("dock", vec![live(dock)])}
            </main>
        }
        .into_any(),
    }
    };
    keyed(move || reviewing.get().into(), screen)
}
