//! The analysis board: the position in the address and the player's strokes in; the board with its odds, and an
//! address that follows it, out.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::{Cell, Position, Shape};
use minesweeper_formats::{Content, Error, link_to_position, read};
use minesweeper_session::{
    editor::{self, Editor},
    input::gesture::Gesture,
    request::link_to,
};

use super::{
    desk::{Desk, refusal},
    opener::Opener,
    palette::{Brush, Palette},
};
use crate::{
    board::{Board, Faces, Input},
    platform::{
        dom,
        events::on_window,
        feedback,
        history::{self, Location},
    },
    play::{Custom, Play},
    ui::{Button, Dialog, Icon, Keyed, When, Words, effect, live, memo},
};

/// What the page opens with. The best guess in it is not the safest.
const EXAMPLE: (u32, [&str; 4]) = (5, ["00000", "12221", "#####", "#####"]);

/// The address may also be a link of another program's, with our path in front of its query.
fn asked_for(query: &str) -> Result<Content, Error> {
    read(format!("?{query}").as_bytes())
}

pub fn analyse() -> AnyView {
    let (play, location) = (expect_context::<Play>(), expect_context::<Location>());
    let asked = asked_for(&location.query.get_untracked());
    let first = match &asked {
        Ok(Content::Position(position)) => Ok(position.clone()),
        _ => Position::from_rows(Shape::Square, EXAMPLE.0, &EXAMPLE.1),
    };
    let Ok(first) = first else { return ().into_any() };
    let (faces, desk) = (Faces::new(first.board()), Desk::new(first, location));
    desk.refusal.set(asked.err().filter(|error| *error != Error::Foreign).as_ref().map(refusal));
    let (brush, is_opening, is_sizing) =
        (RwSignal::new(Brush::Number(1)), RwSignal::new(false), RwSignal::new(false));
    draw(desk, faces);
    follow_address(desk, location);
    effect(move || on_window("keydown", move |event| type_on_board(desk, &event.key())));
    let take = move |input| match (input, brush.get_untracked()) {
        (Input::Gesture(Gesture::Flag | Gesture::Held, cell), _) | (Input::Gesture(_, cell), Brush::Flag) => {
            desk.edit(|editor| editor.toggle_flag(cell));
        }
        (Input::Gesture(gesture, cell), brush) => match brush.tile().filter(|_| gesture != Gesture::Chord) {
            Some(tile) => desk.edit(|editor| editor.paint(cell, tile)),
            None => desk.ask_why(cell),
        },
        (Input::Undo, _) => desk.edit(Editor::undo),
        (Input::Hint, _) => desk.telling.write().turn(),
        (Input::Preview(_) | Input::Restart, _) => {}
    };
    let board = move || desk.editor.read().position().board();
    let set_board = move |edit: &dyn Fn(&mut Editor)| {
        desk.edit(edit);
        is_sizing.set(false);
    };
    view! {
        <main class="game analysis">
            <div class="analysis-head">
                <h1 class="unseen">"Analyse"</h1>
                <Button on_press=move || is_sizing.set(true)><span class="unseen">"Size and mines: "</span><Words text=move || board().to_string() /></Button>
                <Button on_press=move || is_opening.set(true)>"Open a file"</Button>
                <Button class="bare" icon=Icon::Undo idle=move || !desk.editor.read().can_undo() on_press=move || desk.edit(Editor::undo)>"Undo"</Button>
                <CopyLink desk />
            </div>
            <Board faces controls=play.controls on_input=take />
            <div class="dock"><Finding desk /><Palette brush /></div>
            <Opener desk open=is_opening />
            <Dialog title="Size and mines" open=is_sizing>
                <div class="opener">
                    <Custom from=board() action="Set" on_board=move |board| set_board(&|editor| editor.resize(board)) />
                    <Button on_press=move || set_board(&|editor| editor.replace(Position::covered(editor.position().board())))>"Cover every cell"</Button>
                </div>
            </Dialog>
        </main>
    }
    .into_any()
}

fn draw(desk: Desk, faces: Faces) {
    let position = memo(move || desk.editor.read().position().clone());
    effect(move || {
        faces.load(&position.read());
        untrack(|| desk.analyse());
    });
    effect(move || faces.show_risks(&desk.risks.read()));
    effect(move || faces.mark(desk.telling.read().page().map_or(&[], |page| &page.marks)));
}

/// The address follows each edit, and the board follows a link or the back button.
fn follow_address(desk: Desk, location: Location) {
    let was_edited = StoredValue::new(false);
    effect(move || {
        let editor = desk.editor.read();
        *was_edited.write_value() |= editor.can_undo();
        if was_edited.get_value() {
            location.replace(&link_to_position(editor.position()));
        }
    });
    effect(move || match asked_for(&location.query.get()) {
        _ if location.path.get_untracked() != "/analyse" => {}
        Ok(Content::Position(asked)) if asked != *desk.editor.read_untracked().position() => {
            desk.edit(|editor| editor.replace(asked));
        }
        Ok(Content::Layout(layout)) => location.replace(&link_to(&layout)),
        _ => {}
    });
}

fn type_on_board(desk: Desk, key: &str) {
    let cell = dom::focused().and_then(|focused| focused.attribute("data-cell")?.parse::<Cell>().ok());
    if let Some((cell, tile)) = cell.zip(editor::typed(key)) {
        desk.edit(|editor| editor.paint(cell, tile));
    }
}

/// It answers in passing, so that the finding stays.
#[component]
fn CopyLink(desk: Desk) -> impl IntoView {
    let (presses, was_copied) = (RwSignal::new(0), StoredValue::new(false));
    let copy = move || {
        let link = history::origin() + &link_to_position(desk.editor.read_untracked().position());
        spawn_local(async move {
            was_copied.try_set_value(feedback::copy(&link).await);
            presses.try_update(|presses| *presses += 1);
        });
    };
    let answer = move || {
        let words =
            if was_copied.get_value() { "The link is copied." } else { "This page’s address is the link." };
        (presses.get() > 0).then(|| view! { <p class="toast" role="status">{words}</p> })
    };
    view! {
        <Button class="bare" icon=Icon::Share on_press=copy>"Copy the link"</Button>
        <Keyed key=move || presses.get()>{answer()}</Keyed>
    }
}

#[component]
fn Finding(desk: Desk) -> impl IntoView {
    let words = move || match (desk.refusal.get(), desk.analysing.progress.get()) {
        (Some(refusal), _) => refusal,
        (None, Some(_)) => "Working it out…".to_owned(),
        (None, None) => desk.telling.read().page().map(|page| page.words.clone()).unwrap_or_default(),
    };
    let is_wrong = move || desk.refusal.read().is_some();
    view! {
        <div class="finding" data-wrong=live(is_wrong)>
            <p role="status" tabindex="0" data-testid="finding"><Words text=words /></p>
            <When is=move || desk.telling.read().has_more() && !is_wrong()>
                <Button class="bare" icon=Icon::Forward on_press=move || desk.telling.write().turn()>"Next step"</Button>
            </When>
        </div>
    }
}
