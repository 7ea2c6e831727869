//! What a session needs synchronously from the machine that it runs on: storage, a clock and random numbers.
//! The page gives it the browser's, and tests give it their own.

/// Where a value is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageArea {
    /// Seen by every tab, though another tab's write may take a moment to show.
    Shared,
    /// This tab's alone. It outlasts a reload.
    Tab,
}

/// With storage full or blocked, writes return false, and what was written may not be found.
pub trait Device: Sync + Send {
    fn keys(&self, area: StorageArea) -> Vec<String>;
    fn read(&self, area: StorageArea, key: &str) -> Option<String>;
    /// Whether it was stored.
    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool;
    fn remove(&self, area: StorageArea, key: &str);
    /// Milliseconds on a clock that never jumps.
    fn now_ms(&self) -> f64;
    /// Milliseconds since 1970, as the device believes.
    fn date_ms(&self) -> u64;
    fn random(&self) -> u64;
}
