//! The parts of `/admin`: what an address asks for in; the overview, a search, one player or one list out.

use leptos::prelude::*;
use minesweeper_protocol::urls;
use minesweeper_service::{
    accounts::{
        lookup,
        names::name_key,
        passwords::random_password,
        player::{AccountFlag, Player},
    },
    admin::{
        audit::AuditAction,
        lists::{self, ListedGame, MOST_FOUND, NEWEST_SEARCHED, PageRange},
        requests::NO_PLAYER,
    },
    games::summary::SortKey,
    store::{Count, Id},
};
use minesweeper_text::{Joint, Text, text};
use serde::Deserialize;

use super::{
    backups,
    rows::{self, ActionForm},
};
use crate::{
    server::{
        error::{Error, Result},
        http::markup::request_id,
        state::Server,
    },
    ui::{say, t},
};

/// The rows of a list among others, and of one by itself.
const PREVIEW_ROWS: usize = 5;
const PAGE: usize = 25;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AdminQuery {
    find: Option<String>,
    player: Option<String>,
    list: Option<List>,
    before: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum List {
    Suspects,
    Games,
    SignUps,
    Log,
}

impl List {
    /// Its name in an address, its heading, and what it says when it is empty.
    fn words(self) -> (&'static str, Text, Text) {
        match self {
            Self::Suspects => ("suspects", text!("admin-suspects"), text!("admin-suspects-empty")),
            Self::Games => ("games", text!("admin-recent-games"), text!("admin-recent-games-empty")),
            Self::SignUps => ("sign-ups", text!("admin-sign-ups"), text!("admin-sign-ups-empty")),
            Self::Log => ("log", text!("admin-log"), text!("admin-log-empty")),
        }
    }
}

/// Who is looking, and at which address.
pub struct AdminPage<'a> {
    pub server: &'a Server,
    pub admin: &'a Player,
    pub here: &'a str,
}

