//! Reads a request's JSON, with refusals in the API's error form.

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
    http::StatusCode,
};
use minesweeper_text::{Text, text};
use serde::de::DeserializeOwned;

use crate::server::error::{Error, Result};

/// For a request's body and for a WebSocket message.
pub const LARGEST_BODY: usize = 8 * 1024;

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes)
        .map_err(|error| Error::bad(text!("error-bad-json", cause = Text::verbatim(error))))
}

async fn bytes_of<S: Send + Sync>(request: Request, state: &S) -> Result<Bytes> {
    Bytes::from_request(request, state).await.map_err(|refusal| match refusal.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Error::TooLarge,
        _ => Error::malformed(refusal),
    })
}

/// A JSON body. The content type is not checked, so a bare `curl -d` works; the guard stops forgery.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        parse(&bytes_of(request, state).await?).map(Self)
    }
}

/// As [`Body`], with the default for a request that has none.
pub struct OptionalBody<T>(pub T);

impl<T: DeserializeOwned + Default, S: Send + Sync> FromRequest<S> for OptionalBody<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let bytes = bytes_of(request, state).await?;
        if bytes.is_empty() { Ok(Self(T::default())) } else { parse(&bytes).map(Self) }
    }
}
