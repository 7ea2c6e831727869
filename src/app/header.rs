//! The bar on every page: the board's name, which opens the start screen, and the way to the rest.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use minesweeper_protocol::urls;
use minesweeper_session::{choosing::request::Request, game::setup::Setup};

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
    let scores = move || {
        let setup = play.summary.read().setup;
        if setup.ranked { setup.leaderboard() } else { urls::leaderboards() }
    };
    let site = play.site.read_value();
    let name = site.name.clone();
    let notice = site.notice.clone();
    let has_ranked = site.has_ranked;
    let has_races = site.has_races;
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
                <Link class="button bare" icon=Icon::Learn href=urls::learn()>
                    "Learn"
                </Link>
                <Link class="button bare" icon=Icon::Progress href=urls::progress()>
                    "Progress"
                </Link>
                {has_races
                    .then(|| {
                        view! {
                            <Link class="button bare" icon=Icon::Race href=urls::new_race()>
                                "Race"
                            </Link>
                        }
                    })}
                {has_ranked
                    .then(|| {
                        view! {
                            <Link class="button bare" icon=Icon::Trophy href=scores>
                                "Leaderboards"
                            </Link>
                        }
                    })}
                <Link class="button bare" icon=Icon::Help href=urls::help()>
                    "How to play"
                </Link>
                <Button class="bare" icon=Icon::Settings on_press=move || setting.set(true)>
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
