//! The bar on every page: the board's name, which opens the start screen, and the way to the rest.

use leptos::prelude::*;

use super::{
    dialog::dialog,
    settings::settings,
    start_screen::start_screen,
    widgets::{button, keyed, link, live},
};
use crate::{
    navigation::Location,
    play::{Play, request::Request},
};

pub fn header(play: Play, Location { path, query }: Location) -> AnyView {
    let (choosing, setting) = (RwSignal::new(false), RwSignal::new(false));
    let name = move || {
        let setup = play.setup.get();
        let title = if setup.daily.is_some() {
            "Daily".to_owned()
        } else {
            play.site.with_value(|site| site.title_of(setup.board))
        };
        let note = if setup.no_guess.is_some() && setup.daily.is_none() { "no guess" } else { "" };
        (title, " ", view! { <small>{note}</small> }).into_any()
    };
    let has_board = move || path.get() == "/" && Request::read(&play.site.read_value(), &query.get()).is_ok();
    let lead = move || {
        if !has_board() {
            return link("button primary", "play", "Play", "/".into());
        }
        view! {
            <button type="button" class="chooser" aria-haspopup="dialog" data-testid="choose-board" on:click=move |_| choosing.set(true)>
                <span class="unseen">"Choose a board: "</span>
                <span>{live(name)}</span>
            </button>
        }
        .into_any()
    };
    let scores = move || {
        let setup = play.setup.get();
        let href = if setup.ranked { setup.leaderboard() } else { "/leaderboards".into() };
        link("button bare", "trophy", "Leaderboards", href)
    };
    view! {
        <header>
            {link("brand", "mine", "Minesweeper", "/".into())}
            {keyed(move || has_board().into(), lead)}
            <nav aria-label="Site">
                {live(scores)}
                {link("button bare", "help", "How to play", "/help".into())}
                {button("bare", "settings", "Settings", move || setting.set(true))}
            </nav>
        </header>
        {dialog("Choose a board", choosing, Box::new(move || start_screen(play, choosing)))}
        {dialog("Settings", setting, Box::new(move || settings(play)))}
    }
    .into_any()
}
