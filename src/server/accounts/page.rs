//! `/account`: picking a name or signing in, and managing the account. Its forms are plain HTML.

use std::sync::Arc;

use axum::{
    Form,
    extract::{
        Query, State,
        rejection::{FormRejection, QueryRejection},
    },
    response::{IntoResponse, Redirect, Response},
};
use leptos::prelude::*;
use serde::Deserialize;

use super::{
    credentials::PASSWORD_LENGTH,
    player::{Player, guest_terms},
    rules::{NewAccount, NewPassword, SIGN_UP_CLOSED},
};
use crate::config::{Config, SignUp};
use crate::server::{
    error::{Error, Result},
    http::{
        markup::{request_id, warning},
        screen::{Page, Screen},
        visitor::Visitor,
    },
    leaderboards::choice::Choice,
    state::Server,
};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    action: String,
    name: String,
    password: String,
    new_password: String,
    join_code: String,
    request_id: String,
    /// The game whose leaderboard to go to after signing in.
    game: String,
    /// The action that has just succeeded.
    done: String,
}

fn password(label: &'static str, name: &'static str, is_new: bool) -> AnyView {
    let (purpose, least) =
        if is_new { ("new-password", Some(*PASSWORD_LENGTH.start())) } else { ("current-password", None) };
    view! { <label>{label}<input type="password" name=name autocomplete=purpose minlength=least required /></label> }.into_any()
}

/// What went wrong, until the form that was sent has taken it.
struct Fault<'a> {
    action: &'a str,
    words: Option<String>,
}

fn form(
    fault: &mut Fault,
    heading: &'static str,
    action: &'static str,
    button: &'static str,
    fields: impl IntoView + 'static,
) -> AnyView {
    let class = match action {
        "sign-up" | "sign-in" => "primary",
        "delete" => "warning",
        _ => "",
    };
    let words = fault.words.take_if(|_| fault.action == action);
    view! {
        <form class="panel" method="post" action="/account" aria-label=heading>
            <h2>{heading}</h2>
            {words.map(warning)}
            <input type="hidden" name="action" value=action />
            {fields}
            <button tabindex="0" class=class>{button}</button>
        </form>
    }
    .into_any()
}

fn export_link() -> impl IntoView {
    view! { <a href="/api/v1/account" rel="external">"Download your data as JSON"</a> }
}

const ERASE_BROWSER: &str = "/progress?erase=all";

fn what_stays() -> impl IntoView {
    view! { "Progress, bests, lessons, unfinished games and settings are kept in this browser, and stay unless you "<a href=ERASE_BROWSER>"erase them too"</a>"." }
}

/// A guest has no password to confirm with, so the button is one step further in.
fn guest_data(fault: &mut Fault) -> AnyView {
    let words = fault.words.take_if(|_| fault.action == "delete-guest");
    view! {
        <section class="panel" aria-label="Your games as a guest">
            <h2>"Your games as a guest"</h2>
            {words.map(warning)}
            <p>{guest_terms()}</p>
            {export_link()}
            <details>
                <summary>"Delete them now"</summary>
                <form class="stack" method="post" action="/account">
                    <small>"This deletes them from the site for good. "{what_stays()}</small>
                    <input type="hidden" name="action" value="delete-guest" />
                    <button tabindex="0" class="warning">"Delete my games"</button>
                </form>
            </details>
        </section>
    }
    .into_any()
}

fn signed_out(config: &Config, is_guest: bool, fields: &Fields, fault: &mut Fault) -> AnyView {
    let name = |action: &str| {
        let typed = if fields.action == action { fields.name.clone() } else { String::new() };
        view! {
            <input type="hidden" name="game" value=fields.game.clone() />
            <label>"Name"<input name="name" autocomplete="username" value=typed required /></label>
        }
    };
    let note = view! { <small>{format!("At least {} characters. There is no email, so keep it safe.", PASSWORD_LENGTH.start())}</small> };
    let code = matches!(config.sign_up, SignUp::WithCode(_)).then(|| {
        view! { <label>"Join code"<input name="join_code" autocomplete="off" autocapitalize="none" value=fields.join_code.clone() required /></label> }
    });
    let sign_up = config.site.has_sign_up.then(|| {
        form(
            fault,
            "New here",
            "sign-up",
            "Create account",
            (name("sign-up"), password("Password", "password", true), note, code, request_id()),
        )
    });
    let (heading, purpose) = match (config.site.has_sign_up, config.site.has_ranked) {
        (false, _) => ("Sign in", SIGN_UP_CLOSED),
        (true, true) => (
            "Pick a name",
            "You need a name only to appear on the leaderboards. The games you won as a guest come along.",
        ),
        (true, false) => ("Pick a name", "You need no name to play on this site."),
    };
    view! {
        <h1>{heading}</h1>
        <p>{purpose}</p>
        <div class="panels">
            {sign_up}
            {form(fault, "Been here before", "sign-in", "Sign in", (name("sign-in"), password("Password", "password", false)))}
        </div>
        {is_guest.then(|| guest_data(fault))}
    }
    .into_any()
}

fn visibility(player: &Player, fault: &mut Fault) -> AnyView {
    let (state, action, button) = match player.hidden {
        _ if player.is_concealed => {
            return view! { <p class="panel">"The site’s host has taken you off the leaderboards, and made your profile private."</p> }.into_any();
        }
        true => {
            ("You are off the leaderboards, and your profile is private.", "show", "Join the leaderboards")
        }
        false => ("Your best games are on the leaderboards.", "hide", "Leave the leaderboards"),
    };
    form(fault, "Leaderboards", action, button, view! { <p>{state}</p> })
}

