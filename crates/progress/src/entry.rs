//! One game as the history lists it, and the kinds of game whose figures are kept apart.

use minesweeper_core::{Board, Logic};
use minesweeper_protocol::site::Site;
use minesweeper_session::game::setup::{Origin, Setup};
use serde::{Deserialize, Serialize};

/// The last moment that a key has digits for, in the year 2286.
pub(crate) const LAST_MS: u64 = 9_999_999_999_999;

/// Practice and ranked games of a board are one kind, as they are for its bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub board: Board,
    pub hint_tiles: bool,
    pub no_guess: Option<Logic>,
    pub min_logic: Option<Logic>,
    pub daily: bool,
}

impl Kind {
    pub fn of(setup: Setup) -> Self {
        let Setup { board, hint_tiles, no_guess, min_logic, daily, .. } = setup;
        Self { board, hint_tiles, no_guess, min_logic, daily: daily.is_some() }
    }

    /// What sets it apart from the plain game on its board. Keys hold these words, so they never change.
    pub fn options(self) -> Vec<String> {
        let no_guess = self.no_guess.map(|logic| match logic {
            Logic::Deep => "no guess".to_owned(),
            logic => format!("no guess up to {logic}"),
        });
        let min_logic = self.min_logic.map(|logic| format!("needs {logic}"));
        let (daily, hint_tiles) =
            (self.daily.then(|| "daily".into()), self.hint_tiles.then(|| "hint tiles".into()));
        [daily, no_guess, min_logic, hint_tiles].into_iter().flatten().collect()
    }

    pub(crate) fn key(self) -> String {
        format!("{};{}", self.board, self.options().join(";"))
    }

    pub fn title(self, site: &Site) -> String {
        let mut title = site.title_of(self.board);
        if site.is_classic(self.board) {
            title += &format!(", {} mines", self.board.mines());
        }
        self.options().iter().fold(title, |title, option| format!("{title}, {option}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameOutcome {
    Won,
    Lost,
    /// Until it is taken up again and finished.
    GivenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// The numbers proved the cell a mine.
    Mistake,
    /// Another cell was certainly safe.
    AvoidableGuess,
    /// No cell was certainly safe.
    BadLuck,
}

impl Loss {
    pub const ALL: [Self; 3] = [Self::Mistake, Self::AvoidableGuess, Self::BadLuck];

    pub fn name(self) -> &'static str {
        ["mistake", "avoidable guess", "bad luck"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub kind: Kind,
    pub ranked: bool,
    /// Only a `Fresh` game goes into the records.
    pub origin: Origin,
    pub outcome: GameOutcome,
    /// Milliseconds since 1970.
    pub ended_ms: u64,
    /// How far the player's clock was ahead of UTC.
    pub offset_minutes: i16,
    pub time_ms: u32,
    pub moves: u32,
    pub undos: u32,
    /// 0 where the layout is not known.
    pub bbbv: u16,
    /// `None` too for a loss that could not be judged.
    pub loss: Option<Loss>,
    /// For each mistake and avoidable guess, the name of the lesson on what was missed.
    pub missed: Vec<String>,
    /// It was won on a layout under its board's floor, or by the first open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_too_easy: bool,
    /// It was played to its end without a flag. False too where that is not known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_flags: bool,
}

impl Entry {
    /// Whether this copy of a game replaces another copy of it. Every browser keeps the same one of the two.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        let rank = |entry: &Self| {
            let is_over = entry.outcome != GameOutcome::GivenUp;
            (
                entry.outcome == GameOutcome::Won,
                entry.undos,
                is_over,
                entry.moves,
                entry.bbbv,
                LAST_MS - entry.ended_ms,
            )
        };
        rank(self) > rank(other)
    }

    /// The last part of its key in a list, which puts the newest game first.
    pub fn sort_key(&self) -> String {
        format!("{:013}/{}", LAST_MS - self.ended_ms, self.id)
    }

    /// Whether its id and its date are fit for a key.
    pub(crate) fn is_valid(&self) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
        (1..=64).contains(&self.id.len()) && self.id.bytes().all(is_plain) && self.ended_ms <= LAST_MS
    }

    /// 3BV a second, for a win whose 3BV is known.
    pub fn rate(&self) -> Option<f64> {
        rate(self.bbbv, self.time_ms).filter(|_| self.outcome == GameOutcome::Won)
    }

    /// 3BV a move, likewise.
    pub fn efficiency(&self) -> Option<f64> {
        self.rate().map(|_| f64::from(self.bbbv) / f64::from(self.moves.max(1)))
    }

    /// Hours, minutes and seconds on the player's clock when it ended.
    pub fn time_of_day(&self) -> [i64; 3] {
        let second = ((self.ended_ms / 1000) as i64 + i64::from(self.offset_minutes) * 60).rem_euclid(86_400);
        [second / 3600, second / 60 % 60, second % 60]
    }

    pub fn result(&self) -> &'static str {
        ["Won", "Lost", "Given up"][self.outcome as usize]
    }

    /// Why it stays out of the records, if it does.
    pub fn caveat(&self) -> Option<&'static str> {
        match self.origin {
            Origin::Fresh if self.is_too_easy => Some("too easy for a best"),
            Origin::Fresh => None,
            Origin::Helped => Some("with help"),
            Origin::Known => Some("known layout"),
        }
    }
}

/// 3BV a second, if the 3BV is known. As on the result, a game under a second counts as one second.
pub(crate) fn rate(bbbv: u16, time_ms: u32) -> Option<f64> {
    (bbbv > 0).then(|| f64::from(bbbv) * 1000.0 / f64::from(time_ms.max(1000)))
}
