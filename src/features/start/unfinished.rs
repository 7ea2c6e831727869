//! The library's unfinished games, each to continue or discard.

use leptos::{html::Li, prelude::*, task::spawn_local};
use minesweeper_core::{CellMap, Position, Shape};
use minesweeper_protocol::{
    games::{BARELY_BEGUN, Forfeit},
    urls,
};
use minesweeper_session::{
    library::{MOST_WITH_BARELY_BEGUN, saved::SavedGame},
    ranked::reply::Fault,
    session::Session,
};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use super::picture::Picture;
use crate::{
    platform::{dom, http},
    play::Play,
    ui::{Button, DialogCloser, Words, pause_presses, say, t},
};

/// The cells of a larger board would be too small to see.
const LARGEST_PICTURED: u16 = 1024;

/// It lists the games as they were when it opened, so that no row moves under a finger.
#[component]
pub fn Unfinished(play: Play, dialog: DialogCloser) -> impl IntoView {
    let games = play.act(Session::unfinished);
    let has_ranked = games.iter().any(is_on_server);
    let row = move |(index, saved)| view! { <Row play dialog saved id=format!("unfinished-{index}") /> };
    let limit = (games.len() > MOST_WITH_BARELY_BEGUN / 2).then(|| {
        view! { <small>{t!("start-unfinished-limit", games = MOST_WITH_BARELY_BEGUN, moves = BARELY_BEGUN)}</small> }
    });
    (!games.is_empty()).then(|| {
        view! {
            <h3 id="unfinished">{t!("start-unfinished")}</h3>
            <ul class="unfinished" aria-labelledby="unfinished">
                {games.into_iter().enumerate().map(row).collect_view()}
            </ul>
            {limit}
            {has_ranked
                .then(|| {
                    view! { <small>{t!("start-unfinished-ranked-note")}</small> }
                })}
        }
    })
}

/// Whether the server keeps the game, as far as the page knows.
fn is_on_server(saved: &SavedGame) -> bool {
    saved.state.ranked_game.is_some() && !saved.state.is_refused
}

fn progress(saved: &SavedGame, position: Option<&Position>) -> Text {
    if saved.state.is_refused {
        return text!("start-progress-refused");
    }
    if let Some(beat_ms) = saved.details.beat_ms.filter(|_| saved.is_waiting_challenge()) {
        return text!("start-progress-challenge", seconds = words::seconds(beat_ms));
    }
    let moves = words::moves(saved.state.moves);
    // The server's clock has run on since a ranked game was saved.
    let time = if saved.details.setup.ranked {
        text!("start-progress-ranked")
    } else {
        text!("seconds-short", seconds = saved.state.elapsed_ms / 1000)
    };
    match position {
        Some(position) => {
            let percent = position.opened() * 100 / usize::from(saved.details.setup.board.safe_cells());
            text!("start-progress-opened", percent = percent, moves = moves, time = time)
        }
        None => text!("start-progress", moves = moves, time = time),
    }
}

#[component]
fn Row(play: Play, dialog: DialogCloser, saved: SavedGame, id: String) -> impl IntoView {
    let setup = saved.details.setup;
    let position = saved.position();
    let title = match setup.daily {
        Some(Shape::Square) => text!("start-unfinished-daily-square"),
        Some(Shape::Hex) => text!("start-unfinished-daily-hex"),
        None => setup.title(&play.site.read_value()),
    };
    let progress = progress(&saved, position.as_ref());
    let opened = position
        .filter(|position| position.grid().cell_count() <= LARGEST_PICTURED)
        .map(|position| CellMap::from_fn(position.grid(), |cell| !position.tiles()[cell].is_covered()));

    let is_on_server = is_on_server(&saved);
    let saved = StoredValue::new(saved);
    let state = RwSignal::new(State::Listed);
    let words_id = id.clone();
    let resume = move || {
        dialog.close();
        play.act(|session| session.resume(&saved.read_value()));
    };
    // One button does both, so that it keeps the focus.
    let discard_or_undo = move || match state.get_untracked() {
        State::Listed | State::Unreached if is_on_server => {
            state.set(State::Asking);
            spawn_local(give_up(play, saved.get_value(), state, words_id.clone()));
        }
        State::Listed | State::Unreached => {
            saved.set_value(play.act(|session| session.discard(&saved.get_value())));
            play.note_edit();
            state.set(State::Discarded);
        }
        State::Discarded => {
            play.act(|session| session.undo_discard(saved.get_value()));
            play.note_edit();
            state.set(State::Listed);
        }
        State::Asking | State::GivenUp(_) => {}
    };
    let row = NodeRef::<Li>::new();
    // Discard and Undo turn into each other.
    Effect::watch(
        move || state.track(),
        move |_, _, _| row.get_untracked().into_iter().for_each(|row| pause_presses(row.into())),
        false,
    );
    let words = move || match state.get() {
        State::Listed => progress.clone(),
        State::Discarded => text!("start-discarded"),
        State::Asking => text!("start-giving-up"),
        State::Unreached => text!("start-no-answer"),
        State::GivenUp(words) => words,
    };
    view! {
        <li
            node_ref=row
            data-discarded=move || matches!(state.get(), State::Discarded | State::Asking | State::GivenUp(_))
            data-given-up=move || matches!(state.get(), State::GivenUp(_))
        >
            <span class="thumbnail">{opened.map(|picked| view! { <Picture picked /> })}</span>
            <p id=id.clone() tabindex="-1">
                <b>{say(&title)}</b>
                <small aria-live="polite">
                    <Words text=move || say(&words()) />
                </small>
            </p>
            <Button described_by=id.clone() on_press=discard_or_undo>
                <Words text=move || {
                    if state.get() == State::Discarded {
                        t!("start-undo-discard")
                    } else {
                        t!("start-discard")
                    }
                } />
            </Button>
            <Button class="primary" described_by=id on_press=resume>
                {t!("start-continue")}
            </Button>
        </li>
    }
}

#[derive(Clone, PartialEq)]
enum State {
    Listed,
    /// From this browser only, so it can be undone.
    Discarded,
    /// These three are for a game that the server keeps.
    Asking,
    Unreached,
    /// With how it counts.
    GivenUp(Text),
}

/// The game leaves the library only once the server has answered. `words_id` names the row's text.
async fn give_up(play: Play, saved: SavedGame, state: RwSignal<State>, words_id: String) {
    let url = urls::api(&format!("games/{}/give-up", saved.state.ranked_game.as_deref().unwrap_or_default()));
    let words = match http::post(&url, &()).await {
        Ok(Forfeit { counts: true }) => text!("start-given-up"),
        Ok(Forfeit { counts: false }) => text!("start-discarded-unopened"),
        Err(Fault::Refused(problem)) if problem.error == "game_over" => text!("start-discarded-ended"),
        Err(Fault::Refused(_)) => text!("start-discarded-here"),
        Err(Fault::Unreachable(_)) => {
            state.try_set(State::Unreached);
            return;
        }
    };
    play.act(|session| session.discard(&saved));
    // The button is about to go.
    dom::focus_first(&format!("li:focus-within > #{words_id}"));
    state.try_set(State::GivenUp(words));
}
