//! Requests to our own server: an address and a body in, its JSON or a fault out.

use leptos::prelude::window;
use minesweeper_protocol::fragment::FRAGMENT_HEADER;
use minesweeper_session::ranked::reply::{Fault, read_reply};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub async fn get<T: DeserializeOwned>(url: &str) -> Result<T, Fault> {
    read_reply(exchange(url, None).await.ok())
}

pub async fn post<T: DeserializeOwned>(url: &str, body: &impl Serialize) -> Result<T, Fault> {
    read_reply(exchange(url, serde_json::to_string(body).ok()).await.ok())
}

/// Posts the body if there is one, and gives the reply's status and text. Pages answer as fragments.
async fn exchange(url: &str, body: Option<String>) -> Result<(u16, String), JsValue> {
    let (options, headers) = (web_sys::RequestInit::new(), web_sys::Headers::new()?);
    if let Some(body) = body {
        options.set_method("POST");
        options.set_body(&body.into());
        headers.set("content-type", "application/json")?;
    } else {
        headers.set(FRAGMENT_HEADER, "1")?;
    }
    options.set_headers(&headers);
    // A connection can die without closing.
    options.set_signal(Some(&web_sys::AbortSignal::timeout_with_u32(15_000)));
    let reply = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await?;
    let reply: web_sys::Response = reply.unchecked_into();
    Ok((reply.status(), JsFuture::from(reply.text()?).await?.as_string().unwrap_or_default()))
}
