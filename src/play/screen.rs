//! `/`: the playable board. It tells the session of the URL and of being seen, and lays out the parts.

use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_session::{
    choosing::request::Request, effect::JobKind, game::summary::Stage, session::Session,
};

use super::{
    controls::Tools,
    messages::Messages,
    result::RESULT,
    state::Play,
    status_bar::{StatusBar, status_class},
};
use crate::{
    board::{Board, Input},
    platform::{boot, chunk::Chunk, dom, events::on_window, history::Location, time},
    ui::{Button, Icon, Keyed, Lazy, Loader, Problem, View, changes, effect, live, memo, set_if_changed},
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
    let games = changes(move || play.summary.with(|now| (now.game_number, now.setup, now.origin)));
    // These two spare each move a reading of the URL.
    let game = memo(move || if play.summary.read().game_number == 0 { 0 } else { games() });
    let is_broken = memo(move || u32::from(request().is_err()));
    // On the way to another page, the query can change before this page has gone.
    let is_here = move || location.path.get_untracked() == "/";
    effect(move || {
        if let (Ok(request), true) = (request(), is_here()) {
            untrack(|| arrive(play, &request));
        }
    });
    // Once the player has moved on from what the URL asks for, a reload must not bring that back.
    effect(move || {
        let has_begun = game.get() > 0;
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
        if summary.game_number > 0 {
            boot::set_playing(summary.status == Status::Playing && summary.moves > 0);
        }
    });
    // Odds for an earlier position must not stand for long.
    effect(move || {
        if play.task(JobKind::Odds).progress.get().is_some() {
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
    let key = move || if is_broken.get() == 0 { 1 + u32::from(is_review()) } else { 0 };
    view! { <Keyed key>{screen()}</Keyed> }
}

fn arrive(play: Play, request: &Request) {
    dom::set_title(&play.site.read_value().name);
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
    let has_begun = move || summary.read().game_number > 0;
    // Each end of a game has a number, and 0 is a game in play.
    let ends = changes(move || summary.with(|now| (now.game_number, now.moves, now.status)));
    let end = memo(move || if summary.read().stage == Stage::Playing { 0 } else { ends() });
    let (shown_end, played_game_number) = (RwSignal::new(end.get_untracked()), StoredValue::new(0));
    let show_end = move || set_if_changed(shown_end, end.try_get_untracked().unwrap_or(0));
    effect(move || {
        let game_number = summary.read().game_number;
        if end.get() == 0 {
            played_game_number.set_value(game_number);
            if shown_end.get_untracked() != 0 {
                play.faces.stop_motion();
            }
        } else if played_game_number.get_value() == game_number {
            // The last move is painted before its result is put together.
            return time::after_paint(show_end);
        }
        show_end();
    });
    let ending = move || if shown_end.get() == 0 { Status::Playing } else { summary.read_untracked().status };
    let dock = move || match shown_end.get() {
        0 => view! { <div class="controls"><Messages play connection /><Tools play /></div> }.into_any(),
        _ => view! { <Lazy chunk=&RESULT name="The result" stand_in=without_result /> }.into_any(),
    };
    view! {
        <main class=live(move || status_class(ending())) data-no-clock=live(move || play.settings.read().hides_clock)>
            <h1 class="unseen">"Minesweeper"</h1>
            <StatusBar
                mines_left=play.faces.mines_left
                time=play.clock.text
                moves=move || summary.read().moves
                status=move || summary.read().status
            >
                <Button class="bare face" icon=Icon::Face on_press=move || play.act(Session::play_again)>"New game"</Button>
            </StatusBar>
            <Board faces=play.faces controls=play.controls on_input=move |input| play.take_input(input) ready=has_begun />
            <div class="dock"><Keyed key=move || shown_end.get()>{dock()}</Keyed></div>
        </main>
    }
    .into_any()
}

fn without_result(words: AnyView) -> AnyView {
    let play = expect_context::<Play>();
    view! {
        <div class="controls">
            <div class="messages">{words}</div>
            <Button class="primary" icon=Icon::Play on_press=move || play.act(Session::play_again)>"Play again"</Button>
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
