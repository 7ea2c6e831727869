//! Runs one job at a time without blocking the page: at once if a small budget is enough, and
//! otherwise again from the start in a web worker, with progress and a way to cancel.

use std::rc::Rc;

use leptos::prelude::*;
use minesweeper_core::Budget;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

use super::jobs::{Answer, Job};
use crate::{browser, json};

/// About a frame's work on a desktop.
const ON_THE_PAGE: u64 = 250_000;

#[derive(Clone, Copy)]
pub struct Task {
    /// The share of the budget spent, while a worker is running.
    pub progress: RwSignal<Option<f64>>,
    worker: StoredValue<Option<Rc<Running>>, LocalStorage>,
    answered: StoredValue<bool>,
}

struct Running {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(web_sys::MessageEvent)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Task {
    pub fn new() -> Self {
        Self {
            progress: RwSignal::new(None),
            worker: StoredValue::new_local(None),
            answered: StoredValue::new(true),
        }
    }

    pub fn is_running(self) -> bool {
        self.progress.get_untracked().is_some()
    }

    /// Whether the latest job was stopped before it had an answer.
    pub fn was_cancelled(self) -> bool {
        !self.is_running() && !self.answered.get_value()
    }

    pub fn cancel(self) {
        if self.is_running() {
            self.worker.set_value(None);
            self.progress.set(None);
        }
    }

    /// Replaces any job under way. `done` is not called for a job that is cancelled.
    pub fn run(self, job: Job, done: impl Fn(Answer) + 'static) {
        self.answered.set_value(false);
        let done = move |answer| {
            self.answered.set_value(true);
            done(answer);
        };
        self.run_boxed(&job, Box::new(done));
    }

    fn run_boxed(self, job: &Job, done: Box<dyn Fn(Answer)>) {
        self.cancel();
        let mut budget = Budget::new(ON_THE_PAGE);
        let answer = job.run(&mut budget);
        if !budget.is_spent() {
            return done(answer);
        }
        let (Ok(worker), Ok(job)) = (browser::start_worker(), serde_json::to_string(job)) else {
            return done(Answer::GaveUp);
        };
        let listener = Closure::<dyn Fn(web_sys::MessageEvent)>::new(move |event: web_sys::MessageEvent| {
            if let Some(share) = event.data().as_f64() {
                return self.progress.set(Some(share));
            }
            // An error event has no data, and ends up here as well.
            let answer = event.data().as_string().and_then(|text| json::read(&text));
            self.cancel();
            done(answer.unwrap_or(Answer::GaveUp));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let _ = worker.post_message(&JsValue::from(job));
        self.worker.set_value(Some(Rc::new(Running { worker, _listener: listener })));
        self.progress.set(Some(0.0));
    }
}
