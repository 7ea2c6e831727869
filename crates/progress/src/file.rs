//! The whole history as one JSON file: the archive in and a text out, or a text in and merged. A text is
//! checked through before anything is stored.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_session::records::{bests::Best, course::Course};
use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::{
    archive::Archive,
    calendar::Days,
    drills::{Drills, MOST_DRILLS},
    entry::Entry,
    kept_replay::KeptReplay,
    review::ReviewedGame,
    store::{Result, StorageError, Store},
};

pub const LARGEST_MB: u32 = 100;
const MOST_KINDS: usize = 5000;
const MOST_LESSONS: usize = 1000;
const FORMAT: &str = "minesweeper-progress";
const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default)]
struct FileHeader {
    format: serde_json::Value,
    version: serde_json::Value,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    format: String,
    version: u32,
    course: Course,
    bests: Vec<Best>,
    /// Those from before there was a history, beaten or not.
    earlier: Vec<Best>,
    days: Days,
    drills: Drills,
    games: Vec<Entry>,
    /// By the game's id.
    replays: BTreeMap<String, KeptReplay>,
}

/// What an import did, and what the page itself has to merge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub added: u32,
    pub known: u32,
    pub course: Course,
    pub bests: Vec<Best>,
}

/// Adds an entry if its id is new, or it supersedes the one with that id. Returns whether it did.
pub(crate) fn add_entry(entries: &mut Vec<Entry>, entry: &Entry) -> bool {
    entries.retain(|old| old.id != entry.id || !entry.supersedes(old));
    let is_new = entries.iter().all(|old| old.id != entry.id);
    if is_new {
        entries.push(entry.clone());
    }
    is_new
}

/// The `unstored` games, which a full store could not take, go in too.
pub(crate) async fn export(
    archive: &Archive<'_, impl Store>,
    course: Course,
    bests: &[Best],
    unstored: impl Iterator<Item = ReviewedGame>,
) -> Result<File> {
    let mut replays = BTreeMap::new();
    for id in archive.replay_ids().await? {
        match archive.replay(&id).await {
            // One that cannot be read must not keep the rest in.
            Err(StorageError::Damaged) => {}
            replay => replays.extend(replay?.map(|replay| (id, replay))),
        }
    }
    let (mut games, mut drills) = (archive.all_entries().await?, archive.drills().await?);
    for game in unstored {
        if add_entry(&mut games, &game.entry) {
            replays.remove(&game.entry.id);
            replays.extend(game.replay.map(|replay| (game.entry.id, replay)));
            game.drills.into_iter().for_each(|drill| drills.add(drill));
        }
    }
    Ok(File {
        format: FORMAT.to_owned(),
        version: VERSION,
        course,
        bests: bests.to_vec(),
        earlier: archive.summary.earlier.clone(),
        days: archive.summary.days.clone(),
        drills,
        games,
        replays,
    })
}

impl File {
    pub(crate) fn read(text: &str) -> Result<Self> {
        Self::parse(text).and_then(|file| file.check().map(|()| file)).map_err(StorageError::BadFile)
    }

    fn parse(source: &str) -> std::result::Result<Self, Text> {
        const FOREIGN: Text = text!("progress-file-foreign");
        let damage = |error: serde_json::Error| match error.classify() {
            _ if source.trim().is_empty() => text!("progress-file-empty"),
            _ if !source.contains(FORMAT) => FOREIGN,
            Category::Eof => text!("progress-file-cut-short"),
            _ => text!("progress-file-damaged", line = error.line(), column = error.column()),
        };
        let FileHeader { format, version } = serde_json::from_str(source).map_err(damage)?;
        if format != FORMAT {
            Err(FOREIGN)
        } else if let Some(version) = version.as_u64().filter(|&version| version > VERSION.into()) {
            Err(text!("progress-file-later-version", version = Text::verbatim(version)))
        } else {
            serde_json::from_str(source).map_err(damage)
        }
    }

    fn check(&self) -> std::result::Result<(), Text> {
        let (mut ids, mut kinds) = (BTreeSet::new(), BTreeSet::new());
        for (number, entry) in (1_usize..).zip(&self.games) {
            kinds.insert(entry.kind.key());
            if !entry.is_valid() || !ids.insert(&entry.id) {
                return Err(text!("progress-file-bad-game", number = number));
            } else if self.replays.get(&entry.id).is_some_and(|replay| !replay.is_of(entry)) {
                return Err(text!("progress-file-bad-replay", number = number));
            }
        }
        if kinds.len().max(self.bests.len()).max(self.earlier.len()) > MOST_KINDS {
            Err(text!("progress-file-too-many-kinds", count = MOST_KINDS))
        } else if self.course.done.len().max(self.course.begun.len()) > MOST_LESSONS {
            Err(text!("progress-file-too-many-lessons"))
        } else if self.drills.0.len() > MOST_DRILLS || !self.drills.0.iter().all(|drill| drill.is_valid()) {
            Err(text!("progress-file-bad-drills"))
        } else {
            Ok(())
        }
    }

    pub(crate) async fn merge_into(self, mut archive: Archive<'_, impl Store>) -> Result<Imported> {
        let stored = archive.all_entries().await?;
        let stored: BTreeMap<&str, &Entry> = stored.iter().map(|entry| (entry.id.as_str(), entry)).collect();
        let mut added = 0;
        for entry in &self.games {
            let replay = self.replays.get(&entry.id);
            // A file of release 97bebfd says so only by its replays.
            let entry =
                &Entry { no_flags: replay.map_or(entry.no_flags, KeptReplay::has_no_flags), ..entry.clone() };
            if archive.add(entry, stored.get(entry.id.as_str()).copied()).await? {
                added += 1;
                if let Some(replay) = replay {
                    archive.add_replay(entry, replay)?;
                }
            }
        }
        archive.add_drills(self.drills.0).await?;
        for day in self.days.all() {
            archive.add_day(day)?;
        }
        for best in self.earlier {
            archive.add_earlier(best).await?;
        }
        archive.close(&self.bests).await?;
        Ok(Imported { added, known: self.games.len() as u32 - added, course: self.course, bests: self.bests })
    }
}
