//! What goes on beside a game, once the browser is idle: a newcomer is offered the tutorial, an account is offered sync, and games
//! that were given up are handed to the archive.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_progress::Request;
use minesweeper_protocol::urls;
use minesweeper_session::{
    game::setup::Origin,
    records::{bests, course::Course},
    session::Session,
};

use super::{archive, state::Play, sync::AccountSync};
use crate::{
    platform::chunk::chunk,
    ui::{Button, Icon, Link, View, pause_presses, t},
};

chunk!(pub static IDLE_WORK: View = idle, in result);

/// A best from before there was a history has to reach the archive before a game beats it.
static HAS_SENT_BESTS: AtomicBool = AtomicBool::new(false);

fn idle() -> AnyView {
    let play = expect_context::<Play>();
    let game_number = Memo::new(move |_| play.summary.read().game_number);
    Effect::new(move || {
        game_number.get();
        Course::save_again(&play.storage());
        bests::save_again(&play.storage());
        spawn_local(async move {
            let has_bests =
                !HAS_SENT_BESTS.swap(true, Ordering::Relaxed) && !bests::all(&play.storage()).is_empty();
            if has_bests || !play.peek(Session::ended_games).is_empty() {
                archive::ask::<()>(play, Request::Nothing).await;
            }
        });
    });

    let is_newcomer =
        move || !Course::read(&play.storage()).was_offered && bests::all(&play.storage()).is_empty();
    let is_wanted = RwSignal::new(!play.was_offer_dismissed.get_value() && is_newcomer());
    let look_again = move || is_wanted.update(|wanted| *wanted = *wanted && is_newcomer());
    let _ = use_event_listener(use_window(), ev::storage, move |_| look_again());
    let sync = expect_context::<AccountSync>();
    Effect::watch(move || sync.news.get(), move |_, _, _| look_again(), false);
    let is_sync_wanted = RwSignal::new(!play.storage().was_sync_offered());
    let dismiss_sync = move || {
        play.storage().set_sync_offered();
        is_sync_wanted.set(false);
    };
    let dismiss = move || {
        Course::change(&play.storage(), |course| course.was_offered = true);
        play.was_offer_dismissed.set_value(true);
        is_wanted.set(false);
    };
    let offers_sync = move || is_sync_wanted.get() && sync.has_question();
    let has_room = move || {
        let now = play.summary.read();
        now.moves == 0 && now.origin == Origin::Fresh && !now.setup.ranked && !now.can_go_back
    };
    view! {
        <Show when=move || is_wanted.get() && !offers_sync() && has_room()>
            <Offer
                test_id="offer"
                icon=Icon::Learn
                href=urls::tutorial()
                words=t!("game-tutorial-offer")
                dismissal=t!("game-tutorial-dismiss")
                on_dismiss=dismiss
            />
        </Show>
        <Show when=move || offers_sync() && has_room()>
            <Offer
                test_id="sync-offer"
                icon=Icon::User
                href=urls::progress()
                words=t!("sync-offer")
                dismissal=t!("sync-offer-dismiss")
                on_dismiss=dismiss_sync
            />
        </Show>
    }
    .into_any()
}

/// A link under an untouched board, with a button that closes it.
#[component]
fn Offer(
    test_id: &'static str,
    icon: Icon,
    href: String,
    words: String,
    /// The button's spoken name.
    dismissal: String,
    #[prop(into)] on_dismiss: Callback<()>,
) -> impl IntoView {
    view! {
        <span class="offer" data-testid=test_id use:pause_presses>
            <Link icon href>
                {words}
            </Link>
            <Button class="bare" icon=Icon::Close on_press=on_dismiss>
                {dismissal}
            </Button>
        </span>
    }
    .into_any()
}
