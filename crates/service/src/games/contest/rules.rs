//! The questions that the rest of the service asks about a contest. Each kind of contest answers them in its own
//! module.

use minesweeper_core::Board;

use crate::{games::player_day::PlayerDay, store::Id};

/// A method has a default if most kinds of contest have no rule for it.
pub trait Rules {
    fn board(&self) -> Board;

    fn is_no_guess(&self) -> bool;

    /// The word for it in stored keys, which can never change. A profile shows it too, with spaces for hyphens.
    fn kind(&self) -> &'static str;

    /// Whether the layout is dealt beforehand, so that play must begin on its marked cell.
    fn has_marked_start(&self) -> bool;

    /// Whether someone else may still play the same layout, which must then stay secret.
    fn is_sealed(&self, now: i64) -> bool;

    /// Whether its games count for totals, streaks and leaderboards.
    fn sets_scores(&self) -> bool;

    /// Whether the player has a layout of their own that is as hard as those of the other players.
    fn is_matched(&self) -> bool {
        false
    }

    /// Whether a win at this moment is too late to set a score.
    fn is_late(&self, _won_at: i64) -> bool {
        false
    }

    /// How long its games last, if they are timed from a countdown and not from the first open.
    fn time_limit_ms(&self) -> Option<u32> {
        None
    }

    /// If a player has only one attempt, the value that every attempt at it has in the column `daily`.
    fn one_attempt_key(&self) -> Option<&str> {
        None
    }

    /// The key of a leaderboard of its own, in place of the board's all-time and weekly ones.
    fn own_leaderboard(&self) -> Option<String> {
        None
    }

    /// The date that it belongs to.
    fn day(&self) -> Option<&str> {
        None
    }

    /// That date in its player's time zone.
    fn player_day(&self) -> Option<PlayerDay> {
        None
    }

    /// The room that it is played in. Players are known there by their nicknames.
    fn race(&self) -> Option<Id> {
        None
    }

    /// Whether it is a round in a room, and any of that round's games is in play.
    fn is_round_running(&self) -> bool {
        false
    }
}
