//! The end of a round: the race in; who won, the first three on their steps, and who leads overall, out.

use leptos::prelude::*;
use minesweeper_protocol::races::{RaceView, Racer, RacerStatus};
use minesweeper_session::race::words;

use super::{room::Room, standings::bare_name};
use crate::{
    play::{Confetti, Play},
    ui::{Glyph, Icon, Words, say, t},
};

/// Nobody gets a step for not having begun.
fn first_three(view: &RaceView) -> Vec<Racer> {
    view.players.iter().filter(|racer| racer.progress > 0.0).take(3).cloned().collect()
}

fn step(racer: Racer) -> AnyView {
    let place = racer.place.unwrap_or_default();
    let result = say(&words::result(&racer));
    let trophy =
        (place == 1 && racer.status == RacerStatus::Won).then(|| view! { <Glyph icon=Icon::Trophy /> });
    view! {
        <li data-place=place>
            {trophy} <bdi translate="no" data-former=racer.nickname.is_empty()>
                {bare_name(&racer)}
            </bdi> <small>{result}</small> <b>{say(&words::ordinal(place))}</b>
        </li>
    }
    .into_any()
}

/// `has_just_ended` is whether the round ended while the page was open.
#[component]
pub fn Podium(room: Room, has_just_ended: bool) -> impl IntoView {
    let has_won = |view: &RaceView| {
        view.own().is_some_and(|own| own.status == RacerStatus::Won && own.place == Some(1))
    };
    let celebrates =
        has_just_ended && untrack(|| room.read(has_won)) && !expect_context::<Play>().reduces_motion();
    let score =
        move || room.read(|view| if view.round > 1 { say(&words::score(view)) } else { String::new() });
    view! {
        <ol class="podium" aria-label=t!("race-podium")>
            <For
                each=move || room.read(first_three)
                key=|racer| (racer.seat, racer.place, racer.nickname.clone(), words::result(racer))
                children=step
            />
        </ol>
        <p class="score" data-testid="score">
            <Words text=score />
        </p>
        {celebrates.then(|| view! { <Confetti is_best=true /> })}
    }
}
