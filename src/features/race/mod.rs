//! Races: opening one at `/race`, and its lobby, board, standings and podium at `/race/{id}`.

mod forms;
mod invite;
mod page;
mod podium;
mod room;
mod round;
mod standings;

use leptos::prelude::*;

use crate::{
    platform::{chunk::chunk, history::Location},
    play::Play,
    ui::{Problem, View},
};

chunk!(
    pub static RACE: View = race, in race,
    style = concat!(
        include_str!("../../ui/icons.css"),
        include_str!("../../ui/form.css"),
        include_str!("../../play/confetti.css"),
        include_str!("style.css")
    )
);

fn race() -> AnyView {
    let (play, location) = (expect_context::<Play>(), expect_context::<Location>());
    if !play.site.read_value().has_races {
        return view! { <Problem title="Nothing here" message=minesweeper_words::NO_RACES.into() /> }
            .into_any();
    }
    match location.path.get_untracked().strip_prefix("/race/") {
        Some(id) => view! { <page::RacePage play id=id.to_owned() /> }.into_any(),
        None => view! { <forms::OpenRace play location /> }.into_any(),
    }
}
