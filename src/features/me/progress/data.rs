//! The player's control over their history: export, import, a spreadsheet, and erasing it.

use gloo_file::Blob;
use leptos::{
    html::{Input, P},
    prelude::*,
    task::spawn_local,
};

use minesweeper_progress::{Day, Imported, MOST_REPLAY_MB, Request};
use minesweeper_protocol::{
    sync::{MOST_REPLAYS, SyncChoice},
    urls,
};
use minesweeper_session::{
    records::{bests, course::Course},
    session::Session,
};
use minesweeper_text::{Text, text};

use crate::{
    features::me::sync::explain,
    platform::{self, files, history},
    play::{AccountSync, Play, archive},
    ui::{Button, Checkbox, Dialog, Words, say, t},
};

/// What was done, or why it was not.
type TaskResult = Result<Text, Text>;

async fn download(play: Play, request: Request, extension: &str) -> TaskResult {
    let address: String = archive::ask(play, request).await.answer.map_err(|error| error.text())?;
    let today = Day::of(platform::time::date_ms(), platform::time::offset_minutes());
    let name = format!("minesweeper-progress-{today}.{extension}");
    files::download(&name, &address);
    Ok(text!("progress-downloaded", file = Text::verbatim(name)))
}

async fn import(play: Play, file: Option<Blob>) -> TaskResult {
    let Imported { added, known, course, bests } =
        archive::ask_with(play, Request::Import, file.as_ref()).await.answer.map_err(|error| error.text())?;
    bests::merge(&play.storage(), &bests);
    Course::change(&play.storage(), |own| own.merge(&course));
    play.note_edit();
    Ok(text!("progress-imported", added = added, known = known))
}

/// With `is_total`, the unfinished games, the settings and the nickname go too. An account's progress is erased on the
/// server first, or it would come back from there.
async fn erase(play: Play, sync: AccountSync, is_total: bool) -> TaskResult {
    let owner = play.peek(Session::owner);
    sync.erase_on_server().await.map_err(explain)?;
    if play.peek(Session::owner) == owner {
        // The bests go first, since any request to the archive would bring them back there.
        play.act(Session::erase_progress);
        let outcome = archive::ask::<()>(play, Request::Erase).await.answer;
        if is_total {
            play.act(Session::erase_everything);
            play.act(Session::erase_progress);
        }
        sync.sync_now();
        outcome.map_err(|error| error.text())?;
    }
    Ok(text!("progress-erased"))
}

/// Drops only this browser's copy of an account's history. Sync then fetches it again.
async fn erase_damaged_copy(play: Play, sync: AccountSync) -> TaskResult {
    archive::ask::<()>(play, Request::Erase).await.answer.map_err(|error| error.text())?;
    sync.refresh();
    Ok(text!("progress-erased"))
}

#[derive(Clone, Copy)]
struct DataTask {
    is_busy: RwSignal<bool>,
    done: RwSignal<Option<TaskResult>>,
    on_done: Callback<()>,
}

impl DataTask {
    /// One at a time, so that a double tap makes one file.
    fn start(self, work: impl Future<Output = TaskResult> + 'static) {
        if self.is_busy.get_untracked() {
            return;
        }
        self.is_busy.set(true);
        spawn_local(async move {
            self.done.try_set(Some(work.await));
            self.is_busy.try_set(false);
            self.on_done.try_run(());
        });
    }

    fn words(self) -> String {
        match self.done.get() {
            _ if self.is_busy.get() => t!("progress-working"),
            done => say(&done.map(|done| done.unwrap_or_else(|why| why)).unwrap_or_default()),
        }
    }
}

