//! The parts of `/admin`: what an address asks for in; the overview, a search, one player or one list out.

use leptos::prelude::*;
use serde::Deserialize;

use super::{
    actions::{Mark, labels},
    backups,
    deeds::Deed,
    lists::{ListedGame, MOST_FOUND, NEWEST_SEARCHED, Span},
    rows::{self, Act},
};
use crate::server::{
    accounts::{
        credentials::{name_key, random_password},
        player::Player,
    },
    error::{Error, Result},
    games::contest::Place,
    http::markup::request_id,
    state::Server,
    store::{Count, Id},
};

/// The rows of a list among others, and of one by itself.
const GLIMPSE: usize = 5;
const PAGE: usize = 25;

pub const NO_PLAYER: Error = Error::NotFound("There is no such player.");

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choice {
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
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Suspects => ["suspects", "Wins that look machine-made", "None is waiting to be judged."],
            Self::Games => ["games", "Recent games", "No refereed game has ended yet."],
            Self::SignUps => ["sign-ups", "Sign-ups", "There are no more."],
            Self::Log => ["log", "Log", "Nothing has been done yet."],
        }
    }
}

/// Who is looking, and at which address.
pub struct Desk<'a> {
    pub server: &'a Server,
    pub admin: &'a Player,
    pub here: &'a str,
}