impl AdminPage<'_> {
    pub async fn show(&self, query: &AdminQuery) -> Result<AnyView> {
        let before = query.before.as_deref().map(str::parse).transpose();
        let before =
            before.map_err(|_| Error::bad(text!("error-bad-list-page")))?.unwrap_or(SortKey::AFTER_ALL);
        let range = PageRange { before, rows: PAGE };
        if let Some(id) = &query.player {
            self.player(id.parse().map_err(|_| NO_PLAYER)?, range).await
        } else if let Some(list) = query.list {
            Ok(view! {
                <h1>{t!("admin-title")}</h1>
                {self.list(list, range, None).await?}
            }
            .into_any())
        } else if let Some(text) = query.find.as_deref().filter(|text| !text.trim().is_empty()) {
            self.search(text).await
        } else {
            self.overview().await
        }
    }

    /// At most one row more than the range asks for, each with its sort key.
    async fn rows(
        &self,
        list: List,
        range: PageRange,
        player: Option<Id>,
    ) -> Result<Vec<(SortKey, AnyView)>> {
        let (store, range) = (&self.server.service.store, PageRange { rows: range.rows + 1, ..range });
        let game = |game: &ListedGame| (game.sort_key, rows::game(self.server.site(), self.here, game));
        let sort_key = |at, id: Id| SortKey { ended_at: at, game: id.0 };
        Ok(match list {
            List::Suspects => lists::suspects(store, range).await?.iter().map(game).collect(),
            List::Games => lists::recent_games(store, range, player).await?.iter().map(game).collect(),
            List::SignUps => lists::sign_ups(store, range)
                .await?
                .iter()
                .map(|it| (sort_key(it.joined_at, it.id), rows::player(it, None)))
                .collect(),
            List::Log => lists::audit_entries(store, range)
                .await?
                .iter()
                .map(|it| (sort_key(it.done_at, it.id), rows::audit_entry(it)))
                .collect(),
        })
    }

    async fn list(&self, list: List, range: PageRange, player: Option<Id>) -> Result<AnyView> {
        let ((key, heading, if_empty), mut rows) = (list.words(), self.rows(list, range, player).await?);
        let has_more = rows.len() > range.rows;
        rows.truncate(range.rows);
        let address = player.map_or(format!("{}?list={key}", urls::admin()), urls::admin_player);
        let more = rows.last().filter(|_| has_more).map(|(last, _)| {
            let (href, label) = if range.rows == PREVIEW_ROWS {
                (address, t!("admin-see-all"))
            } else {
                (format!("{address}&before={last}"), t!("admin-older"))
            };
            view! {
                <a class="button" href=href>
                    {label}
                    <span class="unseen">{t!("admin-of-list", list = heading.clone())}</span>
                </a>
            }
        });
        let content = match rows.is_empty() {
            true => view! {
                <p>
                    <small>{say(&if_empty)}</small>
                </p>
            }
            .into_any(),
            false => view! { <ul class="rows">{rows.into_iter().map(|(_, row)| row).collect_view()}</ul> }
                .into_any(),
        };
        Ok(view! {
            <section class="panel" aria-label=say(&heading)>
                <h2>{say(&heading)}</h2>
                {content}
                {more}
            </section>
        }
        .into_any())
    }

    async fn overview(&self) -> Result<AnyView> {
        let store = &self.server.service.store;
        let accounts = store.count(Count::Accounts).await?;
        let figures = [
            (t!("admin-accounts"), Text::from(accounts)),
            (t!("admin-guests"), (store.count(Count::Players).await? - accounts).into()),
            (t!("admin-games"), store.count(Count::Games).await?.into()),
            (
                t!("admin-database"),
                text!("admin-megabytes", size = Text::decimal(store.size_in_bytes().await? as f64 / 1e6, 1)),
            ),
        ];
        let mut lists = Vec::new();
        for list in [List::Suspects, List::Games, List::SignUps, List::Log] {
            lists.push(
                self.list(list, PageRange { before: SortKey::AFTER_ALL, rows: PREVIEW_ROWS }, None).await?,
            );
        }
        Ok(view! {
            <h1>{t!("admin-title")}</h1>
            <dl class="figures">
                {figures
                    .map(|(label, value)| {
                        view! {
                            <div>
                                <dt>{label}</dt>
                                <dd>{say(&value)}</dd>
                            </div>
                        }
                    })}
            </dl>
            {backups::panel(&self.server.options.backups)}
            {search_form("")}
            {lists}
            <small>{t!("admin-times-are-utc")}</small>
        }
        .into_any())
    }

    async fn search(&self, text: &str) -> Result<AnyView> {
        let found = lists::find_players(&self.server.service.store, text).await?;
        let note = match found.len() {
            0 => Some(t!("admin-found-nobody")),
            MOST_FOUND.. => Some(t!("admin-found-more")),
            _ => None,
        };
        let reach = (self.server.service.store.count(Count::Accounts).await? > NEWEST_SEARCHED)
            .then(|| t!("admin-find-reach", count = NEWEST_SEARCHED));
        let mut found_rows = Vec::new();
        for player in &found {
            found_rows.push(rows::player(player, self.formerly(player).await?));
        }
        let list = (!found.is_empty()).then(|| view! { <ul class="rows">{found_rows}</ul> });
        Ok(view! {
            <h1>{t!("admin-title")}</h1>
            {search_form(text)}
            <section class="panel" aria-label=t!("admin-found")>
                {list}
                {note.map(|note| view! { <p>{note}</p> })}
            </section>
            {reach.map(|reach| view! { <small>{reach}</small> })}
        }
        .into_any())
    }

    /// A note of the names that an account has had, if it has had any other.
    async fn formerly(&self, player: &Player) -> Result<Option<Text>> {
        let (names, own) = (
            lookup::former_names(&self.server.service.store, player.id).await?,
            player.name.as_deref().map(name_key),
        );
        let others = names.iter().filter(|&name| Some(name) != own.as_ref());
        let others = Text::list(Joint::Comma, others.map(Text::name));
        Ok((!others.is_empty()).then(|| text!("admin-formerly", names = others)))
    }

    async fn player(&self, id: Id, range: PageRange) -> Result<AnyView> {
        let player = lookup::by_id(&self.server.service.store, id).await?.ok_or(NO_PLAYER)?;
        let games = self.list(List::Games, range, Some(id)).await?;
        let notes = rows::notes(Some(Text::verbatim(id)), &player, self.formerly(&player).await?);
        Ok(view! {
            <div>
                <h1>
                    <bdi>{player.name.clone().unwrap_or_else(|| t!("account-a-guest").to_owned())}</bdi>
                </h1>
                <small data-testid="standing">{notes}</small>
            </div>
            {player.name.is_some().then(|| self.controls(&player))}
            {games}
        }
        .into_any())
    }

    fn controls(&self, player: &Player) -> AnyView {
        let (id, here, name) = (player.id, self.here.to_owned(), player.name.clone());
        let toggle = |flag: AccountFlag| {
            let action = AuditAction::setting(flag, !player.has(flag));
            let (label, meaning) = match (flag, player.has(flag)) {
                (AccountFlag::HiddenByAdmin, false) => (t!("admin-hide"), t!("admin-hide-note")),
                (AccountFlag::HiddenByAdmin, true) => (t!("admin-unhide"), t!("admin-unhide-note")),
                (AccountFlag::Banned, false) => (t!("admin-ban"), t!("admin-ban-note")),
                (AccountFlag::Banned, true) => (t!("admin-unban"), t!("admin-unban-note")),
                (AccountFlag::Admin, false) => (t!("admin-promote"), t!("admin-promote-note")),
                (AccountFlag::Admin, true) => (t!("admin-demote"), t!("admin-demote-note")),
            };
            let is_offered = id != self.admin.id || !action.locks_out();
            is_offered.then(|| match action {
                AuditAction::Promote => view! {
                    <li>
                        <details>
                            <summary>{label}</summary>
                            <div class="stack">
                                <small>{meaning}</small>
                                <ActionForm here=here.clone() action id label=t!("admin-promote-confirm") />
                            </div>
                        </details>
                    </li>
                }
                .into_any(),
                _ => view! {
                    <li>
                        <p>
                            <small>{meaning}</small>
                        </p>
                        <ActionForm here=here.clone() action id label />
                    </li>
                }
                .into_any(),
            })
        };
        let reset = (id != self.admin.id).then(|| {
            let here = here.clone();
            view! {
                <details>
                    <summary>{t!("admin-forgotten-password")}</summary>
                    <div class="stack">
                        <small>{t!("admin-reset-password-note")}</small>
                        <ActionForm
                            here
                            action=AuditAction::ResetPassword
                            id
                            label=t!("admin-reset-password")
                        >
                            <input type="hidden" name="password" value=random_password() />
                            {request_id()}
                        </ActionForm>
                    </div>
                </details>
            }
        });
        let toggles = AccountFlag::ALL.map(toggle);
        view! {
            <section class="panel" aria-label=t!("admin-actions")>
                <ul class="rows toggles">{toggles}</ul>
                <ActionForm here action=AuditAction::Rename id label=t!("admin-rename")>
                    <input
                        name="name"
                        dir="auto"
                        aria-label=t!("admin-new-name")
                        autocomplete="off"
                        value=name
                        required
                    />
                </ActionForm>
                {reset}
            </section>
        }
        .into_any()
    }
}

fn search_form(text: &str) -> AnyView {
    view! {
        <form class="act" role="search" action=urls::admin()>
            <input
                type="search"
                name="find"
                dir="auto"
                aria-label=t!("admin-find-label")
                placeholder=t!("admin-find-placeholder")
                value=text.to_owned()
                required
            />
            <button tabindex="0" class="primary">
                {t!("admin-find-button")}
            </button>
        </form>
    }
    .into_any()
}
