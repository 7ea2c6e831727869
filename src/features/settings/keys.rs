//! The key bindings: a press on a command, and then a key, changes the settings.

use leptos::{ev::KeyboardEvent, prelude::*};
use minesweeper_session::input::{
    bindings::{BINDABLE, key_name, rebind},
    keys::Focus,
};

use crate::{
    platform::{events, keyboard},
    play::Play,
    ui::{Button, Icon, Words, say, t},
};

#[component]
pub fn Keys(play: Play) -> impl IntoView {
    Effect::new(keyboard::read_layout);
    view! {
        <div class="bindings">
            {(0..BINDABLE.len()).map(|index| view! { <Binding play index /> }).collect_view()}
        </div>
        <small>{t!("settings-keys-note")}</small>
        <div class="options">
            <Button icon=Icon::Undo on_press=move || play.change(|settings| settings.keys.clear())>
                {t!("settings-reset-keys")}
            </Button>
        </div>
    }
}

/// A button that, once pressed, takes the next key as that of a row of [`BINDABLE`].
#[component]
fn Binding(play: Play, index: usize) -> impl IntoView {
    let listening = RwSignal::new(false);
    let name = move || {
        if listening.get() {
            t!("settings-press-a-key")
        } else {
            say(&key_name(BINDABLE[index].0, &play.settings.read().keys))
        }
    };
    let take = move |event: KeyboardEvent| {
        let Some(press) = events::key_press(&event, Focus::Form) else { return };
        if listening.get_untracked() && press.is_bindable() {
            event.prevent_default();
            listening.set(false);
            if !press.is_escape() {
                play.change(|settings| {
                    settings.keys = rebind(index, press.name(&settings.keys), &settings.keys)
                });
            }
        }
    };
    view! {
        <button
            type="button"
            tabindex="0"
            class="binding"
            on:click=move |_| listening.set(true)
            on:keydown=take
            on:blur=move |_| listening.set(false)
        >
            <span>{say(&BINDABLE[index].2)}</span>
            <kbd translate=move || if listening.get() { "yes" } else { "no" }>
                <Words text=name />
            </kbd>
        </button>
    }
}
