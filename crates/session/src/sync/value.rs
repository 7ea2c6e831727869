//! One of the values that follow an account, ready to be compared and sent.

use std::{hash::Hasher, sync::Arc};

use fnv::FnvHasher;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    /// Of two copies, the one that has come further wins, whichever was changed later.
    pub progress: u64,
    /// Of the content. It is stored, so it must be the same in every release.
    pub hash: u64,
    pub content: Arc<str>,
    /// It is as a new player has it, so it says nothing until it has been changed.
    pub is_default: bool,
}

impl Value {
    pub fn new(progress: u64, content: &impl Serialize) -> Self {
        let (content, mut hasher) =
            (serde_json::to_string(content).unwrap_or_default(), FnvHasher::default());
        hasher.write(content.as_bytes());
        Self { progress, hash: hasher.finish(), content: content.into(), is_default: false }
    }

    pub fn count(progress: u32, count: u32) -> Self {
        Self { is_default: count == 0, ..Self::new(progress.into(), &count) }
    }

    /// Of a game that has been discarded, or has ended and been forgotten.
    pub fn gone(progress: u64) -> Self {
        Self::new(progress, &())
    }
}
