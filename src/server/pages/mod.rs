//! The routes that answer with HTML. A page of the server's data is one view, sent as a whole
//! document or, to the client-side router, as a fragment.

mod account;
mod daily;
mod help;
mod leaderboards;
mod profile;

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{FromRequestParts, State},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use leptos::prelude::*;
use minesweeper_session::protocol::{FRAGMENT_HEADER, Fragment};
use minesweeper_session::words;

use super::{
    Server,
    api::GameId,
    error::{Error, Result},
    guard::Address,
    render::Content,
    session::{AddressCharged, Visitor},
};
use crate::{
    app::{ROUTES, Route, Served},
    ui::{Icon, Link},
};

/// The application's table of routes, and the empty page that the service worker keeps.
pub fn router() -> Router<Arc<Server>> {
    let pages =
        ROUTES.iter().fold(Router::new(), |router, &(path, route)| router.route(path, handler(route)));
    pages.route("/offline", get(async |screen: Screen| screen.bare(Content::Empty).await)).fallback(
        async |screen: Screen| screen.show(Err(Error::NotFound("There is no page at this address."))).await,
    )
}

fn handler(route: Route) -> MethodRouter<Arc<Server>> {
    let served = match route {
        Route::Play => return get(async |screen: Screen| screen.bare(Content::App).await),
        Route::Feature { title, preview: None, .. } => {
            return get(async move |screen: Screen| screen.show(Ok(Page::new(title, ""))).await);
        }
        Route::Feature { preview: Some(served), .. } | Route::Served(served) => served,
    };
    match served {
        Served::Account => get(account::page).post(account::submit),
        Served::Daily => get(daily::page),
        Served::Help => get(async |screen: Screen| screen.show(Ok(help::page())).await),
        Served::Leaderboards => get(leaderboards::page),
        Served::Profile => get(profile::page),
        Served::Replay => get(replay),
    }
}

struct Page {
    title: String,
    /// What went wrong, which decides the status.
    error: Option<Error>,
    body: AnyView,
}

impl Page {
    fn new(title: impl Into<String>, body: impl IntoView + 'static) -> Self {
        Self { title: title.into(), error: None, body: body.into_any() }
    }

    fn of_error(error: Error) -> Self {
        let title =
            if error.status() == StatusCode::NOT_FOUND { "Nothing here" } else { "That did not work" };
        let body = view! { <h1>{title}</h1> <p role="alert">{error.to_string()}</p> <Link class="button primary" icon=Icon::Play href="/">"Play a game"</Link> };
        Self { error: Some(error), ..Self::new(title, body) }
    }
}

/// Where a page goes: the request, and the server that renders for it.
struct Screen {
    server: Arc<Server>,
    parts: Parts,
}

impl FromRequestParts<Arc<Server>> for Screen {
    type Rejection = Response;

    /// A person reads the refusal, but rendering a page for it would give a flood what it wants.
    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<Server>,
    ) -> std::result::Result<Self, Response> {
        Self::admit(parts, server).await.map_err(|error| {
            if parts.headers.contains_key(FRAGMENT_HEADER) {
                error.into_response()
            } else {
                (error.status(), error.retry_after(), error.to_string()).into_response()
            }
        })
    }
}

impl Screen {
    /// A page counts against its address. Past that limit only a real session gets through, so the
    /// database is asked only during a flood.
    async fn admit(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let Extension(Address(address)) =
            Extension::from_request_parts(parts, server).await.map_err(Error::internal)?;
        if server.limits.anonymous(address).is_ok() {
            parts.extensions.insert(AddressCharged);
        } else {
            Visitor::from_request_parts(parts, server).await?;
        }
        Ok(Self { server: server.clone(), parts: parts.clone() })
    }

    /// A page that needs no database, so practice works while that is away.
    async fn bare(self, content: Content) -> Response {
        self.server.renderer.clone().page(self.parts, content).await
    }

    async fn show(self, page: Result<Page>) -> Response {
        let Page { title, error, body } = page.unwrap_or_else(Page::of_error);
        let fragment = Fragment { title: format!("{title} · Minesweeper"), html: body.to_html() };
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

/// The links between the pages of ranked play.
fn tabs(current: &str, visitor: &Visitor) -> AnyView {
    let profile = visitor.id().map(|id| ("Profile", format!("/players/{id}")));
    let account = if visitor.account().is_ok() { "Account" } else { "Sign in" };
    let tabs = [("Scores", "/leaderboards".into()), ("Daily", "/daily".into())]
        .into_iter()
        .chain(profile)
        .chain([(account, "/account".into())]);
    view! { <nav class="switch" aria-label="Ranked play">{tabs.map(|(label, href)| chip(label, href, label == current)).collect_view()}</nav> }.into_any()
}

fn chip(label: impl Into<String>, href: String, current: bool) -> AnyView {
    view! { <a class="button" href=href aria-current=current.then_some("true")>{label.into()}</a> }.into_any()
}

fn seconds(ms: i64) -> String {
    format!("{} s", words::seconds(ms.try_into().unwrap_or(u32::MAX)))
}

/// The summary of a replay, for link previews and until the viewer has loaded.
async fn replay(
    State(server): State<Arc<Server>>,
    screen: Screen,
    visitor: Result<Visitor>,
    id: Result<GameId>,
) -> Response {
    let page = async {
        let game = server.referee.view(id?.0, visitor?.id()).await?;
        game.record.as_ref().ok_or(Error::NotFound("That game is still being played."))?;
        let (who, board) = (game.player.as_deref().unwrap_or("A guest"), server.site().title_of(game.board));
        let title = format!(
            "{who} on {board}: {} in {}",
            words::status(game.status),
            seconds(game.elapsed_ms.into())
        );
        Ok(Page::new(title.clone(), view! { <h1>{title}</h1> }))
    };
    screen.show(page.await).await
}
