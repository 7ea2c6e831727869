//! The shell and its routes: a site in, the header and a page out. The one game lives here, across all pages.

mod background;
mod dropped;
mod header;
mod pages;
mod places;

use std::sync::Arc;

use leptos::{ev, prelude::*};
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    components::{Route, Router, Routes},
    hooks::use_location,
    path,
};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_protocol::{fragment::Fragment, site::Site, urls};
use minesweeper_session::{choosing::request::Request, game::setup::Setup, session::Session};
use minesweeper_text::{Text, text};

use self::{
    background::BACKGROUND,
    header::Header,
    pages::{FeaturePage, FirstContent, ServedPage},
};
use crate::{
    features::{
        analyse, daily, learn,
        me::{account, progress},
        race, review,
    },
    platform::{back, boot, device::Browser, history, time},
    play::{AccountSync, CONNECTION, Play, PlayPage, RaceSeat, Whoami},
    ui::{Guard, Loader, PageLanguage, focus_new_page, keep_focus_on_page},
};

/// `served` is the content that the server made for the first page, if it made any.
#[component]
pub fn App(site: Site, served: Option<Fragment>) -> impl IntoView {
    provide_meta_context();
    back::listen();
    view! {
        <Title text=site.name.clone() />
        <Router base=urls::base()>
            <Shell site served />
        </Router>
    }
}

#[component]
fn Shell(site: Site, served: Option<Fragment>) -> impl IntoView {
    let setup = first_setup(&site);
    let play = Play::new(Session::new(Arc::new(Browser), site, setup));
    provide_context(play);
    // For the board, which knows of no game but remembers its view.
    provide_context(play.storage());
    provide_context(Guard::new());
    provide_context(FirstContent::new(served));
    let whoami = Whoami::new();
    provide_context(whoami);
    provide_context(AccountSync::new(play, whoami));
    provide_context(RaceSeat::new(play));
    let language = PageLanguage::new();
    provide_context(language);
    follow_browser(play);
    let connection = Loader::new(&CONNECTION);
    let ranked_game =
        Memo::new(move |_| play.summary.with(|now| now.setup.ranked.then_some(now.game_number)));
    Effect::new(move || {
        if ranked_game.get().is_some_and(|game_number| game_number > 0) {
            connection.load();
        }
    });

    let background = Loader::new(&BACKGROUND);
    Effect::new(move || time::when_idle(move || background.load()));
    let _ = use_event_listener(use_window(), ev::online, move |_| background.load());
    let screen = move |_| view! { <Screen play background connection /> };
    let owner_number = Memo::new(move |_| play.summary.read().owner_number);
    Effect::watch(move || owner_number.get(), move |_, _, _| language.redraw(), false);
    view! { <For each=move || [language.drawing()] key=|&drawing| drawing children=screen /> }
}

/// All that has words, or hears them from the server. It is drawn afresh when the language changes, or whose data it shows.
#[component]
fn Screen(play: Play, background: Loader, connection: Loader) -> impl IntoView {
    // The server answers each of these paths. The pages that only it can make are listed in `server/routes.rs`.
    let feature = |title: Text, chunk| move || view! { <FeaturePage title=title.clone() chunk /> };
    view! {
        <Header play />
        {move || background.view()}
        <Routes fallback=|| ()>
            <Route path=path!("/") view=move || view! { <PlayPage play connection review=&review::OWN /> } />
            <Route path=path!("/replay/:id") view=feature(text!("site-title-replay"), &review::REFEREED) />
            <Route path=path!("/daily") view=feature(text!("place-daily"), &daily::PAGE) />
            <Route path=path!("/tutorial") view=feature(text!("site-title-tutorial"), &learn::TUTORIAL) />
            <Route path=path!("/learn") view=feature(text!("place-learn"), &learn::LIST) />
            <Route path=path!("/learn/:name") view=feature(text!("place-learn"), &learn::LESSON) />
            <Route path=path!("/drills") view=feature(text!("site-title-drills"), &learn::DRILLS) />
            <Route path=path!("/puzzles") view=feature(text!("site-title-puzzles"), &learn::PUZZLES) />
            <Route path=path!("/progress") view=feature(text!("site-tab-progress"), &progress::PAGE) />
            <Route path=path!("/progress/:id") view=feature(text!("site-title-replay"), &review::KEPT) />
            <Route path=path!("/account") view=feature(text!("site-tab-account"), &account::PAGE) />
            <Route path=path!("/analyse") view=feature(text!("site-title-analyse"), &analyse::PAGE) />
            <Route
                path=path!("/analyse/replay")
                view=feature(text!("site-title-replay"), &review::IMPORTED)
            />
            <Route path=path!("/race") view=feature(text!("place-friends"), &race::PAGE) />
            <Route path=path!("/race/:id") view=feature(text!("site-title-race"), &race::PAGE) />
            <Route path=path!("/*served") view=ServedPage />
        </Routes>
        // A ranked game's moves are still sent while the player looks at another page.
        {move || connection.view()}
    }
    .into_any()
}

/// The board of the first render, which is the same on the server and in the browser.
fn first_setup(site: &Site) -> Setup {
    let location = use_location();
    let is_play_page = location.pathname.get_untracked() == urls::play();
    let asked = Request::read(site, &location.search.get_untracked()).ok().and_then(|request| request.setup);
    asked.filter(|_| is_play_page).unwrap_or_else(|| Setup::usual(site))
}

fn follow_browser(play: Play) {
    let preload = || {
        boot::preload();
        Play::load_motion_and_sound();
    };
    Effect::new(move || {
        untrack(|| play.act(Session::wake));
        time::when_idle(preload);
    });
    Effect::new(move || {
        let settings = play.settings.read();
        boot::apply_appearance(
            settings.theme.as_deref().unwrap_or_default(),
            settings.cell_px.unwrap_or(0),
            settings.no_motion,
        );
    });
    history::keep_address_bar_in_step();
    keep_focus_on_page();
    let path = use_location().pathname;
    Effect::watch(move || path.get(), |_, _, _| request_animation_frame(focus_new_page), false);
    let _ = use_event_listener(use_window(), ev::online, move |_| preload());
    let _ = use_event_listener(use_window(), ev::storage, move |_| play.act(Session::storage_changed));
    // A tab that comes back from the browser's history has missed the notices of storage.
    let _ = use_event_listener(use_window(), ev::pageshow, move |_| play.act(Session::storage_changed));
}
