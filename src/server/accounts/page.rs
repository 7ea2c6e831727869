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
use minesweeper_protocol::{
    accounts::{NewAccount, NewPassword},
    urls,
};
use minesweeper_service::{
    SignUp,
    accounts::{
        passwords::PASSWORD_LENGTH,
        player::{Player, Visibility},
        requests::{self, SIGN_UP_CLOSED},
        sessions::guest_terms,
    },
    games::stored,
};
use serde::Deserialize;

use crate::{
    config::Config,
    server::{
        error::{Error, Result},
        http::{
            markup::{request_id, warning},
            page::{Page, PageResponder},
            visitor::Visitor,
        },
        leaderboards::links,
        state::Server,
    },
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
    view! {
        <label>
            {label}<input type="password" name=name autocomplete=purpose minlength=least required />
        </label>
    }
    .into_any()
}

/// What went wrong, until the form that was sent has taken it.
struct FormError<'a> {
    action: &'a str,
    words: Option<String>,
}

fn form(
    form_error: &mut FormError,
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
    let words = form_error.words.take_if(|_| form_error.action == action);
    view! {
        <form class="panel" method="post" action=urls::account() aria-label=heading>
            <h2>{heading}</h2>
            {words.map(warning)}
            <input type="hidden" name="action" value=action />
            {fields}
            <button tabindex="0" class=class>
                {button}
            </button>
        </form>
    }
    .into_any()
}

fn export_link() -> impl IntoView {
    view! {
        <a href=urls::api("account") rel="external">
            "Download your data as JSON"
        </a>
    }
}

fn erase_browser_url() -> String {
    urls::progress() + "?erase=all"
}

/// The page that says what a form has done.
fn done_url(action: &str) -> String {
    format!("{}?done={action}", urls::account())
}

fn what_stays() -> impl IntoView {
    view! {
        "Progress, bests, lessons, unfinished games and settings are kept in this browser, and stay unless you "
        <a href=erase_browser_url()>"erase them too"</a>
        "."
    }
}

/// A guest has no password to confirm with, so the button is one step further in.
fn guest_data(form_error: &mut FormError) -> AnyView {
    let words = form_error.words.take_if(|_| form_error.action == "delete-guest");
    view! {
        <section class="panel" aria-label="Your games as a guest">
            <h2>"Your games as a guest"</h2>
            {words.map(warning)}
            <p>{guest_terms()}</p>
            {export_link()}
            <details>
                <summary>"Delete them now"</summary>
                <form class="stack" method="post" action=urls::account()>
                    <small>"This deletes them from the site for good. "{what_stays()}</small>
                    <input type="hidden" name="action" value="delete-guest" />
                    <button tabindex="0" class="warning">
                        "Delete my games"
                    </button>
                </form>
            </details>
        </section>
    }
    .into_any()
}

