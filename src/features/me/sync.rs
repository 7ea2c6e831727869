//! Sync, as Me shows it: how this device stands, the two questions that an account may have to answer, and its switch.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::sync::{SyncChoice, SyncState};
use minesweeper_session::{ranked::reply::Fault, storage::Owner};
use minesweeper_text::{Text, text};

use crate::{
    play::{AccountSync, Play, Standing, Whoami},
    ui::{Button, Dialog, Warning, Words, pause_after_answer, pause_presses, say, t},
};

/// Why a request to the server did nothing.
pub fn explain(fault: Fault) -> Text {
    match fault {
        Fault::Unreachable(words) => words.unwrap_or(text!("sync-unreachable")),
        Fault::Refused(problem) => Text::verbatim(problem.message),
    }
}

/// The account's switch, which sends one request at a time.
#[derive(Clone, Copy)]
struct Chooser {
    sync: AccountSync,
    is_busy: RwSignal<bool>,
    error: RwSignal<Option<Text>>,
}

impl Chooser {
    fn new() -> Self {
        Self { sync: expect_context(), is_busy: RwSignal::new(false), error: RwSignal::new(None) }
    }

    fn choose(self, on: bool) {
        if std::mem::replace(&mut *self.is_busy.write(), true) {
            return;
        }
        self.error.set(None);
        spawn_local(async move {
            self.error.try_set(self.sync.choose(on).await.err().map(explain));
            self.is_busy.try_set(false);
        });
    }

    fn warning(self) -> impl IntoView {
        view! {
            <For
                each=move || self.error.get()
                key=Text::clone
                children=|why| view! { <Warning words=say(&why) /> }
            />
        }
    }
}

/// One line under the player's name.
#[component]
pub fn SyncStatus() -> impl IntoView {
    let sync = expect_context::<AccountSync>();
    sync.refresh();
    let has_sync = expect_context::<Play>().site.read_value().has_sync;
    let me = expect_context::<Whoami>().me;
    let is_guest = move || me.get().is_some_and(|me| me.name.is_none());
    let line = Memo::new(move |_| match (sync.choice(), sync.standing.get()) {
        _ if sync.has_lost_session.get() && is_guest() => Some(("signed-out", text!("sync-signed-out"))),
        _ if !has_sync => None,
        (Some(SyncChoice::Off), _) => Some(("off", text!("sync-status-off"))),
        (Some(SyncChoice::Unasked), _) | (None, Standing::Syncing | Standing::Synced) => None,
        (_, Standing::Syncing) => Some(("syncing", text!("sync-status-syncing"))),
        (_, Standing::Synced) => Some(("synced", text!("sync-status-synced"))),
        (_, Standing::Waiting) => Some(("waiting", text!("sync-status-waiting"))),
        (_, Standing::Full) => Some(("full", text!("sync-status-full"))),
        (_, Standing::Failed(why)) => Some(("failed", Text::sentences([text!("sync-status-failed"), why]))),
    });
    view! {
        <small
            class="sync-status"
            data-testid="sync-status"
            data-sync=move || line.get().map(|(state, _)| state)
        >
            <Words text=move || line.get().map(|(_, words)| say(&words)).unwrap_or_default() />
        </small>
    }
    .into_any()
}

/// Whose the browser's progress is, and then whether to keep it on the server. Each is asked until it is answered.
#[component]
pub fn SyncQuestions() -> impl IntoView {
    let chooser = Chooser::new();
    let sync = chooser.sync;
    let whose = move || match sync.unclaimed.get() {
        Some(Owner::Account(_)) => t!("sync-claim-lost"),
        _ => t!("sync-claim"),
    };
    let claim = move |keeps: bool| {
        // The question goes, and a second tap must miss the form that takes its place.
        pause_after_answer();
        spawn_local(sync.claim(keeps));
    };
    view! {
        <Show when=move || sync.unclaimed.get().is_some()>
            <section class="panel sync-question" aria-label=t!("sync-claim-heading")>
                <h2>{t!("sync-claim-heading")}</h2>
                <p>
                    <Words text=whose />
                </p>
                <div class="buttons">
                    <Button class="primary" on_press=move || claim(true)>
                        {t!("sync-claim-yes")}
                    </Button>
                    <Button on_press=move || claim(false)>{t!("sync-claim-no")}</Button>
                </div>
            </section>
        </Show>
        <Show when=move || sync.choice() == Some(SyncChoice::Unasked)>
            <section class="panel sync-question" aria-label=t!("sync-ask-heading") use:pause_presses>
                <h2>{t!("sync-ask-heading")}</h2>
                <p>{t!("sync-what-is-kept")}</p>
                {chooser.warning()}
                <div class="buttons">
                    <Button class="primary" on_press=move || chooser.choose(true)>
                        {t!("sync-turn-on")}
                    </Button>
                    <Button on_press=move || chooser.choose(false)>{t!("sync-ask-no")}</Button>
                </div>
            </section>
        </Show>
    }
    .into_any()
}

fn usage(SyncState { used_bytes, quota_bytes, .. }: SyncState) -> String {
    let tenths = used_bytes.div_ceil(100_000);
    t!("sync-usage", used = Text::decimal(tenths as f64 / 10.0, 1), quota = quota_bytes / 1_000_000)
}

/// A panel of the account's page.
#[component]
pub fn SyncSettings() -> impl IntoView {
    let chooser = Chooser::new();
    let sync = chooser.sync;
    let is_synced = Memo::new(move |_| matches!(sync.standing.get(), Standing::Synced | Standing::Full));
    Effect::new(move || {
        if is_synced.get() {
            spawn_local(async move { drop(sync.update_state().await) });
        }
    });
    let is_on = move || sync.choice() == Some(SyncChoice::On);
    let is_confirming = RwSignal::new(false);
    let turn_off = move || {
        is_confirming.set(false);
        chooser.choose(false);
    };
    view! {
        <Show when=move || sync.choice().is_some_and(|choice| choice != SyncChoice::Unasked)>
            <section class="panel" aria-label=t!("sync-heading")>
                <h2>{t!("sync-heading")}</h2>
                <p>{t!("sync-what-is-kept")}</p>
                {chooser.warning()}
                <Show when=is_on>
                    <small data-testid="sync-usage">
                        <Words text=move || sync.state.get().map(usage).unwrap_or_default() />
                    </small>
                </Show>
                <Button on_press=move || if is_on() { is_confirming.set(true) } else { chooser.choose(true) }>
                    <Words text=move || if is_on() { t!("sync-turn-off") } else { t!("sync-turn-on") } />
                </Button>
            </section>
        </Show>
        <Dialog title=t!("sync-off-title") open=is_confirming>
            <div class="stack">
                <p>{t!("sync-off-warning")}</p>
                <div class="buttons">
                    <Button class="primary" on_press=move || is_confirming.set(false)>
                        {t!("cancel")}
                    </Button>
                    <Button class="warning" on_press=turn_off>
                        {t!("sync-turn-off")}
                    </Button>
                </div>
            </div>
        </Dialog>
    }
    .into_any()
}
