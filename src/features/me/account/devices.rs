//! Where an account is signed in: its sessions in, a row with Sign out for each out.

use leptos::prelude::*;
use minesweeper_protocol::{accounts::SignedInDevice, urls};
use minesweeper_text::{DateStyle, Text, text};

use super::{
    form::{Form, Submit, is_refusal, sender},
    state::AccountState,
};
use crate::{
    platform::{http, time},
    ui::{say, t, take_focus},
};

#[component]
pub fn Devices(state: AccountState, #[prop(into)] devices: Signal<Vec<SignedInDevice>>) -> impl IntoView {
    view! {
        <section class="panel" aria-label=t!("account-devices")>
            <h2>{t!("account-devices")}</h2>
            <ul class="rows devices">
                <For each=move || devices.get() key=|device| device.id.clone() let:device>
                    <li>
                        <Device state device />
                    </li>
                </For>
            </ul>
        </section>
    }
    .into_any()
}

fn title(device: &SignedInDevice) -> Text {
    match (&device.browser, &device.system) {
        (Some(browser), Some(system)) => {
            text!("account-browser-on-system", browser = Text::name(browser), system = Text::name(system))
        }
        (Some(name), None) | (None, Some(name)) => Text::name(name),
        (None, None) => text!("account-unknown-device"),
    }
}

/// On the player's own calendar.
fn day(date_ms: u64) -> Text {
    Text::Date((date_ms / 1000) as i64 + i64::from(time::offset_minutes_at(date_ms)) * 60, DateStyle::Day)
}

/// A row that is signed out stays, so that the next one does not move under a second tap.
#[component]
fn Device(state: AccountState, device: SignedInDevice) -> impl IntoView {
    let is_current = device.is_current;
    let is_signed_out = RwSignal::new(false);
    let url = urls::api(&format!("account/devices/{}", device.id));
    let send = sender(move |_| {
        let url = url.clone();
        async move {
            if is_current {
                state.sync.flush().await;
                http::delete::<()>(&urls::api("session"), &()).await?;
                state.leave(None).await;
                return Ok(());
            }
            match http::delete::<()>(&url, &()).await {
                Err(fault) if !is_refusal(&fault, "not_found") => return Err(fault),
                _ => is_signed_out.try_set(true),
            };
            Ok(())
        }
    });
    let title = say(&title(&device));
    let label = if is_current { t!("account-device") } else { title.clone() };
    let latest_use =
        if is_current { t!("account-device") } else { t!("account-device-used", date = day(device.seen_at)) };
    let since = device.signed_in_at.map(|at| t!("account-device-since", date = day(at)));
    let button = || view! { <Submit>{t!("account-sign-out")}</Submit> };
    view! {
        <Form label send is_part=true>
            <div class="device">
                <p>
                    <b>{title}</b>
                    <small>{latest_use}</small>
                    {since.map(|since| view! { <small>{since}</small> })}
                </p>
                <Show when=move || is_signed_out.get() fallback=button>
                    <small role="status" tabindex="-1" use:take_focus>
                        {t!("account-device-signed-out")}
                    </small>
                </Show>
            </div>
        </Form>
    }
    .into_any()
}
