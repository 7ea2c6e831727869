//! The library's unfinished games, each to continue or discard.

use leptos::prelude::*;
use minesweeper_core::{CellMap, Position};
use minesweeper_session::{library::MOST_UNFINISHED, saved::Saved, session::Session, words};

use super::picture::Picture;
use crate::{
    play::Play,
    ui::{Button, Closer, live},
};

/// The cells of a larger board would be too small to see.
const LARGEST_PICTURED: u16 = 1024;

/// It lists the games as they were when it opened, so that no row moves under a finger.
#[component]
pub fn Unfinished(play: Play, dialog: Closer) -> impl IntoView {
    let games = play.act(Session::unfinished);
    let row = |(index, saved)| view! { <Row play dialog saved id=format!("unfinished-{index}") /> };
    (!games.is_empty()).then(|| {
        view! {
            <h3 id="unfinished">"Unfinished games "<small>{format!("(up to {MOST_UNFINISHED} are kept)")}</small></h3>
            <ul class="unfinished" aria-labelledby="unfinished">{games.into_iter().enumerate().map(row).collect_view()}</ul>
        }
    })
}

fn progress(saved: &Saved, position: Option<&Position>) -> String {
    if saved.is_refused {
        return "Expired, or signed out".to_owned();
    }
    let opened =
        position.map(|position| position.tiles().iter().filter(|(_, tile)| tile.number().is_some()).count());
    let share =
        opened.map(|opened| format!("{}% · ", opened * 100 / usize::from(saved.setup.board.safe_cells())));
    // The server's clock has run on since a ranked game was saved.
    let time =
        if saved.setup.ranked { "ranked".to_owned() } else { format!("{}\u{a0}s", saved.elapsed_ms / 1000) };
    format!("{}{} · {time}", share.unwrap_or_default(), words::moves(saved.moves))
}

#[component]
fn Row(play: Play, dialog: Closer, saved: Saved, id: String) -> impl IntoView {
    let (setup, position) = (saved.setup, saved.position());
    let title = match setup.daily {
        Some(shape) => format!("Daily {}", shape.name()),
        None => setup.title(&play.site.read_value()),
    };
    let progress = progress(&saved, position.as_ref());
    let opened = position
        .filter(|position| position.grid().cell_count() <= LARGEST_PICTURED)
        .map(|position| CellMap::from_fn(position.grid(), |cell| !position.tiles()[cell].is_covered()));

    let (saved, is_discarded) = (StoredValue::new(saved), RwSignal::new(false));
    let resume = move || {
        dialog.close();
        play.act(|session| session.resume(&saved.read_value()));
    };
    // One button does both, so that it keeps the focus, and a double tap loses nothing.
    let discard_or_undo = move || {
        let game = saved.get_value();
        if is_discarded.get_untracked() {
            play.act(|session| session.undo_discard(game));
        } else {
            saved.set_value(play.act(|session| session.discard(&game)));
        }
        is_discarded.update(|is_discarded| *is_discarded = !*is_discarded);
    };
    view! {
        <li data-discarded=live(move || is_discarded.get())>
            <span class="thumbnail">{opened.map(|picked| view! { <Picture picked /> })}</span>
            <p id=id.clone()>
                <b>{title}</b>
                <small>{live(move || if is_discarded.get() { "Discarded".to_owned() } else { progress.clone() })}</small>
            </p>
            <Button described_by=id.clone() on_press=discard_or_undo>
                {live(move || if is_discarded.get() { "Undo" } else { "Discard" })}
            </Button>
            <Button class="primary" described_by=id on_press=resume>"Continue"</Button>
        </li>
    }
}
