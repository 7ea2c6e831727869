//! Every setting in one place: theme, input, feedback and keys. Each change is saved at once.

use leptos::prelude::*;

use super::widgets::{button, checkbox, group, heading, row, text, toggle, unsubscribing};
use crate::{
    input::keys::{BINDABLE, key_for, rebind},
    play::{Play, settings::Settings},
};

/// Tab, and the keys that only change what another key types.
const UNBINDABLE: [&str; 9] =
    ["Tab", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Dead"];

fn key_name(key: &str) -> String {
    if key == " " { "Space".into() } else { key.trim_start_matches("arrow").to_ascii_uppercase() }
}

/// A button that, once pressed, takes the next key as the command's.
fn binding(settings: RwSignal<Settings>, index: usize) -> AnyView {
    let (listening, label) = (RwSignal::new(false), BINDABLE[index].2);
    let name = move || {
        if listening.get() { "Press a key".into() } else { key_name(key_for(index, &settings.read().keys)) }
    };
    let take = move |event: web_sys::KeyboardEvent| {
        let key = event.key();
        if listening.get_untracked() && !UNBINDABLE.contains(&key.as_str()) {
            event.prevent_default();
            listening.set(false);
            if key != "Escape" {
                Settings::change(settings, |settings| settings.keys = rebind(index, &key, &settings.keys));
            }
        }
    };
    view! {
        <button type="button" class="binding" on:click=move |_| listening.set(true) on:keydown=take on:blur=move |_| listening.set(false)>
            <span>{label}</span>
            <kbd>{unsubscribing(name)}</kbd>
        </button>
    }
    .into_any()
}

pub fn settings(play: Play) -> AnyView {
    let settings = play.settings;
    let theme = move |(label, name): (&str, Option<&'static str>)| {
        let choose = move || Settings::change(settings, |settings| settings.theme = name.map(str::to_owned));
        toggle("", label, move || settings.read().theme.as_deref() == name, choose)
    };
    let themes =
        [("System", None), ("Light", Some("light")), ("Dark", Some("dark")), ("Classic", Some("classic"))];
    let switch = move |label, on: Signal<bool>, set: fn(&mut Settings, bool)| {
        checkbox(label, on, Box::new(move |on| Settings::change(settings, |settings| set(settings, on))))
    };
    let chords = Signal::derive(move || settings.with(|_| play.habits().click_to_chord));
    let hold = move || settings.with(|_| play.long_press_ms().to_string());
    let set_hold = move |event| {
        Settings::change(settings, |settings| {
            settings.long_press_ms = event_target_value(&event).parse().ok()
        })
    };
    let long_press = view! {
        <label class="setting">
            <span>"Long press: "{unsubscribing(hold)}" ms"</span>
            <input type="range" min="100" max="1000" step="10" prop:value=unsubscribing(hold) on:input=set_hold />
        </label>
    };
    let children = vec![
        row("setting", vec![text("", "Theme"), group("switch", "Theme", themes.map(theme).into())]),
        long_press.into_any(),
        switch("Click or tap a number to chord", chords, |settings, on| settings.click_to_chord = Some(on)),
        switch("Vibration", Signal::derive(move || !settings.read().no_vibration), |settings, on| {
            settings.no_vibration = !on
        }),
        switch("Sound", Signal::derive(move || settings.read().sound), |settings, on| settings.sound = on),
        heading("Keys"),
        row("bindings", (0..BINDABLE.len()).map(|index| binding(settings, index)).collect()),
        row(
            "options",
            vec![button("", "undo", "Reset keys", move || {
                Settings::change(settings, |settings| settings.keys.clear())
            })],
        ),
    ];
    row("stack", children)
}
