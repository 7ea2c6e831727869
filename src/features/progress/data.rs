//! The player's control over their history: export, import, a spreadsheet, and erasing it.

use gloo_file::Blob;
use leptos::{
    html::{Input, P},
    prelude::*,
    task::spawn_local,
};
use leptos_router::hooks::use_url;
use minesweeper_progress::{Day, Imported, MOST_REPLAY_MB, MOST_REPLAYS, Request, StorageError};
use minesweeper_protocol::urls;
use minesweeper_session::{
    records::{bests, course::Course},
    session::Session,
};

use crate::{
    platform::{self, files, history},
    play::{Play, archive},
    ui::{Button, Checkbox, Dialog, Words},
};

const MAY_BE_CLEARED: &str = "This browser has not promised to keep them: it may clear them when it is short of \
    room, or after a time away. Export a copy now and then.";

type TaskResult = Result<String, StorageError>;

async fn download(play: Play, request: Request, extension: &str) -> TaskResult {
    let address: String = archive::ask(play, request).await.answer?;
    let today = Day::of(platform::time::date_ms(), platform::archive::offset_minutes());
    let name = format!("minesweeper-progress-{today}.{extension}");
    files::download(&name, &address);
    Ok(format!("Your download is {name}."))
}

async fn import(play: Play, file: Option<Blob>) -> TaskResult {
    let Imported { added, known, course, bests } =
        archive::ask_with(play, Request::Import, file.as_ref()).await.answer?;
    bests::merge(&play.storage(), &bests);
    Course::change(&play.storage(), |own| own.merge(&course));
    Ok(format!("Imported {added} new game{}; {known} already here.", if added == 1 { "" } else { "s" }))
}

/// With `is_total`, the unfinished games, the settings and the nickname go too.
async fn erase(play: Play, is_total: bool) -> TaskResult {
    let outcome = archive::ask::<()>(play, Request::Erase).await.answer;
    if is_total {
        play.act(Session::erase_everything);
    }
    outcome?;
    bests::erase(&play.storage());
    Course::change(&play.storage(), |course| *course = Course { was_offered: true, ..Course::default() });
    Ok("Everything was erased.".to_owned())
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
            _ if self.is_busy.get() => "Working…".to_owned(),
            done => done.map(|done| done.unwrap_or_else(|error| error.to_string())).unwrap_or_default(),
        }
    }
}

#[component]
pub fn Data(
    play: Play,
    #[prop(into)] has_games: Signal<bool>,
    #[prop(into)] on_change: Callback<()>,
) -> impl IntoView {
    // The page of an account that is being deleted leads here with `erase=all`.
    let is_asked_to_erase = use_url().read_untracked().search() == "erase=all";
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
    let limits = format!(
        "Your games, bests, lessons and drills are in this browser alone. It keeps the latest {MOST_REPLAYS} replays, \
        up to {MOST_REPLAY_MB} MB, and the totals outlive them."
    );
    let picker = NodeRef::<Input>::new();
    let pick = move || picker.get().into_iter().for_each(|picker| picker.click());
    let status = NodeRef::<P>::new();
    let confirm = move || {
        is_confirming.set(false);
        work.start(erase(play, is_total.get_untracked()));
        // A link may have asked for this, with the page still at its top.
        if let Some(status) = status.get_untracked() {
            status.scroll_into_view();
        }
    };
    let tone = move || if work.done.read().as_ref().is_some_and(Result::is_err) { "warning" } else { "" };
    view! {
        <section>
            <h2>"Your data"</h2>
            <p>{limits}</p>
            <Show when=move || is_kept.get() == Some(false)>
                <p data-testid="may-be-cleared">{MAY_BE_CLEARED}</p>
            </Show>
            <div class="buttons">
                <Button on_press=move || {
                    work.start(download(play, Request::Export(Course::read(&play.storage())), "json"))
                }>"Export"</Button>
                <Button on_press=pick>"Import"</Button>
                <Button on_press=move || work.start(download(play, Request::Csv, "csv"))>"CSV"</Button>
                <Button class="warning" on_press=move || is_confirming.set(true)>
                    "Erase"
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
            <Dialog title="Erase all progress?" open=is_confirming>
                <div class="stack">
                    <p>
                        "Every game, replay, best, lesson and drill in this browser goes, and cannot be brought back. The leaderboards stay."
                    </p>
                    <Checkbox checked=move || is_total.get() on_change=move |on| is_total.set(on)>
                        "Also my unfinished games, settings and nickname"
                    </Checkbox>
                    <div class="buttons">
                        <Button class="primary" on_press=move || is_confirming.set(false)>
                            "Keep it"
                        </Button>
                        <Button class="warning" on_press=confirm>
                            "Erase it all"
                        </Button>
                    </div>
                </div>
            </Dialog>
        </section>
    }
    .into_any()
}
