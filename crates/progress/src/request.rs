//! The page's requests to the archive, and their responses. Storing the ended games and handling the request
//! are separate transactions, so that a full store can still be read, exported and erased.

use minesweeper_core::Board;
use minesweeper_protocol::sync::RankedGames;
use minesweeper_session::{
    library::endings::Note,
    records::{bests::Best, course::Course},
    storage::Owner,
};
use minesweeper_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    archive::Archive,
    csv::csv,
    entry::Kind,
    file::{self, File},
    games_list::{GamesQuery, games_page},
    overview::overview,
    review::{ReviewedGame, review_game},
    store::{Result, StorageError, Store, json},
    sync::{
        incoming::{self, Incoming},
        outgoing, ranked,
    },
    win_message::win_message,
};

/// A request, with what the page sends along with every one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RequestEnvelope {
    pub now_ms: u64,
    /// How far the player's clock is ahead of UTC.
    pub offset_minutes: i16,
    /// These two are stored first, whatever the request.
    pub notes: Vec<Note>,
    pub bests: Vec<Best>,
    pub request: Request,
}

/// Each names the type of its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// `()`.
    Nothing,
    /// `Option<Text>`, about the game with this id.
    WinMessage(String),
    /// [`Overview`](crate::Overview).
    Overview(Option<Kind>),
    /// [`GamesPage`](crate::GamesPage).
    Games { board: Board, query: GamesQuery, from: String },
    /// `Option<(Entry, KeptReplay)>`.
    Replay(String),
    /// [`Practice`](crate::Practice).
    Practice,
    /// `()`.
    Drilled { id: String, is_clean: bool },
    /// `String`, the address of the file.
    Export(Course),
    /// The same.
    Csv,
    /// [`Imported`](crate::Imported), of the file that comes with the request.
    Import,
    /// `()`.
    Erase,
    /// `()`. It moves the history of this other owner here, and has two stores: see [`hand_over`].
    TakeOver(Owner),
    /// [`outgoing::Outgoing`].
    Outgoing,
    /// [`incoming::Taken`].
    Incoming(Incoming),
    /// `Option<String>`: where to go on reading the account's ranked games.
    RankedPlace,
    /// `Vec<Best>`, of those that were new.
    AddRanked(RankedGames),
}

pub enum Reply {
    Value(Value),
    /// It goes to the player without passing through the page.
    File {
        text: String,
        media_type: &'static str,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Response<T> {
    /// Whether the notes were stored.
    pub kept: Result<()>,
    pub answer: Result<T>,
}

/// Each game is reviewed only when the iterator reaches it.
fn review_games(notes: &[Note], offset_minutes: i16) -> impl Iterator<Item = ReviewedGame> {
    let reviewed = notes.iter().filter_map(Note::read).map(move |ending| review_game(ending, offset_minutes));
    reviewed.filter(|game| game.entry.is_valid())
}

/// Storing a note twice changes nothing, so two tabs may both send it.
pub async fn store_ended_games(store: &impl Store, envelope: &RequestEnvelope) -> Result<()> {
    let (mut archive, mut new_drills) = (Archive::open(store, envelope.now_ms).await?, Vec::new());
    let was_upgraded = archive.upgrade().await?;
    // A best from another device may come just before the game that accounts for it.
    let is_syncing =
        matches!(envelope.request, Request::Outgoing | Request::Incoming(_) | Request::TakeOver(_));
    let bests: &[Best] = if is_syncing { &[] } else { &envelope.bests };
    if !was_upgraded && envelope.notes.is_empty() && !bests.iter().any(|&best| archive.lacks(best)) {
        return Ok(());
    }
    for game in review_games(&envelope.notes, envelope.offset_minutes) {
        // A note may have waited since before an erasure.
        archive.now_ms = game.entry.ended_ms;
        new_drills.extend(archive.add_reviewed(game).await?);
    }
    archive.add_drills(new_drills).await?;
    archive.close(bests).await
}

fn value(answer: impl Serialize) -> Reply {
    Reply::Value(serde_json::to_value(answer).unwrap_or_default())
}

/// `are_games_stored` says whether [`store_ended_games`] succeeded. `file` is the text of the file to import.
pub async fn handle_request(
    store: &impl Store,
    envelope: &RequestEnvelope,
    are_games_stored: bool,
    file: &str,
) -> Result<Reply> {
    // An exported file also holds the games that a full store could not take.
    let unstored_notes: &[Note] = if are_games_stored { &[] } else { &envelope.notes };
    let unstored_games = review_games(unstored_notes, envelope.offset_minutes);
    // Erasing must not wait on reading what may be damaged.
    let open = || Archive::open(store, envelope.now_ms);
    Ok(match &envelope.request {
        Request::Nothing | Request::TakeOver(_) => value(()),
        Request::Erase => store.clear().map(value)?,
        Request::WinMessage(id) => value(win_message_for(&open().await?, id).await?),
        &Request::Overview(kind) => {
            value(overview(&open().await?, kind, envelope.now_ms, envelope.offset_minutes).await?)
        }
        Request::Games { board, query, from } => {
            value(games_page(&open().await?, *board, *query, from).await?)
        }
        Request::Replay(id) => {
            let archive = open().await?;
            value(archive.entry(id).await?.zip(archive.replay(id).await?))
        }
        Request::Practice => value(open().await?.drills().await?.practice(envelope.now_ms)),
        Request::Drilled { id, is_clean } => {
            let archive = open().await?;
            let answered = archive.drills().await?.answered(id, *is_clean, envelope.now_ms);
            value(archive.add_drills(answered.into_iter().collect()).await?)
        }
        Request::Export(course) => {
            let file = file::export(&open().await?, course.clone(), &envelope.bests, unstored_games).await?;
            Reply::File { text: json(&file), media_type: "application/json" }
        }
        Request::Csv => {
            let mut entries = open().await?.all_entries().await?;
            for game in unstored_games {
                file::add_entry(&mut entries, &game.entry);
            }
            Reply::File { text: csv(entries), media_type: "text/csv" }
        }
        Request::Import => value(File::read(file)?.merge_into(open().await?).await?),
        Request::Outgoing => value(outgoing::next_batch(&open().await?).await?),
        Request::Incoming(reply) => value(incoming::take(open().await?, reply).await?),
        Request::RankedPlace => value(open().await?.summary.ranked_after),
        Request::AddRanked(games) => value(ranked::add(open().await?, games, envelope.offset_minutes).await?),
    })
}

/// The first step of [`Request::TakeOver`]: all of the other owner's history. The second is [`take_over`], and only then is
/// the other store cleared. Each is a transaction, and all can be done again.
pub async fn hand_over(other: &impl Store) -> Result<File> {
    file::export(&Archive::open(other, 0).await?, Course::default(), &[], std::iter::empty()).await
}

pub async fn take_over(store: &impl Store, history: File, now_ms: u64) -> Result<()> {
    history.merge_into(Archive::open(store, now_ms).await?).await.map(drop)
}

async fn win_message_for(archive: &Archive<'_, impl Store>, id: &str) -> Result<Option<Text>> {
    let Some(entry) = archive.entry(id).await? else { return Ok(None) };
    let running_totals = archive.running_totals(entry.kind).await?;
    let is_newest = running_totals.newest() == Some(&entry);
    Ok(win_message(&archive.totals(entry.kind, &running_totals), id).filter(|_| is_newest))
}

impl<T> From<StorageError> for Response<T> {
    fn from(error: StorageError) -> Self {
        Self { kept: Err(error.clone()), answer: Err(error) }
    }
}
