//! `/`: the playable board. It tells the session of the URL and of being seen, and lays out the parts.

use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_session::{effect::Lane, request::Request, session::Session, summary::Stage};

use super::{
    controls::{Actions, Options},
    messages::Messages,
    result::RESULT,
    state::Play,
    status_bar::{StatusBar, mood},
};
use crate::{
    board::{Board, Input},
    platform::{boot, chunk::Chunk, dom, events::on_window, history::Location},
    ui::{Button, Icon, Keyed, Lazy, Loader, Problem, View, When, effect, live},
};

#[component]
pub fn PlayPage(
    play: Play,
    location: Location,
    /// How ranked play's chunk stands.
    connection: Loader,
    /// What takes the game's place while it is reviewed.
    review: &'static Chunk<View>,
) -> impl IntoView {
    let request = move || Request::read(&play.site.read_value(), &location.query.get());
    // On the way to another page, the query can change before this page has gone.
    let is_here = move || location.path.get_untracked() == "/";
    effect(move || {
        if let (Ok(request), true) = (request(), is_here()) {
            untrack(|| arrive(play, &request));
        }
    });
    // Once the player has moved on from what the URL asks for, a reload must not bring that back.
    effect(move || {
        let has_begun = play.summary.read().sitting > 0;
        let is_outgrown =
            |request: Request| request.setup.is_some() && !play.peek(|session| session.answers(&request));
        if has_begun && is_here() && untrack(request).is_ok_and(is_outgrown) {
            location.replace("/");
        }
    });
    effect(move || {
        let set_visible = move |is_visible| play.act(|session| session.set_visible(is_visible));
        on_window("visibilitychange", move |_| set_visible(dom::is_visible()));
        on_window("pagehide", move |_| set_visible(false));
        on_cleanup(move || set_visible(false));
    });
    effect(move || {
        let summary = play.summary.read();
        if summary.sitting > 0 {
            boot::set_playing(summary.status == Status::Playing && summary.moves > 0);
        }
    });
    // Odds for an earlier position must not stand for long.
    effect(move || {
        if play.task(Lane::Odds).progress.get().is_some() {
            play.faces.show_risks(&[]);
        }
    });

    let is_review = move || play.summary.read().stage == Stage::Review;
    let screen = move || match request() {
        Err(message) => view! { <Problem title="This link does not work" message /> }.into_any(),
        Ok(_) if is_review() => {
            view! { <Lazy chunk=review name="The review" stand_in=without_review /> }.into_any()
        }
        Ok(_) => view! { <Game play connection /> }.into_any(),
    };
    // One broken link cannot lead to another, so the key need not tell them apart.
    let key = move || if request().is_ok() { 1 + u32::from(is_review()) } else { 0 };
    view! { <Keyed key>{screen()}</Keyed> }
}

fn arrive(play: Play, request: &Request) {
    dom::set_title("Minesweeper");
    let grid = || play.summary.read().setup.board.grid();
    let shown = grid();
    play.act(|session| {
        session.visit(request, boot::was_reloaded());
        session.set_visible(dom::is_visible());
    });
    // Clicks on the server's board count, unless it turned out not to be the game on the page.
    let early = boot::take_early_gestures();
    if grid() == shown && !play.peek(|session| session.mode().is_under_way()) {
        early.into_iter().for_each(|(gesture, cell)| play.take_input(Input::Gesture(gesture, cell)));
    }
}

#[component]
fn Game(play: Play, connection: Loader) -> impl IntoView {
    let summary = play.summary;
    let has_begun = move || summary.read().sitting > 0;
    let is_playing = move || summary.read().stage == Stage::Playing;
    let status = move || summary.read().status;
    view! {
        <main class=live(move || mood(status()))>
            <h1 class="unseen">"Minesweeper"</h1>
            <StatusBar mines_left=play.faces.mines_left seconds=play.clock.seconds moves=move || summary.read().moves status />
            <Board faces=play.faces controls=play.controls on_input=move |input| play.take_input(input) ready=has_begun />
            <div class="dock">
                <When is=is_playing>
                    <div class="controls">
                        // The server's message is replaced, since patching it into another would be a layout shift.
                        <Keyed key=move || has_begun().into()><Messages play connection /></Keyed>
                        <Options play />
                        <Actions play />
                    </div>
                </When>
                <Keyed key=move || if is_playing() { 0 } else { summary.read().sitting }>
                    {(!is_playing()).then(|| view! { <Lazy chunk=&RESULT name="The result" stand_in=without_result /> })}
                </Keyed>
            </div>
        </main>
    }
    .into_any()
}

fn without_result(words: AnyView) -> AnyView {
    let play = expect_context::<Play>();
    view! {
        <div class="controls">
            <div class="messages">{words}</div>
            <Button class="primary" icon=Icon::Again on_press=move || play.act(Session::play_again)>"Play again"</Button>
        </div>
    }
    .into_any()
}

fn without_review(words: AnyView) -> AnyView {
    let play = expect_context::<Play>();
    let leave = move || play.act(|session| session.set_reviewing(false));
    view! { <main class="page narrow">{words}<Button icon=Icon::Close on_press=leave>"Done"</Button></main> }
        .into_any()
}
