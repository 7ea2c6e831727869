//! Races: opening one at `/race`, and its lobby, board, standings and podium at `/race/{id}`.

mod forms;
mod invite;
mod page;
mod podium;
mod room;
mod round;
mod standings;
mod way_back;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use crate::{
    platform::chunk::chunk,
    play::Play,
    ui::{Problem, View, say, t},
};

chunk!(pub static PAGE: View = race, in race);
chunk!(pub static WAY_BACK: View = way_back::way_back, in race);

fn race() -> AnyView {
    let play = expect_context::<Play>();
    if !play.site.read_value().has_races {
        return view! { <Problem title=t!("race-none-heading") message=say(&minesweeper_words::NO_RACES) /> }
            .into_any();
    }
    match use_params_map().read_untracked().get("id") {
        Some(id) => view! { <page::RacePage play id /> }.into_any(),
        None => view! { <forms::OpenRace play /> }.into_any(),
    }
}
