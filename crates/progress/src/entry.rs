//! One game as the history lists it, and the kinds of game whose figures are kept apart.

use minesweeper_core::{Board, Logic};
use minesweeper_protocol::site::Site;
use minesweeper_session::{
    game::setup::{Origin, Setup},
    records::bests::Best,
};
use minesweeper_text::{DateStyle, Joint, Text, text};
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

    /// What sets it apart from the plain game on its board.
    pub fn options(self) -> Vec<Text> {
        let no_guess = self.no_guess.map(|logic| match logic {
            Logic::Deep => text!("progress-option-no-guess"),
            logic => text!("progress-option-no-guess-up-to", logic = Text::choice(logic.name())),
        });
        let min_logic =
            self.min_logic.map(|logic| text!("progress-option-needs", logic = Text::choice(logic.name())));
        let daily = self.daily.then_some(text!("progress-option-daily"));
        let hint_tiles = self.hint_tiles.then_some(text!("progress-option-hint-tiles"));
        [daily, no_guess, min_logic, hint_tiles].into_iter().flatten().collect()
    }

    /// The options as the store's keys and the CSV spell them, which can never change.
    pub(crate) fn option_keys(self) -> Vec<String> {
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
        format!("{};{}", self.board, self.option_keys().join(";"))
    }

    pub fn title(self, site: &Site) -> Text {
        let mines = site.is_classic(self.board).then(|| text!("mines-count", count = self.board.mines()));
        Text::list(Joint::Comma, [site.title_of(self.board)].into_iter().chain(mines).chain(self.options()))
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

    pub fn name(self) -> Text {
        match self {
            Self::Mistake => text!("progress-note-mistake"),
            Self::AvoidableGuess => text!("progress-note-avoidable-guess"),
            Self::BadLuck => text!("progress-note-bad-luck"),
        }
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
    /// It was made from the server's record of a ranked game, which has no pointer's path and no time zone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_server: bool,
}

impl Entry {
    /// Whether this copy of a game replaces another copy of it. Every browser keeps the same one of the two.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    /// Of two copies of a game, the one whose rank sorts later is kept. The server stores it, so its parts cannot change.
    pub(crate) fn rank(&self) -> String {
        format!(
            "{}.{:08x}.{}.{:08x}.{:04x}.{}.{:013}.{}",
            u8::from(self.outcome == GameOutcome::Won),
            self.undos,
            u8::from(self.outcome != GameOutcome::GivenUp),
            self.moves,
            self.bbbv,
            u8::from(!self.is_from_server),
            LAST_MS - self.ended_ms,
            self.origin as u8,
        )
    }

    /// What it offers to the player's bests.
    pub(crate) fn best(&self) -> Option<Best> {
        let Kind { board, hint_tiles, no_guess, min_logic, daily } = self.kind;
        let counts = self.outcome == GameOutcome::Won && self.caveat().is_none() && !daily;
        let setup = Setup { no_guess, min_logic, ..Setup::practice(board, hint_tiles) };
        counts.then(|| Best::new(setup, self.time_ms, self.moves))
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

    /// When it ended by the player's clock, in seconds since 1970.
    pub(crate) fn local_seconds(&self) -> i64 {
        (self.ended_ms / 1000) as i64 + i64::from(self.offset_minutes) * 60
    }

    /// The date and the time on the player's clock when it ended.
    pub fn ended(&self) -> Text {
        Text::Date(self.local_seconds(), DateStyle::DayAndTime)
    }

    pub fn result(&self) -> Text {
        match self.outcome {
            GameOutcome::Won => text!("progress-result-won"),
            GameOutcome::Lost => text!("progress-result-lost"),
            GameOutcome::GivenUp => text!("progress-result-given-up"),
        }
    }

    /// Why it stays out of the records, if it does.
    pub fn caveat(&self) -> Option<Text> {
        match self.origin {
            Origin::Fresh if self.is_too_easy => Some(text!("progress-note-too-easy")),
            Origin::Fresh => None,
            Origin::Helped => Some(text!("progress-note-helped")),
            Origin::Known => Some(text!("progress-note-known-layout")),
        }
    }
}

/// 3BV a second, if the 3BV is known. As on the result, a game under a second counts as one second.
pub(crate) fn rate(bbbv: u16, time_ms: u32) -> Option<f64> {
    (bbbv > 0).then(|| f64::from(bbbv) * 1000.0 / f64::from(time_ms.max(1000)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_keeps_the_key_that_browsers_have_stored() {
        let plain = Kind::of(Setup::practice("9x9/20".parse().unwrap(), false));
        let solvable = |most, least| Kind { no_guess: Some(most), min_logic: least, ..plain };
        for (kind, key) in [
            (plain, "9x9/20;"),
            (solvable(Logic::Basic, None), "9x9/20;no guess up to basic"),
            (solvable(Logic::Pairs, Some(Logic::Basic)), "9x9/20;no guess up to pairs;needs basic"),
            (solvable(Logic::Deep, Some(Logic::Pairs)), "9x9/20;no guess;needs pairs"),
            (
                Kind { daily: true, hint_tiles: true, ..solvable(Logic::Deep, Some(Logic::Deep)) },
                "9x9/20;daily;no guess;needs deep;hint tiles",
            ),
        ] {
            assert_eq!(kind.key(), key);
        }
    }

    #[test]
    fn a_kind_is_titled_by_its_board_and_its_options() {
        let site = Site::sample();
        let plain = Kind::of(Setup::practice(site.classic_with(15).unwrap(), false));
        let kind = Kind { no_guess: Some(Logic::Pairs), min_logic: Some(Logic::Pairs), ..plain };
        assert_eq!(kind.title(&site).to_string(), "Classic, 15 mines, no guess up to pairs, needs pairs");
    }
}
