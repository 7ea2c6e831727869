//! The controls of a game in play, within a thumb's reach: its options, the open/flag switch,
//! help and a new game.

use leptos::prelude::*;
use minesweeper_session::{coach::Help, session::Session};

use super::{mine_selector::MineSelector, state::Play};
use crate::ui::{Button, Icon, Switch, When};

/// The mine selector on Classic, and Practice or Ranked on any preset.
#[component]
pub fn Options(play: Play) -> impl IntoView {
    let next = move || play.summary.read().next;
    let is = move |ranked| move || next().ranked == ranked;
    let choose = move |ranked| {
        move || {
            let next = untrack(next);
            if next.ranked != ranked {
                play.act(|session| session.choose_next(session.preferences.in_mode(next, ranked)));
            }
        }
    };
    view! {
        <div class="options">
            <When is=move || play.site.read_value().is_classic(next().board)><MineSelector play /></When>
            <When is=move || next().can_rank(&play.site.read_value())>
                <Switch label="Mode">
                    <Button pressed=is(false) on_press=choose(false)>"Practice"</Button>
                    <Button pressed=is(true) on_press=choose(true)>"Ranked"</Button>
                </Switch>
            </When>
        </div>
    }
    .into_any()
}

#[component]
pub fn Actions(play: Play) -> impl IntoView {
    let is = move |flag| move || play.summary.read().flag_mode == flag;
    let choose = move |flag| move || play.act(|session| session.preferences.set_flag_mode(flag));
    let ask = move |help| move || play.act(|session| session.ask(help));
    view! {
        <div class="actions">
            <Switch label="A tap will">
                <Button icon=Icon::Open pressed=is(false) on_press=choose(false)>"Open"</Button>
                <Button icon=Icon::Flag pressed=is(true) on_press=choose(true)>"Flag"</Button>
            </Switch>
            <When is=move || !play.summary.read().setup.ranked>
                <Button icon=Icon::Hint on_press=ask(Help::Hint)>"Hint"</Button>
                <Button icon=Icon::Odds pressed=move || play.summary.read().shows_odds on_press=ask(Help::Odds)>"Odds"</Button>
            </When>
            <Button icon=Icon::Again on_press=move || play.act(Session::play_again)>"New game"</Button>
        </div>
    }
    .into_any()
}
