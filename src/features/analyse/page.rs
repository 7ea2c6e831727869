//! The analysis board: the position in the address and the player's strokes in; the board with its odds, and an
//! address that follows it, out.

use leptos::{ev, prelude::*, task::spawn_local};

use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_core::{Cell, Position, Shape, Tile};
use minesweeper_formats::{Content, Error, position_query, read};

use minesweeper_session::{
    choosing::request::link_to,
    editor::{self, Editor},
    input::gesture::Gesture,
    storage::Page,
};
use minesweeper_text::{Text, text};
use web_sys::KeyboardEvent;

use super::{
    files::{address_of, refusal},
    opener::Opener,
    palette::{Brush, Palette},
    state::AnalysisState,
};
use crate::{
    board::{Board, Extras, Faces, Input},
    platform::{events, feedback, history, time},
    play::{Custom, Play},
    ui::{Button, Dialog, Icon, Words, say, t},
};

/// What the page opens with. The best guess in it is not the safest.
const EXAMPLE: (u32, [&str; 4]) = (5, ["00000", "12221", "#####", "#####"]);

/// The address may also be a link of another program's, with our path in front of its query.
fn asked_for(query: &str) -> Result<Content, Error> {
    read(format!("?{query}").as_bytes())
}

pub fn analyse() -> AnyView {
    let play = expect_context::<Play>();
    // With no position in its address, the page is as this tab left it.
    let query = Some(history::use_query().get_untracked()).filter(|query| !query.is_empty());
    let kept: Option<String> = play.storage().page_state(Page::Analyse).filter(|_| query.is_none());
    let is_restored = kept.is_some();
    let asked = asked_for(&query.or(kept).unwrap_or_default());
    let first = match &asked {
        Ok(Content::Position(position)) => Ok(position.clone()),
        _ => Position::from_rows(Shape::Square, EXAMPLE.0, &EXAMPLE.1),
    };
    let Ok(first) = first else { return ().into_any() };
    let faces = Faces::new(first.board());
    let analysis = AnalysisState::new(first);
    analysis.refusal.set(asked.err().filter(|error| *error != Error::Foreign).as_ref().map(refusal));
    let brush = RwSignal::new(Brush::Number(1));
    let is_opening = RwSignal::new(false);
    let is_sizing = RwSignal::new(false);
    draw(analysis, faces);
    follow_address(play, analysis);
    if is_restored {
        let replace = history::use_replace();
        // The router has yet to add this page's entry to the history.
        let timer =
            time::after(0, move || replace.run(address_of(analysis.editor.read_untracked().position())));
        on_cleanup(move || timer.cancel());
    }
    let _ = use_event_listener(use_window(), ev::keydown, move |event| type_on_board(analysis, &event));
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
        (Input::Stroke { cell, is_first }, brush) => {
            analysis.edit(|editor| editor.stroke(cell, brush.tile().unwrap_or(Tile::Flagged), is_first));
        }
        _ => {}
    };
    let extras = Extras { paints: Signal::derive(move || brush.get() != Brush::Why), ..Extras::default() };
    let board = move || analysis.editor.read().position().board();
    let resize = move |board| {
        analysis.edit(|editor| editor.resize(board));
        is_sizing.set(false);
    };
    let cover = move || {
        analysis.edit(|editor| editor.replace(Position::covered(editor.position().board())));
        is_sizing.set(false);
    };
    view! {
        <main class="game analysis">
            <div class="analysis-head">
                <h1 class="unseen">{t!("analyse-title")}</h1>
                <Button on_press=move || is_sizing.set(true)>
                    <span class="unseen">{t!("analyse-size-label")}" "</span>
                    <Words text=move || say(&board().into()) />
                </Button>
                <Button on_press=move || is_opening.set(true)>{t!("analyse-open-file")}</Button>
                <Button
                    class="bare"
                    icon=Icon::Undo
                    idle=move || !analysis.editor.read().can_undo()
                    on_press=move || analysis.edit(Editor::undo)
                >
                    {t!("analyse-undo")}
                </Button>
                <CopyLink analysis />
            </div>
            <Board faces controls=play.controls on_input=take extras />
            <div class="dock">
                <Finding analysis />
                <Palette brush />
            </div>
            <Opener analysis open=is_opening />
            <Dialog title=t!("analyse-size") open=is_sizing>
                <div class="opener">
                    <Custom from=board() action=t!("analyse-set-size") on_board=resize />
                    <Button on_press=cover>{t!("analyse-cover-all")}</Button>
                </div>
            </Dialog>
        </main>
    }
    .into_any()
}

