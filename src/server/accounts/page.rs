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
use minesweeper_text::{Text, text};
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
    ui::{MeTab, say, sentence, t},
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

fn password(label: String, name: &'static str, is_new: bool) -> AnyView {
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
    heading: String,
    action: &'static str,
    button: String,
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
            <h2>{heading.clone()}</h2>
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
            {t!("account-export")}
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

fn what_stays() -> AnyView {
    let link = view! { <a href=erase_browser_url()>{t!("account-what-stays-link")}</a> };
    sentence(&text!("account-what-stays", link = Text::slot("link")), [("link", link.into_any())])
}

/// A guest has no password to confirm with, so the button is one step further in.
fn guest_data(form_error: &mut FormError) -> AnyView {
    let words = form_error.words.take_if(|_| form_error.action == "delete-guest");
    view! {
        <section class="panel" aria-label=t!("account-guest-heading")>
            <h2>{t!("account-guest-heading")}</h2>
            {words.map(warning)}
            <p>{say(&guest_terms())}</p>
            {export_link()}
            <details>
                <summary>{t!("account-guest-delete-summary")}</summary>
                <form class="stack" method="post" action=urls::account()>
                    <small>{t!("account-guest-delete-caution")}" "{what_stays()}</small>
                    <input type="hidden" name="action" value="delete-guest" />
                    <button tabindex="0" class="warning">
                        {t!("account-guest-delete-button")}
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
            <label>
                {t!("account-name")}
                <input name="name" dir="auto" autocomplete="username" value=typed required />
            </label>
        }
    };
    let note = view! { <small>{t!("account-password-note", least = *PASSWORD_LENGTH.start())}</small> };
    let code = matches!(config.sign_up, SignUp::WithCode(_)).then(|| {
        view! {
            <label>
                {t!("account-join-code")}
                <input
                    name="join_code"
                    dir="ltr"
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
            t!("account-sign-up-heading"),
            "sign-up",
            t!("account-sign-up-button"),
            (name("sign-up"), password(t!("account-password"), "password", true), note, code, request_id()),
        )
    });
    let (heading, purpose) = match (config.site.has_sign_up, config.site.has_ranked) {
        (false, _) => (t!("account-sign-in-title"), say(&SIGN_UP_CLOSED)),
        (true, true) => (t!("account-pick-name"), t!("account-why-name")),
        (true, false) => (t!("account-pick-name"), t!("account-no-name-needed")),
    };
    view! {
        <h1>{heading}</h1>
        <p>{purpose}</p>
        <div class="panels">
            {sign_up}
            {form(
                form_error,
                t!("account-sign-in-heading"),
                "sign-in",
                t!("account-sign-in-button"),
                (name("sign-in"), password(t!("account-password"), "password", false)),
            )}
        </div>
        {is_guest.then(|| guest_data(form_error))}
    }
    .into_any()
}

fn visibility(player: &Player, form_error: &mut FormError) -> AnyView {
    let (state, action, button) = match player.visibility() {
        Visibility::HiddenByAdmin | Visibility::Banned => {
            return view! { <p class="panel">{t!("account-hidden-by-host")}</p> }.into_any();
        }
        Visibility::HiddenByChoice => (t!("account-hidden"), "show", t!("account-show-button")),
        Visibility::Public | Visibility::Guest => (t!("account-listed"), "hide", t!("account-hide-button")),
    };
    form(form_error, t!("account-leaderboards"), action, button, view! { <p>{state}</p> })
}

fn signed_in(config: &Config, player: &Player, form_error: &mut FormError) -> AnyView {
    let passwords = (
        password(t!("account-current-password"), "password", false),
        password(t!("account-new-password"), "new_password", true),
        request_id(),
    );
    let caution = view! {
        <p>{t!("account-delete-caution")}</p>
        <p>{what_stays()}</p>
    };
    view! {
        <h1>
            <bdi>{player.name.clone()}</bdi>
        </h1>
        <div class="panels">
            {config.site.has_ranked.then(|| visibility(player, form_error))}
            {form(form_error, t!("account-device"), "sign-out", t!("account-sign-out"), export_link())}
            {form(form_error, t!("account-password"), "password", t!("account-change-password"), passwords)}
            {form(
                form_error,
                t!("account-delete-heading"),
                "delete",
                t!("account-delete-button"),
                (caution, password(t!("account-password"), "password", false)),
            )}
        </div>
    }
    .into_any()
}

fn account(server: &Server, visitor: &Visitor, fields: &Fields, error: Option<Error>) -> Page {
    let config = &server.renderer.config;
    let mut form_error =
        FormError { action: &fields.action, words: error.as_ref().map(|error| say(&error.text())) };
    let (title, content) = match visitor.caller.account() {
        Ok(session) => (t!("account-title"), signed_in(config, &session.player, &mut form_error)),
        Err(_) => (
            t!("account-sign-in-title"),
            signed_out(config, visitor.caller.guest_id().is_some(), fields, &mut form_error),
        ),
    };
    // The URL that reports an action may be opened again later, from the history or a link.
    let done = match (fields.done.as_str(), visitor.caller.account().is_ok()) {
        ("password", true) => Some(t!("account-password-changed")),
        ("delete", false) => Some(t!("account-deleted")),
        ("delete-guest", false) if visitor.caller.id().is_none() => Some(t!("account-guest-deleted")),
        ("no-account", false) => Some(t!("account-already-deleted")),
        ("no-guest", false) if visitor.caller.id().is_none() => Some(t!("account-guest-already-deleted")),
        _ => None,
    };
    let erase = (done.is_some() && fields.done != "password").then(|| {
        view! {
            <div class="panel">
                <p>{t!("account-browser-untouched")}</p>
                <a class="button" href=erase_browser_url()>
                    {t!("account-erase-button")}
                </a>
            </div>
        }
    });
    let body = view! {
        {server.tabs(MeTab::Account, visitor)}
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
            return Err(Error::bad(text!("error-no-longer-guest")));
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
        _ => return Err(Error::bad(text!("error-no-action"))),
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
    let page = match (visitor, form.map_err(Error::malformed)) {
        (Ok(visitor), Ok(Form(fields))) => match act(&server, &visitor, &fields).await {
            Ok(response) => return response,
            Err(error) => Ok(account(&server, &visitor, &fields, Some(error))),
        },
        (Err(error), _) | (_, Err(error)) => Err(error),
    };
    responder.show(page).await
}