impl Desk<'_> {
    pub async fn show(&self, choice: &Choice) -> Result<AnyView> {
        let before = choice.before.as_deref().map(str::parse).transpose();
        let before =
            before.map_err(|_| Error::bad("That is no page of a list."))?.unwrap_or(Place::AFTER_ALL);
        let span = Span { before, rows: PAGE };
        if let Some(id) = &choice.player {
            self.player(id.parse().map_err(|_| NO_PLAYER)?, span).await
        } else if let Some(list) = choice.list {
            Ok(view! { <h1>"Admin"</h1> {self.list(list, span, None).await?} }.into_any())
        } else if let Some(text) = choice.find.as_deref().filter(|text| !text.trim().is_empty()) {
            self.search(text).await
        } else {
            self.overview().await
        }
    }

    /// At most the span's rows and one more, each with its place.
    async fn rows(&self, list: List, span: Span, player: Option<Id>) -> Result<Vec<(Place, AnyView)>> {
        let (store, span) = (&self.server.store, Span { rows: span.rows + 1, ..span });
        let game = |game: &ListedGame| (game.place, rows::game(self.server.site(), self.here, game));
        let place = |at, id: Id| Place { ended_at: at, game: id.0 };
        Ok(match list {
            List::Suspects => store.suspects(span).await?.iter().map(game).collect(),
            List::Games => store.recent_games(span, player).await?.iter().map(game).collect(),
            List::SignUps => store
                .sign_ups(span)
                .await?
                .iter()
                .map(|it| (place(it.joined_at, it.id), rows::player(it, None)))
                .collect(),
            List::Log => {
                store.deeds(span).await?.iter().map(|it| (place(it.done_at, it.id), rows::deed(it))).collect()
            }
        })
    }

    async fn list(&self, list: List, span: Span, player: Option<Id>) -> Result<AnyView> {
        let ([key, heading, if_empty], mut rows) = (list.words(), self.rows(list, span, player).await?);
        let has_more = rows.len() > span.rows;
        rows.truncate(span.rows);
        let address = player.map_or(format!("/admin?list={key}"), |id| format!("/admin?player={id}"));
        let more = rows.last().filter(|_| has_more).map(|(last, _)| {
            let (href, label) = if span.rows == GLIMPSE { (address, "See all") } else { (format!("{address}&before={last}"), "Older") };
            view! { <a class="button" href=href>{label}<span class="unseen">{format!(": {heading}")}</span></a> }
        });
        let content = match rows.is_empty() {
            true => view! { <p><small>{if_empty}</small></p> }.into_any(),
            false => view! { <ul class="rows">{rows.into_iter().map(|(_, row)| row).collect_view()}</ul> }
                .into_any(),
        };
        Ok(view! { <section class="panel" aria-label=heading><h2>{heading}</h2>{content}{more}</section> }
            .into_any())
    }

    async fn overview(&self) -> Result<AnyView> {
        let store = &self.server.store;
        let accounts = store.count(Count::Accounts).await?;
        let figures = [
            ("Accounts", accounts.to_string()),
            ("Guests", (store.count(Count::Players).await? - accounts).to_string()),
            ("Games", store.count(Count::Games).await?.to_string()),
            ("Database", format!("{:.1} MB", store.size_in_bytes().await? as f64 / 1e6)),
        ];
        let mut lists = Vec::new();
        for list in [List::Suspects, List::Games, List::SignUps, List::Log] {
            lists.push(self.list(list, Span { before: Place::AFTER_ALL, rows: GLIMPSE }, None).await?);
        }
        Ok(view! {
            <h1>"Admin"</h1>
            <dl class="figures">{figures.map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> })}</dl>
            {backups::panel(&self.server.options.backups)}
            {finder("")}
            {lists}
            <small>"Times are UTC."</small>
        }
        .into_any())
    }

    async fn search(&self, text: &str) -> Result<AnyView> {
        let found = self.server.store.find_players(text).await?;
        let note = match found.len() {
            0 => Some("Nobody was found."),
            MOST_FOUND.. => Some("There may be more. Type more of the name."),
            _ => None,
        };
        let reach = (self.server.store.count(Count::Accounts).await? > NEWEST_SEARCHED).then(|| {
            format!(
                "An account older than the newest {NEWEST_SEARCHED} is found only by how its name begins."
            )
        });
        let mut found_rows = Vec::new();
        for player in &found {
            found_rows.push(rows::player(player, self.formerly(player).await?));
        }
        let list = (!found.is_empty()).then(|| view! { <ul class="rows">{found_rows}</ul> });
        Ok(view! {
            <h1>"Admin"</h1>
            {finder(text)}
            <section class="panel" aria-label="Found">{list}{note.map(|note| view! { <p>{note}</p> })}</section>
            {reach.map(|reach| view! { <small>{reach}</small> })}
        }
        .into_any())
    }

    /// A note of the names that an account has had, if it has had any other.
    async fn formerly(&self, player: &Player) -> Result<Option<String>> {
        let (names, own) =
            (self.server.store.former_names(player.id).await?, player.name.as_deref().map(name_key));
        let others = names.iter().filter(|&name| Some(name) != own.as_ref());
        let others: Vec<String> = others.map(|name| format!("\u{2068}{name}\u{2069}")).collect();
        Ok((!others.is_empty()).then(|| format!("formerly {}", others.join(", "))))
    }

    async fn player(&self, id: Id, span: Span) -> Result<AnyView> {
        let player = self.server.store.player(id).await?.ok_or(NO_PLAYER)?;
        let games = self.list(List::Games, span, Some(id)).await?;
        let mut notes = vec![id.to_string()];
        notes.extend(labels(&player).into_iter().map(String::from));
        notes.extend(self.formerly(&player).await?);
        Ok(view! {
            <div>
                <h1><bdi>{player.name.clone().unwrap_or_else(|| "A guest".to_owned())}</bdi></h1>
                <small data-testid="standing">{notes.join(" · ")}</small>
            </div>
            {player.name.is_some().then(|| self.controls(&player))}
            {games}
        }
        .into_any())
    }

    fn controls(&self, player: &Player) -> AnyView {
        let (id, here, name) = (player.id, self.here.to_owned(), player.name.clone());
        let toggle = |mark: Mark| {
            let deed = mark.deed(!mark.is_on(player));
            let (label, meaning) = match (mark, mark.is_on(player)) {
                (Mark::Concealed, false) => ("Hide", "Off every list, and still able to play."),
                (Mark::Concealed, true) => ("Stop hiding", "Their scores come back."),
                (Mark::Banned, false) => ("Ban", "Signed out, and off every list. The name stays taken."),
                (Mark::Banned, true) => ("Lift the ban", "They can sign in, and their scores come back."),
                (Mark::Admin, false) => ("Promote", "They can do all that you can here."),
                (Mark::Admin, true) => ("Demote", "This page closes to them."),
            };
            let is_offered = id != self.admin.id || !locks_out(deed);
            is_offered.then(|| match deed {
                Deed::Promote => view! {
                    <li>
                        <details>
                            <summary>{label}</summary>
                            <div class="stack">
                                <small>{meaning}" That includes demoting you, and resetting your password."</small>
                                <Act here=here.clone() deed id label="Yes, make them an administrator" />
                            </div>
                        </details>
                    </li>
                }
                .into_any(),
                _ => view! { <li><p><small>{meaning}</small></p><Act here=here.clone() deed id label /></li> }.into_any(),
            })
        };
        let reset = (id != self.admin.id).then(|| {
            let here = here.clone();
            view! {
                <details>
                    <summary>"Forgotten password"</summary>
                    <div class="stack">
                        <small>"This signs them out everywhere, and shows you a new password to pass on."</small>
                        <Act here deed=Deed::ResetPassword id label="Reset the password">
                            <input type="hidden" name="password" value=random_password() />
                            {request_id()}
                        </Act>
                    </div>
                </details>
            }
        });
        let toggles = Mark::ALL.map(toggle);
        view! {
            <section class="panel" aria-label="Actions">
                <ul class="rows toggles">{toggles}</ul>
                <Act here deed=Deed::Rename id label="Rename">
                    <input name="name" aria-label="New name" autocomplete="off" value=name required />
                </Act>
                {reset}
            </section>
        }
        .into_any()
    }
}

/// Whether an administrator who did it to their own account would lose this page.
pub fn locks_out(deed: Deed) -> bool {
    matches!(deed, Deed::Ban | Deed::Demote | Deed::ResetPassword)
}

fn finder(text: &str) -> AnyView {
    view! {
        <form class="act" role="search" action="/admin">
            <input type="search" name="find" aria-label="A name, part of one, or an id" placeholder="Name or id" value=text.to_owned() required />
            <button tabindex="0" class="primary">"Find a player"</button>
        </form>
    }
    .into_any()
}
