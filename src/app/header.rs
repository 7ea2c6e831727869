//! The bar on every page: the site's name, the board's name, which opens the start screen, the language and the places.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use minesweeper_protocol::urls;
use minesweeper_session::{choosing::request::Request, game::setup::Setup};
use minesweeper_text::text;

use super::places::Places;
use crate::{
    features::{language::PICKER, settings::SETTINGS, start::START},
    play::Play,
    ui::{Button, Dialog, Icon, Lazy, Link, Words, say, t},
};

#[component]
pub fn Header(play: Play) -> impl IntoView {
    let choosing = RwSignal::new(false);
    let setting = RwSignal::new(false);
    let picking = RwSignal::new(false);
    let location = use_location();
    let has_board = move || {
        location.pathname.get() == urls::play()
            && Request::read(&play.site.read_value(), &location.search.get()).is_ok()
    };
    // It runs at once too, since the header before a change of language went with its dialog open.
    Effect::watch(
        move || choosing.get() || setting.get() || picking.get(),
        move |&is_under, _, _| play.act(|session| session.set_under_dialog(is_under)),
        true,
    );
    Effect::watch(
        move || location.pathname.get(),
        move |_, _, _| [choosing, setting, picking].into_iter().for_each(|open| open.set(false)),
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
                            {t!("play")}
                        </Link>
                    }
                }
            >
                <Chooser play choosing />
            </Show>
            <Button class="bare" icon=Icon::Language on_press=move || picking.set(true)>
                {t!("language")}
            </Button>
            <nav aria-label=t!("site-navigation")>
                <Places play />
                <Button icon=Icon::Settings on_press=move || setting.set(true)>
                    {t!("place-settings")}
                </Button>
            </nav>
        </header>
        {(!notice.is_empty())
            .then(|| {
                view! {
                    <p class="notice" role="note" dir="auto">
                        {notice}
                    </p>
                }
            })}
        <Dialog title=t!("site-choose-board") open=choosing>
            <Lazy chunk=&START failure=text!("site-unloaded-start") />
        </Dialog>
        <Dialog title=t!("place-settings") open=setting>
            <Lazy chunk=&SETTINGS failure=text!("site-unloaded-settings") />
        </Dialog>
        <Dialog title=t!("language") open=picking>
            <Lazy chunk=&PICKER failure=text!("unloaded-part") />
        </Dialog>
    }
    .into_any()
}

#[component]
fn Chooser(play: Play, choosing: RwSignal<bool>) -> impl IntoView {
    let setup = move || play.summary.read().setup;
    let title = move || say(&setup().title(&play.site.read_value())) + " ";
    let note = move || {
        let Setup { ranked, no_guess, min_logic, daily, .. } = setup();
        match (ranked, no_guess) {
            _ if daily.is_some() => String::new(),
            (true, Some(_)) => t!("site-board-ranked-no-guess"),
            (true, None) => t!("site-board-ranked"),
            (false, Some(_)) if min_logic.is_some() => t!("site-board-no-guess-hard"),
            (false, Some(_)) => t!("site-board-no-guess"),
            (false, None) => String::new(),
        }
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
            <span class="unseen">{t!("site-choose-board-label") + " "}</span>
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
