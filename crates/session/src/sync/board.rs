//! What sync does to the game on the board, and what that game holds back from sync.

use minesweeper_protocol::sync::SyncReply;

use super::{
    ledger,
    values::{GONE, game_key},
};
use crate::{
    choosing::switching::Switcher,
    game::{active::ActiveGame, context::GameContext, mode::Mode},
};

/// A game under way is sent once it has had no move for this long, or its clock has stopped.
pub const PAUSE_MS: u32 = 2000;

/// The key of the game on the board, if the player is in the middle of a run of moves.
pub(crate) fn busy_game(game: &ActiveGame, context: &GameContext) -> Option<String> {
    let Mode::Practice(practice) = &game.mode else { return None };
    let since_move_ms = game.elapsed_ms(context).saturating_sub(practice.game.elapsed_ms());
    (game.clock.is_running() && since_move_ms < PAUSE_MS).then(|| game_key(&game.details.id))
}

/// As [`ledger::take_reply`]. The game on the board leaves it only if the player has discarded it on another device.
pub(crate) fn take_reply(
    game: &mut ActiveGame,
    context: &mut GameContext,
    reply: &SyncReply,
    asked_ms: u64,
) -> bool {
    game.catch_up(context);
    let was_kept = !game.has_vanished(&context.library);
    let is_stored = ledger::take_reply(context, reply, asked_ms, busy_game(game, context));
    if was_kept && game.mode.is_under_way() && game.has_vanished(&context.library) {
        let key = game_key(&game.details.id);
        if reply.items.iter().any(|item| item.key == key && item.content == GONE) {
            Switcher { game, context }.put_usual_on_board();
        } else {
            // It had only made room for the games that came.
            let saved = game.snapshot(context);
            context.library.add(saved);
        }
    }
    is_stored
}
