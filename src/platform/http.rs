//! Requests to our own server: an address and a body in, its JSON or a fault out.

use gloo_net::http::{Request, RequestBuilder};
use minesweeper_protocol::{fragment::FRAGMENT_HEADER, language::LANGUAGE_HEADER};
use minesweeper_session::ranked::reply::{Fault, read_reply};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::AbortSignal;

use super::language;

/// A connection can die without closing.
const TIMEOUT_MS: u32 = 15_000;

/// A page answers with its fragment.
pub async fn get<T: DeserializeOwned>(url: &str) -> Result<T, Fault> {
    let request = prepare(Request::get(url)).header(FRAGMENT_HEADER, "1").build();
    read_reply(send(request).await.ok())
}

pub async fn post<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, Fault> {
    send_json(Request::post(url), body).await
}

pub async fn put<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, Fault> {
    send_json(Request::put(url), body).await
}

pub async fn patch<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, Fault> {
    send_json(Request::patch(url), body).await
}

pub async fn delete<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, Fault> {
    send_json(Request::delete(url), body).await
}

async fn send_json<T: DeserializeOwned>(request: RequestBuilder, body: &impl Serialize) -> Result<T, Fault> {
    read_reply(send(prepare(request).json(body)).await.ok())
}

/// Another tab may have chosen another language, so this page names its own.
fn prepare(request: RequestBuilder) -> RequestBuilder {
    request
        .header(LANGUAGE_HEADER, language::tag())
        .abort_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)))
}

/// Gives the reply's status and text.
async fn send(request: Result<Request, gloo_net::Error>) -> Result<(u16, String), gloo_net::Error> {
    let reply = request?.send().await?;
    Ok((reply.status(), reply.text().await?))
}
