//! The web worker's entry point, which `public/workers.js` calls: a job as JSON in, its answer out.

use minesweeper_core::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::job::Job;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f64);
}

/// While it runs, it posts the share of its budget that is spent.
#[wasm_bindgen]
pub fn work(job: &str) -> Option<String> {
    let job: Job = serde_json::from_str(job).ok()?;
    serde_json::to_string(&job.run(&mut Budget::default().watched(post_progress))).ok()
}
