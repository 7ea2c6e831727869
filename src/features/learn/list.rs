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
    play::{Play, archive},
    ui::{Glyph, Icon, Link, Words},
};

const ANALYSE: &str = "Any position, or a replay from another program.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonState {
    Done,
    Next,
    Open,
}

pub fn list() -> AnyView {
    let play = expect_context::<Play>();
    let course = Course::read(&play.storage());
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
                    title=lesson.title
                    gist=lesson.gist.to_owned()
                    standing=standing_of(lesson.name)
                />
            </li>
        }
    };
    let drills = RwSignal::new("Your own mistakes, to try again.".to_owned());
    spawn_local(async move {
        if let Ok(Practice { due, .. }) = archive::ask(play, Request::Practice).await.answer {
            drills.try_set(due_summary(due));
        }
    });
    let run = match (course.run, course.best_run) {
        (_, 0) => "An endless run that hardens as you go.".to_owned(),
        (0, best) => format!("An endless run. Your longest is {best}."),
        (run, best) => format!("You are on {run} in a row. Your longest is {best}."),
    };
    let done = LESSONS.iter().filter(|lesson| course.has_done(lesson.name)).count();
    let rules = "The rules, played on four small boards.".to_owned();
    let tutorial = standing_of(TUTORIAL);
    let lessons = LESSONS.iter().map(row).collect_view();
    let tally = format!(" {done} of {} done", LESSONS.len());
    view! {
        <main class="page course">
            <div class="options">
                <h1>"Learn"</h1>
                <Link class="button" icon=Icon::Help href=urls::help()>
                    "How to play"
                </Link>
            </div>

            <ul>
                <li>
                    <Row href=urls::tutorial() title="Tutorial" gist=rules standing=tutorial />
                </li>
                <li>
                    <Row href=urls::drills() title="Drills" gist=drills standing=LessonState::Open />
                </li>
                <li>
                    <Row href=urls::puzzles() title="Puzzles" gist=run standing=LessonState::Open />
                </li>
                <li>
                    <Row
                        href=urls::analyse()
                        title="Analyse"
                        gist=ANALYSE.to_owned()
                        standing=LessonState::Open
                    />
                </li>
            </ul>
            <h2>"Lessons"<small>{tally}</small></h2>
            <ol>{lessons}</ol>

        </main>
    }
    .into_any()
}

#[component]
fn Row(
    #[prop(into)] href: String,
    title: &'static str,
    #[prop(into)] gist: Signal<String>,
    standing: LessonState,
) -> impl IntoView {
    let (class, badge) = match standing {
        LessonState::Done => (
            "row done",
            view! {
                <em>
                    <Glyph icon=Icon::Tick />
                    "Done"
                </em>
            }
            .into_any(),
        ),
        LessonState::Next => ("row next", view! { <em>"Next"</em> }.into_any()),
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
