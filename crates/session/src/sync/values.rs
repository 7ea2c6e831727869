//! The values in `localStorage` that follow an account, as the contents of synced items: storage in and contents out,
//! or another device's content in and storage changed.
//!
//! | Key | Content |
//! |---|---|
//! | `best/KIND` | A [`Best`] |
//! | `lesson/NAME` | Its steps, or [`DONE`] |
//! | `course/best_run`, `course/run`, `course/offered` | A number |
//! | `setting/PATH` | Its value |
//! | `unfinished/ID` | A [`SavedGame`] of practice, or `null` once it has gone |

use std::collections::BTreeMap;

use minesweeper_core::Status;

use super::{settings, value::Value};
use crate::{
    game::context::GameContext,
    library::saved::SavedGame,
    records::{
        bests::{self, Best},
        course::Course,
    },
    settings::Settings,
    storage::{Key, StorageArea},
};

const DONE: u32 = u32::MAX;
const UNFINISHED: &str = "unfinished/";
pub const GONE: &str = "null";

pub fn game_key(id: &str) -> String {
    format!("{UNFINISHED}{id}")
}

/// Whether the item says so when its value has gone. The others go only by an erasure.
pub fn can_go(key: &str) -> bool {
    key.starts_with(UNFINISHED)
}

/// Whether an erasure of progress takes it.
pub fn is_progress(key: &str) -> bool {
    ["best/", "lesson/", "course/"].iter().any(|folder| key.starts_with(folder))
}

pub fn is_best(key: &str) -> bool {
    key.starts_with("best/")
}

/// As [`SavedGame::covers`] orders two copies, but it also orders two branches.
pub fn progress_of(saved: &SavedGame) -> u64 {
    u64::from(saved.state.status == Status::Won) << 63
        | u64::from(saved.details.rewinds.min(u32::MAX >> 2)) << 33
        | u64::from(saved.is_over()) << 32
        | u64::from(saved.state.moves)
}

/// Without what is only this browser's.
fn game_value(saved: &SavedGame) -> Value {
    let mut saved = saved.clone();
    saved.details.next = saved.details.setup;
    saved.details.back = None;
    saved.state.save_number = 0;
    Value::new(progress_of(&saved), &saved)
}

/// A finished game is among them only if `is_known` says that it has been synced, so that it ends on the other devices too.
pub fn read(context: &mut GameContext, is_known: impl Fn(&str) -> bool) -> BTreeMap<String, Value> {
    let (storage, mut values) = (context.storage(), BTreeMap::new());
    for best in bests::all(&storage) {
        let merit =
            if best.is_first_tap() { 0 } else { u64::from(!best.time_ms) << 32 | u64::from(!best.moves) };
        values.insert(format!("best/{}", best.kind_key()), Value::new(merit, &best));
    }
    let Course { done, begun, best_run, run, was_offered } = Course::read(&storage);
    for (name, steps) in begun.into_iter().chain(done.into_iter().map(|name| (name, DONE))) {
        values.insert(format!("lesson/{name}"), Value::count(steps, steps));
    }
    values.insert("course/best_run".into(), Value::count(best_run, best_run));
    values.insert("course/run".into(), Value::count(0, run));
    values.insert("course/offered".into(), Value::count(was_offered.into(), was_offered.into()));
    let defaults = settings::shared(&Settings::default());
    for setting in settings::shared(&settings::stored(&storage)) {
        let value = Value { is_default: defaults.contains(&setting), ..Value::new(0, &setting.1) };
        values.insert(format!("setting{}", setting.0), value);
    }
    context.library.refresh();
    // A copy that only this tab has is left out: after a reload it would seem to have been discarded.
    let mut cached = std::mem::take(&mut context.game_values);
    for (name, saved) in context.library.stored().filter(|(_, saved)| !saved.details.setup.ranked) {
        let key = game_key(&saved.details.id);
        if saved.is_unfinished() || is_known(&key) {
            let value = cached.remove(name).unwrap_or_else(|| game_value(saved));
            if values.get(&key).is_none_or(|other| value > *other) {
                values.insert(key, value.clone());
            }
            context.game_values.insert(name.to_owned(), value);
        }
    }
    values
}

/// Takes in another device's content. It gives false if storage refuses it. What this release cannot read is passed over.
pub fn merge(context: &mut GameContext, key: &str, progress: u64, content: &str) -> bool {
    let storage = context.storage();
    let Some((folder, name)) = key.split_once('/') else { return true };
    match folder {
        "best" => {
            serde_json::from_str::<Best>(content).ok().is_none_or(|best| bests::merge(&storage, &[best]))
        }
        "lesson" | "course" => content.parse().ok().is_none_or(|count| {
            Course::change(&storage, |course| match (folder, name) {
                ("lesson", _) if course.has_done(name) => {}
                ("lesson", _) if count == DONE => course.finish(name),
                ("lesson", _) => course.set_steps(name, count),
                (_, "best_run") => course.best_run = course.best_run.max(count),
                (_, "run") => course.run = count,
                (_, "offered") => course.was_offered |= count > 0,
                _ => {}
            })
        }),
        "setting" => {
            let mut changed = settings::stored(&storage);
            if let Ok(value) = serde_json::from_str(content) {
                settings::set(&mut changed, &format!("/{name}"), value);
            }
            storage.write(StorageArea::Shared, Key::Settings, &changed)
        }
        "unfinished" => merge_game(context, name, progress, content),
        _ => true,
    }
}

/// A branch that the other device's copy does not contain stays beside it, as between two tabs.
fn merge_game(context: &mut GameContext, id: &str, progress: u64, content: &str) -> bool {
    let copies = context.library.copies_of(id);
    if content == GONE {
        let gone = copies.iter().filter(|copy| !copy.is_over() && progress_of(copy) <= progress);
        gone.for_each(|copy| context.library.discard(copy));
        return true;
    }
    let is_wanted = |saved: &SavedGame| {
        let is_news = saved.is_unfinished() || !copies.is_empty();
        is_news && saved.details.id == id && !saved.details.setup.ranked && saved.is_whole()
    };
    serde_json::from_str(content).ok().filter(is_wanted).is_none_or(|saved| context.library.add(saved))
}