fn signed_in(config: &Config, player: &Player, fault: &mut Fault) -> AnyView {
    let passwords = (
        password("Current password", "password", false),
        password("New password", "new_password", true),
        request_id(),
    );
    let caution = view! {
        <p>"This deletes your name, games and scores for good. Backups that the host has already made keep them until those are deleted."</p>
        <p>{what_stays()}</p>
    };
    view! {
        <h1><bdi>{player.name.clone()}</bdi></h1>
        <div class="panels">
            {config.site.has_ranked.then(|| visibility(player, fault))}
            {form(fault, "This device", "sign-out", "Sign out", export_link())}
            {form(fault, "Password", "password", "Change password", passwords)}
            {form(fault, "Delete account", "delete", "Delete everything", (caution, password("Password", "password", false)))}
        </div>
    }
    .into_any()
}

fn account(server: &Server, visitor: &Visitor, fields: &Fields, error: Option<Error>) -> Page {
    let config = &server.renderer.config;
    let mut fault = Fault { action: &fields.action, words: error.as_ref().map(Error::to_string) };
    let (title, content) = match visitor.account() {
        Ok(session) => ("Account", signed_in(config, &session.player, &mut fault)),
        Err(_) => ("Sign in", signed_out(config, visitor.guest_id().is_some(), fields, &mut fault)),
    };
    // The address outlives the deed, in the history or in a link.
    let done = match (fields.done.as_str(), visitor.account().is_ok()) {
        ("password", true) => Some("Your password is changed, and your other devices are signed out."),
        ("delete", false) => Some("Your account and its games are deleted."),
        ("delete-guest", false) if visitor.id().is_none() => Some("Your games are deleted."),
        ("no-account", false) => {
            Some("You are not signed in. If you have just deleted your account, it is gone.")
        }
        ("no-guest", false) if visitor.id().is_none() => {
            Some("This browser has no guest games left on this site.")
        }
        _ => None,
    };
    let erase = done.filter(|_| fields.done != "password").map(|_| {
        view! {
            <div class="panel">
                <p>"That did not touch what this browser keeps: Progress, bests, lessons, unfinished games and settings."</p>
                <a class="button" href=ERASE_BROWSER>"Erase them too"</a>
            </div>
        }
    });
    let body = view! {
        {server.tabs(title, visitor)}
        {fault.words.map(warning)}
        {done.map(|words| view! { <p class="panel" role="status">{words}</p> })}
        {erase}
        {content}
    };
    Page::new(title, body).with_error(error)
}

pub async fn page(
    State(server): State<Arc<Server>>,
    screen: Screen,
    visitor: Result<Visitor>,
    fields: std::result::Result<Query<Fields>, QueryRejection>,
) -> Response {
    let fields = fields.map(|fields| fields.0).unwrap_or_default();
    screen.show(visitor.map(|visitor| account(&server, &visitor, &fields, None))).await
}

async fn leaderboard_of(server: &Server, game: &str) -> Option<String> {
    let contest = server.store.game(game.parse().ok()?).await.ok()??.summary.contest;
    let choice = Choice { no_guess: contest.no_guess, ..Choice::default() };
    Some(if contest.daily.is_some() { "/daily".into() } else { choice.href(contest.board) })
}

async fn act(server: &Server, visitor: &Visitor, fields: &Fields) -> Result<Response> {
    let password = fields.password.clone();
    let cookie = match fields.action.as_str() {
        "sign-up" => {
            let Fields { name, join_code, request_id, .. } = fields.clone();
            Some(server.sign_up(visitor, NewAccount { name, password, join_code, request_id }).await?.1)
        }
        "sign-in" => Some(server.sign_in(visitor, &fields.name, password).await?.1),
        "sign-out" => Some(server.sign_out(visitor).await?),
        "delete" if visitor.id().is_none() => {
            return Ok(Redirect::to("/account?done=no-account").into_response());
        }
        "delete" => Some(server.delete_account(visitor, password).await?),
        // The form may be from before its browser signed in, or may be sent twice.
        "delete-guest" if visitor.account().is_ok() => {
            return Err(Error::bad("You are signed in now, so nothing was deleted."));
        }
        "delete-guest" if visitor.id().is_none() => {
            return Ok(Redirect::to("/account?done=no-guest").into_response());
        }
        "delete-guest" => Some(server.delete_account(visitor, String::new()).await?),
        "password" => {
            let Fields { new_password, request_id, .. } = fields.clone();
            server.change_password(visitor, NewPassword { password, new_password, request_id }).await?;
            None
        }
        action @ ("hide" | "show") => server.set_hidden(visitor, action == "hide").await.map(|()| None)?,
        _ => return Err(Error::bad("The form names no action.")),
    };
    let next = leaderboard_of(server, &fields.game)
        .await
        .unwrap_or_else(|| format!("/account?done={}", fields.action));
    Ok((cookie, Redirect::to(&next)).into_response())
}

pub async fn submit(
    State(server): State<Arc<Server>>,
    screen: Screen,
    visitor: Result<Visitor>,
    form: std::result::Result<Form<Fields>, FormRejection>,
) -> Response {
    let page = match (visitor, form.map_err(Error::bad)) {
        (Ok(visitor), Ok(Form(fields))) => match act(&server, &visitor, &fields).await {
            Ok(response) => return response,
            Err(error) => Ok(account(&server, &visitor, &fields, Some(error))),
        },
        (Err(error), _) | (_, Err(error)) => Err(error),
    };
    screen.show(page).await
}
