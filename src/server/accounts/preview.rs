//! `/account` as a title, for a link's preview and until the browser has the real page. It needs no database.

use axum::response::Response;

use crate::{
    server::http::page::{Page, PageResponder},
    ui::t,
};

pub async fn page(responder: PageResponder) -> Response {
    responder.show(Ok(Page::new(t!("site-tab-account"), ()))).await
}
