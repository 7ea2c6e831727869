//! What the archive needs of a database: texts under keys in order, within one transaction.

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Why a request did nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.text())]
pub enum StorageError {
    Full,
    Blocked,
    Damaged,
    Unloaded,
    /// The cause, as a whole sentence.
    BadFile(Text),
}

impl StorageError {
    pub fn text(&self) -> Text {
        match self {
            Self::Full => text!("progress-storage-full"),
            Self::Blocked => text!("progress-storage-blocked"),
            Self::Damaged => text!("progress-storage-damaged"),
            Self::Unloaded => text!("progress-unloaded"),
            Self::BadFile(cause) => Text::sentences([cause.clone(), text!("progress-nothing-changed")]),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, StorageError>;

/// A write is not waited for. If it fails, so does the transaction.
#[expect(async_fn_in_trait, reason = "a web worker has one thread")]
pub trait Store {
    async fn get(&self, key: &str) -> Result<Option<String>>;
    /// The texts from the key `from` up to but not including `to`, in the order of their keys.
    async fn scan(&self, from: &str, to: &str, limit: Option<u32>) -> Result<Vec<String>>;
    fn put(&self, key: &str, text: &str) -> Result<()>;
    fn delete(&self, key: &str) -> Result<()>;
    fn clear(&self) -> Result<()>;
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| StorageError::Damaged)
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) async fn read<T: DeserializeOwned>(store: &impl Store, key: &str) -> Result<Option<T>> {
    store.get(key).await?.as_deref().map(parse).transpose()
}

/// The values in a folder, whose name ends with `/`, from the key that ends with `from`.
pub(crate) async fn list<T: DeserializeOwned>(
    store: &impl Store,
    folder: &str,
    from: &str,
    limit: Option<u32>,
) -> Result<Vec<T>> {
    let texts = store.scan(&format!("{folder}{from}"), &format!("{folder}~"), limit).await?;
    texts.iter().map(|text| parse(text)).collect()
}
