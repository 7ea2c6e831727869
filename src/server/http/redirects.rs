//! Redirects a mistyped or badly pasted address to the page that was meant.

use axum::{
    extract::Request,
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};

use crate::app::route_at;

/// Other names that people try for a page.
const ALIASES: [(&str, &str); 10] = [
    ("/index.html", "/"),
    ("/play", "/"),
    ("/analyze", "/analyse"),
    ("/analysis", "/analyse"),
    ("/leaderboard", "/leaderboards"),
    ("/races", "/race"),
    ("/scores", "/leaderboards"),
    ("/login", "/account"),
    ("/signin", "/account"),
    ("/signup", "/account"),
];

/// Forgives case, slashes, spaces, and the punctuation that a link picks up at the end of a sentence.
/// It only ever gives a page's path, so it cannot lead to another site.
fn meant(path: &str) -> Option<String> {
    let lower = path.to_ascii_lowercase().replace("%20", "");
    let segments = lower.trim_end_matches(['/', '.', ',', ';', '!', ')']).split('/');
    let tidy = format!("/{}", segments.filter(|segment| !segment.is_empty()).collect::<Vec<_>>().join("/"));
    let page = ALIASES.iter().find(|(alias, _)| *alias == tidy).map_or(tidy, |(_, page)| (*page).to_owned());
    (page != path && route_at(&page).is_some()).then_some(page)
}

/// The redirect is not permanent, since a later release may have a page of that very name.
pub async fn redirect_near_misses(request: Request, next: Next) -> Response {
    let Some(page) = meant(request.uri().path()) else { return next.run(request).await };
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&(page + &query)).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_leads_to_its_page_and_nothing_else_leads_anywhere() {
        for (typed, page) in [
            ("/daily/", "/daily"),
            ("/Help", "/help"),
            ("//DAILY).", "/daily"),
            ("/daily%20", "/daily"),
            ("/Replay/00AB/", "/replay/00ab"),
            ("/players/00ab.", "/players/00ab"),
            ("/Scores/", "/leaderboards"),
            ("//", "/"),
        ] {
            assert_eq!(meant(typed).as_deref(), Some(page), "{typed}");
        }
        assert_eq!(["/daily", "/nowhere/", "//elsewhere.test/", "/replay/"].map(meant), [const { None }; 4]);
    }
}
