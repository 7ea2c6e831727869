//! Runs a job in one of the web workers that `public/workers.js` keeps: a job in, its progress and
//! then its answer out.

use minesweeper_engine::{Answer, Job};
use wasm_bindgen::{JsValue, closure::Closure, prelude::wasm_bindgen};

#[wasm_bindgen(js_namespace = minesweeper)]
extern "C" {
    /// Gives the function that cancels it.
    #[wasm_bindgen(js_name = runJob)]
    fn run_job(job: &str, report: &Closure<dyn Fn(JsValue)>) -> js_sys::Function;
}

pub enum Report {
    /// The share of the budget that is spent.
    Progress(f64),
    /// `None` if the engine did not load.
    Done(Option<Answer>),
}

pub type Listener = Box<dyn Fn(Report)>;

/// A job under way. Dropping it cancels the job, which then reports no more.
pub struct Running {
    cancel: js_sys::Function,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}

pub fn run(job: &Job, listener: Listener) -> Running {
    let listener = Closure::<dyn Fn(JsValue)>::new(move |data: JsValue| {
        listener(match (data.as_f64(), data.as_string()) {
            (Some(share), _) => Report::Progress(share),
            (_, Some(text)) => Report::Done(serde_json::from_str(&text).ok()),
            _ => Report::Done(None),
        });
    });
    Running {
        cancel: run_job(&serde_json::to_string(job).unwrap_or_default(), &listener),
        _listener: listener,
    }
}
