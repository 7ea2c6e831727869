//! For a racer who looks at another page: it follows their race, links back to it, and takes them back for a new round.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use minesweeper_core::Status;
use minesweeper_protocol::{races::RacerStatus, urls};
use minesweeper_session::race::feed::FeedState;

use super::room::Room;
use crate::{
    platform::{dom, history},
    play::{Play, RaceSeat, Seat},
    ui::{Button, Icon, Words, t},
};

pub fn way_back() -> AnyView {
    let seat = expect_context::<RaceSeat>().seat;
    let path = use_location().pathname;
    let elsewhere = move || seat.get().filter(|seat| path.get() != urls::race(&seat.race));
    view! { <For each=elsewhere key=|seat| seat.race.clone() children=|seat| view! { <Notice seat /> } /> }
        .into_any()
}

#[component]
fn Notice(seat: Seat) -> impl IntoView {
    let play = expect_context::<Play>();
    let race_seat = expect_context::<RaceSeat>();
    let go = history::use_go();
    let href = urls::race(&seat.race);
    let room = Room::follow(seat.race.clone());
    Effect::new(move || {
        if matches!(*room.feed_state.read(), FeedState::Refused(_)) || room.read(|view| view.you.is_none()) {
            race_seat.set(None);
        }
    });
    let is_racing = move || {
        room.read(|view| {
            view.status.is_under_way() && view.own().is_some_and(|own| own.status == RacerStatus::Playing)
        })
    };
    let has_new_round = Memo::new(move |_| is_racing() && room.read(|view| view.round > seat.round));
    let address = href.clone();
    Effect::new(move || {
        // A ranked game's clock would run on, and what is being typed would be lost.
        let is_busy = play
            .summary
            .with_untracked(|now| now.setup.ranked && now.status == Status::Playing && now.moves > 0);
        if has_new_round.get() && !is_busy && !dom::focus_is_on("input:not([type=range]), textarea") {
            go.run(address.clone());
        }
    });
    let state = move || if is_racing() { t!("race-notice-racing") } else { t!("race-notice-seated") };
    // A replay from the race has its own way back.
    let search = use_location().search;
    view! {
        <p class="notice race-notice" hidden=move || search.read().starts_with("race=")>
            <span aria-live="polite">
                <Words text=state />
                " "
            </span>
            <a href=href>{t!("race-back")}</a>
            <Button class="bare" icon=Icon::Close on_press=move || race_seat.set(None)>
                {t!("race-stop-following")}
            </Button>
        </p>
    }
}
