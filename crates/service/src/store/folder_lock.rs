//! A lock on a folder, by which servers and commands take turns at its files. The system lifts it when its
//! holder ends, however that happens, and it stays good while the files are replaced.

use std::{
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use super::location::Busy;

const TIMEOUT: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(20);
const QUIET_TRIES: u32 = 100;

/// It holds nothing where the folder is missing or the file system has no locks.
pub struct FolderLock(Option<File>);

impl FolderLock {
    /// None if someone else has it.
    pub fn try_take(folder: &Path) -> Option<Self> {
        let Ok(folder) = File::open(folder) else { return Some(Self(None)) };
        match folder.try_lock() {
            Ok(()) => Some(Self(Some(folder))),
            Err(TryLockError::WouldBlock) => None,
            Err(TryLockError::Error(_)) => Some(Self(None)),
        }
    }

    /// Waits for as long as it takes, since an upgrade of a large site can take minutes.
    pub async fn take(folder: &Path) -> Self {
        let mut tries = 0_u32;
        loop {
            if let Some(lock) = Self::try_take(folder) {
                return lock;
            }
            tries = tries.saturating_add(1);
            if tries == QUIET_TRIES {
                tracing::warn!(folder = %folder.display(), "waiting for a restore, an upgrade or a backup to end");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// For a command, which a host or a script is waiting for.
    pub async fn take_soon(folder: &Path) -> Result<Self, Busy> {
        tokio::time::timeout(TIMEOUT, Self::take(folder)).await.or(Err(Busy::Locked))
    }

    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }
}
