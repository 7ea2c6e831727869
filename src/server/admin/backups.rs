//! What `/admin` says of the backups: their status in, a panel out.

use std::time::UNIX_EPOCH;

use leptos::prelude::*;
use minesweeper_service::{
    backups::daily::{BackupFile, Backups},
    calendar,
};
use minesweeper_text::text;

use crate::ui::{say, t};

fn last_good(file: &BackupFile) -> AnyView {
    let taken_ms = file.taken_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let taken = calendar::minute(taken_ms as i64);
    view! {
        <p>{t!("admin-backup-last-good", time = taken)}</p>
        <small>
            <bdi>{file.path.display().to_string()}</bdi>
        </small>
    }
    .into_any()
}

pub fn panel(backups: &Backups) -> AnyView {
    let status = backups.status();
    let state = match &status.last_good {
        Some(file) => last_good(file),
        None if backups.kept == 0 => view! { <p>{t!("admin-backups-off")}</p> }.into_any(),
        None => view! { <p>{t!("admin-backup-none")}</p> }.into_any(),
    };
    let problem = status.problem.map(|problem| text!("admin-backup-failed", problem = problem));
    let warnings = problem.into_iter().chain(status.lost_site.as_ref().map(BackupFile::warning));
    let warnings = warnings.map(|text| view! { <p class="warning">{say(&text)}</p> }).collect_view();
    view! {
        <section class="panel" aria-label=t!("admin-backups")>
            <h2>{t!("admin-backups")}</h2>
            {warnings}
            {state}
        </section>
    }
    .into_any()
}
