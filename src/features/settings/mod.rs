//! Every setting in one place, the rare ones folded away. Each change is saved at once.

mod keys;

use leptos::{ev::Event, prelude::*};
use minesweeper_session::settings::Settings;
use minesweeper_text::{Text, text};

use self::keys::Keys;
use crate::{
    platform::chunk::chunk,
    play::Play,
    ui::{Button, Checkbox, Fold, Setting, View, Words, say, t},
};

chunk!(
    pub static SETTINGS: View = settings, in settings
);

const THEMES: [(Text, Option<&str>); 4] = [
    (text!("settings-theme-system"), None),
    (text!("settings-theme-light"), Some("light")),
    (text!("settings-theme-dark"), Some("dark")),
    (text!("settings-theme-classic"), Some("classic")),
];
const CELL_SIZES: [(Text, Option<u32>); 4] = [
    (text!("settings-size-auto"), None),
    (text!("settings-size-small"), Some(21)),
    (text!("settings-size-medium"), Some(32)),
    (text!("settings-size-large"), Some(44)),
];

fn settings() -> AnyView {
    let play = expect_context::<Play>();
    let settings = play.settings;
    let theme = move |(label, name): (Text, Option<&'static str>)| {
        let choose = move || play.change(|settings| settings.theme = name.map(str::to_owned));
        view! {
            <Button pressed=move || settings.read().theme.as_deref() == name on_press=choose>
                {say(&label)}
            </Button>
        }
    };
    let size = move |(label, pixels): (Text, Option<u32>)| {
        let choose = move || {
            play.change(|settings| settings.cell_px = pixels);
            play.refit();
        };
        view! {
            <Button pressed=move || settings.read().cell_px == pixels on_press=choose>
                {say(&label)}
            </Button>
        }
    };
    view! {
        <div class="stack settings">
            <Setting label=t!("settings-theme")>{THEMES.map(theme)}</Setting>
            <Setting label=t!("settings-cell-size")>{CELL_SIZES.map(size)}</Setting>
            <CellPixels play />
            <Toggle play label=t!("settings-sound") field=|settings| &mut settings.sound />
            <Toggle play label=t!("settings-motion") field=|settings| &mut settings.no_motion inverts=true />
            <Fold label=t!("settings-aids")>
                <Toggle
                    play
                    label=t!("settings-dim-finished")
                    field=|settings| &mut settings.aids.dim_finished
                />
                <Toggle
                    play
                    label=t!("settings-mark-overflagged")
                    field=|settings| &mut settings.aids.mark_overflagged
                />
                <Toggle
                    play
                    label=t!("settings-question-marks")
                    field=|settings| &mut settings.aids.question_marks
                />
                <small>{t!("settings-aids-note")}</small>
                <Toggle
                    play
                    label=t!("settings-flag-forced")
                    field=|settings| &mut settings.aids.flag_forced
                />
                <Toggle
                    play
                    label=t!("settings-open-satisfied")
                    field=|settings| &mut settings.aids.open_satisfied
                />
            </Fold>
            <Fold label=t!("settings-speed")>
                <Toggle
                    play
                    label=t!("settings-speed-panel")
                    field=|settings| &mut settings.shows_speed_panel
                />
                <Toggle
                    play
                    label=t!("settings-chord-feedback")
                    field=|settings| &mut settings.no_chord_feedback
                    inverts=true
                />
                <Toggle play label=t!("settings-no-flags") field=|settings| &mut settings.no_flags />
                <Toggle play label=t!("settings-tenths") field=|settings| &mut settings.shows_tenths />
                <Toggle play label=t!("settings-hide-clock") field=|settings| &mut settings.hides_clock />
            </Fold>
            <Fold label=t!("settings-pointer")>
                <Checkbox
                    checked=move || settings.read().click_to_chord(&play.site.read_value())
                    on_change=move |on| play.change(|settings| settings.click_to_chord = Some(on))
                >
                    {t!("settings-click-to-chord")}
                </Checkbox>
                <Toggle
                    play
                    label=t!("settings-vibration")
                    field=|settings| &mut settings.no_vibration
                    inverts=true
                />
                <LongPress play />
            </Fold>
            <Fold label=t!("settings-keys")>
                <Keys play />
            </Fold>
        </div>
    }
    .into_any()
}

#[component]
fn Toggle(
    play: Play,
    label: String,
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
    let label = move || match chosen() {
        Some(pixels) => t!("settings-exact-size-chosen", pixels = pixels),
        None => t!("settings-exact-size"),
    };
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
    let ms = move || play.controls.read().long_press_ms;
    let set = move |event: Event| {
        play.change(|settings| settings.long_press_ms = event_target_value(&event).parse().ok())
    };
    view! {
        <label class="setting">
            <Words text=move || t!("settings-long-press", milliseconds = ms()) />
            <input
                type="range"
                min="100"
                max="1000"
                step="10"
                prop:value=move || ms().to_string()
                on:input=set
            />
        </label>
    }
}
