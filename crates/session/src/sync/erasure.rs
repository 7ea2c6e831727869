//! What an erasure on another device takes from this one: the last contact with the server and a new reply in; whether
//! to erase, and what to spare, out.

use minesweeper_protocol::sync::SyncReply;
use serde::{Deserialize, Serialize};

/// What a device last heard. Both times are by the server's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub erased_at: u64,
    heard_at: u64,
}

impl Contact {
    pub fn of(reply: &SyncReply) -> Self {
        Self { erased_at: reply.cursor.erased_at, heard_at: reply.now_ms }
    }

    /// The erasure that this reply is the first to tell of, if any. The two times are by the device's clock, and may be far
    /// apart if it slept while the reply was on its way.
    pub fn erasure_in(self, reply: &SyncReply, asked_ms: u64, now_ms: u64) -> Option<Erasure> {
        let erased_at = reply.cursor.erased_at;
        (erased_at > self.erased_at).then(|| Erasure {
            // Only the erasure's age is used, so the two clocks need not agree.
            from_ms: asked_ms.saturating_sub(reply.now_ms.saturating_sub(erased_at)),
            now_ms,
            was_forgotten: self.heard_at > erased_at,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Erasure {
    /// When it happened, by the device's clock.
    from_ms: u64,
    now_ms: u64,
    /// The server did not know of it when last asked, as after a restore. So it has since taken items that it has now dropped.
    was_forgotten: bool,
}

impl Erasure {
    /// Whether something that was made on this device at this time is newer than the erasure.
    pub fn spares(self, made_ms: u64, was_sent: bool) -> bool {
        (self.from_ms + 1..=self.now_ms).contains(&made_ms) && (!was_sent || self.was_forgotten)
    }
}
