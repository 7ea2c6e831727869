//! Learn: the tutorial, the lessons, the drills and the run of puzzles. Each is a page with a board of its
//! own, so the player's game waits untouched.

mod drills;
mod exercise;
mod lesson;
mod list;
mod puzzles;
mod queue;
mod record;
mod screen;
mod tutorial;

use leptos::prelude::*;

use self::record::{Recorder, UnsavedNotice};
use crate::{
    platform::{chunk::chunk, history::Location},
    ui::View,
};

chunk!(pub static PAGES: View = page, in learn, style = concat!(include_str!("../../ui/icons.css"), include_str!("style.css")));

fn page() -> AnyView {
    let path = expect_context::<Location>().path.get_untracked();
    let recorder = Recorder::new(expect_context());
    provide_context(recorder);
    let page = match path.as_str() {
        "/learn" => list::list(),
        "/tutorial" => tutorial::tutorial(),
        "/drills" => drills::drills(),
        "/puzzles" => puzzles::puzzles(),
        _ => lesson::lesson(path.trim_start_matches("/learn/")),
    };
    view! { <UnsavedNotice recorder />{page} }.into_any()
}
