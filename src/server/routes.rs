//! Joins the resources' routers and pages into the one that is served, behind the guard.

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    extract::DefaultBodyLimit,
    http::header,
    middleware,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use tower_http::{CompressionLevel, catch_panic::CatchPanicLayer, compression::CompressionLayer};
use utoipa::OpenApi;

use super::{
    accounts, admin, daily,
    error::Error,
    games, help,
    http::{
        assets,
        body::LARGEST_BODY,
        guard,
        page::{Page, PageResponder},
        redirects,
        render::Content,
    },
    leaderboards, lessons, operations, profiles, races,
    state::Server,
};
use crate::app::{ROUTES, Route, Served};

pub fn router(server: &Arc<Server>) -> Router {
    // Plain HTTP gets only gzip, which needs its best level to fit a board in 14 KB. Brotli
    // gains little past 5.
    pages()
        .layer(CompressionLayer::new().no_gzip().quality(CompressionLevel::Precise(5)))
        .layer(CompressionLayer::new().no_br().quality(CompressionLevel::Best))
        .nest("/api", api())
        .merge(assets::router(&server.renderer.config, &server.renderer.release))
        .merge(operations::router(server))
        .method_not_allowed_fallback(async || Error::Method)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server.clone())
}

#[derive(OpenApi)]
#[openapi(info(
    title = "Minesweeper",
    description = "Ranked games, races, accounts and leaderboards. Identity is a session cookie; a guest gets one with the first game."
))]
struct Description;

fn api() -> Router<Arc<Server>> {
    let resources = [
        (games::router(), games::Description::openapi()),
        (leaderboards::router(), leaderboards::Description::openapi()),
        (daily::router(), daily::Description::openapi()),
        (races::router(), races::Description::openapi()),
        (accounts::router(), accounts::Description::openapi()),
    ];
    let (mut routes, mut description) = (Router::new(), Description::openapi());
    for (router, paths) in resources {
        routes = routes.merge(router);
        description.merge(paths);
    }
    let description = Bytes::from(description.to_json().unwrap_or_default());
    let describe = async move || ([(header::CONTENT_TYPE, "application/json")], description);
    Router::new()
        .nest("/v1", routes.route("/openapi.json", get(describe)))
        .fallback(async || Error::not_found("There is no such route. /api/v1/openapi.json lists them."))
}

/// The application's table of routes, and the empty page that the service worker keeps.
fn pages() -> Router<Arc<Server>> {
    let pages =
        ROUTES.iter().fold(Router::new(), |router, &(path, route)| router.route(path, handler(route)));
    pages
        .route("/offline", get(async |responder: PageResponder| responder.bare(Content::Empty).await))
        .fallback(no_such_page)
        .layer(middleware::from_fn(redirects::redirect_near_misses))
}

async fn no_such_page(responder: PageResponder) -> Response {
    responder.show(Err(Error::NO_PAGE)).await
}

fn handler(route: Route) -> MethodRouter<Arc<Server>> {
    let served = match route {
        Route::Play => return get(async |responder: PageResponder| responder.bare(Content::App).await),
        Route::Feature { title, preview: None, .. } => {
            return get(async move |responder: PageResponder| responder.show(Ok(Page::new(title, ""))).await);
        }
        Route::Feature { preview: Some(served), .. } | Route::Served(served) => served,
    };
    match served {
        Served::Account => accounts::page(),
        Served::Admin => admin::page(),
        Served::Daily => daily::page(),
        Served::Help => get(help::page),
        Served::Leaderboards => leaderboards::page(),
        Served::Lesson => get(lessons::one),
        Served::Lessons => get(lessons::all),
        Served::Profile => profiles::page(),
        Served::NewRace => races::new_page(),
        Served::Race => races::page(),
        Served::Replay => games::replay_page(),
    }
}
