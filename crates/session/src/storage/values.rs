//! The values that the page's features keep, each by its name: a nickname, the view of the board, an imported replay,
//! and where a page was left.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{access::Storage, device::StorageArea, key::Key};

/// In thousandths: a cell's height in pixels if the player has zoomed, and the point in the middle.
#[derive(Serialize, Deserialize)]
pub struct BoardView {
    pub grid: String,
    pub zoom: Option<i32>,
    pub x: i32,
    pub y: i32,
}

/// A page that is as the player left it when they come back to it in the same tab.
#[derive(Clone, Copy, Debug)]
pub enum Page {
    Analyse,
    Progress,
    Race,
    Review,
}

impl Page {
    fn key(self) -> Key<'static> {
        Key::PageState(["analyse", "progress", "race", "review"][self as usize])
    }
}

impl Storage {
    /// Its type is the page's own.
    pub fn page_state<T: DeserializeOwned>(&self, page: Page) -> Option<T> {
        self.read(StorageArea::Tab, page.key())
    }

    pub fn set_page_state<T: Serialize>(&self, page: Page, state: &T) {
        self.write(StorageArea::Tab, page.key(), state);
    }
    pub fn nickname(&self) -> String {
        self.read(StorageArea::Shared, Key::Nickname).unwrap_or_default()
    }

    pub fn set_nickname(&self, nickname: &str) {
        self.write(StorageArea::Shared, Key::Nickname, &nickname);
    }

    pub fn was_sync_offered(&self) -> bool {
        self.read(StorageArea::Shared, Key::SyncOffered).unwrap_or(false)
    }

    pub fn set_sync_offered(&self) {
        self.write(StorageArea::Shared, Key::SyncOffered, &true);
    }

    pub fn board_view(&self) -> Option<BoardView> {
        self.read(StorageArea::Shared, Key::BoardView)
    }

    pub fn set_board_view(&self, view: &BoardView) {
        self.write(StorageArea::Shared, Key::BoardView, view);
    }

    pub fn forget_board_view(&self) {
        self.remove(StorageArea::Shared, Key::BoardView);
    }

    /// Its type is the page's, since this crate knows nothing of other programs' files.
    pub fn imported_replay<T: DeserializeOwned>(&self) -> Option<T> {
        self.read(StorageArea::Tab, Key::ImportedReplay)
    }

    /// The previous replay is removed even if this one cannot be stored, so that a reload cannot bring the wrong
    /// one back.
    pub fn set_imported_replay<T: Serialize>(&self, replay: Option<&T>) {
        self.remove(StorageArea::Tab, Key::ImportedReplay);
        if let Some(replay) = replay {
            self.write(StorageArea::Tab, Key::ImportedReplay, replay);
        }
    }
}
