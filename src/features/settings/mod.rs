//! Every setting in one place, the rare ones folded away. Each change is saved at once.

mod keys;

use leptos::{ev::Event, prelude::*};
use minesweeper_session::settings::Settings;

use self::keys::Keys;
use crate::{
    platform::chunk::chunk,
    play::Play,
    ui::{Button, Checkbox, Fold, Setting, View, Words},
};

chunk!(
    pub static SETTINGS: View = settings, in settings
);

const THEMES: [(&str, Option<&str>); 4] =
    [("System", None), ("Light", Some("light")), ("Dark", Some("dark")), ("Classic", Some("classic"))];
const CELL_SIZES: [(&str, Option<u32>); 4] =
    [("Auto", None), ("Small", Some(21)), ("Medium", Some(32)), ("Large", Some(44))];

fn settings() -> AnyView {
    let play = expect_context::<Play>();
    let settings = play.settings;
    let theme = move |(label, name): (&'static str, Option<&'static str>)| {
        let choose = move || play.change(|settings| settings.theme = name.map(str::to_owned));
        view! {
            <Button pressed=move || settings.read().theme.as_deref() == name on_press=choose>
                {label}
            </Button>
        }
    };
    let size = move |(label, pixels): (&'static str, Option<u32>)| {
        let choose = move || {
            play.change(|settings| settings.cell_px = pixels);
            play.refit();
        };
        view! {
            <Button pressed=move || settings.read().cell_px == pixels on_press=choose>
                {label}
            </Button>
        }
    };
    view! {
        <div class="stack">
            <Setting label="Theme">{THEMES.map(theme)}</Setting>
            <Setting label="Cell size">{CELL_SIZES.map(size)}</Setting>
            <CellPixels play />
            <Toggle play label="Sound" field=|settings| &mut settings.sound />
            <Toggle play label="Motion" field=|settings| &mut settings.no_motion inverts=true />
            <Fold label="Aids">
                <Toggle play label="Dim finished numbers" field=|settings| &mut settings.aids.dim_finished />
                <Toggle
                    play
                    label="Mark a number with too many flags"
                    field=|settings| &mut settings.aids.mark_overflagged
                />
                <Toggle play label="Question marks" field=|settings| &mut settings.aids.question_marks />
                <small>
                    "The next two play for you. They work in practice, and a game that they help sets no best."
                </small>
                <Toggle
                    play
                    label="Flag what a number forces"
                    field=|settings| &mut settings.aids.flag_forced
                />
                <Toggle
                    play
                    label="Open around a number that has its flags"
                    field=|settings| &mut settings.aids.open_satisfied
                />
            </Fold>
            <Fold label="For speed">
                <Toggle play label="Speed panel" field=|settings| &mut settings.shows_speed_panel />
                <Toggle
                    play
                    label="Say why a chord does not fire"
                    field=|settings| &mut settings.no_chord_feedback
                    inverts=true
                />
                <Toggle play label="No flags in practice" field=|settings| &mut settings.no_flags />
                <Toggle play label="Show tenths of a second" field=|settings| &mut settings.shows_tenths />
                <Toggle
                    play
                    label="Hide the clock until the end"
                    field=|settings| &mut settings.hides_clock
                />
            </Fold>
            <Fold label="Touch and mouse">
                <Checkbox
                    checked=move || settings.read().click_to_chord(&play.site.read_value())
                    on_change=move |on| play.change(|settings| settings.click_to_chord = Some(on))
                >
                    "Click or tap a number to open around it"
                </Checkbox>
                <Toggle play label="Vibration" field=|settings| &mut settings.no_vibration inverts=true />
                <LongPress play />
            </Fold>
            <Fold label="Keys">
                <Keys play />
            </Fold>
        </div>
    }
    .into_any()
}

#[component]
fn Toggle(
    play: Play,
    label: &'static str,
    field: fn(&mut Settings) -> &mut bool,
    /// The field is true when the box is not ticked.
    #[prop(optional)]
    inverts: bool,
) -> impl IntoView {
    let checked = move || *field(&mut play.settings.get()) != inverts;
    let change = move |on: bool| play.change(|settings| *field(settings) = on != inverts);
    view! {
        <Checkbox checked on_change=change>
            {label}
        </Checkbox>
    }
}

#[component]
fn CellPixels(play: Play) -> impl IntoView {
    let chosen = move || play.settings.read().cell_px;
    let label = move || chosen().map_or("Exact size".to_owned(), |pixels| format!("Exact size: {pixels} px"));
    let set = move |event: Event| {
        play.change(|settings| settings.cell_px = event_target_value(&event).parse().ok());
        play.refit();
    };
    view! {
        <label class="setting">
            <Words text=label />
            <input
                type="range"
                min="16"
                max="96"
                prop:value=move || chosen().unwrap_or(32).to_string()
                on:input=set
            />
        </label>
    }
}

#[component]
fn LongPress(play: Play) -> impl IntoView {
    let ms = move || play.controls.read().long_press_ms.to_string();
    let set = move |event: Event| {
        play.change(|settings| settings.long_press_ms = event_target_value(&event).parse().ok())
    };
    view! {
        <label class="setting">
            <Words text=move || format!("Long press: {} ms", ms()) />
            <input type="range" min="100" max="1000" step="10" prop:value=ms on:input=set />
        </label>
    }
}
