//! The bar on every page: the site's name, the board's name, which opens the start screen, and the places.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use minesweeper_protocol::urls;
use minesweeper_session::{choosing::request::Request, game::setup::Setup};

use super::places::Places;
use crate::{
    features::{settings::SETTINGS, start::START},
    play::Play,
    ui::{Button, Dialog, Icon, Lazy, Link, Words},
};

#[component]
pub fn Header(play: Play) -> impl IntoView {
    let choosing = RwSignal::new(false);
    let setting = RwSignal::new(false);
    let location = use_location();
    let has_board = move || {
        location.pathname.get() == urls::play()
            && Request::read(&play.site.read_value(), &location.search.get()).is_ok()
    };
    Effect::watch(
        move || choosing.get() || setting.get(),
        move |&is_under, _, _| play.act(|session| session.set_under_dialog(is_under)),
        false,
    );
    Effect::watch(
        move || location.pathname.get(),
        move |_, _, _| [choosing, setting].into_iter().for_each(|open| open.set(false)),
        false,
    );
    let site = play.site.read_value();
    let name = site.name.clone();
    let notice = site.notice.clone();

    view! {
        <header>
            <Link class="brand" icon=Icon::Mine href=urls::play()>
                {name}
            </Link>
            <Show
                when=has_board
                fallback=|| {
                    view! {
                        <Link class="button primary" icon=Icon::Play href=urls::play()>
                            "Play"
                        </Link>
                    }
                }
            >
                <Chooser play choosing />
            </Show>
            <nav aria-label="Site">
                <Places play />
                <Button icon=Icon::Settings on_press=move || setting.set(true)>
                    "Settings"
                </Button>
            </nav>
        </header>
        {(!notice.is_empty())
            .then(|| {
                view! {
                    <p class="notice" role="note">
                        {notice}
                    </p>
                }
            })}
        <Dialog title="Choose a board" open=choosing>
            <Lazy chunk=&START name="The start screen" />
        </Dialog>
        <Dialog title="Settings" open=setting>
            <Lazy chunk=&SETTINGS name="The settings" />
        </Dialog>
    }
    .into_any()
}

#[component]
fn Chooser(play: Play, choosing: RwSignal<bool>) -> impl IntoView {
    let setup = move || play.summary.read().setup;
    let title = move || setup().title(&play.site.read_value()) + " ";
    let note = move || {
        let Setup { ranked, no_guess, min_logic, daily, .. } = setup();
        String::from(match (ranked, no_guess) {
            _ if daily.is_some() => "",
            (true, Some(_)) => "ranked, no guess",
            (true, None) => "ranked",
            (false, Some(_)) if min_logic.is_some() => "no guess, hard",
            (false, Some(_)) => "no guess",
            (false, None) => "",
        })
    };
    view! {
        <button
            type="button"
            tabindex="0"
            class="chooser"
            aria-haspopup="dialog"
            data-testid="choose-board"
            on:click=move |_| choosing.set(true)
        >
            <span class="unseen">"Choose a board: "</span>
            <span>
                <Words text=title />
                <small>
                    <Words text=note />
                </small>
            </span>
        </button>
    }
    .into_any()
}
