//! What happens to a daily game when its day ends: it becomes late, or today's board replaces it.
//!
//! The server says how long is left. This device's date may be wrong, so it is used only to count that down.

use std::cmp::Ordering;

use minesweeper_core::Status;
use minesweeper_protocol::daily::Today;

use super::{active::ActiveGame, context::GameContext};

/// The server has said which day it is for the player.
pub fn take_today(game: &mut ActiveGame, context: &GameContext, today: &Today) {
    let day = game.mode.ranked().and_then(|ranked| ranked.ranked_details.as_ref()?.day.as_ref());
    let left_ms = day.and_then(|day| match day.cmp(&today.day.to_string()) {
        Ordering::Less => Some(0),
        Ordering::Equal => Some(today.next_in_ms),
        Ordering::Greater => None,
    });
    game.day_ends_ms = left_ms.map(|ms| context.device.date_ms() + u64::from(ms));
}

/// Notes whether the game's day is over. It says whether the game is to be replaced: one that has begun is played out.
pub fn check_date(game: &mut ActiveGame, context: &GameContext) -> bool {
    let Some(ranked) = game.mode.ranked() else { return false };
    let has_begun = ranked.status != Status::Playing || ranked.has_started() || !ranked.pending().is_empty();
    let now_ms = context.device.date_ms();
    game.is_late =
        [game.day_ends_ms, game.scores_until_ms].into_iter().flatten().any(|end_ms| end_ms <= now_ms);
    game.is_late && !has_begun
}
