//! The positions in which the player went wrong, and when each comes back. Results go in, and the drill
//! that is due comes out.

use minesweeper_core::{Budget, Cell};
use minesweeper_engine::PackedPosition;
use minesweeper_learn::{Exercise, Symmetry};
use serde::{Deserialize, Serialize};

/// The oldest make room.
pub(crate) const MOST_DRILLS: usize = 200;

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;
/// The wait after a slip.
const AGAIN_MS: u64 = 10 * MINUTE_MS;
/// The waits after each clean solution in a row. One more ends the drill.
const WAITS_MS: [u64; 3] = [DAY_MS, 3 * DAY_MS, 7 * DAY_MS];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drill {
    /// The game's id and the number of the move.
    pub id: String,
    pub seen: PackedPosition,
    pub played: Cell,
    pub made_ms: u64,
    pub due_ms: u64,
    /// Clean solutions in a row.
    pub clean: u8,
    pub tries: u32,
}

impl Drill {
    pub fn is_valid(&self) -> bool {
        self.seen.position().is_some_and(|position| position.grid().contains(self.played))
    }

    /// Of two drills of one position, the one whose rank sorts later is kept: the one that has been tried more.
    pub fn rank(&self) -> String {
        format!("{:08x}.{:02x}.{:016x}", self.tries, self.clean, self.due_ms)
    }

    pub fn is_from(&self, game: &str) -> bool {
        self.id.split_once('.').is_some_and(|(own, _)| own == game)
    }

    /// One that is learnt is kept, so that an old file does not bring it back.
    fn is_learnt(&self) -> bool {
        usize::from(self.clean) > WAITS_MS.len()
    }

    /// It is mirrored anew each time, so that the place of the answer is no help.
    fn exercise(&self) -> Option<Exercise> {
        let (position, turn) = (self.seen.position()?, Symmetry((self.tries % 4) as u8));
        let (played, position) = (turn.cell(position.grid(), self.played), turn.position(&position));
        let analysis = position.solve(&mut Budget::default()).ok()?;
        Exercise::of_mistake(&position, &analysis, played)
    }
}

/// How the drills stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Due {
    pub now: u32,
    pub later: u32,
    pub learnt: u32,
    /// How long until the first of the later ones.
    pub wait_ms: Option<u64>,
}

/// What there is to practise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub due: Due,
    /// With the drill's id.
    pub next: Option<(String, Exercise)>,
    /// One more clean solution ends that drill.
    pub is_last_round: bool,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drills(pub Vec<Drill>);

impl Drills {
    pub fn add(&mut self, drill: Drill) {
        let drills = &mut self.0;
        if let Some(same) = drills.iter_mut().find(|other| other.id == drill.id || other.seen == drill.seen) {
            if drill.rank() > same.rank() {
                *same = drill;
            }
            return;
        }
        drills.insert(drills.partition_point(|other| other.made_ms <= drill.made_ms), drill);
        if drills.len() > MOST_DRILLS {
            drills.remove(drills.iter().position(Drill::is_learnt).unwrap_or(0));
        }
    }

    pub fn due(&self, now_ms: u64) -> Due {
        let waits = || {
            self.0.iter().filter(|drill| !drill.is_learnt()).map(|drill| drill.due_ms.saturating_sub(now_ms))
        };
        let (open, now) = (waits().count() as u32, waits().filter(|&wait| wait == 0).count() as u32);
        let wait_ms = waits().filter(|&wait| wait > 0).min();
        Due { now, later: open - now, learnt: self.0.len() as u32 - open, wait_ms }
    }

    /// The newest that is due comes first, while the player still remembers it.
    pub fn practice(&self, now_ms: u64) -> Practice {
        let mut due = self.0.iter().rev().filter(|drill| !drill.is_learnt() && drill.due_ms <= now_ms);
        let next = due.find_map(|drill| Some((drill, drill.exercise()?)));
        Practice {
            due: self.due(now_ms),
            is_last_round: next.as_ref().is_some_and(|(drill, _)| usize::from(drill.clean) == WAITS_MS.len()),
            next: next.map(|(drill, exercise)| (drill.id.clone(), exercise)),
        }
    }

    /// The drill after an answer. One that is not due has been answered already, in another tab.
    pub fn answered(&self, id: &str, is_clean: bool, now_ms: u64) -> Option<Drill> {
        let drill = self.0.iter().find(|drill| drill.id == id && drill.due_ms <= now_ms)?;
        let wait = WAITS_MS.get(usize::from(drill.clean)).filter(|_| is_clean).unwrap_or(&AGAIN_MS);
        Some(Drill {
            due_ms: now_ms + wait,
            tries: drill.tries.saturating_add(1),
            clean: if is_clean { drill.clean.saturating_add(1) } else { 0 },
            ..drill.clone()
        })
    }
}
