//! What goes on beside a game, once the browser is idle: a newcomer is offered the tutorial, and games
//! that were given up are handed to the archive.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::{prelude::*, task::spawn_local};
use minesweeper_progress::Request;
use minesweeper_session::{bests, course::Course, setup::Origin};

use super::{archive, state::Play};
use crate::{
    platform::{chunk::chunk, device::Browser, events::on_window},
    ui::{Button, Icon, Link, View, When, effect, memo},
};

chunk!(pub static COMPANION: View = companion, in result, style = include_str!("companion.css"));

/// A best from before there was a history has to get there before a game beats it.
static HAS_SENT_BESTS: AtomicBool = AtomicBool::new(false);

fn companion() -> AnyView {
    let play = expect_context::<Play>();
    let sitting = memo(move || play.summary.read().sitting);
    effect(move || {
        sitting.track();
        Course::save_again(&Browser);
        bests::save_again(&Browser);
        spawn_local(async move {
            let has_bests = !HAS_SENT_BESTS.swap(true, Ordering::Relaxed) && !bests::all(&Browser).is_empty();
            if has_bests || !play.act(|session| session.endings().waiting(&Browser)).is_empty() {
                archive::ask::<()>(play, Request::Nothing).await;
            }
        });
    });

    let is_newcomer = || !Course::read(&Browser).was_offered && bests::all(&Browser).is_empty();
    let is_wanted = RwSignal::new(!play.was_offer_dismissed.get_value() && is_newcomer());
    effect(move || {
        on_window("storage", move |_| is_wanted.update(|wanted| *wanted = *wanted && is_newcomer()))
    });
    let dismiss = move || {
        Course::change(&Browser, &|course| course.was_offered = true);
        play.was_offer_dismissed.set_value(true);
        is_wanted.set(false);
    };
    let has_room = move || {
        let now = play.summary.read();
        now.moves == 0 && now.origin == Origin::Fresh && !now.setup.ranked && !now.can_go_back
    };
    view! {
        <When is=move || is_wanted.get() && has_room()>
            <span class="offer" data-testid="offer">
                <Link icon=Icon::Learn href="/tutorial">"New? Learn to play"</Link>
                <Button class="bare" icon=Icon::Close on_press=dismiss>"No tutorial, thanks"</Button>
            </span>
        </When>
    }
    .into_any()
}
