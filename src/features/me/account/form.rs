//! The account page's forms: fields and a request in; that request sent once, and its error beside the fields, out.

use std::pin::Pin;

use leptos::{ev::SubmitEvent, html, prelude::*, task::spawn_local};
use minesweeper_protocol::accounts::PASSWORD_LENGTH;
use minesweeper_session::ranked::reply::Fault;
use minesweeper_text::Text;
use web_sys::{FormData, HtmlFormElement};

use crate::{
    features::me::sync::explain,
    platform::{device, events},
    play::Whoami,
    ui::{Warning, pause_after_answer, say, t, take_focus},
};

/// A form as it was sent.
pub struct Fields {
    form: HtmlFormElement,
    values: FormData,
    /// The `value` of the button that sent it.
    pub button: Option<String>,
    /// It stays the same until the form succeeds, so the server knows a request whose reply was lost.
    pub request_id: String,
}

impl Fields {
    pub fn get(&self, name: &str) -> String {
        self.values.get(name).as_string().unwrap_or_default()
    }

    /// Empties the form, which also tells a password manager that it has succeeded.
    pub fn clear(&self) {
        self.form.reset();
    }
}

type Sending = Pin<Box<dyn Future<Output = Result<(), Fault>>>>;

/// Makes a form's `send`.
pub fn sender<F: Future<Output = Result<(), Fault>> + 'static>(
    send: impl Fn(Fields) -> F + Send + Sync + 'static,
) -> Callback<Fields, Sending> {
    Callback::new(move |fields| Box::pin(send(fields)) as Sending)
}

/// Whether the server refused with this code.
pub fn is_refusal(fault: &Fault, code: &str) -> bool {
    matches!(fault, Fault::Refused(problem) if problem.error == code)
}

fn new_request_id() -> String {
    format!("{:016x}{:016x}", device::random(), device::random())
}

/// Nothing writes to its fields, so what was typed or filled in is still there after an error.
///
/// A password manager may call `submit()`, which fires no event. With the method `dialog` that sends nothing, where the
/// default would put the password in the address.
#[component]
pub fn Form(
    label: String,
    send: Callback<Fields, Sending>,
    /// Leaves out the panel and its heading, for a form that is a part of another panel.
    #[prop(optional)]
    is_part: bool,
    children: Children,
) -> impl IntoView {
    let whoami = expect_context::<Whoami>();
    let element = NodeRef::<html::Form>::new();
    let is_busy = RwSignal::new(false);
    let request_id = StoredValue::new(new_request_id());
    let error = RwSignal::new(None::<Text>);
    // The same error twice must be spoken twice.
    let attempts = RwSignal::new(0);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(form) = element.get_untracked().filter(|_| !is_busy.get_untracked()) else { return };
        let Ok(values) = FormData::new_with_form(&form) else { return };
        let button = event.submitter().and_then(|button| button.get_attribute("value"));
        is_busy.set(true);
        let sending = send.run(Fields { form, values, button, request_id: request_id.get_value() });
        spawn_local(async move {
            let outcome = sending.await;
            match &outcome {
                Ok(()) if element.is_disposed() => {}
                Ok(()) => {
                    request_id.set_value(new_request_id());
                    pause_after_answer();
                }
                Err(fault) if is_refusal(fault, "signed_out") => whoami.refresh(),
                Err(_) => {}
            }
            error.try_set(outcome.err().map(explain));
            attempts.try_update(|count| *count += 1);
            is_busy.try_set(false);
        });
    };
    let warning = move |_| {
        error.get_untracked().map(|error| {
            view! {
                <div class="refusal" tabindex="-1" use:take_focus>
                    <Warning words=say(&error) />
                </div>
            }
        })
    };
    view! {
        <form
            method="dialog"
            class=if is_part { "stack" } else { "panel" }
            aria-label=label
            aria-busy=move || is_busy.get().then_some("true")
            node_ref=element
            on:submit=submit
            on:keydown=events::guard_composition
        >
            {(!is_part).then(|| view! { <h2>{label.clone()}</h2> })}
            <For each=move || [attempts.get()] key=|attempt| *attempt children=warning />
            {children()}
        </form>
    }
    .into_any()
}

#[component]
pub fn Submit(
    /// `primary` or `warning`.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <button tabindex="0" class=class>
            {children()}
        </button>
    }
    .into_any()
}

#[component]
pub fn NameField() -> impl IntoView {
    view! {
        <label>
            {t!("account-name")}
            <input
                name="name"
                dir="auto"
                autocomplete="username"
                autocapitalize="none"
                spellcheck="false"
                required
            />
        </label>
    }
    .into_any()
}

/// Tells a password manager whose password a form asks for.
#[component]
pub fn KnownName() -> impl IntoView {
    let name = expect_context::<Whoami>().me.get_untracked().and_then(|me| me.name);
    view! { <input name="name" autocomplete="username" value=name readonly hidden /> }.into_any()
}

/// For a code that is copied from somewhere, and so must not be corrected or remembered.
#[component]
pub fn CodeField(label: String, name: &'static str) -> impl IntoView {
    view! {
        <label>
            {label}
            <input name=name dir="ltr" autocomplete="off" autocapitalize="none" spellcheck="false" required />
        </label>
    }
    .into_any()
}

#[component]
pub fn PasswordField(#[prop(default = t!("account-password"))] label: String) -> impl IntoView {
    view! {
        <label>
            {label}<input type="password" name="password" autocomplete="current-password" required />
        </label>
    }
    .into_any()
}

#[component]
pub fn NewPasswordField(label: String, name: &'static str) -> impl IntoView {
    let least = *PASSWORD_LENGTH.start();
    view! {
        <label>
            {label}<input type="password" name=name autocomplete="new-password" minlength=least required />
        </label>
        <small>{t!("account-password-length", least = least)}</small>
    }
    .into_any()
}
