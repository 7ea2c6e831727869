//! Opens other programs' files: a file in; its content, and the address of the page that shows it, out.

use gloo_file::Blob;
use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Position;
use minesweeper_formats::{Content, Error, LARGEST_MB, position_query, read};
use minesweeper_protocol::urls;
use minesweeper_session::choosing::request::link_to;
use minesweeper_text::{Text, text};

use crate::{
    platform::files,
    play::{Play, imported},
};

pub fn refusal(error: &Error) -> Text {
    Text::sentences([text!("analyse-not-opened"), error.text()])
}

pub fn address_of(position: &Position) -> String {
    urls::analyse() + &position_query(position)
}

pub fn read_bytes(bytes: &[u8]) -> Result<Content, Text> {
    read(bytes).map_err(|error| refusal(&error))
}

pub async fn read_file(file: &Blob) -> Result<Content, Text> {
    // One byte over the limit is enough to refuse it by.
    let bytes = files::read(file, (LARGEST_MB << 20) + 1).await;
    read_bytes(&bytes.ok_or(text!("analyse-unreadable"))?)
}

/// Gives the address that shows the content. A replay does not fit in one, so the tab keeps it.
pub fn hand_over(play: Play, content: Content) -> String {
    match content {
        Content::Position(position) => address_of(&position),
        Content::Layout(layout) => link_to(&layout),
        Content::Replay(replay) => {
            imported::keep(&play.storage(), replay);
            *play.imports.write() += 1;
            urls::imported_replay()
        }
    }
}

pub fn open_dropped(play: Play, file: Blob, done: Callback<Result<String, Text>>) {
    spawn_local(async move { done.run(read_file(&file).await.map(|content| hand_over(play, content))) });
}
