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
use crate::{platform::chunk::chunk, ui::View};

chunk!(pub static LIST: View = || with_recorder(list::list), in learn);
chunk!(pub static LESSON: View = || with_recorder(lesson::lesson), in learn);
chunk!(pub static TUTORIAL: View = || with_recorder(tutorial::tutorial), in learn);
chunk!(pub static DRILLS: View = || with_recorder(drills::drills), in learn);
chunk!(pub static PUZZLES: View = || with_recorder(puzzles::puzzles), in learn);

fn with_recorder(page: View) -> AnyView {
    let recorder = Recorder::new(expect_context());
    provide_context(recorder);
    view! {
        <UnsavedNotice recorder />
        {page()}
    }
    .into_any()
}
