//! `/admin`: an administrator's request in; a part of the page, or an action done, out. To anyone else it answers
//! as an address with no page does. Its forms are plain HTML.

use std::sync::Arc;

use axum::{
    Form,
    extract::{
        Query, State,
        rejection::{FormRejection, QueryRejection},
    },
    http::{Method, Uri},
    response::{IntoResponse, Redirect, Response},
};
use leptos::prelude::*;
use minesweeper_protocol::urls;
use minesweeper_service::{
    admin::{
        audit::AuditAction,
        requests::{self, AdminRequest},
    },
    store::Id,
};
use minesweeper_text::text;
use serde::Deserialize;

use super::sections::{AdminPage, AdminQuery};
use crate::{
    server::{
        error::{Error, Result},
        http::{
            markup::warning,
            page::{Page, PageResponder},
            visitor::Visitor,
        },
        state::Server,
    },
    ui::{MeTab, say, t},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    action: String,
    /// A player's or a game's.
    id: String,
    name: String,
    /// These two are for a password reset. They are generated with its form, so that a second press sets the same hash.
    password: String,
    request_id: String,
    /// The form is beside the game's replay, and leads back to it.
    from_replay: bool,
}

enum ActionOutcome {
    GoTo(String),
    /// It is shown once, and is never in an address.
    NewPassword(String),
}

async fn act(admin_page: &AdminPage<'_>, fields: Fields) -> Result<ActionOutcome> {
    let action = AuditAction::of_key(&fields.action).ok_or_else(|| Error::bad(text!("error-no-action")))?;
    let id: Id = fields.id.parse().map_err(|_| Error::bad(text!("error-no-subject")))?;
    let Fields { name, password, request_id, .. } = fields;
    let request = AdminRequest { action, id, name, password, request_id };
    Ok(match requests::perform(&admin_page.server.service, admin_page.admin, request).await? {
        Some(password) => ActionOutcome::NewPassword(password),
        None if fields.from_replay && action.is_on_a_score() => ActionOutcome::GoTo(urls::replay(id)),
        None => ActionOutcome::GoTo(admin_page.here.to_owned()),
    })
}

pub async fn page(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    visitor: Result<Visitor>,
    (method, address): (Method, Uri),
    query: std::result::Result<Query<AdminQuery>, QueryRejection>,
    form: std::result::Result<Form<Fields>, FormRejection>,
) -> Response {
    let Some((visitor, admin)) =
        visitor.as_ref().ok().and_then(|visitor| Some((visitor, visitor.caller.admin()?)))
    else {
        return responder.show(Err(visitor.err().unwrap_or(Error::NO_PAGE))).await;
    };
    let here = address.query().map_or(urls::admin(), |query| format!("{}?{query}", urls::admin()));
    let admin_page = AdminPage { server: &server, admin, here: &here };
    let done = match (method, form) {
        (Method::GET | Method::HEAD, _) => Ok(None),
        (Method::POST, Ok(Form(fields))) => act(&admin_page, fields).await.map(Some),
        (Method::POST, Err(refusal)) => Err(Error::malformed(refusal)),
        _ => Err(Error::Method),
    };
    let news = match &done {
        Ok(Some(ActionOutcome::GoTo(next))) => return Redirect::to(next).into_response(),
        Ok(Some(ActionOutcome::NewPassword(password))) => Some(
            view! {
                <p class="panel" role="status">
                    {t!("admin-new-password")}
                    <code dir="ltr" data-testid="password">
                        {password.clone()}
                    </code>
                </p>
            }
            .into_any(),
        ),
        Ok(None) => None,
        Err(error) => Some(warning(say(&error.text()))),
    };
    let page = async {
        let content = admin_page.show(&query.map_err(Error::malformed)?.0).await?;
        Ok(Page::new(
            t!("admin-title"),
            view! {
                {server.tabs(MeTab::Admin, visitor)}
                {news}
                {content}
            },
        )
        .with_error(done.err()))
    };
    responder.show(page.await).await
}
