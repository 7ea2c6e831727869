//! The controls of a game in play, within a thumb's reach: its options, the open/flag switch,
//! help and a new game.

use leptos::prelude::*;

use super::{
    mine_selector::MineSelector,
    widgets::{button, group, keyed, nothing, row, toggle},
};
use crate::play::Play;

/// The mine selector on Classic, and Practice or Ranked on any preset.
pub fn options(play: Play) -> AnyView {
    let is_classic = move || play.site.with_value(|site| site.is_classic(play.next.get().board));
    let can_rank = move || play.can_rank(play.next.get());
    let mode = move |label, ranked: bool| {
        let choose = move || {
            let next = play.next.get_untracked();
            if next.ranked != ranked {
                play.choose_next(play.in_mode(next, ranked));
            }
        };
        toggle("", label, move || play.next.get().ranked == ranked, choose)
    };
    let selector = move || if is_classic() { view! { <MineSelector play /> }.into_any() } else { nothing() };
    let modes = move || {
        if can_rank() {
            group("switch", "Mode", vec![mode("Practice", false), mode("Ranked", true)])
        } else {
            nothing()
        }
    };
    row(
        "options",
        vec![keyed(move || is_classic().into(), selector), keyed(move || can_rank().into(), modes)],
    )
}

pub fn actions(play: Play) -> AnyView {
    let tool = move |icon, label, flag: bool| {
        toggle(icon, label, move || play.flag_mode.get() == flag, move || play.flag_mode.set(flag))
    };
    let is_ranked = move || play.setup.get().ranked;
    let help = move || {
        let odds = toggle("odds", "Odds", move || play.coach.odds.get(), move || play.toggle_odds());
        row(
            "help",
            if is_ranked() {
                Vec::new()
            } else {
                vec![button("", "hint", "Hint", move || play.hint()), odds]
            },
        )
    };
    let children = vec![
        group("switch", "A tap will", vec![tool("open", "Open", false), tool("flag", "Flag", true)]),
        keyed(move || is_ranked().into(), help),
        button("", "again", "New game", move || play.play_again()),
    ];
    row("actions", children)
}