fn draw(analysis: AnalysisState, faces: Faces) {
    let position = Memo::new(move |_| analysis.editor.read().position().clone());
    Effect::new(move || {
        faces.load(&position.read());
        untrack(|| analysis.analyse());
    });
    Effect::new(move || faces.show_risks(&analysis.risks.read()));
    Effect::new(move || faces.mark(analysis.pager.read().page().map_or(&[], |page| &page.marks)));
}

/// The address follows each edit, and the board follows a link or the back button.
fn follow_address(play: Play, analysis: AnalysisState) {
    let query = history::use_query();
    let replace = history::use_replace();
    let was_edited = StoredValue::new(false);
    Effect::new(move || {
        let editor = analysis.editor.read();
        *was_edited.write_value() |= editor.can_undo();
        if was_edited.get_value() {
            history::show_address(&address_of(editor.position()));
            play.storage()
                .set_page_state(Page::Analyse, &position_query(editor.position()).trim_start_matches('?'));
        }
    });
    let asked = move || asked_for(&query.read());
    Effect::new(move || match asked() {
        Ok(Content::Position(asked)) if asked != *analysis.editor.read_untracked().position() => {
            analysis.edit(|editor| editor.replace(asked));
        }
        Ok(Content::Layout(layout)) => replace.run(link_to(&layout)),
        _ => {}
    });
}

fn type_on_board(analysis: AnalysisState, event: &KeyboardEvent) {
    let cell =
        events::target(event).and_then(|target| target.get_attribute("data-cell")?.parse::<Cell>().ok());
    if let Some((cell, tile)) = cell.zip(events::key(event).and_then(|key| editor::typed(&key))) {
        analysis.edit(|editor| editor.paint(cell, tile));
    }
}

/// It confirms with a brief message of its own, so that the analysis text stays.
#[component]
fn CopyLink(analysis: AnalysisState) -> impl IntoView {
    // Each press has a number, so that the same words are shown again.
    let answer = RwSignal::new(None::<(u32, Text)>);
    let copy = move || {
        let link = history::origin() + &address_of(analysis.editor.read_untracked().position());
        spawn_local(async move {
            let words = if feedback::copy(&link).await {
                text!("analyse-link-copied")
            } else {
                text!("analyse-link-is-address")
            };
            answer.try_update(|answer| {
                *answer = Some((answer.as_ref().map_or(0, |(press, _)| press + 1), words))
            });
        });
    };
    view! {
        <Button class="bare" icon=Icon::Share on_press=copy>
            {t!("analyse-copy-link")}
        </Button>
        <For
            each=move || answer.get()
            key=|(press, _)| *press
            children=|(_, words)| {
                view! {
                    <p class="toast" role="status">
                        {say(&words)}
                    </p>
                }
            }
        />
    }
}

#[component]
fn Finding(analysis: AnalysisState) -> impl IntoView {
    let words = move || match (analysis.refusal.get(), analysis.analysing.progress.get()) {
        (Some(refusal), _) => refusal,
        (None, Some(_)) => text!("analyse-working"),
        (None, None) => analysis.pager.read().page().map(|page| page.words.clone()).unwrap_or_default(),
    };
    let is_wrong = move || analysis.refusal.read().is_some();
    view! {
        <div class="finding" data-wrong=is_wrong>
            <p role="status" tabindex="0" data-testid="finding">
                <Words text=move || say(&words()) />
            </p>
            <Show when=move || analysis.pager.read().has_more() && !is_wrong()>
                <Button class="bare" icon=Icon::Forward on_press=move || analysis.pager.write().turn()>
                    {t!("review-next-step")}
                </Button>
            </Show>
        </div>
    }
}
