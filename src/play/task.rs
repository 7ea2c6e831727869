//! Has the engine do one job at a time: a job in, progress as a signal and then the answer out.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_engine::{Answer, Job};
use minesweeper_session::{effect::JobKind, session::Session};

use crate::{
    platform::{
        chunk::chunk,
        engine::{self, Listener, Report, Running},
        time::{self, Timer},
    },
    ui::{LongLivedSignal, set_if_changed},
};

/// Most answers come sooner than this, and show no progress at all.
const SLOW_MS: u32 = 200;

/// The page's side of the solver: writing jobs, reading answers and acting on them.
#[derive(Clone, Copy)]
pub struct Solver {
    run: fn(&Job, Listener) -> Running,
    pub(super) take_answer: fn(&mut Session, JobKind, Answer),
}

chunk!(pub static SOLVER: Solver = Solver { run: engine::run, take_answer: Session::take_answer }, in solver);

#[derive(Default)]
struct State {
    /// Rises when a job is dropped, which may be while the chunk is still on its way.
    turn: u32,
    slow: Timer,
    _running: Option<Running>,
}

#[derive(Clone, Copy)]
pub struct Task {
    /// The share of the budget spent, once the job has turned out to be slow.
    pub progress: LongLivedSignal<Option<f64>>,
    state: StoredValue<State, LocalStorage>,
}

impl Task {
    pub fn new() -> Self {
        Self { progress: LongLivedSignal::new(None), state: StoredValue::new_local(State::default()) }
    }

    pub fn cancel(self) {
        self.state.try_update_value(|state| {
            state.slow.cancel();
            *state = State { turn: state.turn + 1, ..State::default() };
        });
        set_if_changed(self.progress, None);
    }

    /// Replaces any job under way. `done` gets `None` if the solver does not load, and is not called
    /// for a job that is cancelled or whose task has gone.
    pub fn run(self, job: Job, done: impl Fn(Option<Answer>) + 'static) {
        self.cancel();
        let slow = time::after(SLOW_MS, move || set_if_changed(self.progress, Some(0.0)));
        let Some(turn) = self.state.try_update_value(|state| {
            state.slow = slow;
            state.turn
        }) else {
            return;
        };
        let listener = move |report| match report {
            Report::Progress(share) if self.progress.get_untracked().is_some() => {
                self.progress.set(Some(share))
            }
            Report::Progress(_) => {}
            Report::Done(answer) => {
                self.cancel();
                done(answer);
            }
        };
        spawn_local(async move {
            let solver = SOLVER.load().await;
            if self.state.try_with_value(|state| state.turn) != Some(turn) {
                return;
            }
            match solver {
                Some(Solver { run, .. }) => {
                    self.state.write_value()._running = Some(run(&job, Box::new(listener)))
                }
                None => listener(Report::Done(None)),
            }
        });
    }
}
