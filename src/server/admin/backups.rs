//! What `/admin` says of the backups: their status in, a panel out.

use std::time::UNIX_EPOCH;

use leptos::prelude::*;
use minesweeper_service::{
    backups::daily::{BackupFile, Backups},
    calendar,
};

fn last_good(file: &BackupFile) -> AnyView {
    let taken_ms = file.taken_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let taken = calendar::minute(taken_ms as i64);
    view! {
        <p>"The last good backup is from "<span style="display:inline-block">{taken}"."</span></p>
        <small>{file.path.display().to_string()}</small>
    }
    .into_any()
}

pub fn panel(backups: &Backups) -> AnyView {
    let status = backups.status();
    let state = match &status.last_good {
        Some(file) => last_good(file),
        None if backups.kept == 0 => {
            view! { <p>"Daily backups are off: the server was started with --backups 0."</p> }.into_any()
        }
        None => view! { <p>"There is no good backup yet."</p> }.into_any(),
    };
    let problem = status.problem.map(|problem| format!("Today’s backup failed: {problem}."));
    let warnings = problem.into_iter().chain(status.lost_site.as_ref().map(BackupFile::warning));
    let warnings = warnings.map(|words| view! { <p class="warning">{words}</p> }).collect_view();
    view! {
        <section class="panel" aria-label="Backups">
            <h2>"Backups"</h2>
            {warnings}
            {state}
        </section>
    }
    .into_any()
}
