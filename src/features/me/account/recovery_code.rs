//! The recovery code: the form that makes one, and the screen that shows it until it is saved.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::{
    accounts::{Confirmation, RecoveryCode},
    urls,
};
use minesweeper_session::sync::NewCode;
use minesweeper_text::Text;

use super::{
    form::{Fields, Form, KnownName, PasswordField, Submit, sender},
    state::AccountState,
};
use crate::{
    platform::{feedback, files, history, http},
    ui::{Button, Icon, Words, pause_after_answer, t, take_focus},
};

const FILE_NAME: &str = "minesweeper-recovery-code.txt";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum CodeStanding {
    Missing,
    /// It was shown in this browser, in a tab that was left without saying that it is saved.
    Unsaved,
    Saved,
}

#[component]
pub fn MakeCode(state: AccountState, name: String, standing: CodeStanding) -> impl IntoView {
    let send = sender(move |fields: Fields| {
        let name = name.clone();
        async move {
            let confirmation = Confirmation { password: fields.get("password") };
            let made: RecoveryCode = http::post(&urls::api("account/recovery-code"), &confirmation).await?;
            state.show_code(NewCode { name, code: made.recovery_code });
            Ok(())
        }
    });
    let (words, tone, button, button_class) = match standing {
        CodeStanding::Missing => (t!("account-has-no-code"), "nudge", t!("account-make-code"), "primary"),
        CodeStanding::Unsaved => (t!("account-code-unsaved"), "nudge", t!("account-replace-code"), "primary"),
        CodeStanding::Saved => (t!("account-has-code"), "", t!("account-replace-code"), ""),
    };
    let dismiss = (standing == CodeStanding::Unsaved)
        .then(|| view! { <Button on_press=move || state.settle_code()>{t!("account-code-saved")}</Button> });
    view! {
        <Form label=t!("account-code") send>
            <p class=tone>{words}</p>
            <KnownName />
            <PasswordField />
            <div class="acts">
                <Submit class=button_class>{button}</Submit>
                {dismiss}
            </div>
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
        state.settle_code();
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
