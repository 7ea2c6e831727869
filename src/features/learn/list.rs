//! `/learn`: the lessons in order, with what is done and what comes next, and the ways to practise.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_learn::{LESSONS, Lesson};
use minesweeper_progress::{Practice, Request};
use minesweeper_protocol::urls;
use minesweeper_session::records::{
    bests,
    course::{Course, TUTORIAL},
};

use super::drills::due_summary;
use crate::{
    play::{AccountSync, Play, archive},
    ui::{Glyph, Icon, Link, Words, say, t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonState {
    Done,
    Next,
    Open,
}

/// It is drawn afresh when another device's lessons arrive.
pub fn list() -> AnyView {
    let play = expect_context::<Play>();
    let news = expect_context::<AccountSync>().news;
    let course = Memo::new(move |_| news.with(|_| Course::read(&play.storage())));
    view! { <For each=move || [course.get()] key=Course::clone children=course_list /> }.into_any()
}

fn course_list(course: Course) -> AnyView {
    let play = expect_context::<Play>();
    let is_newcomer = course.done.is_empty() && bests::all(&play.storage()).is_empty();
    let next = LESSONS.iter().map(|lesson| lesson.name).find(|name| !course.has_done(name));
    let next = if is_newcomer { Some(TUTORIAL) } else { next };
    let standing_of = |name: &str| match (course.has_done(name), next == Some(name)) {
        (true, _) => LessonState::Done,
        (_, true) => LessonState::Next,
        _ => LessonState::Open,
    };
    let row = |lesson: &Lesson| {
        view! {
            <li>
                <Row
                    href=urls::lesson(lesson.name)
                    title=say(&lesson.title)
                    gist=say(&lesson.gist)
                    standing=standing_of(lesson.name)
                />
            </li>
        }
    };
    let drills = RwSignal::new(t!("learn-drills-gist"));
    spawn_local(async move {
        if let Ok(Practice { due, .. }) = archive::ask(play, Request::Practice).await.answer {
            drills.try_set(say(&due_summary(due)));
        }
    });
    let run = match (course.run, course.best_run) {
        (_, 0) => t!("learn-puzzles-gist"),
        (0, best) => t!("learn-puzzles-gist-best", best = best),
        (run, best) => t!("learn-puzzles-gist-running", run = run, best = best),
    };
    let done = LESSONS.iter().filter(|lesson| course.has_done(lesson.name)).count();
    let rules = t!("learn-tutorial-gist");
    let tutorial = standing_of(TUTORIAL);
    let lessons = LESSONS.iter().map(row).collect_view();
    let tally = t!("learn-lessons-done", done = done, total = LESSONS.len());
    view! {
        <main class="page course">
            <div class="options">
                <h1>{t!("place-learn")}</h1>
                <Link class="button" icon=Icon::Help href=urls::help()>
                    {t!("learn-how-to-play")}
                </Link>
            </div>

            <ul>
                <li>
                    <Row href=urls::tutorial() title=t!("site-title-tutorial") gist=rules standing=tutorial />
                </li>
                <li>
                    <Row
                        href=urls::drills()
                        title=t!("site-title-drills")
                        gist=drills
                        standing=LessonState::Open
                    />
                </li>
                <li>
                    <Row
                        href=urls::puzzles()
                        title=t!("site-title-puzzles")
                        gist=run
                        standing=LessonState::Open
                    />
                </li>
                <li>
                    <Row
                        href=urls::analyse()
                        title=t!("site-title-analyse")
                        gist=t!("learn-analyse-gist")
                        standing=LessonState::Open
                    />
                </li>
            </ul>
            <h2>{t!("learn-lessons")}<small>" "{tally}</small></h2>
            <ol>{lessons}</ol>

        </main>
    }
    .into_any()
}

#[component]
fn Row(
    #[prop(into)] href: String,
    title: String,
    #[prop(into)] gist: Signal<String>,
    standing: LessonState,
) -> impl IntoView {
    let (class, badge) = match standing {
        LessonState::Done => (
            "row done",
            view! {
                <em>
                    <Glyph icon=Icon::Tick />
                    {t!("learn-done")}
                </em>
            }
            .into_any(),
        ),
        LessonState::Next => ("row next", view! { <em>{t!("learn-up-next")}</em> }.into_any()),
        LessonState::Open => ("row", view! { <Glyph icon=Icon::Forward /> }.into_any()),
    };
    view! {
        <a class=class href=href>
            <span>
                <b>{title}</b>
                " "
                <small>
                    <Words text=gist />
                </small>
            </span>
            " "
            {badge}
        </a>
    }
    .into_any()
}