fn signed_out(config: &Config, is_guest: bool, fields: &Fields, form_error: &mut FormError) -> AnyView {
    let name = |action: &str| {
        let typed = if fields.action == action { fields.name.clone() } else { String::new() };
        view! {
            <input type="hidden" name="game" value=fields.game.clone() />
            <label>"Name"<input name="name" autocomplete="username" value=typed required /></label>
        }
    };
    let note = view! {
        <small>
            {format!("At least {} characters. There is no email, so keep it safe.", PASSWORD_LENGTH.start())}
        </small>
    };
    let code = matches!(config.sign_up, SignUp::WithCode(_)).then(|| {
        view! {
            <label>
                "Join code"
                <input
                    name="join_code"
                    autocomplete="off"
                    autocapitalize="none"
                    value=fields.join_code.clone()
                    required
                />
            </label>
        }
    });
    let sign_up = config.site.has_sign_up.then(|| {
        form(
            form_error,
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
            {form(
                form_error,
                "Been here before",
                "sign-in",
                "Sign in",
                (name("sign-in"), password("Password", "password", false)),
            )}
        </div>
        {is_guest.then(|| guest_data(form_error))}
    }
    .into_any()
}

fn visibility(player: &Player, form_error: &mut FormError) -> AnyView {
    let (state, action, button) = match player.visibility() {
        Visibility::HiddenByAdmin | Visibility::Banned => {
            return view! {
                <p class="panel">
                    "The site’s host has taken you off the leaderboards, and made your profile private."
                </p>
            }
            .into_any();
        }
        Visibility::HiddenByChoice => {
            ("You are off the leaderboards, and your profile is private.", "show", "Join the leaderboards")
        }
        Visibility::Public | Visibility::Guest => {
            ("Your best games are on the leaderboards.", "hide", "Leave the leaderboards")
        }
    };
    form(form_error, "Leaderboards", action, button, view! { <p>{state}</p> })
}

fn signed_in(config: &Config, player: &Player, form_error: &mut FormError) -> AnyView {
    let passwords = (
        password("Current password", "password", false),
        password("New password", "new_password", true),
        request_id(),
    );
    let caution = view! {
        <p>
            "This deletes your name, games and scores for good. Backups that the host has already made keep them until those are deleted."
        </p>
        <p>{what_stays()}</p>
    };
    view! {
        <h1>
            <bdi>{player.name.clone()}</bdi>
        </h1>
        <div class="panels">
            {config.site.has_ranked.then(|| visibility(player, form_error))}
            {form(form_error, "This device", "sign-out", "Sign out", export_link())}
            {form(form_error, "Password", "password", "Change password", passwords)}
            {form(
                form_error,
                "Delete account",
                "delete",
                "Delete everything",
                (caution, password("Password", "password", false)),
            )}
        </div>
    }
    .into_any()
}

fn account(server: &Server, visitor: &Visitor, fields: &Fields, error: Option<Error>) -> Page {
    let config = &server.renderer.config;
    let mut form_error = FormError { action: &fields.action, words: error.as_ref().map(Error::to_string) };
    let (title, content) = match visitor.caller.account() {
        Ok(session) => ("Account", signed_in(config, &session.player, &mut form_error)),
        Err(_) => {
            ("Sign in", signed_out(config, visitor.caller.guest_id().is_some(), fields, &mut form_error))
        }
    };
    // The URL that reports an action may be opened again later, from the history or a link.
    let done = match (fields.done.as_str(), visitor.caller.account().is_ok()) {
        ("password", true) => Some("Your password is changed, and your other devices are signed out."),
        ("delete", false) => Some("Your account and its games are deleted."),
        ("delete-guest", false) if visitor.caller.id().is_none() => Some("Your games are deleted."),
        ("no-account", false) => {
            Some("You are not signed in. If you have just deleted your account, it is gone.")
        }
        ("no-guest", false) if visitor.caller.id().is_none() => {
            Some("This browser has no guest games left on this site.")
        }
        _ => None,
    };
    let erase = done.filter(|_| fields.done != "password").map(|_| {
        view! {
            <div class="panel">
                <p>
                    "That did not touch what this browser keeps: Progress, bests, lessons, unfinished games and settings."
                </p>
                <a class="button" href=erase_browser_url()>
                    "Erase them too"
                </a>
            </div>
        }
    });
    let body = view! {
        {server.tabs(title, visitor)}
        {form_error.words.map(warning)}
        {done
            .map(|words| {
                view! {
                    <p class="panel" role="status">
                        {words}
                    </p>
                }
            })}
        {erase}
        {content}
    };
    Page::new(title, body).with_error(error)
}

pub async fn page(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    visitor: Result<Visitor>,
    fields: std::result::Result<Query<Fields>, QueryRejection>,
) -> Response {
    let fields = fields.map(|fields| fields.0).unwrap_or_default();
    responder.show(visitor.map(|visitor| account(&server, &visitor, &fields, None))).await
}

async fn leaderboard_of(server: &Server, game: &str) -> Option<String> {
    let game = stored::load(&server.service.store, game.parse().ok()?).await.ok()??;
    Some(links::of_contest(&game.summary.contest))
}

async fn act(server: &Server, Visitor { caller, cookie }: &Visitor, fields: &Fields) -> Result<Response> {
    let service = &server.service;
    let Fields { name, password, new_password, join_code, request_id, .. } = fields.clone();
    let cookie = match fields.action.as_str() {
        "sign-up" => {
            let account = NewAccount { name, password, join_code, request_id };
            Some(cookie.set(&requests::sign_up(service, caller, account).await?.token))
        }
        "sign-in" => Some(cookie.set(&requests::sign_in(service, caller, &name, password).await?.token)),
        "sign-out" => {
            requests::sign_out(service, caller).await?;
            Some(cookie.clear())
        }
        "delete" if caller.id().is_none() => {
            return Ok(Redirect::to(&done_url("no-account")).into_response());
        }
        // The form may be from before its browser signed in, or may be sent twice.
        "delete-guest" if caller.account().is_ok() => {
            return Err(Error::bad("You are signed in now, so nothing was deleted."));
        }
        "delete-guest" if caller.id().is_none() => {
            return Ok(Redirect::to(&done_url("no-guest")).into_response());
        }
        "delete" | "delete-guest" => {
            requests::delete_account(service, caller, password).await?;
            Some(cookie.clear())
        }
        "password" => {
            requests::change_password(service, caller, NewPassword { password, new_password, request_id })
                .await?;
            None
        }
        action @ ("hide" | "show") => {
            requests::set_hidden(service, caller, action == "hide").await?;
            None
        }
        _ => return Err(Error::bad("The form names no action.")),
    };
    let next = leaderboard_of(server, &fields.game).await.unwrap_or_else(|| done_url(&fields.action));
    Ok((cookie, Redirect::to(&next)).into_response())
}

pub async fn submit(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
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
    responder.show(page).await
}
