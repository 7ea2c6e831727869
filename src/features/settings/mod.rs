//! Every setting in one place: theme, input, feedback and keys. Each change is saved at once.

use leptos::prelude::*;
use minesweeper_session::{
    input::keys::{BINDABLE, key_for, rebind},
    settings::Settings,
};

use crate::{
    platform::{chunk::chunk, events::handler},
    play::Play,
    ui::{Button, Checkbox, Icon, Setting, View, live},
};

chunk!(pub static SETTINGS: View = settings, in settings, style = include_str!("style.css"));

/// Tab, and the keys that only change what another key types.
const UNBINDABLE: [&str; 9] =
    ["Tab", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Dead"];

const THEMES: [(&str, Option<&str>); 4] =
    [("System", None), ("Light", Some("light")), ("Dark", Some("dark")), ("Classic", Some("classic"))];

fn change(play: Play, edit: impl Fn(&mut Settings)) {
    play.act(|session| session.preferences.change(&edit));
}

fn settings() -> AnyView {
    let play = expect_context::<Play>();
    let settings = play.settings;
    let theme = move |(label, name): (&'static str, Option<&'static str>)| {
        let choose = move || change(play, |settings| settings.theme = name.map(str::to_owned));
        view! { <Button pressed=move || settings.read().theme.as_deref() == name on_press=choose>{label}</Button> }
    };
    view! {
        <div class="stack">
            <Setting label="Theme">{THEMES.map(theme)}</Setting>
            <LongPress play />
            <Checkbox
                checked=move || settings.read().click_to_chord(&play.site.read_value())
                on_change=move |on| change(play, |settings| settings.click_to_chord = Some(on))
            >
                "Click or tap a number to chord"
            </Checkbox>
            <Checkbox
                checked=move || !settings.read().no_vibration
                on_change=move |on: bool| change(play, |settings| settings.no_vibration = !on)
            >
                "Vibration"
            </Checkbox>
            <Checkbox checked=move || settings.read().sound on_change=move |on| change(play, |settings| settings.sound = on)>
                "Sound"
            </Checkbox>
            <h3>"Keys"</h3>
            <div class="bindings">{(0..BINDABLE.len()).map(|index| view! { <Binding play index /> }).collect_view()}</div>
            <div class="options">
                <Button icon=Icon::Undo on_press=move || change(play, |settings| settings.keys.clear())>"Reset keys"</Button>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn LongPress(play: Play) -> impl IntoView {
    let ms = move || play.controls.read().long_press_ms.to_string();
    let set =
        handler(move |event| change(play, |settings| settings.long_press_ms = event.value().parse().ok()));
    view! {
        <label class="setting">
            <span>"Long press: "{live(ms)}" ms"</span>
            <input type="range" min="100" max="1000" step="10" prop:value=live(ms) on:input=set />
        </label>
    }
}

fn key_name(key: &str) -> String {
    if key == " " { "Space".into() } else { key.trim_start_matches("arrow").to_ascii_uppercase() }
}

/// A button that, once pressed, takes the next key as that of a row of [`BINDABLE`].
#[component]
fn Binding(play: Play, index: usize) -> impl IntoView {
    let listening = RwSignal::new(false);
    let name = live(move || {
        if listening.get() {
            "Press a key".into()
        } else {
            key_name(key_for(index, &play.settings.read().keys))
        }
    });
    let take = handler(move |event| {
        let key = event.key();
        if listening.get_untracked() && !UNBINDABLE.contains(&key.as_str()) {
            event.consume();
            listening.set(false);
            if key != "Escape" {
                change(play, |settings| settings.keys = rebind(index, &key, &settings.keys));
            }
        }
    });
    view! {
        <button
            type="button"
            class="binding"
            on:click=handler(move |_| listening.set(true))
            on:keydown=take
            on:blur=handler(move |_| listening.set(false))
        >
            <span>{BINDABLE[index].2}</span>
            <kbd>{name}</kbd>
        </button>
    }
}
