//! `/learn` and `/learn/{name}` as text, for a link's preview and until the browser has the real page.

use axum::{http::Uri, response::Response};
use leptos::prelude::*;
use minesweeper_learn::{LESSONS, Lesson, lesson_named};
use minesweeper_protocol::urls;
use minesweeper_text::text;

use super::{
    error::Error,
    http::page::{Page, PageResponder},
};
use crate::ui::{say, t};

pub async fn all(responder: PageResponder) -> Response {
    let item = |lesson: &Lesson| {
        view! {
            <li>
                <a href=urls::lesson(lesson.name)>{say(&lesson.title)}</a>
            </li>
        }
    };
    let body = view! {
        <h1>{t!("place-learn")}</h1>
        <ol>{LESSONS.iter().map(item).collect_view()}</ol>
    };
    responder.show(Ok(Page::new(t!("place-learn"), body))).await
}

pub async fn one(responder: PageResponder, address: Uri) -> Response {
    let lesson = address.path().rsplit('/').next().and_then(lesson_named);
    let page = lesson.map(|lesson| {
        Page::new(
            say(&lesson.title),
            view! {
                <h1>{say(&lesson.title)}</h1>
                <p>{say(&lesson.gist)}</p>
            },
        )
    });
    responder.show(page.ok_or(Error::not_found(text!("lesson-unknown")))).await
}
