//! Sends a page. A page of the server's data is one view, sent as a whole document or, to the
//! client-side router, as a fragment.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::FromRequestParts,
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use leptos::prelude::*;
use minesweeper_protocol::{
    fragment::{FRAGMENT_HEADER, Fragment},
    language::with_language,
    urls,
};

use super::{
    proxies::Address,
    render::Content,
    visitor::{AddressCharged, Visitor},
};
use crate::{
    server::{
        error::{Error, Result},
        state::Server,
    },
    ui::{HostLinks, Icon, Link, say, t},
};

pub struct Page {
    title: String,
    /// What went wrong, which decides the status.
    error: Option<Error>,
    body: AnyView,
}

impl Page {
    pub fn new(title: String, body: impl IntoView + 'static) -> Self {
        Self { title, error: None, body: body.into_any() }
    }

    /// The page says what went wrong, if anything did, and takes its status.
    pub fn with_error(self, error: Option<Error>) -> Self {
        Self { error, ..self }
    }

    fn of_error(error: Error) -> Self {
        let title = say(&error.title());
        let body = view! {
            <h1>{title.clone()}</h1>
            <p role="alert">{say(&error.text())}</p>
            <Link class="button primary" icon=Icon::Play href=urls::play()>
                {t!("play-a-game")}
            </Link>
        };
        Self { error: Some(error), ..Self::new(title, body) }
    }
}

/// Where a page goes: the request, and the server that renders for it.
pub struct PageResponder {
    server: Arc<Server>,
    parts: Parts,
}

impl FromRequestParts<Arc<Server>> for PageResponder {
    type Rejection = Error;

    /// A page counts against its address. Past that limit only a real session gets through, so the
    /// database is asked only during a flood.
    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let Extension(Address(address)) =
            Extension::from_request_parts(parts, server).await.map_err(Error::internal)?;
        if server.service.limits.anonymous(address).is_ok() {
            parts.extensions.insert(AddressCharged);
        } else {
            Visitor::from_request_parts(parts, server).await?;
        }
        Ok(Self { server: server.clone(), parts: parts.clone() })
    }
}

impl PageResponder {
    /// A page that needs no database, so practice works while that is away.
    pub async fn bare(self, content: Content) -> Response {
        self.server.renderer.clone().page(self.parts, content).await
    }

    /// Sends this visitor to another page. Someone else may get the page itself, so the answer is not stored.
    pub fn redirect(self, address: String) -> Response {
        let headers = [(header::CACHE_CONTROL, "no-store")];
        if self.parts.headers.contains_key(FRAGMENT_HEADER) {
            return (headers, Json(Fragment { moved_to: Some(address), ..Fragment::default() }))
                .into_response();
        }
        (headers, Redirect::temporary(&address)).into_response()
    }

    /// Whether the address has no query, apart from a language.
    pub fn has_no_query(&self) -> bool {
        with_language(&format!("?{}", self.parts.uri.query().unwrap_or_default()), None).is_empty()
    }

    pub async fn show(self, page: Result<Page>) -> Response {
        let Page { title, error, body } = page.unwrap_or_else(Page::of_error);
        let site = self.server.site();
        let html = view! {
            {body}
            <HostLinks links=site.links.clone() />
        }
        .to_html();
        let fragment = Fragment::new(site.page_title(&title), html);
        let headers = [(header::CACHE_CONTROL, "no-store")];
        if self.parts.headers.contains_key(FRAGMENT_HEADER) {
            return (headers, Json(fragment)).into_response();
        }
        let (status, wait) =
            error.map_or((StatusCode::OK, None), |error| (error.status(), error.retry_after()));
        let document = self.bare(Content::Served(fragment)).await;
        let status = if document.status().is_success() { status } else { document.status() };
        (status, wait, headers, document).into_response()
    }
}
