//! The page's layout: the archive's overview in; the totals, one board's sheet and the calendar out.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_progress::{GamesQuery, Kind, Overview, Request, Response, StorageError, Tally};
use minesweeper_protocol::{sync::SyncChoice, urls};
use minesweeper_session::storage::Page;

use super::{calendar::Days, data::Data, details::BoardSheet};
use crate::{
    features::me::frame::MeFrame,
    play::{AccountSync, Play, archive},
    ui::{Button, Figure, Icon, Link, MeTab, Warning, Words, say, t},
};

#[derive(Clone, Copy)]
struct History {
    play: Play,
    overview: RwSignal<Option<Overview>>,
    error: RwSignal<Option<StorageError>>,
    chosen: RwSignal<Option<Kind>>,
}

impl History {
    fn fetch(self) {
        let Some(chosen) = self.chosen.try_get_untracked() else { return };
        spawn_local(async move {
            let Response { kept, answer } =
                archive::ask::<Overview>(self.play, Request::Overview(chosen)).await;
            self.error.try_set(answer.as_ref().err().cloned().or(kept.err()));
            self.overview.try_set(answer.ok());
        });
    }

    fn read<T: Default>(self, part: impl FnOnce(&Overview) -> T) -> T {
        self.overview.read().as_ref().map(part).unwrap_or_default()
    }

    fn peek<T: Default>(self, part: impl FnOnce(&Overview) -> T) -> T {
        untrack(|| self.read(part))
    }

    /// A number that rises when this part changes. As a key, it leaves the other parts as the player has them.
    fn version_of<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        part: fn(&Overview) -> T,
    ) -> impl Fn() -> [u32; 1] {
        let part = Memo::new(move |_| self.read(part));
        let version = Memo::new(move |before: Option<&u32>| {
            // A memo follows nothing until it is read, so `track` would not do.
            part.with(|_| ());
            before.map_or(0, |before| before + 1)
        });
        move || [version.get()]
    }
}

pub fn progress() -> AnyView {
    let play = expect_context::<Play>();
    let (chosen, query): (Option<Kind>, GamesQuery) =
        play.storage().page_state(Page::Progress).unwrap_or_default();
    let query = RwSignal::new(query);
    let history = History {
        play,
        overview: RwSignal::new(None),
        error: RwSignal::new(None),
        chosen: RwSignal::new(chosen),
    };
    history.fetch();
    Effect::new(move || play.storage().set_page_state(Page::Progress, &(history.chosen.get(), query.get())));
    let sync = expect_context::<AccountSync>();
    Effect::watch(move || sync.news.get(), move |_, _, _| history.fetch(), false);
    let empty = move || match sync.choice() {
        Some(SyncChoice::On) => t!("sync-progress-empty"),
        _ => t!("progress-empty"),
    };
    // Games may have been played in another tab.
    let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| {
        if !document().hidden() {
            history.fetch();
        }
    });
    let has_games = move || history.read(|all| !all.tallies.is_empty());
    let is_damaged = move || history.error.get() == Some(StorageError::Damaged);
    let is_loaded = move || history.overview.read().is_some();
    let warning = move || {
        history.error.get().map(|error| {
            view! {
                <div class="choice">
                    <Warning words=say(&untrack(|| archive::explain(play, &error))) />
                    <Button on_press=move || history.fetch()>{t!("try-again")}</Button>
                </div>
            }
        })
    };
    let sheet = move |_| {
        history.peek(|all| all.details.clone()).map(|sheet| view! { <BoardSheet play sheet query /> })
    };
    let calendar =
        move |_| history.peek(|all| Some(all.calendar.clone())).map(|calendar| view! { <Days calendar /> });
    view! {
        <MeFrame current=MeTab::Progress>
            {warning} <Show when=is_loaded>
                <Summary history />
            </Show> <Show when=has_games>
                <For
                    each=history.version_of(|all| all.tallies.clone())
                    key=|version| *version
                    children=move |_| view! { <Chooser history /> }
                />
                <For
                    each=history.version_of(|all| all.details.clone())
                    key=|version| *version
                    children=sheet
                />
                <For
                    each=history.version_of(|all| Some(all.calendar.clone()))
                    key=|version| *version
                    children=calendar
                />
            </Show> <Show when=move || is_loaded() && !has_games()>
                <p>
                    <Words text=empty />
                </p>
                <Link class="button primary" icon=Icon::Play href=urls::play()>
                    {t!("play-a-game")}
                </Link>
            </Show> <Show when=move || is_loaded() || history.error.read().is_some()>
                <Data play has_games is_damaged on_change=move || history.fetch() />
            </Show>
        </MeFrame>
    }
    .into_any()
}

#[component]
fn Summary(history: History) -> impl IntoView {
    let total = move |part: fn(&Tally) -> u32| {
        move || say(&history.read(|all| all.tallies.iter().map(part).sum::<u32>()).into())
    };
    let due = move || history.read(|all| all.drills.now);
    let drills = move || t!("progress-drills-due", count = due());
    view! {
        <dl class="tiles totals">
            <Figure
                label=t!("progress-games-played")
                test_id="games-played"
                value=total(|tally| tally.played)
            />
            <Figure label=t!("progress-games-won") test_id="games-won" value=total(|tally| tally.won) />
            <Figure
                label=t!("progress-days-in-a-row")
                test_id="day-streak"
                value=move || say(&history.read(|all| all.calendar.streak).into())
            />
        </dl>
        <Show when=move || { due() > 0 }>
            <Link class="button" icon=Icon::Learn href=urls::drills()>
                <Words text=drills />
            </Link>
        </Show>
    }
}

#[component]
fn Chooser(history: History) -> impl IntoView {
    let kinds = history.peek(|all| Vec::from_iter(all.tallies.iter().map(|tally| tally.kind)));
    let site = history.play.site;
    let option = |(index, kind): (usize, &Kind)| view! { <option value=index>{say(&kind.title(&site.read_value()))}</option> };
    let options = kinds.iter().enumerate().map(option).collect_view();
    let choose = move |event: ev::Event| {
        history
            .chosen
            .set(event_target_value(&event).parse().ok().and_then(|index: usize| kinds.get(index).copied()));
        history.fetch();
    };
    let shown = move || {
        let is_shown = |all: &Overview, tally: &Tally| {
            all.details.as_ref().is_some_and(|sheet| sheet.kind == tally.kind)
        };
        history
            .read(|all| all.tallies.iter().position(|tally| is_shown(all, tally)))
            .unwrap_or_default()
            .to_string()
    };
    view! {
        <label class="board-choice">
            {t!("progress-board")}<select prop:value=shown on:change=choose>
                {options}
            </select>
        </label>
    }
}
