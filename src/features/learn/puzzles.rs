//! `/puzzles`: an endless run of fresh positions, which harden with the streak.

use leptos::prelude::*;
use minesweeper_learn::puzzle_level;
use minesweeper_session::{course::Course, device::Device};

use super::{
    exercise::{Exercising, Turn},
    record::Recorder,
    screen::Heading,
    supply::{Supplied, Supply},
};
use crate::{
    platform::device::Browser,
    ui::{Button, Icon},
};

pub fn puzzles() -> AnyView {
    let (supply, streak, best) =
        (Supply::new(), RwSignal::new(0), RwSignal::new(Course::read(&Browser).best_run));
    let order = move || supply.order(puzzle_level(streak.get_untracked(), Browser.random()).1);
    order();
    supply.advance();
    let recorder = expect_context::<Recorder>();
    let on_turn = move |turn| {
        let run = if turn == (Turn::Solved { is_clean: true }) { streak.get_untracked() + 1 } else { 0 };
        streak.set(run);
        if run > best.get_untracked() {
            best.set(run);
            recorder.record(&|course| course.best_run = course.best_run.max(run));
        }
        if turn != Turn::Slipped {
            order();
        }
    };
    let note = move || format!("Level {} · streak {}", puzzle_level(streak.get(), 0).0, streak.get());
    let praise = move || match streak.get() {
        0 => format!("Solved, but a slip or help ends a run. Your longest is {}.", best.get()),
        run => format!("Solved: {run} in a row. Your longest run is {}.", best.get()),
    };
    let draw = move |attempt| {
        view! {
            <Exercising heading=Heading { title: "Puzzles", note: note.into() } attempt praise on_turn>
                <Button class="primary" icon=Icon::Play on_press=move || supply.advance()>"Next"</Button>
            </Exercising>
        }
        .into_any()
    };
    view! { <Supplied supply title="Puzzles" draw /> }.into_any()
}
