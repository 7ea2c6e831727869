//! How far the player has come in Learn: changes in, and kept in the browser.

use serde::{Deserialize, Serialize};

use crate::storage::{Key, Storage, StorageArea};

/// The tutorial's name among the lessons that are done.
pub const TUTORIAL: &str = "tutorial";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// The names of lessons.
    pub done: Vec<String>,
    /// The lessons that are begun, each with how many of its exercises or boards are done.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub begun: Vec<(String, u32)>,
    /// The longest streak of puzzles.
    pub best_run: u32,
    /// The streak that is under way.
    #[serde(skip_serializing_if = "is_zero")]
    pub run: u32,
    /// The offer of the tutorial has been taken or dismissed.
    pub was_offered: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Course {
    pub fn read(storage: &Storage) -> Self {
        let mut course: Self = storage.read(StorageArea::Shared, Key::Course).unwrap_or_default();
        if let Some(unsaved) = storage.read::<Self>(StorageArea::Tab, Key::Course) {
            course.merge(&unsaved);
            course.was_offered |= unsaved.was_offered;
            course.run = unsaved.run;
        }
        course
    }

    /// Stores what only this tab has, if there is now room. Returns whether everything is stored.
    pub fn save_again(storage: &Storage) -> bool {
        storage.read_text(StorageArea::Tab, Key::Course).is_none() || Self::change(storage, |_| {})
    }

    /// It reads afresh, since another tab may have finished a lesson. It says whether the change will outlast
    /// this tab.
    pub fn change(storage: &Storage, edit: impl Fn(&mut Self)) -> bool {
        let mut course = Self::read(storage);
        edit(&mut course);
        storage.write_or_keep_in_tab(Key::Course, &course)
    }

    /// The tutorial is not offered again.
    pub fn erase(storage: &Storage) -> bool {
        Self::change(storage, |course| *course = Self { was_offered: true, ..Self::default() })
    }

    pub fn has_done(&self, name: &str) -> bool {
        self.done.iter().any(|done| done == name)
    }

    pub fn steps_in(&self, name: &str) -> u32 {
        self.begun.iter().find(|(begun, _)| begun == name).map_or(0, |&(_, steps)| steps)
    }

    pub fn set_steps(&mut self, name: &str, steps: u32) {
        self.begun.retain(|(begun, _)| begun != name);
        self.begun.extend((steps > 0).then(|| (name.to_owned(), steps)));
    }

    /// Taking it again begins from the start.
    pub fn finish(&mut self, name: &str) {
        self.set_steps(name, 0);
        if !self.has_done(name) {
            self.done.push(name.to_owned());
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.done.iter().for_each(|name| self.finish(name));
        for (name, steps) in &other.begun {
            if !self.has_done(name) && *steps > self.steps_in(name) {
                self.set_steps(name, *steps);
            }
        }
        self.best_run = self.best_run.max(other.best_run);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(done: &str, begun: &[(&str, u32)]) -> Course {
        let begun = begun.iter().map(|&(name, steps)| (name.to_owned(), steps)).collect();
        Course { done: vec![done.to_owned()], begun, ..Course::default() }
    }

    #[test]
    fn a_merge_keeps_the_further_of_each_lesson() {
        let mut own = course("a", &[("b", 1), ("c", 2), ("d", 1)]);
        own.merge(&course("b", &[("a", 2), ("c", 1), ("d", 2), ("e", 1)]));
        assert_eq!(own.done, ["a", "b"]);
        assert_eq!(["a", "b", "c", "d", "e"].map(|name| own.steps_in(name)), [0, 0, 2, 2, 1]);
    }
}
