//! The dock of a game in play, within a thumb's reach: undo, the open/flag switch, help and the pause.

use leptos::prelude::*;
use minesweeper_session::{game::coach::Help, session::Session};

use super::state::Play;
use crate::ui::{Button, Icon, Switch};

#[component]
pub fn Tools(play: Play) -> impl IntoView {
    let summary = play.summary;
    let is = move |flag| move || summary.with(|now| now.flag_mode == flag && !now.asks_why);
    let choose = move |flag| move || play.act(|session| session.set_flag_mode(flag));
    let ask = move |help| move || play.act(|session| session.ask(help));
    let is_practice = move || !summary.read().setup.ranked;
    view! {
        <div class="actions tools">
            <Show when=is_practice>
                <Button
                    icon=Icon::Undo
                    idle=move || !summary.read().can_undo
                    on_press=move || play.act(Session::undo)
                >
                    "Undo"
                </Button>
            </Show>
            <Show when=move || summary.read().has_flags>
                <Switch label="A tap will">
                    <Button icon=Icon::Open pressed=is(false) on_press=choose(false)>
                        "Open"
                    </Button>
                    <Button icon=Icon::Flag pressed=is(true) on_press=choose(true)>
                        "Flag"
                    </Button>
                </Switch>
            </Show>
            <Show when=is_practice>
                <Button icon=Icon::Hint on_press=ask(Help::Hint)>
                    "Hint"
                </Button>
                <Button icon=Icon::Why pressed=move || summary.read().asks_why on_press=ask(Help::Why)>
                    "Why?"
                </Button>
                <Button icon=Icon::Odds pressed=move || summary.read().shows_odds on_press=ask(Help::Odds)>
                    "Odds"
                </Button>
                <Button
                    icon=Icon::Pause
                    idle=move || !summary.read().can_pause
                    pressed=move || summary.read().is_paused
                    on_press=move || play.act(Session::toggle_pause)
                >
                    "Pause"
                </Button>
            </Show>
        </div>
    }
    .into_any()
}
