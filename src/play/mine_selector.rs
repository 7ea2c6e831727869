//! Picks the number of mines on the Classic board, before the first move.

use leptos::{ev::Event, prelude::*};
use minesweeper_session::choosing::pick::Pick;

use super::state::Play;
use crate::ui::t;

#[component]
pub fn MineSelector(play: Play) -> impl IntoView {
    let (fewest, most) = play.site.read_value().classic_mines;
    let next = move || play.summary.read().next;
    let change = move |event: Event| {
        if let Some(board) = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|mines| play.site.read_value().classic_with(mines))
        {
            play.act(|session| session.pick(Pick::Board(board)));
        }
    };
    let first = untrack(next).board.mines();
    let option = |mines: u16| {
        view! {
            <option value=mines selected={mines == first}>
                {t!("mines-count", count = mines)}
            </option>
        }
    };
    let chosen = move || next().board.mines().to_string();
    view! {
        <select aria-label=t!("custom-mines") data-testid="mine-selector" prop:value=chosen on:change=change>
            {(fewest..=most).map(option).collect_view()}
        </select>
    }
    .into_any()
}
