//! The page's side of the history: a request in, its answer out. The games that have ended since the last
//! request go along with each.

use minesweeper_progress::{Request, RequestEnvelope, Response, StorageError};
use minesweeper_session::{
    bests,
    device::Device,
    endings::{self, Note},
};
use serde::de::DeserializeOwned;

use super::state::Play;
use crate::platform::{archive, device::Browser, dom::Element};

/// The archive reviews each game before it finds that storage is full, so a backlog goes a part at a time.
const NOTES_AT_ONCE: usize = 25;
const LONG_BACKLOG: &str = "So many games are waiting for it that the oldest will soon be dropped.";

/// `T` is the type that the request names.
pub async fn ask<T: DeserializeOwned>(play: Play, request: Request) -> Response<T> {
    ask_with(play, request, None).await
}

/// With the file in the `picker`.
pub async fn ask_with<T: DeserializeOwned>(
    play: Play,
    request: Request,
    picker: Option<Element>,
) -> Response<T> {
    let mut notes = waiting(play);
    while notes.len() > NOTES_AT_ONCE {
        let batch = notes[..NOTES_AT_ONCE].to_vec();
        if send::<()>(play, Request::Nothing, batch, None).await.kept.is_err() {
            break;
        }
        notes = waiting(play);
    }
    if !matches!(request, Request::Export(_) | Request::Csv | Request::Erase) {
        notes.truncate(NOTES_AT_ONCE);
    }
    send(play, request, notes, picker).await
}

fn waiting(play: Play) -> Vec<Note> {
    play.act(|session| session.endings().waiting(&Browser))
}

async fn send<T: DeserializeOwned>(
    play: Play,
    request: Request,
    notes: Vec<Note>,
    picker: Option<Element>,
) -> Response<T> {
    let (now_ms, offset_minutes) = (Browser.date_ms(), archive::offset_minutes());
    let ask = RequestEnvelope { now_ms, offset_minutes, notes, bests: bests::all(&Browser), request };
    if !ask.notes.is_empty() {
        archive::protect_storage();
    }
    let text = serde_json::to_string(&ask).unwrap_or_default();
    let read = |reply: Option<String>| -> Response<T> {
        reply.and_then(|reply| serde_json::from_str(&reply).ok()).unwrap_or(StorageError::Unloaded.into())
    };
    let mut told = read(archive::ask(&text, picker.clone(), false).await);
    // Once WebKit has lost its database, as it can in the background, the worker gets `UnknownError` for good.
    if [told.kept.as_ref().err(), told.answer.as_ref().err()].contains(&Some(&StorageError::Blocked)) {
        told = read(archive::ask(&text, picker, true).await);
    }
    let is_erased = matches!(ask.request, Request::Erase) && told.answer.is_ok();
    play.act(|session| session.endings().settle(&Browser, &ask.notes, told.kept.is_ok() || is_erased));
    told
}

/// Whether so many games wait for the archive that the oldest will soon go.
pub fn is_backlog_long(play: Play) -> bool {
    endings::are_near_limit(&waiting(play))
}

/// Why the archive takes no games, and what becomes of them meanwhile.
pub fn explain(play: Play, trouble: &StorageError) -> String {
    match (trouble, is_backlog_long(play)) {
        (_, false) => trouble.to_string(),
        (StorageError::Unloaded, true) => format!("Progress could not be loaded. {LONG_BACKLOG}"),
        (_, true) => format!("{trouble} {LONG_BACKLOG}"),
    }
}
