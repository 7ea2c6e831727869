//! The player's control over their history: export, import, a spreadsheet, and erasing it.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_progress::{Day, Imported, MOST_REPLAY_MB, MOST_REPLAYS, Request, StorageError};
use minesweeper_session::{
    records::{bests, course::Course},
    session::Session,
};

use crate::{
    platform::{
        self,
        dom::{self, Element},
        events::handler,
        history::Location,
    },
    play::{Play, archive},
    ui::{Button, Checkbox, Dialog, Keyed, Reader, When, Words, effect, live},
};

const MAY_BE_CLEARED: &str = "This browser has not promised to keep them: it may clear them when it is short of \
    room, or after a time away. Export a copy now and then.";

type TaskResult = Result<String, StorageError>;

async fn download(play: Play, request: Request, extension: &str) -> TaskResult {
    let address: String = archive::ask(play, request).await.answer?;
    let today = Day::of(platform::time::date_ms(), platform::archive::offset_minutes());
    let name = format!("minesweeper-progress-{today}.{extension}");
    if let Some(link) = dom::find("a[download]") {
        link.set_attribute("href", &address);
        link.set_attribute("download", &name);
        link.click();
    }
    Ok(format!("Your download is {name}."))
}

async fn import(play: Play, picker: Option<Element>) -> TaskResult {
    let Imported { added, known, course, bests } =
        archive::ask_with(play, Request::Import, picker).await.answer?;
    bests::merge(&play.storage(), &bests);
    Course::change(&play.storage(), &|own| own.merge(&course));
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
    Course::change(&play.storage(), &|course| *course = Course { was_offered: true, ..Course::default() });
    Ok("Everything was erased.".to_owned())
}

#[derive(Clone, Copy)]
struct DataTask {
    is_busy: RwSignal<bool>,
    done: RwSignal<Option<TaskResult>>,
    /// Rises with each piece of work.
    count: RwSignal<u32>,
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
            self.count.try_update(|count| *count += 1);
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
    #[prop(into)] has_games: Reader<bool>,
    on_change: impl Fn() + 'static,
) -> impl IntoView {
    // The page of an account that is being deleted leads here with `erase=all`.
    let location = expect_context::<Location>();
    let is_asked_to_erase = location.query.get_untracked() == "erase=all";
    let work = DataTask { is_busy: RwSignal::new(false), done: RwSignal::new(None), count: RwSignal::new(0) };
    let (is_confirming, is_total) = (RwSignal::new(is_asked_to_erase), RwSignal::new(is_asked_to_erase));
    let is_kept = RwSignal::new(None);
    if is_asked_to_erase {
        effect(move || location.replace("/progress"));
    }
    effect(move || {
        if work.count.get() > 0 {
            untrack(&on_change);
        }
    });
    // Firefox asks the player, so it waits until there is something to keep.
    let has_asked = StoredValue::new(false);
    effect(move || {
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
    let pick = || dom::find("input[type=file]").iter().for_each(Element::click);
    let take_file = move || handler(move |event| work.start(import(play, event.target())));
    let confirm = move || {
        is_confirming.set(false);
        work.start(erase(play, is_total.get_untracked()));
    };
    let tone = move || if work.done.read().as_ref().is_some_and(Result::is_err) { "warning" } else { "" };
    view! {
        <section>
            <h2>"Your data"</h2>
            <p>{limits}</p>
            <When is=move || is_kept.get() == Some(false)><p data-testid="may-be-cleared">{MAY_BE_CLEARED}</p></When>
            <div class="buttons">
                <Button on_press=move || work.start(download(play, Request::Export(Course::read(&play.storage())), "json"))>"Export"</Button>
                <Button on_press=pick>"Import"</Button>
                <Button on_press=move || work.start(download(play, Request::Csv, "csv"))>"CSV"</Button>
                <Button class="warning" on_press=move || is_confirming.set(true)>"Erase"</Button>
            </div>
            <p role="status" class=live(tone) data-testid="data-status"><Words text=move || work.words() /></p>
            // A new field each time, since one that holds a file is silent when that is chosen again.
            <Keyed key=move || work.count.get()><input type="file" hidden accept=".json,application/json" on:change=take_file() /></Keyed>
            <a hidden download=""></a>
            <Dialog title="Erase all progress?" open=is_confirming>
                <div class="stack">
                    <p>"Every game, replay, best, lesson and drill in this browser goes, and cannot be brought back. The leaderboards stay."</p>
                    <Checkbox checked=move || is_total.get() on_change=move |on| is_total.set(on)>"Also my unfinished games, settings and nickname"</Checkbox>
                    <div class="buttons">
                        <Button class="primary" on_press=move || is_confirming.set(false)>"Keep it"</Button>
                        <Button class="warning" on_press=confirm>"Erase it all"</Button>
                    </div>
                </div>
            </Dialog>
        </section>
    }
    .into_any()
}
