//! What happens to a daily game when its day ends: it becomes late, or today's board replaces it.

use minesweeper_core::Status;
use minesweeper_protocol::daily::Today;

use super::{active::ActiveGame, context::GameContext};

/// The server has said which day it is. This device's date may be wrong, so it is used only to count down the
/// time left.
pub fn take_today(game: &mut ActiveGame, context: &GameContext, today: &Today) {
    let day = game.mode.ranked().and_then(|ranked| ranked.ranked_details.as_ref()?.day.as_ref());
    let left_ms = day.map(|day| if *day < today.day { 0 } else { today.next_in_ms });
    game.day_ends_ms = left_ms.map(|ms| context.device.date_ms() + u64::from(ms));
}

/// Notes whether the game's day is over. It says whether the game is to be replaced: one that has begun is played out.
pub fn check_date(game: &mut ActiveGame, context: &GameContext) -> bool {
    let Some(ranked) = game.mode.ranked() else { return false };
    let has_begun = ranked.status != Status::Playing || ranked.has_started() || !ranked.pending().is_empty();
    game.is_late = game.day_ends_ms.is_some_and(|end_ms| end_ms <= context.device.date_ms());
    game.is_late && !has_begun
}
