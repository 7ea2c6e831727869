//! The web worker's entry point, which `public/workers.js` calls, and IndexedDB as its store: a request as JSON
//! in, its response out.

use idb::{Database, KeyRange, ObjectStore, Query, TransactionMode, TransactionResult};
use minesweeper_text::text;
use serde_json::Value;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Url};

use crate::{
    file::LARGEST_MB,
    request::{
        Reply, Request, RequestEnvelope, Response, hand_over, handle_request, store_ended_games, take_over,
    },
    store::{Result, StorageError, Store, json},
};

const VERSION: u32 = 1;
const TABLE: &str = "progress";

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(cause) if cause.name() == "QuotaExceededError" => Self::Full,
            idb::Error::DomException(cause) if cause.name() == "VersionError" => Self::Damaged,
            _ => Self::Blocked,
        }
    }
}

impl Store for ObjectStore {
    async fn get(&self, key: &str) -> Result<Option<String>> {
        Ok(Self::get(self, JsValue::from(key))?.await?.and_then(|text| text.as_string()))
    }

    async fn scan(&self, from: &str, to: &str, limit: Option<u32>) -> Result<Vec<String>> {
        let range = KeyRange::bound(&from.into(), &to.into(), None, Some(true))?;
        Ok(self
            .get_all(Some(Query::from(range)), limit)?
            .await?
            .iter()
            .filter_map(JsValue::as_string)
            .collect())
    }

    fn put(&self, key: &str, text: &str) -> Result<()> {
        Ok(Self::put(self, &text.into(), Some(&key.into())).map(drop)?)
    }

    fn delete(&self, key: &str) -> Result<()> {
        Ok(Self::delete(self, JsValue::from(key)).map(drop)?)
    }

    fn clear(&self) -> Result<()> {
        Ok(Self::clear(self).map(drop)?)
    }
}

/// All of the work is stored, or none.
async fn transact<T>(database: &Database, work: impl AsyncFnOnce(&ObjectStore) -> Result<T>) -> Result<T> {
    let transaction = database.transaction(&[TABLE], TransactionMode::ReadWrite)?;
    match work(&transaction.object_store(TABLE)?).await {
        Ok(value) => match transaction.commit()?.await? {
            TransactionResult::Committed => Ok(value),
            // A browser finds out only as it commits that there is no room.
            TransactionResult::Aborted => Err(StorageError::Full),
        },
        Err(error) => {
            let _ = transaction.abort()?.await;
            Err(error)
        }
    }
}

async fn read(file: Option<Blob>) -> Result<String> {
    let Some(file) = file else { return Ok(String::new()) };
    if file.size() > f64::from(LARGEST_MB) * 1e6 {
        return Err(StorageError::BadFile(text!("progress-file-too-large", megabytes = LARGEST_MB)));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| StorageError::BadFile(text!("progress-file-unreadable")))
}

async fn open(name: &str) -> Result<Database> {
    Ok(Database::builder(name).version(VERSION).add_object_store(ObjectStore::builder(TABLE)).build().await?)
}

async fn move_history(from: &Database, to: &Database, now_ms: u64) -> Result<()> {
    let history = transact(from, async |store| hand_over(store).await).await?;
    transact(to, async |store| take_over(store, history, now_ms).await).await?;
    transact(from, async |store| Store::clear(store)).await
}

async fn answer(
    database: &Database,
    envelope: &RequestEnvelope,
    are_games_stored: bool,
    file: Option<Blob>,
) -> Result<Value> {
    if let Request::TakeOver(other) = &envelope.request {
        let other = open(&other.database()).await?;
        let moved = move_history(&other, database, envelope.now_ms).await;
        other.close();
        moved?;
    }
    let file = read(file).await?;
    match transact(database, async |store| handle_request(store, envelope, are_games_stored, &file).await)
        .await?
    {
        Reply::Value(value) => Ok(value),
        Reply::File { text, media_type } => {
            // A phone adds `.txt` to a download that has no type.
            let options = BlobPropertyBag::new();
            options.set_type(media_type);
            let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options);
            blob.and_then(|blob| Url::create_object_url_with_blob(&blob))
                .map(Value::from)
                .map_err(|_| StorageError::Full)
        }
    }
}

async fn respond(database: &str, envelope: &str, file: Option<Blob>) -> Result<Response<Value>> {
    let envelope: RequestEnvelope = serde_json::from_str(envelope).map_err(|_| StorageError::Unloaded)?;
    let database = open(database).await?;
    let kept = transact(&database, async |store| store_ended_games(store, &envelope).await).await;
    let answer = answer(&database, &envelope, kept.is_ok(), file).await;
    database.close();
    Ok(Response { kept, answer })
}

#[wasm_bindgen]
pub async fn work(envelope: String, database: String, file: Option<Blob>) -> String {
    json(&respond(&database, &envelope, file).await.unwrap_or_else(Response::from))
}
