//! The recovery code: the form that makes one, and the screen that shows it, once.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::{
    accounts::{Confirmation, RecoveryCode},
    urls,
};
use minesweeper_text::Text;

use super::{
    form::{Fields, Form, KnownName, PasswordField, Submit, sender},
    state::{AccountState, NewCode},
};
use crate::{
    platform::{feedback, files, history, http},
    ui::{Button, Icon, Words, pause_after_answer, t, take_focus},
};

const FILE_NAME: &str = "minesweeper-recovery-code.txt";

#[component]
pub fn MakeCode(state: AccountState, name: String, has_code: bool) -> impl IntoView {
    let send = sender(move |fields: Fields| {
        let name = name.clone();
        async move {
            let confirmation = Confirmation { password: fields.get("password") };
            let made: RecoveryCode = http::post(&urls::api("account/recovery-code"), &confirmation).await?;
            state.new_code.try_set(Some(NewCode { name, code: made.recovery_code }));
            Ok(())
        }
    });
    let (standing, tone, button, button_class) = match has_code {
        true => (t!("account-has-code"), "", t!("account-replace-code"), ""),
        false => (t!("account-has-no-code"), "nudge", t!("account-make-code"), "primary"),
    };
    view! {
        <Form label=t!("account-code") send>
            <p class=tone>{standing}</p>
            <KnownName />
            <PasswordField />
            <Submit class=button_class>{button}</Submit>
        </Form>
    }
    .into_any()
}

#[component]
pub fn ShowCode(state: AccountState, new_code: NewCode) -> impl IntoView {
    let NewCode { name, code } = new_code;
    let code = StoredValue::new(code);
    let said = RwSignal::new(String::new());
    let copy = move || {
        let code = code.get_value();
        spawn_local(async move {
            let is_copied = feedback::copy(&code).await;
            said.try_set(if is_copied { t!("account-code-copied") } else { t!("account-code-not-copied") });
        });
    };
    let download = move || {
        let address = history::origin() + &urls::account();
        let note = t!("account-code-file", name = Text::name(&name));
        files::save(FILE_NAME, format!("{}\n\n{note}\n{address}\n", code.get_value()).as_bytes());
    };
    let finish = move || {
        pause_after_answer();
        state.notice.set(None);
        state.new_code.set(None);
    };
    view! {
        <section class="panel new-code" aria-label=t!("account-code-heading") tabindex="-1" use:take_focus>
            <h2>{t!("account-code-heading")}</h2>
            <p>{t!("account-code-purpose")}</p>
            <code dir="ltr" translate="no" data-testid="recovery-code">
                {code.get_value()}
            </code>
            <div class="acts">
                <Button on_press=copy>{t!("account-code-copy")}</Button>
                <Button on_press=download>{t!("account-code-download")}</Button>
                <small role="status">
                    <Words text=said />
                </small>
            </div>
            <p>{t!("account-code-once")}</p>
            <Button class="primary" icon=Icon::Tick on_press=finish>
                {t!("account-code-saved")}
            </Button>
        </section>
    }
    .into_any()
}
