//! The frame of every board in Learn: a heading, faces and words in; the player's moves out.

use leptos::prelude::*;
use minesweeper_core::Move;
use minesweeper_protocol::urls;
use minesweeper_session::input::gesture;

use crate::{
    board::{Board, Extras, Faces, Input},
    play::Play,
    ui::{Button, Icon, Link, Switch, Words, pause_presses, t},
};

/// The id of the words beside the board, which a screen reader gives as it comes to the board.
pub const TASK_ID: &str = "task";

/// What stays while one board follows another.
#[derive(Clone)]
pub struct Heading {
    pub title: String,
    /// How far the player has come.
    pub note: Signal<String>,
}

/// The children go in the dock.
#[component]
pub fn Screen(
    heading: Heading,
    faces: Faces,
    /// The Open / Flag switch, which is not the game's.
    #[prop(optional)]
    flag_mode: RwSignal<bool>,
    #[prop(into)] on_move: Callback<Move>,
    children: Children,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let meaning = move |gesture: gesture::Gesture, cell| {
        let gesture_options =
            play.peek(|session| session.preferences().plain_gesture_options(flag_mode.get_untracked()));
        gesture.to_move(cell, &faces.position.read_value(), gesture_options)
    };
    let take = move |input| match input {
        Input::Gesture(gesture, cell) => on_move.run(meaning(gesture, cell)),
        Input::Preview(target) => {
            let pressed =
                |(gesture, cell)| gesture::pressed_by(meaning(gesture, cell), &faces.position.read_value());
            faces.press(target.map(pressed).unwrap_or_default());
        }
        _ => {}
    };
    let mines_left = move || t!("learn-mines-left", count = faces.mines_left.get());
    view! {
        <main class="game study">
            <div class="study-head">
                <Link class="button bare" icon=Icon::Back href=urls::learn()>
                    {t!("learn-all-lessons")}
                </Link>
                <h1>{heading.title}</h1>
                <p>
                    <b data-testid="stage">
                        <Words text=heading.note />
                    </b>
                    <Words text=mines_left />
                </p>
            </div>
            <Board
                faces
                controls=play.controls
                on_input=take
                extras=Extras {
                    task_id: TASK_ID,
                    ..Extras::default()
                }
            />
            <div class="dock" use:pause_presses>
                {children()}
            </div>
        </main>
    }
    .into_any()
}

#[component]
pub fn ToolSwitch(flag_mode: RwSignal<bool>) -> impl IntoView {
    let tool = move |(icon, label, is_flag): (Icon, String, bool)| {
        view! {
            <Button icon pressed=move || flag_mode.get() == is_flag on_press=move || flag_mode.set(is_flag)>
                {label}
            </Button>
        }
    };
    view! {
        <Switch label=t!(
            "game-tap-switch"
        )>{[(Icon::Open, t!("game-open"), false), (Icon::Flag, t!("game-flag"), true)].map(tool)}</Switch>
    }
}

/// A page that has no board to show, yet or at all.
#[component]
pub fn TextScreen(title: String, children: Children) -> impl IntoView {
    view! {
        <main class="page narrow interlude">
            <h1>{title}</h1>
            {children()}
        </main>
    }
    .into_any()
}
