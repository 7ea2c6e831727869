//! The site's places, each under its one name. Every other page is a link away from one of them.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use minesweeper_protocol::urls;

use crate::{
    play::{Play, Whoami},
    ui::{Glyph, Icon, Words, t},
};

#[component]
pub fn Places(play: Play) -> impl IntoView {
    let me = expect_context::<Whoami>().me;
    let site = play.site.read_value();
    let waiting = move || me.with(|me| Some(me.as_ref()?.daily.as_ref()?.waiting()));
    let daily_note = move || match waiting() {
        None => String::new(),
        Some(0) => t!("site-daily-done"),
        Some(_) => t!("site-daily-waiting"),
    };
    let name = move || me.get().map(|me| me.name.unwrap_or_else(|| t!("site-guest"))).unwrap_or_default();
    let scores = move || {
        let setup = play.summary.read().setup;
        if setup.ranked { setup.leaderboard() } else { urls::leaderboards() }
    };
    let learn_pages = vec![urls::tutorial(), urls::drills(), urls::puzzles(), urls::analyse(), urls::help()];
    view! {
        {site
            .has_ranked
            .then(|| {
                view! {
                    <Place name=t!("place-daily") icon=Icon::Calendar href=urls::daily()>
                        <small
                            data-testid="daily-note"
                            data-waits=move || waiting().is_some_and(|boards| boards > 0)
                        >
                            <Words text=daily_note />
                        </small>
                    </Place>
                }
            })}
        <Place name=t!("place-learn") icon=Icon::Learn href=urls::learn() pages=learn_pages />
        {site
            .has_races
            .then(|| view! { <Place name=t!("place-friends") icon=Icon::Race href=urls::new_race() /> })}
        {site
            .has_ranked
            .then(|| {
                view! { <Place name=t!("place-scores") icon=Icon::Trophy href=Signal::derive(scores) /> }
            })}
        <Place
            name=t!("place-me")
            icon=Icon::User
            href=urls::progress()
            pages=vec![urls::account(), urls::admin()]
        >
            <small data-testid="who" dir="auto" translate="no">
                <Words text=name />
            </small>
        </Place>
    }
}

/// The children are a note under its name.
#[component]
fn Place(
    name: String,
    icon: Icon,
    #[prop(into)] href: Signal<String>,
    /// Its pages whose paths do not begin with its own.
    #[prop(optional)]
    pages: Vec<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let path = use_location().pathname;
    let is_current = move || {
        let href = href.get();
        let own = href.split('?').next();
        pages.iter().map(String::as_str).chain(own).any(|page| path.read().starts_with(page))
    };
    view! {
        <a href=move || href.get() aria-current=move || is_current().then_some("true")>
            <Glyph icon />
            <span>{name}{children.map(|note| note())}</span>
        </a>
    }
    .into_any()
}
