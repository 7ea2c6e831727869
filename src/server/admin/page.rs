//! `/admin`: an administrator's request in; a part of the page, or a deed done, out. To anyone else it answers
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
use serde::Deserialize;

use super::{
    actions::Mark,
    deeds::Deed,
    sections::{Choice, Desk, NO_PLAYER, locks_out},
};
use crate::server::{
    accounts::{credentials, player::Player},
    error::{Error, Result},
    http::{
        markup::warning,
        screen::{Page, Screen},
        visitor::Visitor,
    },
    state::Server,
    store::Id,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    action: String,
    /// A player's or a game's.
    id: String,
    name: String,
    /// These two are for a reset. They are drawn with its form, so that a second press sets the same hash.
    password: String,
    request_id: String,
    /// The form is beside the game's replay, and leads back to it.
    from_replay: bool,
}

enum Done {
    GoTo(String),
    /// It is shown once, and is never in an address.
    NewPassword(String),
}

async fn act(desk: &Desk<'_>, fields: Fields) -> Result<Done> {
    let (store, actor) = (&desk.server.store, Some(desk.admin));
    let deed = Deed::of_key(&fields.action).ok_or_else(|| Error::bad("The form names no action."))?;
    let id: Id = fields.id.parse().map_err(|_| Error::bad("The form names no player or game."))?;
    if matches!(deed, Deed::RemoveScore | Deed::RestoreScore | Deed::Clear) {
        store.judge(actor, id, deed).await?;
        return Ok(Done::GoTo(if fields.from_replay {
            format!("/replay/{id}")
        } else {
            desk.here.to_owned()
        }));
    }
    let player: Player = store.player(id).await?.filter(|player| player.name.is_some()).ok_or(NO_PLAYER)?;
    match (deed, Mark::set_by(deed)) {
        _ if id == desk.admin.id && locks_out(deed) => return Err(Error::bad("That would lock you out.")),
        (_, Some((mark, is_on))) => store.mark(actor, &player, mark, is_on).await?,
        (Deed::Rename, _) => drop(store.rename(actor, &player, &fields.name).await?),
        (Deed::ResetPassword, _) => {
            let password =
                if fields.password.is_empty() { credentials::random_password() } else { fields.password };
            credentials::check_password(&password)?;
            let hash = desk.server.hash_for_request(password.clone(), fields.request_id, fields.id).await?;
            store.reset_password(actor, &player, &hash).await?;
            return Ok(Done::NewPassword(password));
        }
        _ => return Err(Error::bad("Only the command line can do that.")),
    }
    Ok(Done::GoTo(desk.here.to_owned()))
}

pub async fn page(
    State(server): State<Arc<Server>>,
    screen: Screen,
    visitor: Result<Visitor>,
    (method, address): (Method, Uri),
    choice: std::result::Result<Query<Choice>, QueryRejection>,
    form: std::result::Result<Form<Fields>, FormRejection>,
) -> Response {
    let Some((visitor, admin)) = visitor.as_ref().ok().and_then(|visitor| Some((visitor, visitor.admin()?)))
    else {
        return screen.show(Err(visitor.err().unwrap_or(Error::NO_PAGE))).await;
    };
    let here = address.query().map_or("/admin".to_owned(), |query| format!("/admin?{query}"));
    let desk = Desk { server: &server, admin, here: &here };
    let done = match (method, form) {
        (Method::GET | Method::HEAD, _) => Ok(None),
        (Method::POST, Ok(Form(fields))) => act(&desk, fields).await.map(Some),
        (Method::POST, Err(refusal)) => Err(Error::bad(refusal)),
        _ => Err(Error::Method),
    };
    let news = match &done {
        Ok(Some(Done::GoTo(next))) => return Redirect::to(next).into_response(),
        Ok(Some(Done::NewPassword(password))) => Some(
            view! { <p class="panel" role="status">"The new password, which is shown only now:"<code data-testid="password">{password.clone()}</code></p> }.into_any(),
        ),
        Ok(None) => None,
        Err(error) => Some(warning(error.to_string())),
    };
    let page = async {
        let content = desk.show(&choice.map_err(Error::bad)?.0).await?;
        Ok(Page::new("Admin", view! { {server.tabs("Admin", visitor)} {news} {content} })
            .with_error(done.err()))
    };
    screen.show(page.await).await
}
