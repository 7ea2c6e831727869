//! The page's layout: the archive's overview in; the totals, one board's sheet and the calendar out.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_progress::{Kind, Overview, Request, Response, StorageError, Tally};

use super::{calendar::Days, data::Data, details::BoardSheet};
use crate::{
    platform::{
        dom,
        events::{handler, on_window},
    },
    play::{Play, archive},
    ui::{Button, Figure, Icon, Keyed, Link, Warning, When, changes, effect, live},
};

#[derive(Clone, Copy)]
struct History {
    play: Play,
    overview: RwSignal<Option<Overview>>,
    error: RwSignal<Option<StorageError>>,
    chosen: StoredValue<Option<Kind>>,
}

impl History {
    fn fetch(self) {
        let Some(chosen) = self.chosen.try_get_value() else { return };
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
}

pub fn progress() -> AnyView {
    let play = expect_context::<Play>();
    let history = History {
        play,
        overview: RwSignal::new(None),
        error: RwSignal::new(None),
        chosen: StoredValue::new(None),
    };
    history.fetch();
    // Games may have been played in another tab.
    effect(move || {
        on_window("visibilitychange", move |_| {
            if dom::is_visible() {
                history.fetch();
            }
        });
    });
    let has_games = move || history.read(|all| !all.tallies.is_empty());
    let is_loaded = move || history.overview.read().is_some();
    let warning = move || {
        history.error.get().map(|error| {
            view! { <div class="choice"><Warning words=untrack(|| archive::explain(play, &error)) /><Button on_press=move || history.fetch()>"Try again"</Button></div> }
        })
    };
    let sheet = move || history.read(|all| all.details.clone());
    let calendar = move || history.read(|all| Some(all.calendar.clone()));
    view! {
        <main class="page progress">
            <h1>"Progress"</h1>
            <Keyed key=changes(move || history.error.get())>{warning()}</Keyed>
            <When is=is_loaded><Summary history /></When>
            <When is=has_games>
                <Keyed key=changes(move || history.read(|all| all.tallies.clone()))><Chooser history /></Keyed>
                <Keyed key=changes(sheet)>{sheet().map(|sheet| view! { <BoardSheet play sheet /> })}</Keyed>
                <Keyed key=changes(calendar)>{calendar().map(|calendar| view! { <Days calendar /> })}</Keyed>
            </When>
            <When is=move || is_loaded() && !has_games()>
                <p>"Finish a game, and your times, streaks and replays appear here. They stay in this browser, and need no account."</p>
                <Link class="button primary" icon=Icon::Play href="/">"Play a game"</Link>
            </When>
            <When is=move || is_loaded() || history.error.read().is_some()>
                <Data play has_games on_change=move || history.fetch() />
            </When>
        </main>
    }
    .into_any()
}

#[component]
fn Summary(history: History) -> impl IntoView {
    let total = move |part: fn(&Tally) -> u32| {
        move || history.read(|all| all.tallies.iter().map(part).sum::<u32>()).to_string()
    };
    let due = move || history.read(|all| all.drills.now);
    let drills = move || format!("{} drill{} from your games", due(), if due() == 1 { "" } else { "s" });
    view! {
        <dl class="tiles totals">
            <Figure label="Games played" test_id="games-played" value=total(|tally| tally.played) />
            <Figure label="Games won" test_id="games-won" value=total(|tally| tally.won) />
            <Figure label="Days in a row" test_id="day-streak" value=move || history.read(|all| all.calendar.streak).to_string() />
        </dl>
        <Keyed key=due>{(due() > 0).then(|| view! { <Link class="button" icon=Icon::Learn href="/drills">{drills()}</Link> })}</Keyed>
    }
}

#[component]
fn Chooser(history: History) -> impl IntoView {
    let (kinds, site) =
        (history.read(|all| Vec::from_iter(all.tallies.iter().map(|tally| tally.kind))), history.play.site);
    let option = |(index, kind): (usize, &Kind)| view! { <option value=index.to_string()>{kind.title(&site.read_value())}</option> };
    let options = kinds.iter().enumerate().map(option).collect_view();
    let choose = handler(move |event| {
        history
            .chosen
            .set_value(event.value().parse().ok().and_then(|index: usize| kinds.get(index).copied()));
        history.fetch();
    });
    let shown = move || {
        let is_shown = |all: &Overview, tally: &Tally| {
            all.details.as_ref().is_some_and(|sheet| sheet.kind == tally.kind)
        };
        history
            .read(|all| all.tallies.iter().position(|tally| is_shown(all, tally)))
            .unwrap_or_default()
            .to_string()
    };
    view! { <label class="board-choice">"Board"<select prop:value=live(shown) on:change=choose>{options}</select></label> }
}
