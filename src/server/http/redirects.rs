//! Redirects a mistyped or badly pasted address to the page that was meant.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use minesweeper_protocol::urls;

/// Other names that people try for a page.
const ALIASES: [(&str, &str); 11] = [
    ("/index.html", "/"),
    ("/play", "/"),
    ("/analyze", "/analyse"),
    ("/analysis", "/analyse"),
    ("/leaderboard", "/leaderboards"),
    ("/me", "/progress"),
    ("/races", "/race"),
    ("/scores", "/leaderboards"),
    ("/login", "/account"),
    ("/signin", "/account"),
    ("/signup", "/account"),
];

/// Forgives case, slashes, spaces, and the punctuation that a link picks up at the end of a sentence.
/// It only ever gives a page's path, so it cannot lead to another site.
fn meant(path: &str, pages: &[String]) -> Option<String> {
    let lower = path.to_ascii_lowercase().replace("%20", "");
    let segments = lower.trim_end_matches(['/', '.', ',', ';', '!', ')']).split('/');
    let tidy = format!("/{}", segments.filter(|segment| !segment.is_empty()).collect::<Vec<_>>().join("/"));
    let page = ALIASES.iter().find(|(alias, _)| *alias == tidy).map_or(tidy, |(_, page)| (*page).to_owned());
    (page != path && pages.iter().any(|pattern| fits(&page, pattern))).then_some(page)
}

/// In a pattern, `{…}` is any one segment.
fn fits(path: &str, pattern: &str) -> bool {
    let agree = |(given, wanted): (&str, &str)| given == wanted || wanted.starts_with('{');
    path.split('/').count() == pattern.split('/').count()
        && path.split('/').zip(pattern.split('/')).all(agree)
}

/// The redirect is not permanent, since a later release may have a page of that very name.
pub async fn redirect_near_misses(
    State(pages): State<Arc<[String]>>,
    request: Request,
    next: Next,
) -> Response {
    let Some(page) = meant(request.uri().path(), &pages) else { return next.run(request).await };
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&(urls::of_route(page) + &query)).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_leads_to_its_page_and_nothing_else_leads_anywhere() {
        let pages =
            ["/", "/daily", "/help", "/leaderboards", "/players/{id}", "/replay/{id}"].map(str::to_owned);
        let meant = |path| meant(path, &pages);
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
        assert_eq!(
            ["/daily", "/nowhere/", "//elsewhere.test/", "/replay/", "/replay/a1/b/"].map(meant),
            [const { None }; 5]
        );
    }
}
