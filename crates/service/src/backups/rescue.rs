//! Watches for a SQLite file that is deleted, moved or replaced while the server runs, and then backs up all
//! that was acknowledged. The store itself refuses further writes.

use std::{path::Path, time::Duration};

use super::backup;
use crate::{
    calendar::now_ms,
    store::{Store, files::Owner},
};

const PAUSE: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

pub struct Rescue<'a> {
    store: &'a Store,
    /// Where the backup goes.
    folder: &'a Path,
    is_done: bool,
}

impl<'a> Rescue<'a> {
    pub fn new(store: &'a Store, folder: &'a Path) -> Self {
        Self { store, folder, is_done: false }
    }

    /// A deleted file lasts only while it is open, so this is also called before the server stops. Returns
    /// false if the data is still not saved.
    pub async fn save_if_needed(&mut self) -> bool {
        let store = self.store;
        if store.is_in_place() {
            self.is_done = false;
            return true;
        } else if self.is_done {
            return true;
        }
        let file = self.folder.join(format!("rescued-{}.db", now_ms()));
        let saved = backup::back_up(store, &file, Owner::SameAsFolder, "").await;
        let cure = match &saved {
            Ok(_) => format!(
                "The site is saved in {}. Stop the server and run `minesweeper restore --force` on that file.",
                file.display()
            ),
            Err(error) => format!("Keep the server running, which will try again to save the site: {error}"),
        };
        tracing::error!(
            "{} was deleted, moved or replaced, so nothing can be stored. {cure}",
            store.location
        );
        self.is_done = saved.is_ok();
        self.is_done
    }

    /// It never returns.
    pub async fn watch(&mut self) {
        loop {
            let is_safe = self.save_if_needed().await;
            tokio::time::sleep(if is_safe { PAUSE } else { PAUSE_AFTER_FAILURE }).await;
        }
    }
}
