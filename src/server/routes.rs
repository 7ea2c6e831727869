//! Joins the resources' routers and pages into the one that is served, behind the guard.

use std::{collections::BTreeMap, sync::Arc};

use axum::{
    Router,
    body::Bytes,
    extract::DefaultBodyLimit,
    http::header,
    middleware,
    response::IntoResponse,
    routing::{MethodRouter, get},
};
use leptos::view;
use minesweeper_text::text;
use tower_http::{CompressionLevel, catch_panic::CatchPanicLayer, compression::CompressionLayer};
use utoipa::OpenApi;

use super::{
    accounts, admin, daily,
    error::Error,
    games, help,
    http::{assets, body::LARGEST_BODY, guard, language, page::PageResponder, redirects, render::Content},
    leaderboards, lessons, operations, profiles, races,
    state::Server,
    sync,
};
use crate::app::App;

pub fn router(server: &Arc<Server>) -> Router {
    // Plain HTTP gets only gzip, which needs its best level to fit the first page in 14 KB. Brotli
    // gains little past 5.
    pages(server)
        .layer(CompressionLayer::new().no_gzip().quality(CompressionLevel::Precise(5)))
        .layer(CompressionLayer::new().no_br().quality(CompressionLevel::Best))
        .nest("/api", api())
        .route("/language", language::route())
        .merge(assets::router(&server.renderer.assets, &server.renderer.config, &server.renderer.release))
        .merge(operations::router(server))
        .method_not_allowed_fallback(async || Error::Method)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard))
        .layer(middleware::from_fn_with_state(server.clone(), language::speak))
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
        (sync::router(), sync::Description::openapi()),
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
        .fallback(async || Error::not_found(text!("error-no-route")))
}

/// The pages whose content only the server can make. For one that the application has a route for too, that
/// content is a preview: it shows until the page's chunk is here, and in a link's preview.
fn served_pages() -> Vec<(&'static str, MethodRouter<Arc<Server>>)> {
    vec![
        ("/account", get(accounts::preview::page)),
        ("/admin", admin::page()),
        ("/daily", daily::page()),
        ("/help", get(help::page)),
        ("/leaderboards", leaderboards::page()),
        ("/learn", get(lessons::all)),
        ("/learn/{name}", get(lessons::one)),
        ("/players/{id}", profiles::page()),
        ("/race", races::new_page()),
        ("/race/{id}", races::page()),
        ("/replay/{id}", games::replay_page()),
    ]
}

/// The served pages, the application's own routes, and the empty page that the service worker keeps.
fn pages(server: &Server) -> Router<Arc<Server>> {
    let site = server.site().clone();
    let app_routes =
        leptos_axum::generate_route_list(move || view! { <App site=site.clone() served=None /> });
    // The application's last route takes every path that is left.
    let app_paths = app_routes.iter().map(|route| route.path()).filter(|path| !path.contains('*'));
    let app = get(async |responder: PageResponder| responder.bare(Content::App).await);
    let mut pages: BTreeMap<&str, _> = app_paths.map(|path| (path, app.clone())).collect();
    pages.extend(served_pages());

    let patterns = pages.keys().map(|&path| path.to_owned()).collect();
    pages
        .into_iter()
        .fold(Router::new(), |router, (path, handler)| router.route(path, handler))
        .route("/offline", get(async |responder: PageResponder| responder.bare(Content::Empty).await))
        .fallback(async |responder: PageResponder| responder.show(Err(Error::NO_PAGE)).await)
        .layer(middleware::from_fn_with_state(patterns, redirects::redirect_near_misses))
}
