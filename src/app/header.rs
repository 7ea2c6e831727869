//! The bar on every page: the board's name, which opens the start screen, and the way to the rest.

use leptos::prelude::*;
use minesweeper_session::request::Request;

use crate::{
    features::{settings::SETTINGS, start::START},
    platform::{events::handler, history::Location},
    play::Play,
    ui::{Button, Dialog, Icon, Keyed, Lazy, Link, When, live},
};

#[component]
pub fn Header(play: Play, location: Location) -> impl IntoView {
    let (choosing, setting) = (RwSignal::new(false), RwSignal::new(false));
    let has_board = move || {
        location.path.get() == "/" && Request::read(&play.site.read_value(), &location.query.get()).is_ok()
    };
    let scores = move || {
        let setup = play.summary.read().setup;
        if setup.ranked { setup.leaderboard() } else { "/leaderboards".into() }
    };
    view! {
        <header>
            <Link class="brand" icon=Icon::Mine href="/">"Minesweeper"</Link>
            <When is=has_board><Chooser play choosing /></When>
            <When is=move || !has_board()><Link class="button primary" icon=Icon::Play href="/">"Play"</Link></When>
            <nav aria-label="Site">
                <Keyed key=move || play.summary.read().sitting>
                    <Link class="button bare" icon=Icon::Trophy href=scores()>"Leaderboards"</Link>
                </Keyed>
                <Link class="button bare" icon=Icon::Help href="/help">"How to play"</Link>
                <Button class="bare" icon=Icon::Settings on_press=move || setting.set(true)>"Settings"</Button>
            </nav>
        </header>
        <Dialog title="Choose a board" open=choosing><Lazy chunk=&START name="The start screen" /></Dialog>
        <Dialog title="Settings" open=setting><Lazy chunk=&SETTINGS name="The settings" /></Dialog>
    }
    .into_any()
}

#[component]
fn Chooser(play: Play, choosing: RwSignal<bool>) -> impl IntoView {
    let setup = move || play.summary.read().setup;
    let title = live(move || setup().title(&play.site.read_value()) + " ");
    let note = live(move || {
        String::from(if setup().no_guess.is_some() && setup().daily.is_none() { "no guess" } else { "" })
    });
    view! {
        <button type="button" class="chooser" aria-haspopup="dialog" data-testid="choose-board" on:click=handler(move |_| choosing.set(true))>
            <span class="unseen">"Choose a board: "</span>
            <span>{title}<small>{note}</small></span>
        </button>
    }
    .into_any()
}
