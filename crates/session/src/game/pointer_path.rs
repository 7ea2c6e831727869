//! Where the mouse went during a game: timed places in, a list of bounded length out, for the game's replay.

use minesweeper_core::Point;
use serde::{Deserialize, Serialize};

use crate::storage::{Key, Storage, StorageArea};

/// At this many, every other one goes, and later ones are taken half as often.
pub const MOST_POINTS: usize = 3000;
/// So many unfinished games keep their paths, which leaves the storage room for the games themselves.
const MOST_UNFINISHED_PATHS: usize = 20;
const SHORTEST_GAP_MS: u32 = 20;
/// Places are in sixteenths of a cell, as in other programs' replays.
const PER_CELL: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathPoint {
    pub at_ms: u32,
    pub x: u16,
    pub y: u16,
}

/// It is stored as each point's difference from the one before, which has few digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<i32>", try_from = "Vec<i32>")]
pub struct PointerPath(Vec<PathPoint>);

impl PointerPath {
    pub fn points(&self) -> &[PathPoint] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<PointerPath> for Vec<i32> {
    fn from(path: PointerPath) -> Self {
        let mut last = PathPoint::default();
        let differences = |point: PathPoint| {
            let from = std::mem::replace(&mut last, point);
            let step = |from: u16, to: u16| i32::from(to) - i32::from(from);
            [(point.at_ms - from.at_ms) as i32, step(from.x, point.x), step(from.y, point.y)]
        };
        path.0.into_iter().flat_map(differences).collect()
    }
}

impl TryFrom<Vec<i32>> for PointerPath {
    type Error = &'static str;

    fn try_from(numbers: Vec<i32>) -> Result<Self, Self::Error> {
        let mut last = PathPoint::default();
        let next = |differences: &[i32]| {
            let &[ms, x, y] = differences else { return None };
            let moved = |from: u16, by: i32| from.checked_add_signed(by.try_into().ok()?);
            let at_ms = last.at_ms.checked_add(ms.try_into().ok()?)?;
            last = PathPoint { at_ms, x: moved(last.x, x)?, y: moved(last.y, y)? };
            Some(last)
        };
        let points: Option<Vec<PathPoint>> = numbers.chunks(3).map(next).collect();
        points.filter(|points| points.len() <= MOST_POINTS).map(Self).ok_or("a pointer's path is not valid")
    }
}

/// One game's path as it grows. Saving it with each move would slow the move, so it is stored only as the game
/// ends or goes out of sight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PathRecorder {
    game: String,
    pub path: PointerPath,
    /// How often the path has been thinned.
    halvings: u32,
}

impl PathRecorder {
    /// It goes on with the game's stored path, if there is one.
    pub fn for_game(game: &str, storage: &Storage) -> Self {
        let in_tab =
            || storage.read::<Self>(StorageArea::Tab, Key::PointerPath).filter(|stored| stored.game == game);
        let stored = storage.read(StorageArea::Shared, Key::UnfinishedPath(game)).or_else(in_tab);
        stored.unwrap_or_else(|| Self { game: game.to_owned(), ..Self::default() })
    }

    /// For any tab that continues the game. `unfinished` has ids, the latest first, and the paths of other games go.
    pub fn store_unfinished(&self, storage: &Storage, unfinished: &[&str]) {
        if self.path.is_empty() {
            return;
        }
        storage.write(StorageArea::Shared, Key::UnfinishedPath(&self.game), self);
        for id in storage.names(Key::UnfinishedPath("")) {
            if !unfinished.iter().take(MOST_UNFINISHED_PATHS).any(|&kept| kept == id) {
                storage.remove(StorageArea::Shared, Key::UnfinishedPath(&id));
            }
        }
    }

    /// For this tab's review of the game. Progress gets a copy of its own.
    pub fn store_finished(&self, storage: &Storage) {
        if !self.path.is_empty() {
            storage.write(StorageArea::Tab, Key::PointerPath, self);
            storage.remove(StorageArea::Shared, Key::UnfinishedPath(&self.game));
        }
    }

    /// `at` is in cells from the top left of the board.
    pub fn add(&mut self, at_ms: u32, at: Point) {
        let point = PathPoint { at_ms, x: (at.x * PER_CELL) as u16, y: (at.y * PER_CELL) as u16 };
        let gap_ms = SHORTEST_GAP_MS << self.halvings.min(20);
        let points = &mut self.path.0;
        match points.last() {
            Some(last) if at_ms < last.at_ms || (last.x, last.y) == (point.x, point.y) => return,
            // The last point of each span of time stays, since that is where the mouse came to rest.
            Some(last) if at_ms / gap_ms == last.at_ms / gap_ms => drop(points.pop()),
            _ => {}
        }
        points.push(point);
        if points.len() > MOST_POINTS {
            *points = points.iter().copied().step_by(2).collect();
            self.halvings = self.halvings.saturating_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_movement_stays_within_the_limit_spans_the_game_and_reads_back() {
        let mut recorder = PathRecorder::default();
        for at_ms in (0..3_600_000).step_by(8) {
            let turn = f64::from(at_ms) / 700.0;
            recorder.add(at_ms, Point { x: 50.0 + 49.0 * turn.cos(), y: 50.0 + 49.0 * turn.sin() });
        }
        let points = recorder.path.points();
        assert!((MOST_POINTS / 2..=MOST_POINTS).contains(&points.len()));
        assert!(points[0].at_ms < 100 && points.windows(2).all(|pair| pair[1].at_ms - pair[0].at_ms < 6000));
        let text = serde_json::to_string(&recorder.path).unwrap();
        assert!(text.len() < 50_000);
        assert_eq!(serde_json::from_str::<PointerPath>(&text).unwrap(), recorder.path);
    }

    #[test]
    fn a_damaged_path_is_refused() {
        for text in ["[1,2]", "[-1,0,0]", "[0,-1,0]", "[0,0,70000]", "[2147483647,0,0,2147483647,0,0,2,0,0]"]
        {
            assert!(serde_json::from_str::<PointerPath>(text).is_err(), "{text}");
        }
    }
}