#[component]
pub fn Data(
    play: Play,
    #[prop(into)] has_games: Signal<bool>,
    #[prop(into)] is_damaged: Signal<bool>,
    #[prop(into)] on_change: Callback<()>,
) -> impl IntoView {
    let sync = expect_context::<AccountSync>();
    let is_account = move || play.peek(Session::owner).account().is_some();
    let is_synced = move || sync.choice() == Some(SyncChoice::On);
    // The page on which a guest deletes their games leads here with `erase=all`.
    let is_asked_to_erase = history::use_query().get_untracked() == "erase=all";
    let work = DataTask { is_busy: RwSignal::new(false), done: RwSignal::new(None), on_done: on_change };
    let is_confirming = RwSignal::new(is_asked_to_erase);
    let is_total = RwSignal::new(is_asked_to_erase);
    let is_kept = RwSignal::new(None);
    if is_asked_to_erase {
        let replace = history::use_replace();
        Effect::new(move || replace.run(urls::progress()));
    }
    // Firefox asks the player, so it waits until there is something to keep.
    let has_asked = StoredValue::new(false);
    Effect::new(move || {
        if has_games.get() && !std::mem::replace(&mut *has_asked.write_value(), true) {
            spawn_local(async move {
                is_kept.try_set(Some(platform::archive::persist().await));
            });
        }
    });
    let picker = NodeRef::<Input>::new();
    let pick = move || picker.get().into_iter().for_each(|picker| picker.click());
    let status = NodeRef::<P>::new();
    let confirm = move || {
        is_confirming.set(false);
        if is_account() && is_damaged.get_untracked() {
            work.start(erase_damaged_copy(play, sync));
        } else {
            work.start(erase(play, sync, is_total.get_untracked()));
        }
        // A link may have asked for this, with the page still at its top.
        if let Some(status) = status.get_untracked() {
            status.scroll_into_view();
        }
    };
    let limits = move || match is_synced() {
        true => t!("sync-data-limits", replays = MOST_REPLAYS, megabytes = MOST_REPLAY_MB),
        false => t!("progress-data-limits", replays = MOST_REPLAYS, megabytes = MOST_REPLAY_MB),
    };
    // Even with sync off, a device learns of an erasure when that is next turned on.
    let warning = move || match is_account() && !is_damaged.get() {
        true => t!("sync-erase-warning"),
        false => t!("progress-erase-warning"),
    };
    let tone = move || if work.done.read().as_ref().is_some_and(Result::is_err) { "warning" } else { "" };
    view! {
        <section>
            <h2>{t!("progress-data")}</h2>
            <p>
                <Words text=limits />
            </p>
            <Show when=move || is_kept.get() == Some(false) && !is_synced()>
                <p data-testid="may-be-cleared">{t!("progress-may-be-cleared")}</p>
            </Show>
            <div class="buttons">
                <Button on_press=move || {
                    work.start(download(play, Request::Export(Course::read(&play.storage())), "json"))
                }>{t!("progress-export")}</Button>
                <Button on_press=pick>{t!("progress-import")}</Button>
                <Button on_press=move || {
                    work.start(download(play, Request::Csv, "csv"))
                }>{t!("progress-csv")}</Button>
                <Button class="warning" on_press=move || is_confirming.set(true)>
                    {t!("progress-erase")}
                </Button>
            </div>
            <p role="status" class=tone data-testid="data-status" node_ref=status>
                <Words text=move || work.words() />
            </p>
            <input
                type="file"
                hidden
                accept=".json,application/json"
                node_ref=picker
                on:change:target=move |event| work.start(import(play, files::take_picked(&event.target())))
            />
            <Dialog title=t!("progress-erase-title") open=is_confirming>
                <div class="stack">
                    <p>
                        <Words text=warning />
                    </p>
                    <Show when=move || !(is_account() && is_damaged.get())>
                        <Checkbox checked=move || is_total.get() on_change=move |on| is_total.set(on)>
                            {t!("progress-erase-everything")}
                        </Checkbox>
                    </Show>
                    <div class="buttons">
                        <Button class="primary" on_press=move || is_confirming.set(false)>
                            {t!("progress-erase-cancel")}
                        </Button>
                        <Button class="warning" on_press=confirm>
                            {t!("progress-erase-confirm")}
                        </Button>
                    </div>
                </div>
            </Dialog>
        </section>
    }
    .into_any()
}
