//! The dock of a game in play, within a thumb's reach: undo, the open/flag switch, help and the pause.

use leptos::prelude::*;
use minesweeper_session::{game::coach::Help, session::Session};

use super::state::Play;
use crate::ui::{Button, Icon, Switch, t};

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
                    {t!("game-undo")}
                </Button>
            </Show>
            <Show when=move || summary.read().has_flags>
                <Switch label=t!("game-tap-switch")>
                    <Button icon=Icon::Open pressed=is(false) on_press=choose(false)>
                        {t!("game-open")}
                    </Button>
                    <Button icon=Icon::Flag pressed=is(true) on_press=choose(true)>
                        {t!("game-flag")}
                    </Button>
                </Switch>
            </Show>
            <Show when=is_practice>
                <Button icon=Icon::Hint on_press=ask(Help::Hint)>
                    {t!("game-hint")}
                </Button>
                <Button icon=Icon::Why pressed=move || summary.read().asks_why on_press=ask(Help::Why)>
                    {t!("game-why")}
                </Button>
                <Button icon=Icon::Odds pressed=move || summary.read().shows_odds on_press=ask(Help::Odds)>
                    {t!("game-odds")}
                </Button>
                <Button
                    icon=Icon::Pause
                    idle=move || !summary.read().can_pause
                    pressed=move || summary.read().is_paused
                    on_press=move || play.act(Session::toggle_pause)
                >
                    {t!("game-pause")}
                </Button>
            </Show>
        </div>
    }
    .into_any()
}
