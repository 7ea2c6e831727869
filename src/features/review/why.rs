//! Why? in a review: a cell of the position that is shown in, its proof or its risk out, a page at a time.

use leptos::prelude::*;
use minesweeper_core::{Cell, SolveError};
use minesweeper_engine::{Answer, Job, PackedPosition};
use minesweeper_learn::{Page, Pager, Query};
use minesweeper_protocol::urls;
use minesweeper_session::{game::coach::POINT, review::playback::Playback};
use minesweeper_text::text;

use crate::{
    play::Task,
    ui::{Button, Icon, Link, Words, say, t},
};

#[derive(Clone, PartialEq)]
struct Asked {
    /// The step, and how many moves the board shows at it.
    place: (usize, usize),
    cell: Option<Cell>,
    pager: Pager,
}

#[derive(Clone, Copy)]
pub struct Why {
    playback: RwSignal<Playback>,
    asked: RwSignal<Option<Asked>>,
    task: Task,
}

fn place_of(playback: &Playback) -> (usize, usize) {
    (playback.step(), playback.moves_shown())
}

impl Why {
    pub fn new(playback: RwSignal<Playback>) -> Self {
        let task = Task::new();
        on_cleanup(move || task.cancel());
        Self { playback, asked: RwSignal::new(None), task }
    }

    /// An answer holds only for the position that it was asked about.
    fn current(self) -> Option<Asked> {
        self.asked.get().filter(|asked| asked.place == place_of(&self.playback.read()))
    }

    pub fn page(self) -> Option<Page> {
        self.current()?.pager.page().cloned()
    }

    pub fn toggle(self) {
        if untrack(|| self.page()).is_some() { self.asked.set(None) } else { self.ask(None) }
    }

    fn turn(self) {
        self.asked.write().iter_mut().for_each(|asked| asked.pager.turn());
    }

    pub fn ask(self, cell: Option<Cell>) {
        if untrack(|| self.current()).is_some_and(|asked| asked.cell == cell) {
            return self.turn();
        }
        self.playback.update(Playback::stop_for_question);
        let (place, game) = self.playback.with_untracked(|playback| (place_of(playback), playback.shown()));
        let tell = move |pager| self.asked.set(Some(Asked { place, cell, pager }));
        let is_covered =
            |&cell: &Cell| game.position().tiles().get(cell).is_some_and(|tile| tile.is_covered());
        let Some(cell) = cell.filter(is_covered) else {
            self.task.cancel();
            return tell(Pager::with_text(POINT));
        };
        let take = move |answer| match answer {
            Some(Answer::Explanation(pages)) => tell(Pager::new(pages)),
            Some(_) => tell(Pager::with_text(SolveError::GaveUp.text())),
            None => tell(Pager::with_text(text!("unloaded-solver"))),
        };
        self.task.run(Job::Explain(PackedPosition::of(game.position()), Query::Why(cell)), take);
    }
}

#[component]
pub fn Reason(why: Why) -> impl IntoView {
    let page = move || why.page().unwrap_or_default();
    let lesson = move || {
        page().lesson.map(|name| {
            view! {
                <Link icon=Icon::Learn href=urls::lesson(&name)>
                    {t!("review-lesson")}
                </Link>
            }
        })
    };
    view! {
        <div class="reason">
            <p class="hint">
                <span data-testid="hint">
                    <Words text=move || say(&page().words) />
                </span>
                " "
                {lesson}
            </p>
            <Show when=move || why.current().is_some_and(|asked| asked.pager.has_more())>
                <Button class="bare" icon=Icon::Forward on_press=move || why.turn()>
                    {t!("review-next-step")}
                </Button>
            </Show>
        </div>
    }
}
