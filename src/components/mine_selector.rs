//! Picks the number of mines on the Classic board. In mid-game the choice waits for the next game.

use leptos::prelude::*;

use super::widgets::unsubscribing;
use crate::play::{Play, Setup};

#[component]
pub fn MineSelector(play: Play) -> impl IntoView {
    let (fewest, most) = play.site.with_value(|site| site.classic_mines);
    let chosen = move || play.next.get().board.mines();
    let change = move |event| {
        let mines = event_target_value(&event).parse().ok();
        if let Some(board) = mines.and_then(|mines| play.site.with_value(|site| site.classic_with(mines))) {
            play.choose_next(Setup { board, ..play.next.get_untracked() });
        }
    };
    let first = untrack(chosen);
    let option = |mines: u16| view! { <option value=mines.to_string() selected={mines == first}>{format!("{mines} mines")}</option> };
    view! {
        <select aria-label="Mines" data-testid="mine-selector" prop:value=unsubscribing(move || chosen().to_string()) on:change=change>
            {(fewest..=most).map(option).collect_view()}
        </select>
    }
    .into_any()
}
