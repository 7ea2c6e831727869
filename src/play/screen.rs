//! `/`: the playable board. It tells the session of the URL and of being seen, and lays out the parts.

use leptos::{
    either::{Either, EitherOf3},
    ev,
    prelude::*,
};
use leptos_router::hooks::use_url;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_core::Status;
use minesweeper_protocol::urls;
use minesweeper_session::{
    choosing::request::Request,
    effect::JobKind,
    game::summary::{Stage, Summary},
    session::Session,
};
use minesweeper_text::{Text, text};

use super::{
    controls::Tools,
    messages::Messages,
    pause::Paused,
    result::RESULT,
    speed_panel::SPEED_PANEL,
    state::Play,
    status_bar::{StatusBar, status_class},
};
use crate::{
    board::{Board, Extras, Input},
    platform::{back, boot, chunk::Chunk, history, time},
    ui::{Button, Icon, Lazy, Loader, PageLanguage, Problem, View, pause_presses, say, set_if_changed, t},
};

#[component]
pub fn PlayPage(
    play: Play,
    /// How ranked play's chunk stands.
    connection: Loader,
    /// What takes the game's place while it is reviewed.
    review: &'static Chunk<View>,
) -> impl IntoView {
    // A link to this very address wakes it too, since a daily board is out of date after midnight.
    let url = use_url();
    let request = move || Request::read(&play.site.read_value(), url.read().search());
    Effect::new(move || {
        if let Ok(request) = request() {
            untrack(|| arrive(play, &request));
        }
    });
    // Once the player has moved on from what the URL asks for, a reload must not bring that back.
    let game = Memo::new(move |_| play.summary.with(|now| (now.game_number, now.setup, now.origin)));
    let replace = history::use_replace();
    Effect::new(move || {
        let (game_number, ..) = game.get();
        let is_outgrown =
            |request: Request| request.setup.is_some() && !play.peek(|session| session.answers(&request));
        if game_number > 0 && untrack(request).is_ok_and(is_outgrown) {
            replace.run(urls::play());
        }
    });
    let set_visible = move |is_visible| play.act(|session| session.set_visible(is_visible));
    let _ =
        use_event_listener(use_window(), ev::visibilitychange, move |_| set_visible(!document().hidden()));
    let _ = use_event_listener(use_window(), ev::pagehide, move |_| set_visible(false));
    // In an effect, so that it does not run on the server.
    Effect::new(move || on_cleanup(move || set_visible(false)));
    Effect::new(move || {
        let summary = play.summary.read();
        if summary.game_number > 0 {
            boot::set_playing(summary.status == Status::Playing && summary.moves > 0);
        }
    });
    // Odds for an earlier position must not stand for long.
    Effect::new(move || {
        if play.task(JobKind::Odds).progress.get().is_some() {
            play.faces.show_risks(&[]);
        }
    });

    let link_error = Memo::new(move |_| request().err());
    let is_review = Memo::new(move |_| play.summary.read().stage == Stage::Review);
    back::closes(move || is_review.get(), move || play.act(|session| session.set_reviewing(false)));
    move || match link_error.get() {
        Some(message) => EitherOf3::A(view! { <Problem title=t!("link-broken") message=say(&message) /> }),
        None if is_review.get() => EitherOf3::B(
            view! { <Lazy chunk=review failure=text!("unloaded-review") stand_in=without_review /> },
        ),
        None => EitherOf3::C(view! { <Game play connection /> }),
    }
}

fn arrive(play: Play, request: &Request) {
    let grid = || play.summary.read().setup.board.grid();
    let shown = grid();
    let is_returning = back::is_arriving() || expect_context::<PageLanguage>().is_changing();
    play.act(|session| {
        if is_returning {
            session.come_back(request);
        } else {
            session.visit(request, boot::was_reloaded());
        }
        session.set_visible(!document().hidden());
    });
    // Clicks on the server's board count, unless it turned out not to be the game on the page.
    let early = boot::take_early_gestures();
    if grid() == shown && !play.peek(|session| session.mode().is_under_way()) {
        early.into_iter().for_each(|(gesture, cell)| play.take_input(Input::Gesture(gesture, cell)));
    }
}

