//! The page's side of the history: a request in, its answer out. The games that have ended since the last
//! request go along with each.

use minesweeper_progress::{Ask, Request, Told, Trouble};
use minesweeper_session::{bests, device::Device};
use serde::de::DeserializeOwned;

use super::state::Play;
use crate::platform::{archive, device::Browser, dom::Element};

/// `T` is the type that the request names.
pub async fn ask<T: DeserializeOwned>(play: Play, request: Request) -> Told<T> {
    ask_with(play, request, None).await
}

/// With the file in the `picker`.
pub async fn ask_with<T: DeserializeOwned>(play: Play, request: Request, picker: Option<Element>) -> Told<T> {
    let ask = Ask {
        now_ms: Browser.date_ms(),
        offset_minutes: archive::offset_minutes(),
        notes: play.act(|session| session.endings().waiting(&Browser)),
        bests: bests::all(&Browser),
        request,
    };
    let text = archive::ask(&serde_json::to_string(&ask).unwrap_or_default(), picker).await;
    let told: Told<T> =
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(Trouble::Unloaded.into());
    let is_erased = matches!(ask.request, Request::Erase) && told.answer.is_ok();
    play.act(|session| session.endings().settle(&Browser, &ask.notes, told.kept.is_ok() || is_erased));
    told
}
