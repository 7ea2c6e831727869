//! What the page asks of the archive, and what it is told. Each of the two steps is a transaction of its
//! own, so that a full store can still be read, exported and erased.

use minesweeper_session::{bests::Best, course::Course, endings::Note};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    archive::Archive,
    csv::csv,
    entry::Kind,
    file::{self, File},
    judge::{Judged, judge},
    overview::{listed, overview},
    remark::remark,
    store::{Result, Store, Trouble},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ask {
    pub now_ms: u64,
    /// How far the player's clock is ahead of UTC.
    pub offset_minutes: i16,
    /// These two are taken in first, whatever the request.
    pub notes: Vec<Note>,
    pub bests: Vec<Best>,
    pub request: Request,
}

impl Ask {
    fn games(&self) -> impl Iterator<Item = Judged> {
        let judged =
            self.notes.iter().filter_map(Note::read).map(|ending| judge(ending, self.offset_minutes));
        judged.filter(|game| game.entry.is_sound())
    }
}

/// Each names the type of its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// `()`.
    Nothing,
    /// `Option<String>`, about the game with this id.
    Remark(String),
    /// [`Overview`](crate::Overview).
    Overview(Option<Kind>),
    /// [`Listed`](crate::Listed).
    Games { kind: Kind, from: String },
    /// `Option<(Entry, Record)>`.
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
pub struct Told<T> {
    /// Whether the notes were taken in.
    pub kept: Result<()>,
    pub answer: Result<T>,
}

/// Taking a note in twice changes nothing, so two tabs may both hand it over.
pub async fn take_in(store: &impl Store, ask: &Ask) -> Result<()> {
    let (mut archive, mut new_drills) = (Archive::open(store).await?, Vec::new());
    if ask.notes.is_empty() && !ask.bests.iter().any(|&best| archive.lacks(best)) {
        return Ok(());
    }
    for game in ask.games() {
        let old = archive.entry(&game.entry.id).await?;
        if archive.add(&game.entry, old.as_ref()).await? {
            new_drills.extend(game.drills);
            if let Some(replay) = &game.replay {
                archive.add_replay(&game.entry, replay)?;
            }
        }
    }
    if !new_drills.is_empty() {
        let mut drills = archive.drills().await?;
        new_drills.into_iter().for_each(|drill| drills.add(drill));
        archive.set_drills(&drills)?;
    }
    archive.close(&ask.bests).await
}

fn value(answer: impl Serialize) -> Reply {
    Reply::Value(serde_json::to_value(answer).unwrap_or_default())
}

/// `file` is the text of the file to import.
pub async fn carry_out(store: &impl Store, ask: &Ask, file: &str) -> Result<Reply> {
    // Erasing must not wait on reading what may be damaged.
    let open = || Archive::open(store);
    Ok(match &ask.request {
        Request::Nothing => value(()),
        Request::Erase => store.clear().map(value)?,
        Request::Remark(id) => value(remark_on(&open().await?, id).await?),
        &Request::Overview(kind) => {
            value(overview(&open().await?, kind, ask.now_ms, ask.offset_minutes).await?)
        }
        Request::Games { kind, from } => value(listed(&open().await?, *kind, from).await?),
        Request::Replay(id) => {
            let archive = open().await?;
            value(archive.entry(id).await?.zip(archive.replay(id).await?))
        }
        Request::Practice => value(open().await?.drills().await?.practice(ask.now_ms)),
        Request::Drilled { id, is_clean } => {
            let archive = open().await?;
            let mut drills = archive.drills().await?;
            drills.answer(id, *is_clean, ask.now_ms);
            archive.set_drills(&drills).map(value)?
        }
        Request::Export(course) => {
            let text = file::export(&open().await?, course.clone(), &ask.bests, ask.games()).await?;
            Reply::File { text, media_type: "application/json" }
        }
        Request::Csv => {
            let mut entries = open().await?.all_entries().await?;
            for game in ask.games() {
                file::add_entry(&mut entries, &game.entry);
            }
            Reply::File { text: csv(entries), media_type: "text/csv" }
        }
        Request::Import => value(File::read(file)?.merge_into(open().await?).await?),
    })
}

async fn remark_on(archive: &Archive<'_, impl Store>, id: &str) -> Result<Option<String>> {
    let Some(entry) = archive.entry(id).await? else { return Ok(None) };
    let ledger = archive.ledger(entry.kind).await?;
    let is_newest = ledger.newest() == Some(&entry);
    Ok(remark(&archive.totals(entry.kind, &ledger), id).filter(|_| is_newest))
}

impl<T> From<Trouble> for Told<T> {
    fn from(trouble: Trouble) -> Self {
        Self { kept: Err(trouble.clone()), answer: Err(trouble) }
    }
}
