//! The page's side of the history: a request in, its answer out. The games that have ended since the last
//! request go along with each.

use gloo_file::Blob;
use minesweeper_progress::{Request, RequestEnvelope, Response, StorageError};
use minesweeper_session::{
    library::endings::{self, Note},
    records::bests::{self, Best},
    session::Session,
    storage::Owner,
};
use minesweeper_text::{Text, text};
use serde::de::DeserializeOwned;

use super::state::Play;
use crate::platform::{archive, time};

/// The archive reviews each game before it finds that storage is full, so a backlog goes a part at a time.
const NOTES_AT_ONCE: usize = 25;

/// `T` is the type that the request names.
pub async fn ask<T: DeserializeOwned>(play: Play, request: Request) -> Response<T> {
    ask_with(play, request, None).await
}

pub async fn ask_with<T: DeserializeOwned>(play: Play, request: Request, file: Option<&Blob>) -> Response<T> {
    let owner = play.peek(Session::owner);
    let mut notes = waiting(play);
    while notes.len() > NOTES_AT_ONCE {
        let batch = notes[..NOTES_AT_ONCE].to_vec();
        let is_kept = send::<()>(play, Request::Nothing, batch, None).await.kept.is_ok();
        // One person's request must not reach the next one's history.
        if play.peek(Session::owner) != owner {
            return StorageError::Unloaded.into();
        } else if !is_kept {
            break;
        }
        notes = waiting(play);
    }
    if !matches!(request, Request::Export(_) | Request::Csv | Request::Erase) {
        notes.truncate(NOTES_AT_ONCE);
    }
    send(play, request, notes, file).await
}

/// Erases the history of an owner who is not the present one.
pub async fn erase_of(owner: &Owner) -> Result<(), StorageError> {
    deliver(&envelope(Request::Erase, Vec::new(), Vec::new()), owner, None).await.answer
}

fn waiting(play: Play) -> Vec<Note> {
    play.peek(Session::ended_games)
}

fn envelope(request: Request, notes: Vec<Note>, bests: Vec<Best>) -> RequestEnvelope {
    RequestEnvelope { now_ms: time::date_ms(), offset_minutes: time::offset_minutes(), notes, bests, request }
}

async fn send<T: DeserializeOwned>(
    play: Play,
    request: Request,
    notes: Vec<Note>,
    file: Option<&Blob>,
) -> Response<T> {
    let owner = play.peek(Session::owner);
    let ask = envelope(request, notes, bests::all(&play.storage()));
    if !ask.notes.is_empty() {
        archive::protect_storage();
    }
    let response = deliver(&ask, &owner, file).await;
    let is_erased = matches!(ask.request, Request::Erase) && response.answer.is_ok();
    if !ask.notes.is_empty() && play.peek(Session::owner) == owner {
        play.act(|session| session.ended_games_handed_over(&ask.notes, response.kept.is_ok() || is_erased));
    }
    if matches!(ask.request, Request::Drilled { .. }) {
        play.note_edit();
    }
    response
}

async fn deliver<T: DeserializeOwned>(
    ask: &RequestEnvelope,
    owner: &Owner,
    file: Option<&Blob>,
) -> Response<T> {
    let (text, database) = (serde_json::to_string(ask).unwrap_or_default(), owner.database());
    let read = |reply: Option<String>| -> Response<T> {
        reply.and_then(|reply| serde_json::from_str(&reply).ok()).unwrap_or(StorageError::Unloaded.into())
    };
    let response = read(archive::ask(&text, &database, file, false).await);
    // Once WebKit has lost its database, as it can in the background, the worker gets `UnknownError` for good.
    if [response.kept.as_ref().err(), response.answer.as_ref().err()].contains(&Some(&StorageError::Blocked))
    {
        return read(archive::ask(&text, &database, file, true).await);
    }
    response
}

/// Whether so many games wait for the archive that the oldest will soon go.
pub fn is_backlog_long(play: Play) -> bool {
    endings::are_near_limit(&waiting(play))
}

/// Why the archive takes no games, and what becomes of them meanwhile.
pub fn explain(play: Play, error: &StorageError) -> Text {
    if !is_backlog_long(play) {
        return error.text();
    }
    let why = if *error == StorageError::Unloaded { text!("unloaded-history") } else { error.text() };
    Text::sentences([why, text!("result-long-backlog")])
}