/// One end of one game. An undo can give a game another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ending {
    game_number: u32,
    moves: u32,
    status: Status,
}

#[component]
fn Game(play: Play, connection: Loader) -> impl IntoView {
    let summary = play.summary;
    let has_begun = move || summary.read().game_number > 0;
    let ending = Memo::new(move |_| {
        let Summary { game_number, moves, status, stage, .. } = *summary.read();
        (stage != Stage::Playing).then_some(Ending { game_number, moves, status })
    });
    let shown_ending = RwSignal::new(ending.get_untracked());
    let show_ending = move || set_if_changed(shown_ending, ending.try_get_untracked().flatten());
    let played_game_number = StoredValue::new(0);
    Effect::new(move || {
        let game_number = summary.read().game_number;
        if ending.get().is_none() {
            played_game_number.set_value(game_number);
            if shown_ending.get_untracked().is_some() {
                play.faces.stop_motion();
            }
        } else if played_game_number.get_value() == game_number {
            // The last move is painted before its result is put together.
            return time::after_paint(show_ending);
        }
        show_ending();
    });
    let shown_status = move || shown_ending.get().map_or(Status::Playing, |ending| ending.status);
    let dock = move |ending: Option<Ending>| match ending {
        None => Either::Left(view! {
            <div class="controls" use:pause_presses>
                <Messages play connection />
                <Tools play />
            </div>
        }),
        Some(_) => Either::Right(
            view! { <Lazy chunk=&RESULT failure=text!("unloaded-result") stand_in=without_result /> },
        ),
    };
    let has_panel = Memo::new(move |_| play.settings.read().shows_speed_panel);
    let is_hidden = Memo::new(move |_| summary.read().is_hidden);
    let time =
        Signal::derive(move || if play.is_clock_hidden() { Text::Empty } else { play.clock.text.get() });
    let extras = Extras {
        is_practice: Memo::new(move |_| !summary.read().setup.ranked).into(),
        time: Some(time),
        is_hidden: is_hidden.into(),
        ..Extras::default()
    };
    view! {
        <main
            class=move || status_class(shown_status())
            style=move || play.faces.size_style()
            data-counters
            data-panel=move || has_panel.get()
            data-no-clock=move || play.settings.read().hides_clock
        >
            <h1 class="unseen">{t!("game-heading")}</h1>
            <StatusBar
                mines_left=play.faces.mines_left
                time=play.clock.text
                moves=move || summary.read().moves
                status=move || summary.read().status
            >
                <Button class="bare face" icon=Icon::Face on_press=move || play.act(Session::restart)>
                    {t!("game-new")}
                </Button>
            </StatusBar>
            <Board
                faces=play.faces
                controls=play.controls
                on_input=move |input| play.take_input(input)
                ready=has_begun
                extras
            />
            <Show when=move || summary.read().is_paused>
                <Paused play />
            </Show>
            <div class="dock">
                <For each=move || [shown_ending.get()] key=|ending| *ending children=dock />
            </div>
            <Show when=move || has_panel.get()>
                <Lazy chunk=&SPEED_PANEL failure=text!("unloaded-speed-panel") stand_in=without_panel />
            </Show>
        </main>
    }
    .into_any()
}

fn without_result(words: AnyView) -> AnyView {
    let play = expect_context::<Play>();
    view! {
        <div class="controls" use:pause_presses>
            <div class="messages">{words}</div>
            <Button class="primary" icon=Icon::Play on_press=move || play.act(Session::play_again)>
                {t!("result-play-again")}
            </Button>
        </div>
    }
    .into_any()
}

fn without_panel(words: AnyView) -> AnyView {
    view! { <div class="speed">{words}</div> }.into_any()
}

fn without_review(words: AnyView) -> AnyView {
    let play = expect_context::<Play>();
    let leave = move || play.act(|session| session.set_reviewing(false));
    view! {
        <main class="page narrow">
            {words}<Button icon=Icon::Close on_press=leave>
                {t!("game-leave-review")}
            </Button>
        </main>
    }
    .into_any()
}
