//! `/learn` and `/learn/{name}` as text, for a link's preview and until the browser has the real page.

use axum::{http::Uri, response::Response};
use leptos::prelude::*;
use minesweeper_learn::{LESSONS, Lesson, lesson_named};
use minesweeper_protocol::urls;

use super::{
    error::Error,
    http::page::{Page, PageResponder},
};

pub async fn all(responder: PageResponder) -> Response {
    let item = |lesson: &Lesson| {
        view! {
            <li>
                <a href=urls::lesson(lesson.name)>{lesson.title}</a>
            </li>
        }
    };
    let body = view! {
        <h1>"Learn"</h1>
        <ol>{LESSONS.iter().map(item).collect_view()}</ol>
    };
    responder.show(Ok(Page::new("Learn", body))).await
}

pub async fn one(responder: PageResponder, address: Uri) -> Response {
    let lesson = address.path().rsplit('/').next().and_then(lesson_named);
    let page = lesson.map(|lesson| {
        Page::new(
            lesson.title,
            view! {
                <h1>{lesson.title}</h1>
                <p>{lesson.gist}</p>
            },
        )
    });
    responder.show(page.ok_or(Error::not_found("There is no lesson of that name."))).await
}
