//! The analysis board: the position in the address and the player's strokes in; the board with its odds, and an
//! address that follows it, out.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::{Cell, Position, Shape};
use minesweeper_formats::{Content, Error, link_to_position, read};
use minesweeper_session::{
    choosing::request::link_to,
    editor::{self, Editor},
    input::gesture::Gesture,
};

use super::{
    opener::Opener,
    palette::{Brush, Palette},
    state::{AnalysisState, refusal},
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
    let (faces, analysis) = (Faces::new(first.board()), AnalysisState::new(first, location));
    analysis.refusal.set(asked.err().filter(|error| *error != Error::Foreign).as_ref().map(refusal));
    let (brush, is_opening, is_sizing) =
        (RwSignal::new(Brush::Number(1)), RwSignal::new(false), RwSignal::new(false));
    draw(analysis, faces);
    follow_address(analysis, location);
    effect(move || on_window("keydown", move |event| type_on_board(analysis, &event.key())));
    let take = move |input| match (input, brush.get_untracked()) {
        (Input::Gesture(Gesture::Flag | Gesture::Held, cell), _) | (Input::Gesture(_, cell), Brush::Flag) => {
            analysis.edit(|editor| editor.toggle_flag(cell));
        }
        (Input::Gesture(gesture, cell), brush) => match brush.tile().filter(|_| gesture != Gesture::Chord) {
            Some(tile) => analysis.edit(|editor| editor.paint(cell, tile)),
            None => analysis.ask_why(cell),
        },
        (Input::Undo, _) => analysis.edit(Editor::undo),
        (Input::Hint, _) => analysis.pager.write().turn(),
        (Input::Preview(_) | Input::Restart, _) => {}
    };
    let board = move || analysis.editor.read().position().board();
    let set_board = move |edit: &dyn Fn(&mut Editor)| {
        analysis.edit(edit);
        is_sizing.set(false);
    };
    view! {
        <main class="game analysis">
            <div class="analysis-head">
                <h1 class="unseen">"Analyse"</h1>
                <Button on_press=move || is_sizing.set(true)><span class="unseen">"Size and mines: "</span><Words text=move || board().to_string() /></Button>
                <Button on_press=move || is_opening.set(true)>"Open a file"</Button>
                <Button class="bare" icon=Icon::Undo idle=move || !analysis.editor.read().can_undo() on_press=move || analysis.edit(Editor::undo)>"Undo"</Button>
                <CopyLink analysis />
            </div>
            <Board faces controls=play.controls on_input=take />
            <div class="dock"><Finding analysis /><Palette brush /></div>
            <Opener analysis open=is_opening />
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

fn draw(analysis: AnalysisState, faces: Faces) {
    let position = memo(move || analysis.editor.read().position().clone());
    effect(move || {
        faces.load(&position.read());
        untrack(|| analysis.analyse());
    });
    effect(move || faces.show_risks(&analysis.risks.read()));
    effect(move || faces.mark(analysis.pager.read().page().map_or(&[], |page| &page.marks)));
}

/// The address follows each edit, and the board follows a link or the back button.
fn follow_address(analysis: AnalysisState, location: Location) {
    let was_edited = StoredValue::new(false);
    effect(move || {
        let editor = analysis.editor.read();
        *was_edited.write_value() |= editor.can_undo();
        if was_edited.get_value() {
            location.replace(&link_to_position(editor.position()));
        }
    });
    effect(move || match asked_for(&location.query.get()) {
        _ if location.path.get_untracked() != "/analyse" => {}
        Ok(Content::Position(asked)) if asked != *analysis.editor.read_untracked().position() => {
            analysis.edit(|editor| editor.replace(asked));
        }
        Ok(Content::Layout(layout)) => location.replace(&link_to(&layout)),
        _ => {}
    });
}

fn type_on_board(analysis: AnalysisState, key: &str) {
    let cell = dom::focused().and_then(|focused| focused.attribute("data-cell")?.parse::<Cell>().ok());
    if let Some((cell, tile)) = cell.zip(editor::typed(key)) {
        analysis.edit(|editor| editor.paint(cell, tile));
    }
}

/// It confirms with a brief message of its own, so that the analysis text stays.
#[component]
fn CopyLink(analysis: AnalysisState) -> impl IntoView {
    let (presses, was_copied) = (RwSignal::new(0), StoredValue::new(false));
    let copy = move || {
        let link = history::origin() + &link_to_position(analysis.editor.read_untracked().position());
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
fn Finding(analysis: AnalysisState) -> impl IntoView {
    let words = move || match (analysis.refusal.get(), analysis.analysing.progress.get()) {
        (Some(refusal), _) => refusal,
        (None, Some(_)) => "Working it out…".to_owned(),
        (None, None) => analysis.pager.read().page().map(|page| page.words.clone()).unwrap_or_default(),
    };
    let is_wrong = move || analysis.refusal.read().is_some();
    view! {
        <div class="finding" data-wrong=live(is_wrong)>
            <p role="status" tabindex="0" data-testid="finding"><Words text=words /></p>
            <When is=move || analysis.pager.read().has_more() && !is_wrong()>
                <Button class="bare" icon=Icon::Forward on_press=move || analysis.pager.write().turn()>"Next step"</Button>
            </When>
        </div>
    }
}
